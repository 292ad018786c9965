/** Never run. Each marked line must be a type error, or the compiler fails on the mark. */
import { bestMove, hint, init, SlidingGame, solve, TigerGame } from 'tiles-and-tigers'
import type { GameError } from 'tiles-and-tigers'

export async function misuse(
  puzzle: SlidingGame,
  game: TigerGame,
  error: GameError,
): Promise<unknown[]> {
  return [
    // @ts-expect-error: a size is a number
    new SlidingGame({ size: '4' }),
    // @ts-expect-error: no such option
    new TigerGame({ stacks: 4 }),
    // @ts-expect-error: a number is no place for a binary
    init({ wasm: 7 }),
    // @ts-expect-error: a tile is a number
    puzzle.slide('8'),
    // @ts-expect-error: a move needs both ends
    game.play({ from: 'b3' }),
    // @ts-expect-error: the other game's
    solve(game),
    // @ts-expect-error: no such level
    bestMove(game, { level: 'expert' }),
    // @ts-expect-error: a solved board has no hint
    (await hint(puzzle)).tile,
    // @ts-expect-error: no such side
    game.state().turn === 'wolves',
    // @ts-expect-error: no such code
    error.code === 'oops',
    // @ts-expect-error: only some reasons name a tile
    error.details.tile,
  ]
}
