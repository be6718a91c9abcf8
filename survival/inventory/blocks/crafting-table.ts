import { defineBlocks } from '../../blocks/behaviour.ts'
import { ItemWindow } from '../item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../layout.ts'
import { craftingSlots } from '../windows/crafting-slots.ts'
import { openStation } from './station.ts'

const { result, grid } = craftingSlots(3)

/** Result 0, grid 1 to 9, main 10 to 36, hotbar 37 to 45. */
const LAYOUT: Layout = {
  slots: [result, ...grid, ...STORAGE],
  book: { kind: 'crafting', width: 3, slots: grid },
  shiftTargets(slot) {
    if (slot === 0) return [STORAGE_BACKWARDS]
    return slot < 10 ? [STORAGE] : [grid, otherPartOf(slot - 10)]
  },
}

export const craftingTable = defineBlocks('crafting_table', {
  use: ({ player, ...site }) =>
    openStation(player, site, 'crafting', 'container.crafting', (source) => new ItemWindow(player, LAYOUT, source)),
})
