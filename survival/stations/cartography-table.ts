import { centreOf, type Slot, withComponent } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Holdings } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import { plainItemOf } from '../items/plain.ts'
import { mapIdOf } from '../maps/ids.ts'
import { MAX_SCALE } from '../maps/picture.ts'
import { inputSlot, spend } from './input-slot.ts'
import { resultSlot } from './made-slot.ts'

const original = inputSlot(0, (kind) => mapIdOf(kind) !== undefined)
const addition = inputSlot(1, (kind) => ['paper', 'map', 'glass_pane'].includes(plainItemOf(kind) ?? ''))
const INPUTS = [original, addition]

/** An empty map copies, paper widens and a pane locks. The last two get their new map once a player has them. */
function charted(holdings: Holdings): Slot {
  const { maps } = holdings.player.game
  const [map, added] = [original.get(holdings), addition.get(holdings)]
  if (!map || !added || map.components?.map_post_processing !== undefined) return null
  const id = mapIdOf(map)!
  const scale = maps.scaleOf(id)
  if (scale === undefined) return null
  if (added.item === 'map') return { ...map, count: 2 }
  if (maps.isLocked(id) || (added.item === 'paper' && scale === MAX_SCALE)) return null
  return withComponent({ ...map, count: 1 }, 'map_post_processing', added.item === 'paper' ? 'scale' : 'lock')
}

/** Map 0, addition 1, result 2, then the player's 36. */
function cartographyLayout({ world, pos }: BlockSite): Layout {
  const result = resultSlot(
    charted,
    (draft) => INPUTS.forEach((slot) => spend(draft, slot)),
    () => world.playSound('ui.cartography_table.take_result', centreOf(pos)),
  )
  return {
    slots: [...INPUTS, result, ...STORAGE],
    shiftTargets(slot, stack) {
      if (slot < 3) return [slot === 2 ? STORAGE_BACKWARDS : STORAGE]
      const input = INPUTS.find((each) => each.limit(stack) > 0)
      return [input ? [input] : otherPartOf(slot - 3)]
    },
  }
}

export const cartographyTable = defineBlocks('cartography_table', {
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    return openStation(
      player,
      site,
      'cartography_table',
      'container.cartography_table',
      (source) => new ItemWindow(player, cartographyLayout(site), source),
    )
  },
})
