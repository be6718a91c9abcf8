import { enchanted } from '../../recipes/index.ts'
import { centreOf } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import { GRID_SLOT } from '../inventory/inventory.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import type { WindowValue } from '../ports.ts'
import { inputSlot, spend } from '../stations/input-slot.ts'
import { shelvesAround, type TableOffer, tableOffers } from './offers.ts'

const item = inputSlot(0, () => true, 1)
const lapis = inputSlot(1, (kind) => plainItemOf(kind) === 'lapis_lazuli')

/** Item 0, lapis 1, then the player's 36. */
const LAYOUT: Layout = {
  slots: [item, lapis, ...STORAGE],
  shiftTargets: (slot, stack) => [slot < 2 ? STORAGE_BACKWARDS : [lapis.limit(stack) > 0 ? lapis : item]],
}

class TableWindow extends ItemWindow {
  private known: { readonly from: readonly unknown[]; readonly rows: readonly (TableOffer | undefined)[] } | undefined

  constructor(
    player: Player,
    private readonly site: BlockSite,
    source: WindowSource,
  ) {
    super(player, LAYOUT, source)
  }

  /** Three levels, the seed of the runes, three clues, and the clues' levels. */
  values(): WindowValue[] {
    const rows = this.rows()
    return [
      ...rows.map((offer) => offer?.level ?? 0),
      // As in vanilla, the client is not told the whole seed.
      this.player.enchantmentSeed & 0xfff0,
      ...rows.map((offer) => offer?.clue ?? null),
      ...rows.map((offer) => offer?.enchantments[offer.clue] ?? -1),
    ]
  }

  press(row: number): void {
    const { player } = this
    const { world, pos } = this.site
    const offer = this.rows()[row]
    const price = player.gameMode === 'creative' ? 0 : row + 1
    if (!offer || (price > 0 && player.experience.shown.level < offer.level)) return
    const verdict = this.rearrange((draft) => {
      if ((lapis.get(draft)?.count ?? 0) < price) return
      spend(draft, lapis, price)
      item.set(draft, enchanted(item.get(draft)!, offer.enchantments))
      draft.afterCommit(() => {
        player.experience.spendLevels(price)
        player.enchantmentSeed = world.random('enchanting').bits()
        world.playSound('block.enchantment_table.use', centreOf(pos), {
          pitch: 0.95 + world.random('sounds').spread(0.05),
        })
      })
    })
    player.accept(verdict)
  }

  private rows(): readonly (TableOffer | undefined)[] {
    const { game, inventory, enchantmentSeed: seed } = this.player
    const { tags } = game.data
    const stack = inventory.get(GRID_SLOT)
    if (!stack) return [undefined, undefined, undefined]
    const from = [tags, stack, shelvesAround(tags, this.site.world, this.site.pos), seed] as const
    if (!this.known?.from.every((part, index) => part === from[index]))
      this.known = { from, rows: tableOffers(...from) }
    return this.known.rows
  }
}

export const enchantingTable = defineBlocks('enchanting_table', {
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    return openStation(
      player,
      site,
      'enchantment',
      'container.enchant',
      (source) => new TableWindow(player, site, source),
    )
  },
})
