import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { playBothGames, useBrowser } from './support/browser.js'
import { consumer } from './support/project.js'
import { serveFiles } from './support/servers.js'

const visit = useBrowser()

test('both games play in an app that webpack 5 builds with no TypeScript', async () => {
  const project = await consumer('webpack')
  expect(existsSync(project.path('node_modules/typescript'))).toBe(false)
  await project.tool('webpack', '--fail-on-warnings')
  await playBothGames(await visit(await serveFiles(project.path('dist'), { base: '/games/' })))
})
