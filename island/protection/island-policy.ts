import { type Action, ALLOWED, type BlockPos, type Policy, refuse } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'

type Role = 'owner' | 'visitor'

/** Who may do each thing on an island, and what the others are told. A new action does not compile without a row. */
const RIGHTS: Record<Action['kind'], { roles: readonly Role[]; reason: string }> = {
  place: { roles: ['owner'], reason: 'cannot-build' },
  break: { roles: ['owner'], reason: 'cannot-break' },
  use: { roles: ['owner'], reason: 'cannot-use' },
  open: { roles: ['owner'], reason: 'cannot-use' },
  take: { roles: ['owner'], reason: 'cannot-use' },
  spawn: { roles: ['owner'], reason: 'cannot-build' },
  change: { roles: ['owner'], reason: 'cannot-use' },
  blast: { roles: [], reason: 'cannot-break' },
  handle: { roles: ['owner'], reason: 'cannot-use' },
  sky: { roles: ['owner'], reason: 'cannot-use' },
  launch: { roles: ['owner', 'visitor'], reason: 'cannot-use' },
  drop: { roles: ['owner', 'visitor'], reason: 'cannot-use' },
  pickUp: { roles: ['owner', 'visitor'], reason: 'cannot-use' },
  hurt: { roles: ['owner', 'visitor'], reason: 'cannot-use' },
}

/** A size of 128 is -64 to 63. */
export const inBuildArea = ({ x, z }: BlockPos, size: number): boolean =>
  x >= -size / 2 && x < size / 2 && z >= -size / 2 && z < size / 2

/** Nature is bound only by the build area. An operator's command may write anywhere that is saved. */
export function islandPolicy(island: { readonly record: IslandRecord }): Policy {
  return {
    check(cause, action) {
      const { ownerId, size } = island.record
      if (cause.kind === 'admin') return ALLOWED
      if (cause.kind === 'player') {
        const { roles, reason } = RIGHTS[action.kind]
        if (!roles.includes(cause.playerId === ownerId ? 'owner' : 'visitor')) return refuse(reason)
        if (action.kind === 'hurt' && action.entity.type === 'player') return refuse('no-pvp')
      }
      return action.kind === 'place' && !inBuildArea(action.pos, size) ? refuse('outside-build-area') : ALLOWED
    },
  }
}
