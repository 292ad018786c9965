import { play } from './play.js'

postMessage(await play())
