import type { Side } from 'tiles-and-tigers'
import { choice } from '../shared/choice.js'
import type { Choice } from '../shared/choice.js'
import type { CommonControl, Tool } from '../shared/frame.js'
import { fill } from '../shared/messages.js'
import { TIGER_CHOICES } from './settings.js'
import type { TigerSettings } from './settings.js'
import type { TigerGameView } from './useTigerGame.js'
import { describeWinner } from './words.js'

/** A name for `TigersAndSheep`'s `controls`. */
export type TigerControl = CommonControl | 'level'

const SIDES: Side[] = ['tigers', 'sheep']
const STACKS = 4

/** The game's own tools. `covered` says that a panel lies over the board. */
export function tigerTools(game: TigerGameView, covered: boolean): Tool[] {
  const enabled = game.status.value === 'playing' && !game.thinking.value && !covered
  return [{ name: 'hint', icon: 'hint', label: game.text.value.hint, enabled, run: game.hint }]
}

function row<Name extends keyof TigerSettings>(
  game: TigerGameView,
  name: Name,
  label: string,
  nameOf: (value: TigerSettings[Name]) => string,
): Choice {
  return choice(label, TIGER_CHOICES[name], game.settings.value[name], nameOf, (value) =>
    game.choose(name, value),
  )
}

export function levelChoice(game: TigerGameView): Choice {
  return row(game, 'level', game.text.value.difficulty, (level) => game.text.value[level])
}

export function settingChoices(game: TigerGameView): Choice[] {
  const text = game.text.value
  const hasSide = game.settings.value.opponent === 'computer'
  return [
    row(game, 'opponent', text.opponent, (opponent) => text[opponent]),
    ...(hasSide ? [row(game, 'side', text.side, (side) => text[side ?? 'firstMove'])] : []),
    row(game, 'stack', text.stack, (stack) => fill(text.stackCount, { count: stack * STACKS })),
  ]
}

export function recordRows({ records, text }: TigerGameView): string[][] {
  return TIGER_CHOICES.level.flatMap((level) =>
    SIDES.flatMap((side) => {
      const record = records.value[`${level}:${side}`]
      const name = `${text.value[level]} · ${text.value[side]}`
      return record ? [[name, record.wins, record.draws, record.losses].map(String)] : []
    }),
  )
}

/** The sides that the status is about: the winner or the one to move, and both when there is none. */
export function sidesInView({ state }: TigerGameView): Side[] {
  const side = state.value?.outcome ? state.value.outcome.winner : (state.value?.turn ?? null)
  return side ? [side] : SIDES
}

/** Whose turn it is, or who has won. */
export function turnLine(game: TigerGameView): string {
  const [text, state, player] = [game.text.value, game.state.value, game.player.value]
  if (state?.outcome) return describeWinner(text, state.outcome)
  if (game.thinking.value) return text.thinking
  if (player) return fill(text.yourTurn, { side: text[player] })
  return state?.turn ? fill(text.turn, { side: text[state.turn] }) : text.eitherTurn
}

/** What the player is aiming for, or why the game has ended. */
export function tigerLine(game: TigerGameView): string {
  const [text, state] = [game.text.value, game.state.value]
  if (state?.outcome) return text[state.outcome.reason]
  const side = game.player.value ?? state?.turn
  if (!side) return text.openingTip
  return side === 'tigers' ? text.tigersTip : text.sheepTip
}
