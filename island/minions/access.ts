import type { Player } from '../../survival/index.ts'
import { ALLOWED, refuse, type Verdict } from '../../world/index.ts'
import type { Island } from '../island.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

export function mayUse({ bypass }: Skyblock, { id }: Player, { record }: Island): Verdict {
  return can(record, id, 'useMinions') || bypass.holds(id, record) ? ALLOWED : refuse('minion-cannot-use')
}

/** Placing and picking up are for the team alone, whatever the permissions give to others. */
export function mayPlace({ bypass }: Skyblock, { id }: Player, { record }: Island): Verdict {
  if (bypass.holds(id, record)) return ALLOWED
  if (!isOnTeam(record, id)) return refuse('minion-own-island')
  return can(record, id, 'placeMinions') ? ALLOWED : refuse('minion-cannot-place')
}
