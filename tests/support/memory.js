import { init } from 'tiles-and-tigers'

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
