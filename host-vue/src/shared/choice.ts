/** A row of buttons of which one is chosen. */
export interface Choice {
  label: string
  names: string[]
  /** The index of the current value, or -1. */
  chosen: number
  pick(index: number): void
}

/** A row that offers `values` under the names that `nameOf` gives them. */
export function choice<Value>(
  label: string,
  values: readonly Value[],
  current: Value,
  nameOf: (value: Value) => string,
  pick: (value: Value) => void,
): Choice {
  return {
    label,
    names: values.map(nameOf),
    chosen: values.indexOf(current),
    pick: (index) => pick(values[index] as Value),
  }
}
