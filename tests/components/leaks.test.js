import { it } from 'vitest'
import { expectNothingLeftAfter } from './leaks.js'

it('leaves no timer, listener, toast or memory after 40 mounts', () => expectNothingLeftAfter(40))
