/** The ender chest. Its items are in the player's record, so they and the inventory are always saved as one. */
import { above, ALLOWED, refuse, type Slot, type Verdict, weightOfAll } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { conducts } from '../blocks/building/wiring.ts'
import { playLidSound } from '../inventory/blocks/block-container.ts'
import { BLOCK_SLOTS } from '../inventory/blocks/contents.ts'
import { forgetLookers, isLooking, lookersAt, startLooking, stopLooking } from '../inventory/blocks/lookers.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Container } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import type { WindowSource } from '../inventory/window.ts'
import { rowsLayout } from '../inventory/windows/rows.ts'
import type { Player } from '../player/player.ts'

const LID_ACTION = 1
/** The record is written whenever its player moves. Vanilla has no such limit. */
const MAX_CONTENT_BYTES = 1024 * 1024

class EnderContainer implements Container {
  constructor(
    private readonly player: Player,
    private readonly site: BlockSite,
    private readonly station: WindowSource,
  ) {}

  isUsable(): boolean {
    return isLooking(this.player, this.site.world, this.site.pos) && this.station.isUsable()
  }

  items(): readonly Slot[] {
    return this.player.enderItems
  }

  check(items: readonly Slot[]): Verdict {
    const bytes = weightOfAll(this.tidy(items))
    return bytes > MAX_CONTENT_BYTES && bytes > weightOfAll(this.items()) ? refuse('ender-chest-too-heavy') : ALLOWED
  }

  store(items: readonly Slot[]): void {
    this.player.enderItems = this.tidy(items)
  }

  opened(): void {
    startLooking(this.player, this.site.world, this.site.pos)
    if (this.moveLid() === 1) playLidSound(this.site, 'block.ender_chest.open')
  }

  closed(): void {
    const looked = stopLooking(this.player, this.site.world, this.site.pos)
    if (looked && this.moveLid() === 0) playLidSound(this.site, 'block.ender_chest.close')
  }

  /** Without holes, and without empty slots at the end. */
  private tidy(items: readonly Slot[]): Slot[] {
    return Array.from(items.slice(0, items.findLastIndex(Boolean) + 1), (stack) => stack ?? null)
  }

  private moveLid(): number {
    const { world, pos, state: block } = this.site
    const lookers = lookersAt(world, pos)
    world.announce({ kind: 'blockAction', pos, block, action: LID_ACTION, value: Math.min(lookers, 255) }, pos)
    return lookers
  }
}

/** It holds nothing of the island's, so the gate judges it as a work block. */
export const enderChest = defineBlocks('ender_chest', {
  use({ player, game, world, pos, state }) {
    if (conducts(world.blockAt(above(pos)))) return ALLOWED
    const site = { game, world, pos, state }
    const window = (station: WindowSource) =>
      new ItemWindow(player, rowsLayout(BLOCK_SLOTS), new EnderContainer(player, site, station))
    return openStation(player, site, 'generic_9x3', 'container.enderchest', window)
  },
  removed: ({ world, pos }) => forgetLookers(world, pos),
})
