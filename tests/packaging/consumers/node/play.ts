import { bestMove, GameError, hint, init, SlidingGame, solve, TigerGame } from 'tiles-and-tigers'
import type { ErrorCode, Outcome } from 'tiles-and-tigers'
import * as core from 'tiles-and-tigers/core'

// The project has neither the DOM's types nor Node's, to show that the package needs none.
declare const console: { log(text: string): void }

async function playPuzzle() {
  const puzzle = new SlidingGame({ board: '8 6 7/2 5 4/3 0 1' })
  const { moves, length, optimal } = await solve(puzzle, { timeMs: Infinity })
  puzzle.play(moves)
  return { length, optimal, solved: puzzle.state().solved, hint: await hint(puzzle) }
}

async function playTigers(): Promise<Outcome | null> {
  const game = new TigerGame()
  for (;;) {
    const best = await bestMove(game, { nodes: 500, seed: 1 })
    if (!best) return TigerGame.load(game.save()).state().outcome
    game.play(best.move)
  }
}

function refusal(): ErrorCode | undefined {
  try {
    new core.TigerGame().play('b3e5')
  } catch (error) {
    if (error instanceof GameError) return error.code
  }
}

await init()
console.log(
  JSON.stringify({ puzzle: await playPuzzle(), outcome: await playTigers(), refusal: refusal() }),
)
