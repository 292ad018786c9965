import { expect } from 'vitest'
import { GameError, init } from 'tiles-and-tigers'

/** Loads the engine, and returns a function that gives the size of its memory in bytes. */
export async function initWatchingMemory() {
  const { instantiate } = WebAssembly
  let memory
  WebAssembly.instantiate = async (...args) => {
    const loaded = await instantiate(...args)
    memory = loaded.instance.exports.memory
    return loaded
  }
  try {
    await init()
  } finally {
    WebAssembly.instantiate = instantiate
  }
  return () => memory.buffer.byteLength
}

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
