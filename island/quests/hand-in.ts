import type { Player } from '../../survival/index.ts'
import { takeCarried } from '../progression/goods.ts'
import type { Goal } from './goal.ts'
import { isAmong } from './names.ts'

/** Returns how many it took for each part. A goal names only plain items, so named, worn and custom ones stay. */
export function handIn({ inventory, game }: Pick<Player, 'inventory' | 'game'>, { parts, count }: Goal): number[] {
  return parts.map((names) => takeCarried({ inventory }, (id) => isAmong(game.data.tags, 'item', names, id), count))
}

/** How many a player could hand in of each part. */
export const offerOf = ({ inventory, game }: Player, goal: Goal): number[] =>
  handIn({ inventory: inventory.copy(), game }, goal)
