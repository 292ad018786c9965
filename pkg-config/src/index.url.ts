/** The entry for Node and webpack, which find a file from `import.meta.url`. Its types are `index.ts`'s. */
import { init as initCore, type InitOptions } from './core.js'
import { orDefault } from './default-source.js'

export * from './core.js'

export function init(options?: InitOptions): Promise<void> {
  return initCore(orDefault(options, new URL('./engine.wasm', import.meta.url).href))
}
