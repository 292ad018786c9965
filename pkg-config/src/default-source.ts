import type { InitOptions } from './core.js'

/** `options`, or if they are empty, ones that point at the package's own binary. */
export function orDefault(options: InitOptions | undefined, wasm: string): InitOptions | undefined {
  try {
    const given = options ?? {}
    const isEmpty =
      Object.prototype.toString.call(given) === '[object Object]' &&
      Object.entries(given).every(([name, value]) => name === 'wasm' && (value ?? null) === null)
    return isEmpty ? { wasm } : options
  } catch {
    // `init` will fail to read them too, and say so.
    return options
  }
}
