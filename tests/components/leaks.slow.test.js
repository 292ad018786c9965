import { it } from 'vitest'
import { expectNothingLeftAfter } from './leaks.js'

it(
  'leaves no timer, listener, toast or memory after 1,000 mounts',
  () => expectNothingLeftAfter(1000),
  600_000,
)
