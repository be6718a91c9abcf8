import { isDeepStrictEqual } from 'node:util'
import {
  ALLOWED,
  type ItemStack,
  maxStackOf,
  NATURE,
  sameKind,
  type Slot,
  type Verdict,
  weightOfAll,
} from '../../world/index.ts'
import type { BlockSite } from '../blocks/behaviour.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { reportDeed } from '../events.ts'
import { customNameAt } from '../inventory/blocks/contents.ts'
import { isLooking, startLooking, stopLooking } from '../inventory/blocks/lookers.ts'
import { staysAt } from '../inventory/blocks/station.ts'
import type { Container } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS, storedSlot } from '../inventory/layout.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import { lockedRecipeFor } from './cooking.ts'
import {
  FURNACE_TYPES,
  furnaceAt,
  type FurnaceKind,
  kitchenAt,
  kitchenOf,
  payExperience,
  storeFurnace,
  tendFurnace,
} from './furnace-block.ts'
import type { Kitchen } from './smelting.ts'

/** Window values travel as 16-bit numbers. */
const MAX_VALUE = 32_767
/** What vanilla reports for an input that has no recipe. */
const IDLE_COOKING_TICKS = 200

export function openFurnace(player: Player, site: BlockSite): Verdict {
  const kind = site.state.name as FurnaceKind
  const access = new FurnaceAccess(player, site)
  const verdict = access.ask('open')
  if (!verdict.ok) return verdict
  const title = customNameAt(site.world, site.pos) ?? { translate: `container.${kind}` }
  const kitchen = kitchenOf(site.game, kind, (id) => player.recipeBook.knows(id))
  return player.screen.open(kind, title, new FurnaceWindow(player, site, access, kitchen))
}

/** Input 0, fuel 1, output 2, then the player's 36. */
function furnaceLayout(kind: FurnaceKind, kitchen: Kitchen): Layout {
  const burns = (stack: ItemStack) => kitchen.burnTicks(stack) > 0
  const input = storedSlot(0)
  const fuel = {
    ...storedSlot(1),
    limit: (stack: ItemStack) => (plainItemOf(stack) === 'bucket' ? 1 : burns(stack) ? maxStackOf(stack) : 0),
  }
  const output = { ...storedSlot(2), limit: () => 0 }
  return {
    slots: [input, fuel, output, ...STORAGE],
    book: { kind, width: 1, slots: [input] },
    shiftTargets(slot, stack) {
      if (slot < 3) return [slot === 2 ? STORAGE_BACKWARDS : STORAGE]
      return [kitchen.dishOf(stack) ? [input] : burns(stack) ? [fuel] : otherPartOf(slot - 3)]
    },
  }
}

/** A bar's two numbers, scaled down together if a pack's recipe is too long for them. */
function bar(part: number, whole: number): number[] {
  const scale = Math.min(1, MAX_VALUE / Math.max(part, whole))
  return [Math.floor(part * scale), Math.floor(whole * scale)]
}

class FurnaceWindow extends ItemWindow {
  constructor(
    player: Player,
    private readonly site: BlockSite,
    private readonly access: FurnaceAccess,
    kitchen: Kitchen,
  ) {
    super(player, furnaceLayout(site.state.name as FurnaceKind, kitchen), access)
  }

  values(): number[] {
    const { items, burnLeft, burnTotal, cooked } = furnaceAt(this.site)
    // 0 without an input, as in a new vanilla furnace: bots learn the total only when it changes.
    const total = items[0] ? (kitchenAt(this.site).dishOf(items[0])?.ticks ?? IDLE_COOKING_TICKS) : 0
    return [...bar(burnLeft, burnTotal), ...bar(cooked, total)]
  }

  reloaded(): void {
    this.access.tend()
  }
}

/** One player's way into a furnace. It reads the block at every click, so any number may share it. */
class FurnaceAccess implements Container {
  private last: readonly Slot[] = []

  constructor(
    private readonly player: Player,
    private readonly site: BlockSite,
  ) {}

  isUsable(): boolean {
    const { player, site } = this
    return isLooking(player, site.world, site.pos) && staysAt(player, site) && this.ask('open').ok
  }

  items(): readonly Slot[] {
    const { items } = furnaceAt(this.site)
    if (items.some((stack, slot) => stack !== this.last[slot])) this.last = items
    return this.last
  }

  check(items: readonly Slot[]): Verdict {
    if (!this.differs(items)) return ALLOWED
    const verdict = this.ask('take')
    return verdict.ok
      ? this.site.world.checkRoom(weightOfAll(items) - weightOfAll(this.items()), this.site.pos)
      : verdict
  }

  /** Another kind of input starts from nothing. Taking any of the output pays all the stored experience. */
  store(items: readonly Slot[]): void {
    if (!this.differs(items)) return
    const { player, site } = this
    const furnace = furnaceAt(site)
    const [input, , output] = furnace.items
    const cooked = input && items[0] && sameKind(input, items[0]) ? furnace.cooked : 0
    const taken = output && (items[2]?.count ?? 0) < output.count
    const used = taken ? [] : furnace.used
    const next = { ...furnace, items: [...items], cooked, used }
    // Whoever adds to the input decides, by their book, which recipe all of it cooks by.
    const added = items[0] && !(input && sameKind(input, items[0]) && items[0].count <= input.count) ? items[0] : null
    const unlocked = added ? lockedRecipeFor(player, FURNACE_TYPES[site.state.name as FurnaceKind], added) : undefined
    site.world.edit(NATURE, (edit) => storeFurnace({ ...site, edit }, next, unlocked))
    if (!taken) return
    payExperience(site, furnace.used, player.body.position)
    if (plainItemOf(output)) warnIfUnsimulated(player, output.item)
    for (const { recipe } of furnace.used) player.recipeBook.used(recipe)
    reportDeed(player, 'smelt', output, { count: output.count - (items[2]?.count ?? 0) })
  }

  opened(): void {
    startLooking(this.player, this.site.world, this.site.pos)
    this.tend()
  }

  closed(): void {
    stopLooking(this.player, this.site.world, this.site.pos)
  }

  /** A furnace at rest learns in this way of a recipe or fuel that a reload has brought. */
  tend(): void {
    this.site.world.edit(NATURE, (edit) => tendFurnace({ ...this.site, edit }))
  }

  ask(kind: 'open' | 'take'): Verdict {
    const { world, pos } = this.site
    return world.check(this.player.cause, { kind, pos, block: world.blockAt(pos) })
  }

  private differs(items: readonly Slot[]): boolean {
    return !isDeepStrictEqual(items, this.items())
  }
}
