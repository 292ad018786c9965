/** Three places to solve a list of boards, each from cold: Node, Chromium and a peer's program. */
import { execFileSync, fork } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A browser that has just started is busy with work of its own. */
const BROWSER_SETTLING_MS = 3000

const pathOf = (specifier) => fileURLToPath(import.meta.resolve(specifier))

export function inNode(job) {
  return new Promise((resolve, reject) => {
    const child = fork(pathOf('./child.js'), { serialization: 'advanced' })
    child.once('message', resolve)
    child.once('close', (code) => reject(new Error(`the measuring process ended with ${code}`)))
    child.send(job)
  })
}

export async function inChromium(job) {
  const { chromium } = await import('@playwright/test')
  const { chromiumPath } = await import('../../support/chromium.js')
  const files = {
    '/core.js': pathOf('tiles-and-tigers/core'),
    '/engine.wasm': pathOf('tiles-and-tigers/engine.wasm'),
    '/measure.js': pathOf('./measure.js'),
  }
  const browser = await chromium.launch({ executablePath: chromiumPath() })
  try {
    const page = await browser.newPage()
    // Every request is answered from here, so none reaches a network.
    await page.route('**', (route) => {
      const path = files[new URL(route.request().url()).pathname]
      return route.fulfill(path ? { path } : { contentType: 'text/html', body: '' })
    })
    await page.goto('http://bench.test/')
    await page.waitForTimeout(BROWSER_SETTLING_MS)
    const result = await page.evaluate(async (job) => {
      const [engine, { measure }] = await Promise.all([import('/core.js'), import('/measure.js')])
      await engine.init({ wasm: '/engine.wasm' })
      return measure(engine, job)
    }, job)
    return { ...result, version: browser.version() }
  } finally {
    await browser.close()
  }
}

/**
 * Runs `command FILE`, which prints `id<TAB>length` for each board of the file. If it also prints
 * `total_ms<TAB>time`, that is taken for its time, so that compiling it is not held against it.
 */
export function inPeer(command, boards) {
  const folder = mkdtempSync(join(tmpdir(), 'sliding-bench-'))
  try {
    const file = join(folder, 'boards.tsv')
    const rows = boards.map(({ board, optimal }, index) => `${index + 1}\t${board}\t${optimal}\n`)
    writeFileSync(file, `id\tboard\toptimal\n${rows.join('')}`)
    const start = performance.now()
    const output = execFileSync('sh', ['-c', `${command} "$0"`, file], { encoding: 'utf8' })
    const wallMs = performance.now() - start
    const printed = new Map(output.split('\n').map((line) => line.split('\t')))
    return {
      lengths: boards.map((_, index) => Number(printed.get(String(index + 1)))),
      totalMs: Number(printed.get('total_ms') ?? wallMs),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
