import { choice } from '../shared/choice.js'
import type { Choice } from '../shared/choice.js'
import type { CommonControl, Tool } from '../shared/frame.js'
import { fill, formatTime } from '../shared/messages.js'
import { SLIDING_CHOICES } from './settings.js'
import type { SlidingSettings } from './settings.js'
import type { SlidingGameView } from './useSlidingGame.js'

/** A name for `SlidingPuzzle`'s `controls`. */
export type SlidingControl = CommonControl | 'solve' | 'pause' | 'size'

export const USUAL_SIZES = [3, 4, 5]
export const LARGER_SIZES = [6, 7, 8, 9, 10]

/** The puzzle's own tools. `covered` says that a panel lies over the board. */
export function slidingTools(game: SlidingGameView, covered: boolean): Tool[] {
  const text = game.text.value
  const paused = game.status.value === 'paused'
  const playing = game.status.value === 'playing' && !covered
  const solving = game.solving.value
  const [solve, pause] = [solving ? 'stop' : 'solve', paused ? 'resume' : 'pause'] as const
  return [
    { name: 'hint', icon: 'hint', label: text.hint, enabled: playing && !solving, run: game.hint },
    {
      name: 'solve',
      icon: solve,
      label: text[solve],
      enabled: playing || solving,
      primary: solving,
      run: game[solve],
    },
    {
      name: 'pause',
      icon: pause,
      label: text[pause],
      enabled: playing || paused,
      primary: paused,
      run: game.togglePause,
    },
  ]
}

export function sizeChoice(
  { state }: SlidingGameView,
  label: string,
  sizes: number[],
  pick: (size: number) => void,
): Choice {
  const current = state.value && state.value.width === state.value.height ? state.value.width : 0
  return choice(label, sizes, current, (size) => `${size}x${size}`, pick)
}

export function settingChoices(game: SlidingGameView): Choice[] {
  const [text, settings] = [game.text.value, game.settings.value]
  const row = <Name extends keyof SlidingSettings>(
    name: Name,
    label: string,
    nameOf: (value: SlidingSettings[Name]) => string,
  ) =>
    choice(label, SLIDING_CHOICES[name], settings[name], nameOf, (value) =>
      game.choose(name, value),
    )
  return [
    row('picture', text.look, (on) => (on ? text.picture : text.numbers)),
    ...(settings.picture
      ? [row('numbers', text.overlay, (on) => (on ? text.show : text.hide))]
      : []),
    row('tapMode', text.tapMode, (mode) => text[mode]),
    row('arrows', text.arrows, (moved) => (moved === 'blank' ? text.arrowsBlank : text.arrowsTile)),
  ]
}

export function recordRows({ records, text }: SlidingGameView): string[][] {
  return Object.entries(records.value)
    .sort(([a], [b]) => parseInt(a) - parseInt(b))
    .map(([size, { timeMs, steps }]) => [size, formatTime(text.value, timeMs), String(steps)])
}

/** How to play; or after a win, the player's steps beside the shortest solution. */
export function slidingLine(game: SlidingGameView): string {
  const [text, state, shortest] = [game.text.value, game.state.value, game.shortest.value]
  if (!state?.solved) return game.settings.value.tapMode === 'two-tap' ? text.twoTapTip : text.tip
  const result = fill(text.result, state)
  return shortest
    ? fill(shortest.optimal ? text.shortestProven : text.shortestFound, { result, ...shortest })
    : result
}
