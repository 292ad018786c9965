/** Measures the jobs that its parent sends, in a process that has built no table yet. */
import * as engine from 'tiles-and-tigers'
import { initWatchingMemory } from '../../support/memory.js'
import { measure } from './measure.js'

process.once('message', async (job) => {
  const memoryBytes = await initWatchingMemory()
  const result = await measure(engine, job)
  process.send({ ...result, memoryBytes: memoryBytes() }, () => process.disconnect())
})
