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
  /** What stands in for the board while there is none. */
  placeholder: { text: string; failed: boolean; action: string } | null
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
  /** The clock in words. It is apart from `view`, so that a second's passing redraws nothing else. */
  time: Readonly<Ref<string>>
  shows(control: string): boolean
  /** Presses a button of the frame by its name, or closes the panel. */
  press(name: string): void
  /** Gives the board the keyboard's focus. */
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
  const focus = () => focusIn(self, '.tt-layer [tabindex="0"]')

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
    void nextTick(() => (next ? focusIn(self, '.tt-panel-body') : focus()))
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

  const view = computed<FrameView>(() => {
    const failed = game.status.value === 'error'
    const action = game.error.value?.code === 'load-failed' ? text.value.retry : text.value.restart
    return {
      language: languageOf(props.locale),
      placeholder: game.state.value
        ? null
        : { text: failed ? game.notice.value : text.value.loading, failed, action },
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
    }
  })

  const time = computed(() =>
    fill(text.value.time, { time: formatTime(text.value, game.elapsedMs.value) }),
  )

  let stopKeys = () => {}
  onMounted(() => (stopKeys = pickPlatform(props.platform).onKey(self, onKey)))
  onScopeDispose(() => stopKeys())
  return { view, time, shows, press, focus, restart }
}
