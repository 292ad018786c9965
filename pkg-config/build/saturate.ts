/**
 * Rewrites saturating float-to-integer casts, which are later than the MVP, as calls.
 *
 * Binaryen has a pass for this, but it is made for C, where a cast out of range means nothing: it
 * turns Rust's `f64::INFINITY as u32`, and even `4294967295.0 as u32`, into 0.
 */

const CAST = /\((i(32|64)\.trunc_sat_(f32|f64)_([su]))\b/g

/** Takes and returns a module in Binaryen's text format. */
export function lowerSaturatingCasts(module: string): string {
  const functions = new Set<string>()
  const lowered = module.replace(
    CAST,
    (_, name: string, bits: string, float: string, sign: string) => {
      functions.add(saturatingCast(name, BigInt(bits), float, sign))
      return `(call $${name}`
    },
  )
  const end = lowered.lastIndexOf(')')
  return `${lowered.slice(0, end)}${[...functions].join('\n')})`
}

function saturatingCast(name: string, bits: bigint, float: string, sign: string): string {
  const min = sign === 's' ? -(2n ** (bits - 1n)) : 0n
  const pastMax = min + 2n ** bits
  const returnIf = (comparison: string, operand: string, result: bigint): string =>
    `(if (${float}.${comparison} (local.get 0) ${operand}) (then (return (i${bits}.const ${result}))))`
  return `(func $${name} (param ${float}) (result i${bits})
    ${returnIf('ne', '(local.get 0)', 0n)}
    ${returnIf('le', `(${float}.const ${min})`, min)}
    ${returnIf('ge', `(${float}.const ${pastMax})`, pastMax - 1n)}
    (i${bits}.trunc_${float}_${sign} (local.get 0)))`
}
