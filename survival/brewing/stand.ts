import { type ItemStack, maxStackOf, NATURE, type Slot } from '../../world/index.ts'
import { type BlockSite, defineBlocks, type Hatch } from '../blocks/behaviour.ts'
import { BlockContainer } from '../inventory/blocks/block-container.ts'
import { customNameAt, holdsItems } from '../inventory/blocks/contents.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS, storedSlot } from '../inventory/layout.ts'
import type { Player } from '../player/player.ts'
import { BOTTLES, FUEL, INGREDIENT, isFuel, refill, SLOTS, standAt, standData, tend } from './brewing.ts'
import { isBottle, isIngredient } from './mixes.ts'

/** Bottles 0 to 2, the ingredient 3, fuel 4, then the player's 36. */
function layoutOf(site: BlockSite): Layout {
  const slotFor = (slot: number, limit: (kind: ItemStack) => number) => ({ ...storedSlot(slot), limit })
  const bottles = BOTTLES.map((slot) => slotFor(slot, (kind) => (isBottle(kind) ? 1 : 0)))
  const ingredient = slotFor(INGREDIENT, (kind) => (isIngredient(kind) ? maxStackOf(kind) : 0))
  const fuel = slotFor(FUEL, (kind) => (isFuel(site, kind) ? maxStackOf(kind) : 0))
  return {
    slots: [...bottles, ingredient, fuel, ...STORAGE],
    shiftTargets(slot, stack) {
      if (slot < SLOTS) return [STORAGE_BACKWARDS]
      if (isFuel(site, stack)) return [[fuel], [ingredient]]
      return [isIngredient(stack) ? [ingredient] : isBottle(stack) ? bottles : otherPartOf(slot - SLOTS)]
    },
  }
}

class StandContainer extends BlockContainer {
  constructor(
    player: Player,
    private readonly site: BlockSite,
  ) {
    super(player, site.world, [site], undefined, SLOTS)
  }

  override store(items: readonly Slot[]): void {
    const { site } = this
    const before = this.items()
    if (items.every((stack, slot) => stack === before[slot])) return
    site.world.edit(NATURE, (edit) => refill({ ...site, edit }, [...items]))
  }
}

class StandWindow extends ItemWindow {
  constructor(
    player: Player,
    private readonly site: BlockSite,
    container: StandContainer,
  ) {
    super(player, layoutOf(site), container)
  }

  values(): number[] {
    const { brew, fuel } = standAt(this.site)
    return [brew?.left ?? 0, fuel]
  }
}

/** The ingredient from above, and bottles and fuel from the sides. Bottles leave below, brewed or not. */
const hatch: Hatch = {
  size: SLOTS,
  slotsAt: (side) => (side === 'up' ? [INGREDIENT] : [...BOTTLES, side === 'down' ? INGREDIENT : FUEL]),
  admits(site, slot, stack) {
    if (slot === INGREDIENT) return isIngredient(stack)
    return slot === FUEL ? isFuel(site, stack) : isBottle(stack) && !standAt(site).items[slot]
  },
  releases: (slot, { item }) => slot !== INGREDIENT || item === 'glass_bottle',
  write: refill,
}

export const brewingStand = defineBlocks('brewing_stand', {
  ...holdsItems,
  data: standData,
  hatch,
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    const container = new StandContainer(player, site)
    const verdict = container.ask('open', [site])
    if (!verdict.ok) return verdict
    const title = customNameAt(world, pos) ?? { translate: 'container.brewing' }
    return player.screen.open('brewing_stand', title, new StandWindow(player, site, container))
  },
  changed: (event) => tend(event),
  scheduledTick: (event) => tend(event),
  catchUp: tend,
})
