/**
 * Measures the tiger opponent wherever that needs no tables.
 * usage: node tests/bench/tigers.js [accuracy] [thread] [levels] [--positions file.tsv] [--games 100]
 */
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { bestMove, init, TigerGame } from 'tiles-and-tigers'
import { computer, MOVE_MS, playMatch, SIDES } from './tigers-play.js'

const LEVELS = ['easy', 'medium', 'hard', 'master']
const THREAD_SEARCHES = 200

/** A shorter gap between two turns of the event loop held no slice. */
const IDLE_GAP_MS = 0.5

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { positions: { type: 'string' }, games: { type: 'string', default: '100' } },
})

const cases = readFileSync(
  values.positions ?? new URL('../data/tigers-oracle.tsv', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([position, , keeping]) => ({ position, keeping: keeping.split(' ') }))

async function search(position, options) {
  const game = new TigerGame({ position })
  const answer = await bestMove(game, options)
  game.free()
  return answer
}

async function accuracyAt(options) {
  let [misses, nodes] = [0, 0]
  for (const [seed, { position, keeping }] of cases.entries()) {
    const answer = await search(position, { ...options, seed })
    if (!keeping.includes(answer.move.from + answer.move.to)) misses++
    nodes += answer.nodes
  }
  return {
    options: JSON.stringify(options),
    positions: cases.length,
    misses,
    'value kept, %': Number((100 - (100 * misses) / cases.length).toFixed(2)),
    'mean nodes': Math.round(nodes / cases.length),
  }
}

async function accuracy() {
  const lower = LEVELS.slice(0, -1).map((level) => ({ level, timeMs: MOVE_MS }))
  const rows = []
  for (const options of [
    ...lower,
    { timeMs: 0 },
    { nodes: 1000 },
    { timeMs: 10 },
    { timeMs: MOVE_MS },
  ]) {
    rows.push(await accuracyAt(options))
  }
  return rows
}

function spread(name, times) {
  times.sort((a, b) => a - b)
  const at = (share) => Number(times[Math.ceil(share * times.length) - 1].toFixed(1))
  return { 'time, ms': name, count: times.length, median: at(0.5), '99%': at(0.99), worst: at(1) }
}

/** Processor time, which leaves out the waits that other programs cause. */
function workedMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

async function thread() {
  const [slices, slicesAtWork, answers] = [[], [], []]
  let [last, lastWorked, isWatching] = [performance.now(), workedMs(), true]
  const watch = () => {
    const [now, worked] = [performance.now(), workedMs()]
    if (now - last > IDLE_GAP_MS) {
      slices.push(now - last)
      slicesAtWork.push(worked - lastWorked)
    }
    last = now
    lastWorked = worked
    if (isWatching) setImmediate(watch)
  }
  watch()
  for (const { position } of cases.slice(0, THREAD_SEARCHES)) {
    const start = performance.now()
    await search(position, { timeMs: MOVE_MS })
    answers.push(performance.now() - start)
  }
  isWatching = false
  return [
    spread('a slice', slices),
    spread('a slice, on the processor', slicesAtWork),
    spread(`an answer at timeMs ${MOVE_MS}`, answers),
  ]
}

async function levels() {
  const rows = []
  for (const [index, level] of LEVELS.slice(1).entries()) {
    const [player, opponent] = [computer(level), computer(LEVELS[index])]
    const games = Number(values.games)
    const result = await playMatch({ player, opponent, sides: SIDES, stack: 6, games })
    const points = (100 * (result.wins + result.draws / 2)) / games
    rows.push({ match: `${level} against ${LEVELS[index]}`, ...result, 'points, %': points })
  }
  return rows
}

const parts = { thread, accuracy, levels }
await init()
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  if (!(name in parts)) throw new Error(`"${name}" is none of ${Object.keys(parts).join(', ')}`)
  console.table(await parts[name]())
}
