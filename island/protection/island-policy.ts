import {
  type Action,
  ALLOWED,
  type BlockPos,
  blockPosOf,
  type Cause,
  type Entity,
  playerBehind,
  type Policy,
  refuse,
  type Verdict,
} from '../../world/index.ts'
import type { IslandPlace } from '../island.ts'
import type { Skyblock } from '../skyblock.ts'
import { checkLitter } from './litter.ts'
import { knocksDownItem, mayPowerDispenser, needsOf } from './needs.ts'
import { can, roleOf } from './roles.ts'

/** The tags of the damage types that players do not take on islands. */
const HARMLESS = ['is_fall', 'is_fire', 'is_drowning']

/** A size of 128 is -64 to 63. */
export const inBuildArea = ({ x, z }: BlockPos, size: number): boolean =>
  x >= -size / 2 && x < size / 2 && z >= -size / 2 && z < size / 2

/** A further rule of islands, such as a limit on hoppers. It is asked last, and has no side effects. */
export type Guard = (place: IslandPlace, action: Action) => Verdict

/** Whether it is done to the island's blocks, animals or the like. A mob may always shoot, and hurt players. */
const touchesIsland = (action: Action): boolean =>
  'pos' in action || action.kind === 'handle' || (action.kind === 'hurt' && action.entity.category !== 'player')

/**
 * Players are bound by their role, and so is a mob that is after them. They and nature are bound by the island's settings
 * and area. Commands are bound by neither.
 */
export function islandPolicy({ realm: { game }, bypass, guards }: Skyblock, place: IslandPlace): Policy {
  const { island } = place
  const isOfKind = (damageType: string, tag: string) => game.data.tags.has('damage_type', tag, damageType)
  const byPvp = () => (island.record.pvp && !island.record.society?.frozen ? ALLOWED : refuse('no-pvp'))

  function byRole(playerId: string, action: Action): Verdict {
    const { record } = island
    if (action.kind === 'hurt' && action.entity.category === 'player')
      return action.entity.uuid === playerId ? ALLOWED : byPvp()
    const { permissions, reason } = needsOf(action, record.kind)
    const spills = () => !can(record, playerId, 'containers') && knocksDownItem(place.world, action)
    const allowed =
      (permissions.every((permission) => can(record, playerId, permission)) && !spills()) ||
      bypass.holds(playerId, record)
    if (!allowed) return refuse(reason)
    const drains = !can(record, playerId, 'containers') && mayPowerDispenser(place.world, action)
    if (drains && !bypass.holds(playerId, record)) return refuse('powers-dispenser')
    return action.kind === 'drop' || action.kind === 'launch' ? byLitter(playerId, action.entity) : ALLOWED
  }

  function byLitter(playerId: string, entity: Entity): Verdict {
    const isOutsider = (id: string) => roleOf(island.record, id) === 'visitor' && !bypass.holds(id, island.record)
    return isOutsider(playerId) ? checkLitter(place.world, playerId, entity, isOutsider) : ALLOWED
  }

  function bySettings(cause: Cause, action: Action): Verdict {
    const { size, explosions } = island.record
    const within = (pos: BlockPos) => (inBuildArea(pos, size) ? ALLOWED : refuse('outside-build-area'))
    if (action.kind === 'place') return within(action.pos)
    if (action.kind === 'spawn' && action.entity.category === 'decoration')
      return within(blockPosOf(action.entity.position))
    if (action.kind === 'blast') return explosions ? ALLOWED : refuse('no-explosions')
    if (action.kind !== 'hurt') return ALLOWED
    const { entity, damageType } = action
    if (entity.category === 'player' && HARMLESS.some((tag) => isOfKind(damageType, tag))) return refuse('harmless')
    if (entity.category === 'player' && cause.kind === 'nature' && cause.trap) return byPvp()
    if (entity.category !== 'decoration') return ALLOWED
    if (isOfKind(damageType, 'is_explosion')) return explosions ? ALLOWED : refuse('no-explosions')
    return cause.kind === 'player' ? ALLOWED : refuse('cannot-break')
  }

  return {
    check(cause: Cause, action) {
      if (cause.kind === 'admin') return ALLOWED
      const playerId = playerBehind(cause)
      const answers = playerId !== undefined && (cause.kind === 'player' || touchesIsland(action))
      let verdict = answers ? byRole(playerId, action) : ALLOWED
      if (verdict.ok) verdict = bySettings(cause, action)
      for (const guard of guards) if (verdict.ok) verdict = guard(place, action)
      return verdict
    },
  }
}
