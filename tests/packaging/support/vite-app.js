import { expect, test } from 'vitest'
import { moveTigerAndSeeReply, playBothGames } from './browser.js'
import { consumer } from './project.js'
import { serveDev, serveFiles } from './servers.js'

/** `consumers/vite`, installed with the given versions of Vite and Vue. */
export function viteApp({ vite, vue }) {
  return consumer(
    'vite',
    `vite@${vite}`,
    `vue@${vue}`,
    '@vitejs/plugin-vue@6',
    'vue-tsc@3',
    'typescript@5',
  )
}

/** Builds the app for a sub-path, and serves it there. */
export async function serveBuilt(project) {
  const base = '/games/2/'
  await project.tool('vite', 'build', '--base', base)
  return serveFiles(project.path('dist'), { base })
}

/** The tests that every pairing of Vite and Vue must pass. `project` gives the installed app. */
export function testViteApp(project, visit) {
  test.each([
    ['in dev', () => serveDev(project(), 'vite')],
    ['built under a sub-path', () => serveBuilt(project())],
  ])('both games, and a board on a composable, play %s', async (_, serve) => {
    const page = await visit(await serve())
    await playBothGames(page)
    await moveTigerAndSeeReply(page.locator('#own-game'))
    // Pre-bundling can leave an app with two copies of the engine, each loading its own binary.
    const requests = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name, initiatorType }) => `${initiatorType} ${name}`),
    )
    expect(requests.filter((request) => /^fetch .*\.wasm/.test(request))).toHaveLength(1)
  })

  test('vue-tsc passes the app, and refuses misuse', async () => {
    expect(await project().tool('vue-tsc')).toBe('')
  })

  test('the server renders both games as loading', async () => {
    await project().tool('vite', 'build', '--ssr', 'src/server.js', '--outDir', 'server')
    const html = await project().run('node', 'server/server.js')
    expect(html).toMatch(/id="puzzle".*正在摆棋盘.*id="tigers".*正在摆棋盘/s)
  })
}
