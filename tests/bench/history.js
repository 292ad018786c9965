/** Times long games, to show that playing, saving and loading cost the same for each move. */
import { init, SlidingGame, TigerGame } from 'tiles-and-tigers'

const RUNS = 5
const NO_PROGRESS_PLIES = 200

let randomState = 1
function pick(choices) {
  randomState = (randomState * 48271) % 2147483647
  return choices[randomState % choices.length]
}

function medianMs(work) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return Number(times.sort((a, b) => a - b)[RUNS >> 1].toFixed(1))
}

function puzzleOf(length) {
  const puzzle = new SlidingGame({ seed: 1 })
  for (let count = 0; count < length; count++) puzzle.slide(pick(puzzle.state().movable))
  return puzzle
}

/** Puts off each capture and unstacking for as long as the draw rules allow. */
function longTigerGame() {
  const game = new TigerGame()
  const material = ({ sheep, points }) => `${sheep} ${points.filter(({ piece }) => piece).length}`
  let quiet = 0
  for (let retreats = 0; retreats < 300;) {
    const before = material(game.state())
    const options = game.moves().flatMap((move) => {
      game.play(move)
      const after = game.state()
      game.undo()
      return after.outcome ? [] : [{ move, isQuiet: material(after) === before }]
    })
    const wanted = options.filter(({ isQuiet }) => isQuiet === quiet < NO_PROGRESS_PLIES - 8)
    const choice = pick(wanted.length > 0 ? wanted : options)
    if (choice) {
      game.play(choice.move)
      quiet = choice.isQuiet ? quiet + 1 : 0
    } else {
      for (let count = 0; count < 12 && quiet > 0; count++, quiet--) game.undo()
      retreats++
    }
  }
  return game
}

function measure(Game, game, start) {
  const { moves } = game.history()
  const save = game.save()
  const playAll = () => {
    const again = new Game(start)
    for (const move of moves) again.play(move)
    again.free()
  }
  return {
    game: Game.name,
    moves: moves.length,
    'play, ms': medianMs(playAll),
    'save, ms': medianMs(() => game.save()),
    'load, ms': medianMs(() => Game.load(save).free()),
    '1,000 snapshots, ms': medianMs(() => Array.from({ length: 1000 }, () => game.state())),
    'save, KB': Math.round(save.length / 1000),
  }
}

await init()
console.table([
  ...[10_000, 100_000].map((length) => measure(SlidingGame, puzzleOf(length), { seed: 1 })),
  measure(TigerGame, longTigerGame(), {}),
])
