import {
  type Action,
  ALLOWED,
  type BlockPos,
  blockPosOf,
  type Cause,
  type Policy,
  refuse,
  type Verdict,
} from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { Skyblock } from '../skyblock.ts'
import { knocksDownItem, needsOf } from './needs.ts'
import { can } from './roles.ts'

/** The tags of the damage types that players do not take on islands. */
const HARMLESS = ['is_fall', 'is_fire', 'is_drowning']

/** A size of 128 is -64 to 63. */
export const inBuildArea = ({ x, z }: BlockPos, size: number): boolean =>
  x >= -size / 2 && x < size / 2 && z >= -size / 2 && z < size / 2

/** A further rule of islands, such as a limit on hoppers. It is asked last, and has no side effects. */
export type Guard = (island: Island, action: Action) => Verdict

/** Players are bound by their role, and they and nature by the island's settings and area. Commands are bound by neither. */
export function islandPolicy({ realm: { game }, bypass, guards }: Skyblock, island: Island): Policy {
  const isOfKind = (damageType: string, tag: string) => game.data.tags.has('damage_type', tag, damageType)

  function byRole(playerId: string, action: Action): Verdict {
    const { record } = island
    if (action.kind === 'hurt' && action.entity.category === 'player') {
      const allowed = action.entity.uuid === playerId || (record.pvp && !record.society?.frozen)
      return allowed ? ALLOWED : refuse('no-pvp')
    }
    const { permissions, reason } = needsOf(action, record.kind)
    const spills = () => !can(record, playerId, 'containers') && knocksDownItem(island.world, action)
    const allowed =
      (permissions.every((permission) => can(record, playerId, permission)) && !spills()) ||
      bypass.holds(playerId, record)
    return allowed ? ALLOWED : refuse(reason)
  }

  function bySettings(action: Action): Verdict {
    const { size, explosions } = island.record
    const within = (pos: BlockPos) => (inBuildArea(pos, size) ? ALLOWED : refuse('outside-build-area'))
    if (action.kind === 'place') return within(action.pos)
    if (action.kind === 'spawn' && action.entity.category === 'decoration')
      return within(blockPosOf(action.entity.position))
    if (action.kind === 'blast') return explosions ? ALLOWED : refuse('no-explosions')
    if (action.kind !== 'hurt') return ALLOWED
    const { entity, damageType } = action
    if (entity.category === 'player' && HARMLESS.some((tag) => isOfKind(damageType, tag))) return refuse('harmless')
    const spared = entity.category === 'decoration' && !explosions && isOfKind(damageType, 'is_explosion')
    return spared ? refuse('no-explosions') : ALLOWED
  }

  return {
    check(cause: Cause, action) {
      if (cause.kind === 'admin') return ALLOWED
      let verdict = cause.kind === 'player' ? byRole(cause.playerId, action) : ALLOWED
      if (verdict.ok) verdict = bySettings(action)
      for (const guard of guards) if (verdict.ok) verdict = guard(island, action)
      return verdict
    },
  }
}
