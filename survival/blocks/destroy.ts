import { AIR, blockState, type BlockState, type JsonObject } from '../../data/index.ts'
import { at, type ItemStack, NATURE, remove, type Slot, stackOf, type Verdict } from '../../world/index.ts'
import { spillItems } from '../entities/drops.ts'
import type { BlockEvent, BlockSite } from './behaviour.ts'

/** What a block leaves when it goes: the water that it held, or air. */
export const emptied = (state: BlockState): BlockState =>
  state.fluid === 'water' && !state.is('water') ? blockState('water') : AIR

/**
 * Rolls a block's loot. Call it while the block still stands. `tool` is given only when a player mines it, and
 * `explosionRadius` only for a blast that destroys drops.
 */
export function lootOf({ game, world, pos, state }: BlockSite, tool?: Slot, explosionRadius?: number): ItemStack[] {
  const mark = world.markAt(pos)
  if (mark === 'no_drop' || game.behaviourOf(state).dropsItself?.({ game, world, pos, state })) return []
  const loot = game.data.loot.blockDrops({
    state,
    tool: tool ?? null,
    byPlayer: tool !== undefined,
    random: world.random('block-loot'),
    explosionRadius,
    rareDrops: world.conditions.rareDrops,
    blockAt: (x, y, z) => world.blockAt(at(pos.x + x, pos.y + y, pos.z + z)),
    components: world.blockEntityAt(pos)?.data.components as JsonObject | undefined,
  })
  if (mark !== 'sure_sapling') return loot
  const sapling = state.name.replace(/_leaves$/, '_sapling')
  return loot.some(({ item }) => item === sapling) ? loot : [...loot, stackOf(sapling)]
}

/** Replaces a block, and drops the loot if the gate lets it go. */
export function replaceAndDrop(event: BlockEvent, left: BlockState, loot: readonly ItemStack[]): Verdict {
  const { game, world, edit, pos } = event
  // The promised sapling falls straight down, so that it cannot hop into the void.
  const scatter = world.markAt(pos) !== 'sure_sapling'
  const verdict = edit.apply([remove(pos, left)])
  if (verdict.ok) world.edit(NATURE, (nature) => spillItems(game, nature, pos, loot, scatter))
  return verdict
}

/** Breaks a block as nature does: with its particles, its sound and what it drops for no tool. Fire just goes out. */
export function destroyBlock(event: BlockEvent, loot: readonly ItemStack[] = lootOf(event)): Verdict {
  const { world, pos, state } = event
  const verdict = replaceAndDrop(event, emptied(state), loot)
  const shatters = !event.game.data.tags.has('block', 'fire', state.name)
  if (verdict.ok && shatters) world.announce({ kind: 'blockBroken', pos, block: state }, pos)
  return verdict
}
