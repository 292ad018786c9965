import { computed, nextTick, onMounted, onScopeDispose } from 'vue'
import type { Ref } from 'vue'
import { focusIn, useSelf } from './component.js'
import type { IconName } from './icons.js'
import { shortcutOf } from './keys.js'
import { fill, formatTime, languageOf } from './messages.js'
import type { CommonMessages } from './messages.js'
import { pickPlatform } from './platform.js'
import type { KeyPress, Platform } from './platform.js'
import type { GameView } from './types.js'

const PANELS = ['settings', 'records', 'help'] as const
const BOARD = '.tt-layer [tabindex="0"]'

/** A sheet that is laid over the board. */
export type Panel = (typeof PANELS)[number]

/** The controls that both games have. */
export type CommonControl = 'undo' | 'redo' | 'hint' | 'restart' | Panel

/** A button of the frame. */
export interface Button {
  name: string
  label: string
  icon: IconName
  enabled: boolean
  /** Drawn in the accent colour, as the thing to press next. */
  primary?: boolean
}

export type Tool = Button & { run(): void }

/** What `GameFrame` draws. Plain data, which a mini-program can pass between components. */
export interface FrameView {
  language: string
  /** What stands in for the board while there is none. After a failure, `action` offers a way on. */
  placeholder: { text: string; action: string | null } | null
  line: string
  announcement: string
  celebrating: boolean
  tools: Button[]
  panels: Button[]
  panel: { name: Panel; title: string; close: string } | null
}

interface FrameProps {
  readonly controls?: string[]
  readonly disabled: boolean
  readonly locale?: string
  readonly platform?: Partial<Platform>
}

/** What a game adds to the frame. */
interface Extras {
  /** Its tools, which stand between redo and restart. */
  tools(): Tool[]
  /** What to say under the board when there is no notice. */
  line(): string
  celebrating(): boolean
  /** Takes the keys that are no control's. */
  press?(press: KeyPress): boolean
}

export interface Frame {
  view: Readonly<Ref<FrameView>>
  /** The clock in words. */
  time: Readonly<Ref<string>>
  shows(control: string): boolean
  /** Presses a button by its name: a control's, the panel's `close` or the placeholder's `recover`. */
  press(name: string): void
  /** Gives the board the keyboard's focus, with no ring until a key is pressed. */
  focus(): void
  /** Restarts the game, with its board uncovered. */
  restart(): void
}

/** The controls around a board: which there are, what they do, and their keys. `panel` is the open one. */
export function useFrame(
  props: FrameProps,
  game: GameView<unknown, CommonMessages>,
  panel: Ref<Panel | null>,
  extras: Extras,
): Frame {
  const self = useSelf()
  const { text } = game
  const shows = (control: string) => props.controls?.includes(control) ?? true

  function tool(
    name: 'undo' | 'redo' | 'restart' | Panel,
    enabled: boolean,
    run: () => void,
  ): Tool {
    return { name, icon: name, label: text.value[name], enabled, run }
  }

  const offer = (tools: Tool[]) =>
    tools
      .filter(({ name }) => game.state.value && shows(name))
      .map((tool) => ({ ...tool, enabled: tool.enabled && !props.disabled }))

  const tools = computed(() =>
    offer([
      tool('undo', game.canUndo.value, game.undo),
      tool('redo', game.canRedo.value, game.redo),
      ...extras.tools(),
      { ...tool('restart', true, restart), primary: game.status.value === 'ended' },
    ]),
  )
  const panels = computed(() =>
    offer(PANELS.map((name) => tool(name, true, () => open(panel.value === name ? null : name)))),
  )

  function open(next: Panel | null) {
    panel.value = next
    void nextTick(() => focusIn(self, next ? '.tt-panel-body' : BOARD))
  }

  function restart() {
    panel.value = null
    game.restart()
  }

  function press(name: string) {
    if (name === 'close') return open(null)
    if (name === 'recover') return restart()
    const pressed = [...tools.value, ...panels.value].find((tool) => tool.name === name)
    if (pressed?.enabled) pressed.run()
  }

  function onKey(key: KeyPress): boolean {
    if (panel.value) {
      if (key.key === 'Escape') open(null)
      return key.key === 'Escape'
    }
    const shortcut = shortcutOf(key)
    if (!shortcut) return extras.press?.(key) ?? false
    press(shortcut)
    return tools.value.some(({ name }) => name === shortcut)
  }

  function placeholder(): FrameView['placeholder'] {
    const [{ loading, retry, badStart, restart }, cause] = [text.value, game.notice.value]
    if (game.state.value) return null
    if (!game.error.value) return { text: loading, action: null }
    if (game.error.value.code === 'load-failed') return { text: cause, action: retry }
    return { text: fill(badStart, { cause }), action: restart }
  }

  const view = computed<FrameView>(() => ({
    language: languageOf(props.locale),
    placeholder: placeholder(),
    line: game.state.value ? game.notice.value || extras.line() : '',
    announcement: game.announcement.value,
    celebrating: extras.celebrating(),
    tools: tools.value,
    panels: panels.value,
    panel: panel.value && {
      name: panel.value,
      title: text.value[panel.value],
      close: text.value.close,
    },
  }))
  const time = computed(() =>
    fill(text.value.time, { time: formatTime(text.value, game.elapsedMs.value) }),
  )

  let stopKeys = () => {}
  onMounted(() => (stopKeys = pickPlatform(props.platform).onKey(self, onKey)))
  onScopeDispose(() => stopKeys())
  return {
    view,
    time,
    shows,
    press,
    restart,
    focus: () => focusIn(self, BOARD, { focusVisible: false }),
  }
}
