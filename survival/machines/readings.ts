/** What comparators read. */
import { maxStackOf } from '../../world/index.ts'
import { type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { isHeldShut } from '../inventory/blocks/chest.ts'
import { binsAt, CONTAINERS } from './hatches.ts'

/** 0 when empty, and then 1 to 15 by the share of its slots' room that is taken. */
function fullness(site: BlockSite): number {
  const slots = binsAt(site, site.pos).flatMap(({ items }) => items)
  // Vanilla sums in 32-bit floats, which decides where a level begins.
  const stacks = slots.reduce((sum, stack) => Math.fround(sum + (stack ? stack.count / maxStackOf(stack) : 0)), 0)
  return stacks === 0 ? 0 : Math.min(15, 1 + Math.floor(Math.fround(Math.fround(stacks / slots.length) * 14)))
}

export const readings: readonly BlockFamily[] = [
  defineBlocks(CONTAINERS, {
    reading: (site) => (site.state.name.endsWith('chest') && isHeldShut(site) ? 0 : fullness(site)),
  }),
  defineBlocks('cake', { reading: ({ state }) => 14 - 2 * state.number('bites') }),
  defineBlocks(/candle_cake$/, { reading: () => 14 }),
  defineBlocks(['beehive', 'bee_nest'], { reading: ({ state }) => state.number('honey_level') }),
  defineBlocks('respawn_anchor', { reading: ({ state }) => Math.floor((state.number('charges') * 15) / 4) }),
  defineBlocks('end_portal_frame', { reading: ({ state }) => (state.flag('eye') ? 15 : 0) }),
]
