import type { BlockState } from '../../data/index.ts'
import { type Action, ALLOWED, type Entity, type Policy, refuse, type Verdict, type World } from '../../world/index.ts'
import { isInRing, ringOf } from '../lobby/ring.ts'
import type { Realm } from '../realm.ts'
import { checkLitter } from './litter.ts'

/** What may be thrown or shot. Anything else, such as an egg, would be spent for nothing. */
const WORKS_ANYWHERE = new Set(['ender_pearl', 'experience_bottle'])
const WEAPONS = new Set(['arrow', 'spectral_arrow', 'splash_potion', 'fishing_bobber'])

const isFleeting = ({ isAir, name }: BlockState) => isAir || /^(water|bubble_column|lava|fire|soul_fire)$/.test(name)

/** Fluids flow, fire dies and blocks fit their neighbours, but nothing that was built is added to or taken away. */
function byNature(action: Action): Verdict {
  switch (action.kind) {
    case 'blast':
      return refuse('cannot-break')
    case 'place':
    case 'break': {
      const { from, to } = action
      return isFleeting(from) && isFleeting(to) && !to.name.endsWith('fire') ? ALLOWED : refuse('cannot-build')
    }
    case 'hurt':
      return ['player', 'decoration'].includes(action.entity.category) ? refuse('cannot-hit') : ALLOWED
    default:
      return ALLOWED
  }
}

/** Nobody builds in the lobby by hand, in any game mode. Operators change it with commands. */
export function lobbyPolicy(realm: Realm, lobby: () => World): Policy {
  // A copy is never saved, so whatever was put down in it would be lost.
  const isCopy = realm.network?.savesLobby === false

  /** A player is judged by where they are now, however long ago they shot. */
  function mayFight(playerId: string, victim?: Entity): Verdict {
    const { lobby: settings } = realm.settings
    const attacker = realm.onlinePlayer(playerId)
    if (settings.pvp === 'off' || isCopy || attacker?.world !== lobby()) return refuse('lobby-no-pvp')
    if (settings.pvp === 'everywhere') return ALLOWED
    const ring = ringOf(lobby(), settings)
    if (!ring) return refuse('lobby-no-pvp')
    const inside = [attacker.body, victim].every((body) => !body || isInRing(ring, body.position))
    return inside ? ALLOWED : refuse('lobby-ring-only')
  }

  /** A new action does not compile until it has a case here. */
  function byPlayer(playerId: string, action: Action): Verdict {
    switch (action.kind) {
      case 'place':
      case 'spawn':
        return refuse('cannot-build')
      case 'break':
      case 'blast':
        return refuse('cannot-break')
      case 'use':
      case 'open':
      case 'take':
      case 'change':
      case 'handle':
      case 'sky':
        return refuse('cannot-use')
      case 'drop':
      case 'pickUp':
        return isCopy ? refuse('lobby-is-copy') : ALLOWED
      case 'trade':
        return ALLOWED
      case 'launch':
        if (WEAPONS.has(action.entity.type)) return mayFight(playerId)
        return WORKS_ANYWHERE.has(action.entity.type) ? ALLOWED : refuse('cannot-use')
      case 'hurt': {
        const { entity } = action
        if (entity.category === 'decoration') return refuse('cannot-break')
        return entity.category === 'player' && entity.uuid !== playerId ? mayFight(playerId, entity) : ALLOWED
      }
    }
  }

  return {
    check(cause, action) {
      if (cause.kind !== 'player') return cause.kind === 'nature' ? byNature(action) : ALLOWED
      const verdict = byPlayer(cause.playerId, action)
      const litters = verdict.ok && (action.kind === 'drop' || action.kind === 'launch')
      return litters ? checkLitter(lobby(), cause.playerId, action.entity) : verdict
    },
  }
}
