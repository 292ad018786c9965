import { GameError, init, SlidingGame } from 'tiles-and-tigers'

/** Whether `moves`, as a client sent them, solve the promotion's board. */
export async function checkClaim(moves: unknown): Promise<boolean> {
  if (!Array.isArray(moves) || !moves.every((move) => typeof move === 'string')) return false
  await init()
  const puzzle = new SlidingGame({ size: 3, seed: 2025 })
  try {
    puzzle.play(moves.join(''))
    return puzzle.state().solved
  } catch (error) {
    if (error instanceof GameError) return false
    throw error
  }
}
