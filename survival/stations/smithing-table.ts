import { centreOf, maxStackOf } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Holdings } from '../inventory/draft.ts'
import { GRID_SLOT } from '../inventory/inventory.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import {
  inventorySlot,
  type Layout,
  otherPartOf,
  STORAGE,
  STORAGE_BACKWARDS,
  type WindowSlot,
} from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import { madeSlot } from './made-slot.ts'

const INPUTS = ['smithing_template', 'smithing_base', 'smithing_addition'] as const

/** Template 0, base 1, addition 2, result 3, then the player's 36. */
function smithingLayout({ game, world, pos }: BlockSite): Layout {
  const inputs = INPUTS.map((name, index): WindowSlot => ({
    ...inventorySlot(GRID_SLOT + index),
    limit: (kind) => (game.data.recipes.takes(name, kind) ? maxStackOf(kind) : 0),
  }))
  function smith(holdings: Holdings) {
    const [template = null, base = null, addition = null] = inputs.map((slot) => slot.get(holdings))
    const { recipeBook } = holdings.player
    return game.data.recipes.smith(template, base, addition, { allowed: (recipe) => recipeBook.mayCraft(recipe) })
  }
  const result = madeSlot(inputs, smith, () => world.playSound('block.smithing_table.use', centreOf(pos)))
  return {
    slots: [...inputs, result, ...STORAGE],
    shiftTargets(slot, stack, holdings) {
      if (slot < 4) return [slot === 3 ? STORAGE_BACKWARDS : STORAGE]
      const wanted = inputs.some((input) => !input.get(holdings) && input.limit(stack) > 0)
      return [wanted ? inputs : otherPartOf(slot - 4)]
    },
  }
}

class SmithingWindow extends ItemWindow {
  /** 1 crosses out the arrow: all three inputs are filled, and make nothing. */
  values(): number[] {
    const [template, base, addition, result] = this.slots()
    return [template && base && addition && !result ? 1 : 0]
  }
}

export const smithingTable = defineBlocks('smithing_table', {
  use: ({ player, game, world, pos, state }) => {
    const site = { game, world, pos, state }
    const window = (source: WindowSource) => new SmithingWindow(player, smithingLayout(site), source)
    return openStation(player, site, 'smithing', 'container.upgrade', window)
  },
})
