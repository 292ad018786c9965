import { beforeAll, test } from 'vitest'
import { eventually, useBrowser } from './support/browser.js'
import { consumer } from './support/project.js'
import { serveFiles } from './support/servers.js'

const visit = useBrowser()
let project
beforeAll(async () => {
  project = await consumer('no-bundler')
})

const PLAYED = 'solved: true, reply: sheep'
const policy = (text) => ({ headers: { 'content-security-policy': text } })

test.each([
  ['plays from a plain server', {}, PLAYED],
  ['plays with the wrong MIME type', { types: { '.wasm': 'text/plain' } }, PLAYED],
  [
    'plays under a CSP with only wasm-unsafe-eval',
    policy("default-src 'self' 'wasm-unsafe-eval'"),
    PLAYED,
  ],
  ['is load-failed under a CSP that forbids WASM', policy("default-src 'self'"), 'load-failed'],
])('in a module script and in a Worker, the engine %s', async (_, options, report) => {
  const page = await visit(await serveFiles(project.folder, options))
  await eventually(page.locator('output')).toHaveText([report, report])
})
