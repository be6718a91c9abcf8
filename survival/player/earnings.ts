import type { BlockState } from '../../data/index.ts'
import { above, centreOf, type Edit, type ItemStack } from '../../world/index.ts'
import type { BlockSite } from '../blocks/behaviour.ts'
import { destroyBlock, lootOf } from '../blocks/destroy.ts'
import { type Deed, reportDeed } from '../events.ts'
import { isUnripe } from '../farming/growth.ts'
import type { Player } from './player.ts'

/** These count once they are ripe, whoever planted them. */
const CROPS = /^(wheat|carrots|potatoes|beetroots|nether_wart|cocoa|pitcher_crop|sweet_berry_bush)$/
/** These count only where they grew by themselves. */
const GROWN =
  /^(sugar_cane|cactus|cactus_flower|bamboo|melon|pumpkin|torchflower|(red|brown)_mushroom|vine|(kelp|(cave|weeping|twisting)_vines)(_plant)?)$/
const WORTHLESS = /^((attached_)?(melon|pumpkin)_stem|torchflower_crop|bamboo_sapling|(soul_)?fire)$/
const STALKS = /^(sugar_cane|cactus|bamboo)$/

/** What breaking one block counts for. */
export interface Earning {
  readonly deed: 'mine' | 'harvest'
  readonly details: Required<Pick<Deed, 'block' | 'generated' | 'at' | 'loot'>>
}

/** What breaking a block of that name counts as, if it is ripe and no player placed it. */
export function deedOfBreaking(block: string): Earning['deed'] | undefined {
  if (WORTHLESS.test(block)) return undefined
  return CROPS.test(block) || GROWN.test(block) ? 'harvest' : 'mine'
}

/** Ask while the block still stands. Undefined if it counts for nothing. */
export function earningOf({ world, pos, state }: BlockSite, loot: readonly ItemStack[]): Earning | undefined {
  const origin = world.originAt(pos)
  const deed = deedOfBreaking(state.name)
  if (!deed || world.markAt(pos) === 'no_drop') return undefined
  const crop = CROPS.test(state.name)
  if (crop ? isUnripe(state) : origin === 'placed') return undefined
  const details = { block: state, generated: origin === 'generated', at: centreOf(pos), loot }
  return { deed, details }
}

const isRestOf = (stalk: BlockState, next: BlockState) => STALKS.test(stalk.name) && next.type === stalk.type

/** Brings down the cane, cactus or bamboo above one that has just been broken. `edit` is nature's. */
export function fellStalk(broken: BlockSite, edit: Edit): Earning[] {
  const { world } = broken
  const earnings: Earning[] = []
  for (let pos = above(broken.pos); isRestOf(broken.state, world.blockAt(pos)); pos = above(pos)) {
    const event = { ...broken, edit, pos, state: world.blockAt(pos) }
    const loot = lootOf(event)
    const earning = earningOf(event, loot)
    if (!destroyBlock(event, loot).ok) break
    if (earning) earnings.push(earning)
  }
  return earnings
}

export function reportEarnings(player: Player, earnings: readonly Earning[]): void {
  for (const { deed, details } of earnings) reportDeed(player, deed, details.block.name, details)
}
