import { beforeAll, expect, test } from 'vitest'
import { isSolvable, SlidingGame, TigerGame } from 'tiles-and-tigers'
import { initWatchingMemory, refusal } from '../support/engine.js'

let memorySize
beforeAll(async () => {
  memorySize = await initWatchingMemory()
})

const puzzle = () => new SlidingGame({ board: '1 2/3 0' })

const readers = {
  board: (text) => new SlidingGame({ board: text }),
  isSolvable: (text) => isSolvable(text),
  position: (text) => new TigerGame({ position: text }),
  moves: (text) => puzzle().play(text),
  move: (text) => new TigerGame().play(text),
  'puzzle save': (text) => SlidingGame.load(text),
  'tiger save': (text) => TigerGame.load(text),
}

function expectTooLargeWithoutMemory(call) {
  const before = memorySize()
  expect(refusal(call).code).toBe('too-large')
  expect(memorySize() - before).toBeLessThan(200_000)
}

test.each(Object.keys(readers))('%s refuses text over 1 MB unread', (name) => {
  expectTooLargeWithoutMemory(() => readers[name](' '.repeat(1_000_001)))
})

test('a huge count is refused without being expanded', () => {
  for (const moves of ['R999999999', `R${'9'.repeat(100)}`]) {
    expectTooLargeWithoutMemory(() => puzzle().play(moves))
  }
})

test('deep nesting is refused, as text or as values', () => {
  const text = '['.repeat(20_000) + ']'.repeat(20_000)
  let values = []
  for (let depth = 0; depth < 100_000; depth++) values = [values]
  expectTooLargeWithoutMemory(() => isSolvable(text))
  expectTooLargeWithoutMemory(() => isSolvable(values))
  expectTooLargeWithoutMemory(() => SlidingGame.load(text))
})

test('the limit on text counts bytes, and a board may fill it', () => {
  expect(refusal(() => isSolvable('羊'.repeat(400_000))).code).toBe('too-large')
  expect(isSolvable('1 2/3 0'.padEnd(1_000_000))).toBe(true)
})

test('a game of 150,000 moves is saved and loaded, and takes no more', () => {
  const game = puzzle()
  expect(refusal(() => game.play('RL'.repeat(75_000) + 'R')).code).toBe('too-large')
  game.play('RL'.repeat(75_000))
  expect(refusal(() => game.slide(3)).details).toEqual({ reason: 'too-many-moves', limit: 150_000 })
  expect(SlidingGame.load(game.save()).state()).toEqual(game.state())
})
