import binaryen from 'binaryen'
import { expect, test } from 'vitest'
import { lowerSaturatingCasts } from '../../pkg-config/build/saturate.ts'

const EDGES = [0, 0.5, 1, 2 ** 31, 2 ** 32, 2 ** 63, 2 ** 64, Infinity, NaN]
const VALUES = EDGES.flatMap((edge) => [edge - 1, edge, edge + 1]).flatMap((value) => [
  value,
  -value,
])

const casts = ['i32', 'i64'].flatMap((integer) =>
  ['f32', 'f64'].flatMap((float) => ['s', 'u'].map((sign) => [integer, float, sign])),
)

function compile(text) {
  const module = new WebAssembly.Module(binaryen.parseText(text).emitBinary())
  return new WebAssembly.Instance(module).exports.cast
}

test.each(casts)(
  'the lowered cast to %s from %s (%s) equals the instruction',
  (integer, float, sign) => {
    const original = `(module (func (export "cast") (param ${float}) (result ${integer})
    (${integer}.trunc_sat_${float}_${sign} (local.get 0))))`
    const lowered = lowerSaturatingCasts(original)
    expect(lowered).not.toContain(`(${integer}.trunc_sat`)
    expect(VALUES.map(compile(lowered))).toEqual(VALUES.map(compile(original)))
  },
)
