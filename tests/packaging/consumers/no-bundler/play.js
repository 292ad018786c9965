import {
  bestMove,
  init,
  SlidingGame,
  solve,
  TigerGame,
} from './node_modules/tiles-and-tigers/dist/core.js'

/** Plays both games, and says how it went. */
export async function play() {
  try {
    await init({
      wasm: new URL('./node_modules/tiles-and-tigers/dist/engine.wasm', import.meta.url),
    })
    const puzzle = new SlidingGame({ size: 3, seed: 7 })
    puzzle.play((await solve(puzzle)).moves)
    const game = new TigerGame()
    game.play('b3a3')
    const reply = game.play((await bestMove(game)).move)
    return `solved: ${puzzle.state().solved}, reply: ${reply.side}`
  } catch (error) {
    return error.code
  }
}
