/** Plays matches of tigers eat sheep for the benchmarks. A player is `async (game) => move`. */
import { bestMove, TigerGame } from 'tiles-and-tigers'

export const SIDES = ['sheep', 'tigers']

/** The time for a move, wherever a figure names no other. */
export const MOVE_MS = 100

/** The computer at `level`, with a new seed for each move. */
export function computer(level, timeMs = MOVE_MS) {
  let seed = 0
  return async (game) => (await bestMove(game, { level, timeMs, seed: seed++ })).move
}

/**
 * Plays `games` games from the start with this `stack`, and counts the results for `player`, who has
 * each of `sides` equally often. With each of them, either side opens half of the games.
 */
export async function playMatch({ player, opponent, sides, stack, games }) {
  const result = { games, wins: 0, draws: 0, losses: 0 }
  let plies = 0
  for (let index = 0; index < games; index++) {
    const side = sides[index % sides.length]
    const game = new TigerGame({ stack, turn: SIDES[Math.floor(index / sides.length) % 2] })
    let state = game.state()
    for (; !state.outcome; state = game.state(), plies++) {
      game.play(await (state.turn === side ? player : opponent)(game))
    }
    game.free()
    const { winner } = state.outcome
    result[winner === null ? 'draws' : winner === side ? 'wins' : 'losses']++
    if (process.stderr.isTTY) process.stderr.write(`game ${index + 1} of ${games}\r`)
  }
  return { ...result, 'mean plies': Math.round(plies / games) }
}
