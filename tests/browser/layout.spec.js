import { board, expect, open, test } from './page.js'

const SCREENS = [
  [320, 568],
  [360, 640],
  [414, 896],
  [768, 1024],
  [1280, 720],
]
const STARTS = [
  ['tigers', {}],
  ['sliding', { size: 3 }],
  ['sliding', { size: 10 }],
  ['sliding', { board: '1 2/3 4/5 6/7 8/9 10/11 12/13 14/0 15' }],
]

for (const locale of ['zh-CN', 'en']) {
  test.describe(locale, () => {
    test.use({ locale })

    for (const [game, start] of STARTS) {
      test(`${game} ${JSON.stringify(start)} fits every screen, upright and on its side`, async ({
        page,
      }) => {
        await open(page, game, start)
        for (const [width, height] of SCREENS.flatMap(([a, b]) => [
          [a, b],
          [b, a],
        ])) {
          await page.setViewportSize({ width, height })
          const screen = `${width}x${height}`
          for (const part of [
            board(page),
            page.getByRole('button', { name: /^(重新开始|Restart)$/ }),
          ]) {
            await expect(part, screen).toBeInViewport({ ratio: 0.999 })
          }
          const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
          expect(spill, screen).toBeLessThanOrEqual(0)
          const box = await board(page).boundingBox()
          expect(Math.max(box.width, box.height), screen).toBeGreaterThan(
            Math.min(width, height) * 0.6,
          )
        }
      })
    }
  })
}
