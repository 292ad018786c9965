import vue from '@vitejs/plugin-vue'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'

/** Files named `*.slow.test.js` run only in `npm run test:full`, which passes `--mode full`. */
export default defineConfig(({ mode }) => {
  const layer = (name: string, environment = 'node'): TestProjectInlineConfiguration => ({
    plugins: [vue()],
    test: {
      name,
      environment,
      include: [`tests/${name}/**/*.test.js`],
      exclude: ['**/node_modules/**', ...(mode === 'full' ? [] : ['**/*.slow.test.js'])],
      // Time limits only catch a hang: speed is for the benchmarks.
      testTimeout: 120_000,
      hookTimeout: 600_000,
      execArgv: ['--expose-gc'],
      // The built engine runs as Node loads it, untouched by Vite.
      server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
    },
  })
  return { test: { projects: [layer('engine'), layer('components', 'happy-dom')] } }
})
