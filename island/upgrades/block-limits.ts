import type { Player } from '../../survival/index.ts'
import { ALLOWED, refuse } from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { Guard } from '../protection/island-policy.ts'
import type { Levels } from './levels.ts'

const BLOCKS = { hoppers: ['hopper'], spawners: ['spawner'], pistons: ['piston', 'sticky_piston'] } as const

type Limited = keyof typeof BLOCKS

export const LIMITED = Object.keys(BLOCKS) as Limited[]

const GROUPS = new Map<string, Limited>(LIMITED.flatMap((group) => BLOCKS[group].map((name) => [name, group] as const)))

export const standingIn = (island: Island, group: Limited): number =>
  BLOCKS[group].reduce((sum, name) => sum + island.countOf(name), 0)

/** Refuses one more than the limit, which is for all its worlds together. An island that is over it keeps what it has. */
export const blockLimits =
  (levels: Levels): Guard =>
  ({ island }, action) => {
    if (action.kind !== 'place') return ALLOWED
    const group = GROUPS.get(action.to.name)
    if (!group || GROUPS.get(action.from.name) === group) return ALLOWED
    const limit = levels.limits(island.record)[group]
    return standingIn(island, group) < limit ? ALLOWED : refuse(`limit-${group}`, { limit })
  }

/** Shows someone who has just placed a limited block how many the island has, and may have. */
export function showCount(levels: Levels, island: Island, player: Player, block: string): void {
  const group = GROUPS.get(block)
  if (!group) return
  const figure = `${standingIn(island, group)}/${levels.limits(island.record)[group]}`
  player.client.showActionBar(player.translate(`upgrade-figure-${group}`, { figure }))
}
