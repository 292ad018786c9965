/** Global setup: packs the built package once, for every consumer to install. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pack } from '../../../pkg-config/build/pack.ts'

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'tarball-'))
  const tarball = join(folder, 'tiles-and-tigers.tgz')
  pack(tarball)
  project.provide('tarball', tarball)
  return () => rmSync(folder, { recursive: true })
}
