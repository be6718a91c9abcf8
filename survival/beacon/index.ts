/** The beacon: its window here, and its pyramid and effects in powers.ts. A client draws the beam by itself. */
import { centreOf, NATURE } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import { GRID_SLOT } from '../inventory/inventory.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import type { WindowSource } from '../inventory/window.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import type { WindowValue } from '../ports.ts'
import { inputSlot } from '../stations/input-slot.ts'
import { beaconData, chosenPowers, isCovered, powersAt, shine, tiersUnder } from './powers.ts'

const PULSE_TICKS = 80

/** Payment 0, then the player's 36. As in vanilla, a shift-click pays only with a stack of one. */
function beaconLayout({ game }: BlockSite): Layout {
  const payment = inputSlot(0, (kind) => game.data.tags.has('item', 'beacon_payment_items', plainItemOf(kind) ?? ''), 1)
  return {
    slots: [payment, ...STORAGE],
    shiftTargets(slot, stack) {
      if (slot === 0) return [STORAGE_BACKWARDS]
      return [stack.count === 1 ? [payment] : [], otherPartOf(slot - 1)]
    },
  }
}

class BeaconWindow extends ItemWindow {
  constructor(
    player: Player,
    private readonly site: BlockSite,
    source: WindowSource,
  ) {
    super(player, beaconLayout(site), source)
  }

  values(): WindowValue[] {
    const { primary = null, secondary = null } = powersAt(this.site.world, this.site.pos)
    return [this.tiers, primary, secondary]
  }

  /** The gate judges it as it does taking from a chest. */
  setBeacon(primary: string | null, secondary: string | null): void {
    const { player } = this
    const { world, pos } = this.site
    const powers = chosenPowers(this.tiers, primary, secondary)
    if (!powers || !player.inventory.get(GRID_SLOT)) return
    const { components } = powersAt(world, pos)
    const data = { ...powers, ...(components && { components }) }
    if (!player.accept(player.edit((edit) => edit.setContents(pos, data)))) return
    player.inventory.set(GRID_SLOT, null)
    world.edit(NATURE, (edit) => edit.reschedule(pos, 1))
    world.playSound('block.beacon.power_select', centreOf(pos))
  }

  private get tiers(): number {
    return isCovered(this.site) ? 0 : tiersUnder(this.site)
  }
}

export const beacon = defineBlocks('beacon', {
  data: beaconData,
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    return openStation(player, site, 'beacon', 'container.beacon', (source) => new BeaconWindow(player, site, source))
  },
  changed: ({ edit, pos }) => edit.schedule(pos, PULSE_TICKS),
  scheduledTick(event) {
    const { edit, world, pos } = event
    if (!powersAt(world, pos).primary) return
    if (shine(event)) world.playSound('block.beacon.ambient', centreOf(pos))
    edit.schedule(pos, PULSE_TICKS)
  },
})
