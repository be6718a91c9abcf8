import { type Json, shortId } from '../../data/index.ts'
import { dyeOf, listOf, type Tags } from '../../recipes/index.ts'
import { centreOf, componentOf, type Slot, type Verdict, withComponent } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Draft, Holdings } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import { inputSlot, spend } from './input-slot.ts'
import { resultSlot } from './made-slot.ts'

const MAX_LAYERS = 6

/** The screen's buttons, in the order of the tag that the client has too. */
function patternsOf(tags: Tags, stack: Slot): string[] {
  const standard = stack ? `#pattern_item/${stack.item.replace(/_banner_pattern$/, '')}` : '#no_item_required'
  const named = (id: Json | undefined) => {
    if (typeof id !== 'string') return []
    return id.startsWith('#') ? [...tags.members('banner_pattern', shortId(id.slice(1)))] : [shortId(id)]
  }
  const provided = stack ? componentOf(stack, 'provides_banner_patterns', standard) : standard
  return [provided, ...listOf(provided)].flatMap(named)
}

/** The inputs of one open loom, and the pattern that was chosen for them. */
class Weaving {
  chosen: string | undefined
  readonly banner = inputSlot(0, (kind) => plainItemOf(kind)?.endsWith('_banner') === true)
  readonly dye = inputSlot(1, (kind) => this.isIn('loom_dyes', kind) && dyeOf(kind) !== undefined)
  readonly stencil = inputSlot(2, (kind) => this.isIn('loom_patterns', kind))

  constructor(private readonly site: BlockSite) {}

  /** Empty without a dye, or a banner with room for a layer. */
  buttons(holdings: Holdings): string[] {
    const banner = this.banner.get(holdings)
    const ready = banner && this.dye.get(holdings) && listOf(banner.components?.banner_patterns).length < MAX_LAYERS
    return ready ? patternsOf(this.site.game.data.tags, this.stencil.get(holdings)) : []
  }

  /** -1 for none. A lone pattern needs no choosing. */
  selected(holdings: Holdings): number {
    const buttons = this.buttons(holdings)
    return buttons.length === 1 ? 0 : buttons.indexOf(this.chosen ?? '')
  }

  /** Banner 0, dye 1, pattern item 2, result 3, then the player's 36. The pattern item is not used up. */
  layout(): Layout {
    const { world, pos } = this.site
    const inputs = [this.banner, this.dye, this.stencil]
    const result = resultSlot(
      (holdings) => this.woven(holdings),
      (draft) => [this.banner, this.dye].forEach((slot) => spend(draft, slot)),
      () => world.playSound('ui.loom.take_result', centreOf(pos)),
    )
    return {
      slots: [...inputs, result, ...STORAGE],
      shiftTargets(slot, stack) {
        if (slot < 4) return [slot === 3 ? STORAGE_BACKWARDS : STORAGE]
        const input = inputs.find((each) => each.limit(stack) > 0)
        return [input ? [input] : otherPartOf(slot - 4)]
      },
    }
  }

  private woven(holdings: Holdings): Slot {
    const pattern = this.buttons(holdings)[this.selected(holdings)]
    if (pattern === undefined) return null
    const banner = this.banner.get(holdings)!
    const layer = { pattern, color: dyeOf(this.dye.get(holdings)!)!.name }
    return withComponent({ ...banner, count: 1 }, 'banner_patterns', [
      ...listOf(banner.components?.banner_patterns),
      layer,
    ])
  }

  private isIn(tag: string, stack: Slot): boolean {
    return this.site.game.data.tags.has('item', tag, plainItemOf(stack) ?? '')
  }
}

class LoomWindow extends ItemWindow {
  constructor(
    player: Player,
    private readonly weaving: Weaving,
    source: WindowSource,
  ) {
    super(player, weaving.layout(), source)
  }

  values(): number[] {
    return [this.weaving.selected(this.holdings)]
  }

  press(button: number): void {
    this.weaving.chosen = this.weaving.buttons(this.holdings)[button] ?? this.weaving.chosen
  }

  override rearrange(work: (draft: Draft, layout: Layout) => void): Verdict {
    const verdict = super.rearrange(work)
    const { weaving, holdings } = this
    weaving.chosen = weaving.buttons(holdings)[weaving.selected(holdings)]
    return verdict
  }

  private get holdings(): Holdings {
    return { player: this.player, inventory: this.player.inventory, stored: [] }
  }
}

export const loom = defineBlocks('loom', {
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    return openStation(
      player,
      site,
      'loom',
      'container.loom',
      (source) => new LoomWindow(player, new Weaving(site), source),
    )
  },
})
