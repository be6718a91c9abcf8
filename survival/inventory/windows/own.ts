import { ARMOUR_SLOTS, isBound, wornSlotOf } from '../armour.ts'
import { WORN_SLOTS } from '../inventory.ts'
import { HOTBAR, inventorySlot, type Layout, MAIN, STORAGE, STORAGE_BACKWARDS, type WindowSlot } from '../layout.ts'
import { craftingSlots } from './crafting-slots.ts'

const armourSlot = (slot: number): WindowSlot => ({
  ...inventorySlot(slot),
  limit: (kind) => (wornSlotOf(kind) === slot ? 1 : 0),
  locked: ({ player, inventory }) => isBound(player, inventory.get(slot)),
})

const { result, grid } = craftingSlots(2)
const armour = ARMOUR_SLOTS.map(armourSlot)
const offhand = inventorySlot(WORN_SLOTS.offhand)
const worn = new Map<number | undefined, WindowSlot>(ARMOUR_SLOTS.map((slot, index) => [slot, armour[index]!]))
worn.set(WORN_SLOTS.offhand, offhand)

/** Where the hotbar begins in the inventory's window. Every other window ends with it. */
export const OWN_HOTBAR = 36

/** The inventory: result 0, grid 1 to 4, armour 5 to 8, main 9 to 35, hotbar 36 to 44, off hand 45. */
export const OWN_LAYOUT: Layout = {
  slots: [result, ...grid, ...armour, ...STORAGE, offhand],
  book: { kind: 'crafting', width: 2, slots: grid },
  shiftTargets(slot, stack, holdings) {
    if (slot === 0) return [STORAGE_BACKWARDS]
    if (slot < 9) return [STORAGE]
    const place = worn.get(wornSlotOf(stack))
    if (place && !place.get(holdings)) return [[place]]
    return [slot < OWN_HOTBAR ? HOTBAR : slot < 45 ? MAIN : STORAGE]
  },
}
