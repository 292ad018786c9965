import { chromium } from '@playwright/test'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

function find() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path))
}

/** Debian's package where we may install it, and otherwise Playwright's own build. */
function install() {
  const run = (program, ...args) => execFileSync(program, args, { stdio: ['ignore', 2, 2] })
  if (process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0) {
    run('apt-get', 'update')
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-wqy-microhei')
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
    run(process.execPath, cli, 'install', 'chromium')
  }
}

/** The browser named by `CHROMIUM_PATH`, or the one on `PATH`. If there is none, it installs one. */
export function chromiumPath() {
  const known = process.env.CHROMIUM_PATH || find()
  if (known) return known
  install()
  const installed = find()
  if (!installed) throw new Error('No Chromium found: install one, or set CHROMIUM_PATH.')
  return installed
}
