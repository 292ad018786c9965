/** The AI functions. Each reads its game when called, never changes it, and rejects rather than throws. */
import { badValue } from './error.js'
import { puzzles, tigerGames, type SlidingGame, type TigerGame } from './games.js'
import type {
  BestMove,
  Hint,
  OpponentSettings,
  Solution,
  SolverSettings,
} from './generated/engine.js'
import { engine } from './loader.js'
import { optionsOf, plain, reading } from './plain.js'
import { now, runInSlices, type Signal } from './slices.js'

interface Abortable {
  /** An `AbortSignal`, or any object with `aborted`. Once that is true, the call rejects with `aborted`. */
  signal?: Signal
}

export interface SolveOptions extends SolverSettings, Abortable {
  /** Gets the first solution, and each shorter one. */
  onProgress?: (solution: Solution) => void
}

export interface HintOptions extends SolverSettings, Abortable {}

export interface BestMoveOptions extends OpponentSettings, Abortable {}

/** The shortest solution found in the time. It is always valid, and comes early once it is proven shortest. */
export async function solve(game: SlidingGame, options?: SolveOptions): Promise<Solution> {
  const { onProgress = null, ...rest } = optionsOf(options)
  if (onProgress !== null && typeof onProgress !== 'function')
    throw badValue('onProgress', 'a function')
  const call = readCall(rest)
  const task = puzzles.get(game).solve(call.settings)
  let reported = Infinity
  const report = (): void => {
    if (!onProgress || task.length() >= reported) return
    reported = task.length()
    onProgress(task.best())
  }
  return runInSlices(task, call, () => task.best(), report)
}

/**
 * The next tile to slide, or null when solved. Hints on one game keep to one route, or a shorter
 * one, so following them always reaches the goal, and the next one along it is immediate.
 */
export async function hint(game: SlidingGame, options?: HintOptions): Promise<Hint | null> {
  const call = readCall(optionsOf(options))
  const task = puzzles.get(game).hint(call.settings)
  return runInSlices(task, call, () => {
    puzzles.find(game)?.learn(task)
    return task.best()
  })
}

/** The computer's move for the side to move (the sheep, while either may open), or null when the game is over. */
export async function bestMove(
  game: TigerGame,
  options?: BestMoveOptions,
): Promise<BestMove | null> {
  const call = readCall(optionsOf(options))
  const task = tigerGames.get(game).bestMove(call.settings, call.signal !== null)
  return runInSlices(task, call, () => task.best())
}

/** Parts what the driver needs from the settings, which the engine checks. */
function readCall({ signal = null, ...settings }: Record<string, unknown>): {
  startedAt: number
  signal: Signal | null
  settings: unknown
} {
  engine()
  if (signal !== null && !reading('signal', () => 'aborted' in Object(signal))) {
    throw badValue('signal', 'an object with an aborted property')
  }
  return { startedAt: now(), signal: signal as Signal | null, settings: plain('options', settings) }
}
