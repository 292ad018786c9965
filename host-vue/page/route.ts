import { onScopeDispose, shallowRef } from 'vue'
import type { Ref } from 'vue'

export type GameName = 'sliding' | 'tigers'

/** The start props that a link can carry. */
export interface LinkStart {
  board?: string
  size?: number
  seed?: number
  position?: string
}

export interface Route {
  /** `null` on the home page. */
  game: GameName | null
  start: LinkStart
}

/** Anything but digits is `NaN`, which the engine refuses by name. */
const toCount = (text: string) => (/^\d+$/.test(text) ? Number(text) : NaN)

export function parseRoute(hash: string): Route {
  const [, game, query] = /^#\/(sliding|tigers)\/?(?:\?(.*))?$/s.exec(hash) ?? []
  const start: LinkStart = {}
  for (const [name, value] of new URLSearchParams(query)) {
    if (game === 'tigers' ? name === 'position' : name === 'board') start[name as 'board'] = value
    if (game === 'sliding' && (name === 'size' || name === 'seed')) start[name] = toCount(value)
  }
  return { game: (game as GameName | undefined) ?? null, start }
}

/** The hash that opens a game at a start, written as the engine's `state.start`. */
export function linkTo(game: GameName, start: string): string {
  return `#/${game}?${game === 'tigers' ? 'position' : 'board'}=${encodeURIComponent(start)}`
}

export interface Router {
  route: Readonly<Ref<Route>>
  /** Counts the player's navigations. Each is a fresh visit, which may resume a saved game. */
  visits: Readonly<Ref<number>>
  /** Changes the address within the same visit. */
  replace(hash: string): void
}

export function useRouter(): Router {
  const route = shallowRef(parseRoute(location.hash))
  const visits = shallowRef(0)

  function visit() {
    route.value = parseRoute(location.hash)
    visits.value++
  }

  addEventListener('hashchange', visit)
  onScopeDispose(() => removeEventListener('hashchange', visit))
  return {
    route,
    visits,
    replace(hash) {
      history.replaceState(null, '', hash)
      route.value = parseRoute(hash)
    },
  }
}
