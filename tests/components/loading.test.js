import { mount } from '@vue/test-utils'
import { SlidingGame } from 'tiles-and-tigers'
import { expect, it, vi } from 'vitest'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import SlidingPuzzle from '../../host-vue/src/SlidingPuzzle.vue'
import TigersAndSheep from '../../host-vue/src/TigersAndSheep.vue'
import { ONE_FROM_SOLVED, openPuzzle, until } from './support.js'

// The engine loads once in a file, so the tests that need it unloaded come first.

it('renders on a server without loading the engine, and hydrates cleanly', async () => {
  const [instantiate, warn] = [vi.spyOn(WebAssembly, 'instantiate'), vi.spyOn(console, 'warn')]
  const App = () => [h(SlidingPuzzle, { storageKey: 'app' }), h(TigersAndSheep)]
  const holder = document.createElement('div')
  holder.innerHTML = await renderToString(createSSRApp(App))
  expect(holder.textContent).toContain('正在摆棋盘')
  expect(instantiate).not.toHaveBeenCalled()

  instantiate.mockRejectedValue(new Error('offline'))
  const app = createSSRApp(App)
  app.mount(holder)
  await until(() => expect(holder.textContent).toContain('重试'))
  app.unmount()
  expect(warn).not.toHaveBeenCalled()
})

it('says that the engine failed to load, and tries again', async () => {
  vi.spyOn(WebAssembly, 'instantiate').mockRejectedValueOnce(new Error('offline'))
  const game = await openPuzzle({ board: ONE_FROM_SOLVED })
  expect(game.wrapper.get('[role=alert]').text()).toContain('加载失败')
  expect(game.events('error')).toMatchObject([{ code: 'load-failed' }])
  game.device.time = 9000
  await game.tap('重试')
  await until(() => expect(game.state?.board).toBe(ONE_FROM_SOLVED))
  expect(game.wrapper.vm.elapsedMs).toBe(0)
})

it('makes no game when it is unmounted while loading', async () => {
  const state = vi.spyOn(SlidingGame.prototype, 'state')
  mount(SlidingPuzzle).unmount()
  await new Promise(setImmediate)
  expect(state).not.toHaveBeenCalled()
})
