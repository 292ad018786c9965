/** Global setup: packs the built package once, into a folder where every consumer is made. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pack } from '../../../pkg-config/build/pack.ts'

export default function setup(project) {
  const workshop = realpathSync(mkdtempSync(join(tmpdir(), 'consumers-')))
  const tarball = join(workshop, 'tiles-and-tigers.tgz')
  pack(tarball)
  project.provide('tarball', tarball)
  return () => {
    if (process.env.KEEP_CONSUMERS) console.log(`The consumers are kept in ${workshop}`)
    else rmSync(workshop, { recursive: true, force: true })
  }
}
