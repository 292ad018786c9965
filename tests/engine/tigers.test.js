import { beforeAll, expect, test } from 'vitest'
import { init, TigerGame } from 'tiles-and-tigers'
import { refusal } from '../support/engine.js'

beforeAll(() => init())

const START = '...../.6.6./.T.T./.6.6./..... -'
const CAPTURE = { side: 'tigers', from: 'b3', to: 'b5', captured: 'b4' }

test('the state describes the start, in data that survives JSON', () => {
  const state = new TigerGame().state()
  expect(state).toEqual({
    position: START,
    start: START,
    points: expect.any(Array),
    turn: null,
    sheep: 24,
    outcome: null,
    lastMove: null,
    canUndo: false,
    canRedo: false,
  })
  expect(state.points).toHaveLength(25)
  expect(state.points[1]).toEqual({
    name: 'b5',
    row: 0,
    column: 1,
    neighbours: ['a5', 'c5', 'b4'],
    piece: null,
  })
  expect(state.points[6].piece).toEqual({ side: 'sheep', count: 6 })
  expect(state.points[11].piece).toEqual({ side: 'tigers', count: 1 })
  expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state)
})

test('either side may open unless one is named', () => {
  expect(new TigerGame().moves()).toHaveLength(36)
  const game = new TigerGame({ stack: 4, turn: 'tigers' })
  expect(game.state().position).toBe('...../.4.4./.T.T./.4.4./..... t')
  expect(game.moves()).toHaveLength(8)
  expect(game.moves()).toContainEqual(CAPTURE)
})

test.each(['b3b5', ' B3xB5', { from: 'b3', to: 'b5' }, CAPTURE])('%o is a move', (move) => {
  const game = new TigerGame()
  expect(game.play(move)).toEqual(CAPTURE)
  expect(game.state()).toMatchObject({ sheep: 23, turn: 'sheep', lastMove: CAPTURE })
  expect(game.undo()).toEqual(CAPTURE)
  expect(game.state()).toMatchObject({ position: START, lastMove: null })
  expect(game.history()).toEqual({ moves: ['b3b5'], cursor: 0 })
  expect(game.redo()).toEqual(CAPTURE)
})

test.each([
  ['b4b5', 'illegal-move', 'wrong-turn'],
  [{ ...CAPTURE, side: 'sheep' }, 'illegal-move', 'move-mismatch'],
  [{ ...CAPTURE, captured: 'b2' }, 'illegal-move', 'move-mismatch'],
  ['b3b9', 'invalid-notation', 'bad-move'],
  [{ from: 'b3', to: 'z1' }, 'invalid-notation', 'bad-point'],
  [{ from: 'b3' }, 'invalid-argument', 'bad-value'],
  [{ from: 'b3', to: 'b5', via: 'b4' }, 'invalid-argument', 'unknown-option'],
  [null, 'invalid-argument', 'bad-value'],
])('the move %o is refused as %s', (move, code, reason) => {
  const game = new TigerGame({ turn: 'tigers' })
  expect(refusal(() => game.play(move))).toMatchObject({ code, details: { reason } })
})

test.each([
  [{ stack: 2 }, 'invalid-argument'],
  [{ stack: 7 }, 'invalid-argument'],
  [{ stack: 4.5 }, 'invalid-argument'],
  [{ turn: 'wolves' }, 'invalid-argument'],
  [{ position: START, stack: 6 }, 'invalid-argument'],
  [{ position: 'T' }, 'invalid-position'],
])('the options %o are refused as %s', (options, code) => {
  expect(refusal(() => new TigerGame(options)).code).toBe(code)
})

test('a finished game has no moves until one is undone', () => {
  const game = new TigerGame({ position: 'T1..T/...../...../...../11111 t' })
  game.play('a5c5')
  expect(game.state().outcome).toEqual({ winner: 'tigers', reason: 'too-few-sheep' })
  expect(game.moves()).toEqual([])
  expect(refusal(() => game.play('a1a2')).code).toBe('game-over')
  game.undo()
  expect(game.state().outcome).toBeNull()
})
