import { expect } from 'vitest'
import { GameError } from 'tiles-and-tigers'

export { initWatchingMemory } from './memory.js'

/** The `GameError` that `call` throws. */
export function refusal(call) {
  try {
    call()
  } catch (error) {
    expect(error).toBeInstanceOf(GameError)
    return error
  }
  throw new Error('the call was not refused')
}

/** Everything that can be seen of a game. */
export function seen(game) {
  return { state: game.state(), history: game.history(), save: game.save() }
}
