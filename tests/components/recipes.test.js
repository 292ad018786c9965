import { mount } from '@vue/test-utils'
import { readdirSync, readFileSync } from 'node:fs'
import { hint, SlidingGame } from 'tiles-and-tigers'
import { expect, it, vi } from 'vitest'
import { checkClaim } from '../../docs/recipes/check-claim.ts'
import MoveListGame from '../../docs/recipes/MoveListGame.vue'
import PromotionPage from '../../docs/recipes/PromotionPage.vue'
import { drive, until } from './support.js'

it.each(readdirSync('docs/recipes'))('the manual prints %s as it is', (name) => {
  expect(readFileSync('docs/recipes.md', 'utf8')).toContain(
    readFileSync(`docs/recipes/${name}`, 'utf8'),
  )
})

it('the promotion page has its own toast, and its server accepts a real win', async () => {
  let answer
  vi.stubGlobal(
    'fetch',
    (_, { body }) =>
      new Promise(
        (resolve) => (answer = async () => resolve({ ok: await checkClaim(JSON.parse(body)) })),
      ),
  )
  const page = drive(mount(PromotionPage))
  await until(() => page.button('重新开始'))
  expect(page.names().filter((name) => !/^\d$/.test(name))).toEqual(['重新开始'])
  expect(page.wrapper.html()).toMatch(/--tt-board: #0b5cad.*brand\.png/s)

  const copy = new SlidingGame({ size: 3, seed: 2025 })
  for (let next; (next = await hint(copy)); copy.slide(next.tile)) await page.tap(next.tile)
  expect(page.wrapper.get('p').text()).toBe('拼好啦！')
  await answer()
  await until(() => expect(page.wrapper.get('p').text()).toBe('优惠券已到账'))
})

it.each([[[]], [['L9']], [['R999999999']], [['?']], [[7]], ['LURD'], [null]])(
  'the server refuses the claim %j',
  async (moves) => {
    expect(await checkClaim(moves)).toBe(false)
  },
)

it('the move list follows play, the reply and undo', async () => {
  const page = drive(mount(MoveListGame))
  const listed = () => page.wrapper.findAll('li').map((item) => item.text())
  await until(() => page.point('b3'))
  await page.tap('b4', 'e1')
  expect(page.wrapper.get('p').text()).toContain('走不到 e1')
  await page.tap('b3', 'b5')
  await until(() => expect(listed()).toEqual(['b3b5', expect.stringMatching(/^([a-e]\d){2}$/)]))
  await page.tap('悔棋')
  expect(listed()).toEqual([])
})
