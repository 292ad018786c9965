import { existsSync, renameSync } from 'node:fs'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { expectScriptToPlay } from './support/node-script.js'
import { consumer } from './support/project.js'

let project
beforeAll(async () => {
  project = await consumer('node', 'typescript@5')
})

const evaluate = (script, ...flags) =>
  project.run('node', ...flags, '--input-type=module', '--eval', script)

test('a strict TypeScript script plays both games in Node', () => expectScriptToPlay(project))

test.each([
  ['bundler', 'esnext'],
  ['node16', 'node16'],
  ['node', 'esnext'],
])('under %s resolution the types check, and refuse misuse', async (resolution, module) => {
  const flags = ['--noEmit', '--moduleResolution', resolution, '--module', module]
  expect(await project.tool('tsc', ...flags)).toBe('')
})

test('installing the engine brings no other package, not even Vue', () => {
  const installed = Object.keys(JSON.parse(project.read('package-lock.json')).packages)
  expect(installed).toEqual(['', 'node_modules/tiles-and-tigers', 'node_modules/typescript'])
})

test.each(['node', 'browser', 'webpack'])(
  'the binary has an address under the %s condition',
  async (condition) => {
    const script = `console.log(import.meta.resolve('tiles-and-tigers/engine.wasm'))`
    const address = await evaluate(script, `--conditions=${condition}`)
    expect(existsSync(new URL(address.trim()))).toBe(true)
  },
)

test('a missing binary is load-failed, and loads once it is back', async () => {
  const binary = project.path('node_modules/tiles-and-tigers/dist/engine.wasm')
  renameSync(binary, `${binary}.away`)
  onTestFinished(() => existsSync(binary) || renameSync(`${binary}.away`, binary))
  const output = await evaluate(`
    import { renameSync } from 'node:fs'
    import { init, TigerGame } from 'tiles-and-tigers'
    const failure = await init().catch((error) => error.code)
    renameSync(...${JSON.stringify([`${binary}.away`, binary])})
    await init()
    console.log(failure, String(new TigerGame().state().sheep))`)
  expect(output).toBe('load-failed 24\n')
})
