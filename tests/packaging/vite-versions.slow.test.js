import { beforeAll, describe } from 'vitest'
import { useBrowser } from './support/browser.js'
import { testViteApp, viteApp } from './support/vite-app.js'

const visit = useBrowser()

// `vite.test.js` has the remaining pair.
describe.each([
  { vite: '7', vue: '3.4' },
  { vite: '7', vue: '3' },
  { vite: '8', vue: '3.4' },
])('Vite $vite with Vue $vue', (versions) => {
  let project
  beforeAll(async () => {
    project = await viteApp(versions)
  })
  testViteApp(() => project, visit)
})
