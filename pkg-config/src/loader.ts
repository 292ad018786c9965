/** Loads the one engine instance that every entry shares. */
import { badValue, GameError, interruption } from './error.js'
import * as glue from './generated/engine.js'
import { instantiate, type WasmSource } from './instantiate.js'
import { optionsOf, reading } from './plain.js'

export interface InitOptions {
  /** Where the binary is. Only `tiles-and-tigers/core` needs to be told. */
  wasm?: WasmSource
}

let loading: Promise<void> | null = null
let isLoaded = false

/** The engine's exports, once they can be called. */
export function engine(): typeof glue {
  if (!isLoaded)
    throw interruption('not-initialized', 'the engine is not loaded: await init() first')
  return glue
}

/** Loads the engine. It is safe to repeat or to race, and may be tried again after a failure. */
export async function init(options?: InitOptions): Promise<void> {
  const source = readSource(options)
  // Not `??=`: webpack 5.114 minifies its ES2017 form into a syntax error.
  if (loading) return loading
  loading = load(source).catch((cause: unknown) => {
    loading = null
    const why = cause instanceof Error ? cause.message : JSON.stringify(cause)
    throw interruption('load-failed', `the engine could not be loaded: ${why}`)
  })
  return loading
}

function readSource(options: unknown): WasmSource | null {
  const { wasm = null, ...rest } = optionsOf(options)
  for (const name of Object.keys(rest)) {
    throw new GameError('invalid-argument', `unknown option "${name}"`, {
      reason: 'unknown-option',
      name,
    })
  }
  if (wasm === null || reading('wasm', () => isSource(wasm))) return wasm as WasmSource | null
  throw badValue('wasm', 'a URL, a path or bytes')
}

/** Looks at shapes rather than classes, which differ between a page and its frames. */
function isSource(value: unknown): boolean {
  return typeof value === 'string' || 'href' in Object(value) || 'byteLength' in Object(value)
}

async function load(source: WasmSource | null): Promise<void> {
  if (source === null) throw new Error('this entry must be told where it is, with init({ wasm })')
  const { exports } = await instantiate(source, {
    './engine_bg.js': glue as unknown as WebAssembly.ModuleImports,
  })
  if (!('isSolvable' in exports)) throw new Error('the file is some other WASM module')
  glue.__wbg_set_wasm(exports)
  isLoaded = true
}
