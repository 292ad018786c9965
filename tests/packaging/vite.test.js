import { beforeAll, describe, expect, test } from 'vitest'
import { filesIn } from '../../pkg-config/build/shell.ts'
import { button, eventually, playBothGames, useBrowser } from './support/browser.js'
import { serveBuilt, testViteApp, viteApp } from './support/vite-app.js'

const visit = useBrowser()
let project
beforeAll(async () => {
  project = await viteApp({ vite: '8', vue: '3' })
})

describe('Vite 8 with the latest Vue', () => testViteApp(() => project, visit))

test('when the binary fails to load, each game says so and plays after a retry', async () => {
  const prepare = (page) => page.route('**/*.wasm', (route) => route.fulfill({ status: 503 }))
  const page = await visit(await serveBuilt(project), { prepare })
  const games = [page.locator('#puzzle'), page.locator('#tigers')]
  for (const game of games) await eventually(game.getByRole('alert')).toContainText('加载失败')
  await page.unroute('**/*.wasm')
  for (const game of games) await button(game, '重试').click()
  await playBothGames(page)
})

describe('an app that imports one game', () => {
  const BUILD = `
    import { build } from 'vite'
    const { output } = await build({
      logLevel: 'silent',
      build: { write: false, rolldownOptions: { input: 'one-game.js' } },
    })
    const modules = output.flatMap((chunk) => Object.entries(chunk.modules ?? {}))
    console.log(JSON.stringify({
      modules: modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([id]) => id),
      css: output.find(({ fileName }) => fileName.endsWith('.css')).source,
    }))`

  const sliding = { component: 'SlidingPuzzle', composable: 'useSlidingGame', files: /^sliding/i }
  const tigers = { component: 'TigersAndSheep', composable: 'useTigerGame', files: /^tiger/i }

  /** The CSS classes that the package's files define, for those whose path `isWanted`. */
  function classesOf(isWanted) {
    const folder = 'node_modules/tiles-and-tigers/dist/vue'
    const files = filesIn(project.path(folder)).filter((file) => /\.(vue|css)$/.test(file))
    const sources = files.filter(isWanted).map((file) => project.read(`${folder}/${file}`))
    return new Set(sources.join().match(/\.tt-[\w-]+/g))
  }

  test.each([
    { ...sliding, other: tigers.files },
    { ...tigers, other: sliding.files },
  ])(
    '$component and $composable ships none of the other',
    async ({ component, composable, other }) => {
      project.write(
        'one-game.js',
        `import Game from 'tiles-and-tigers/vue/${component}.vue'
       import { ${composable} } from 'tiles-and-tigers/vue'
       console.log(Game, ${composable})`,
      )
      const { modules, css } = JSON.parse(
        await project.run('node', '--input-type=module', '--eval', BUILD),
      )

      const shipped = modules.flatMap((id) => id.split('/tiles-and-tigers/dist/vue/')[1] ?? [])
      expect(shipped).toContain(`${component}.vue`)
      expect(shipped.filter((file) => other.test(file))).toEqual([])

      const allowed = classesOf((file) => !other.test(file))
      const styled = [...new Set(css.match(/\.tt-[\w-]+/g))]
      expect(styled.length).toBeGreaterThan(0)
      expect(styled.filter((name) => !allowed.has(name))).toEqual([])
    },
  )
})
