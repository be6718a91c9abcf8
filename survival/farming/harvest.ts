import type { BlockState } from '../../data/index.ts'
import { type BlockPos, centreOf, type ItemStack, NATURE, remove, type Verdict } from '../../world/index.ts'
import type { BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { spillItems } from '../entities/drops.ts'

export const rollHarvest = ({ game, world, state }: BlockSite, table: string): ItemStack[] =>
  game.data.loot.roll(table, { state, random: world.random('block-loot') })

/** Takes items off a block that leaves `left` standing. The gate judges it as a break, since it yields drops. */
export function harvest(
  { game, world, edit, pos }: BlockEvent,
  yielded: { left: BlockState; items: readonly ItemStack[]; sound: string; from?: BlockPos },
): Verdict {
  const verdict = edit.apply([{ ...remove(pos, yielded.left), origin: world.originAt(pos) }])
  if (!verdict.ok) return verdict
  world.edit(NATURE, (nature) => spillItems(game, nature, yielded.from ?? pos, yielded.items))
  world.playSound(yielded.sound, centreOf(pos))
  return verdict
}
