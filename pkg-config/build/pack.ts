import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npm } from './shell.js'

/** Packs `dist/` as it stands into `tarball`, whose name need not change with the version. */
export function pack(tarball: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'pack-'))
  try {
    npm(['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', folder])
    for (const name of readdirSync(folder)) copyFileSync(join(folder, name), tarball)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
