import { accepts } from '../../recipes/index.ts'
import { centreOf, type Verdict } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Draft, Holdings } from '../inventory/draft.ts'
import { CURSOR_SLOT, GRID_SLOT } from '../inventory/inventory.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { inventorySlot, type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import type { Player } from '../player/player.ts'
import type { GameData } from '../ports.ts'
import { madeSlot } from './made-slot.ts'

/** A button means something only for the item and the recipes with which it was pressed. */
interface Choice {
  pressed?: { readonly button: number; readonly item: string; readonly data: GameData }
}

const input = inventorySlot(GRID_SLOT)

/** -1 for none. */
function buttonOf({ pressed }: Choice, { player, inventory }: Omit<Holdings, 'stored'>): number {
  return pressed?.data === player.game.data && pressed.item === inventory.get(GRID_SLOT)?.item ? pressed.button : -1
}

/** Input 0, result 1, then the player's 36. */
function stonecutterLayout({ game, world, pos }: BlockSite, choice: Choice): Layout {
  function cut(holdings: Holdings) {
    const stack = input.get(holdings)
    const recipe = stack ? game.data.recipes.cuts(stack)[buttonOf(choice, holdings)] : undefined
    const allowed = recipe && accepts(recipe.ingredient, stack) && holdings.player.recipeBook.mayCraft(recipe)
    return allowed ? { recipe, result: recipe.result } : undefined
  }
  const result = madeSlot([input], cut, () => world.playSound('ui.stonecutter.take_result', centreOf(pos)))
  return {
    slots: [input, result, ...STORAGE],
    shiftTargets(slot, stack) {
      if (slot < 2) return [slot === 1 ? STORAGE_BACKWARDS : STORAGE]
      return [game.data.recipes.cuts(stack).length > 0 ? [input] : otherPartOf(slot - 2)]
    },
  }
}

class StonecutterWindow extends ItemWindow {
  constructor(
    player: Player,
    site: BlockSite,
    source: WindowSource,
    private readonly choice: Choice = {},
  ) {
    super(player, stonecutterLayout(site, choice), source)
  }

  values(): number[] {
    return [this.button]
  }

  press(button: number): void {
    const { inventory, game } = this.player
    const stack = inventory.get(GRID_SLOT)
    if (stack && game.data.recipes.cuts(stack)[button])
      this.choice.pressed = { button, item: stack.item, data: game.data }
  }

  override rearrange(work: (draft: Draft, layout: Layout) => void): Verdict {
    const verdict = super.rearrange(work)
    if (this.button < 0) this.choice.pressed = undefined
    return verdict
  }

  /** A client lists the buttons again only when the input changes, so it is shown an empty one for a moment. */
  reloaded(): void {
    const { client, inventory } = this.player
    client.showSlots(this.slots().with(0, null), inventory.get(CURSOR_SLOT))
  }

  private get button(): number {
    return buttonOf(this.choice, { player: this.player, inventory: this.player.inventory })
  }
}

export const stonecutter = defineBlocks('stonecutter', {
  use: ({ player, game, world, pos, state }) => {
    const site = { game, world, pos, state }
    const window = (source: WindowSource) => new StonecutterWindow(player, site, source)
    return openStation(player, site, 'stonecutter', 'container.stonecutter', window)
  },
})
