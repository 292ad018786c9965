/**
 * Copies arguments into plain data before the engine sees them. A getter or a proxy that ran while
 * WASM was on the stack could throw through it, or call back into a game that is in use.
 */
import { badValue, GameError } from './error.js'

// The limits that the engine puts on text, applied to values.
const MAX_DEPTH = 16
const MAX_ITEMS = 1_000_000

/** Runs `read`, which touches the caller's value `name`, and blames that value if it throws. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof GameError ? error : badValue(name, 'readable without throwing')
  }
}

/** A deep copy of `root`, made of primitives, arrays and bare objects. */
export function plain(name: string, root: unknown): unknown {
  let items = 0

  function count(more: number): void {
    items += more
    if (items > MAX_ITEMS) {
      const details = { reason: 'input-too-long', limit: MAX_ITEMS } as const
      throw new GameError('too-large', `${name} has more than ${MAX_ITEMS} items`, details)
    }
  }

  function copy(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || value === null) return value
    if (depth === MAX_DEPTH) {
      const details = { reason: 'too-deep', limit: MAX_DEPTH } as const
      throw new GameError('too-large', `${name} is nested more than ${MAX_DEPTH} deep`, details)
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>
      const length = list.length >>> 0
      count(length)
      return Array.from({ length }, (_, index) => copy(list[index], depth + 1))
    }
    const entries = Object.entries(value)
    count(entries.length)
    const object: Record<string, unknown> = Object.create(null)
    for (const [key, item] of entries) object[key] = copy(item, depth + 1)
    return object
  }

  return reading(name, () => copy(root, 0))
}

/** A shallow copy of an options object, for options that are not plain data. */
export function optionsOf(options: unknown): Record<string, unknown> {
  return reading('options', () => {
    if (options === undefined || options === null) return {}
    if (Object.prototype.toString.call(options) !== '[object Object]') {
      throw badValue('options', 'an object')
    }
    return { ...options }
  })
}
