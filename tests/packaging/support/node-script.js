import { expect } from 'vitest'

/** Compiles and runs the script of `consumers/node`, and checks what it reports. */
export async function expectScriptToPlay(project) {
  await project.tool('tsc')
  const { puzzle, outcome, refusal } = JSON.parse(await project.run('node', 'out/play.js'))
  // The board is one of the two hardest of 3x3.
  expect(puzzle).toEqual({ length: 31, optimal: true, solved: true, hint: null })
  expect(['trapped', 'too-few-sheep', 'repetition', 'no-progress']).toContain(outcome.reason)
  // The game came from `/core`, and both `init` and the error class from the main entry.
  expect(refusal).toBe('illegal-move')
}
