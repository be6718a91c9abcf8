import { defineBlocks } from '../../blocks/behaviour.ts'
import { ItemWindow } from '../item-window.ts'
import { HOTBAR, type Layout, MAIN, STORAGE, STORAGE_BACKWARDS } from '../layout.ts'
import { craftingSlots } from '../windows/crafting-slots.ts'
import { staysAt } from './station.ts'

const { result, grid } = craftingSlots(3)

/** Result 0, grid 1 to 9, main 10 to 36, hotbar 37 to 45. */
const LAYOUT: Layout = {
  slots: [result, ...grid, ...STORAGE],
  book: { kind: 'crafting', width: 3, slots: grid },
  shiftTargets(slot) {
    if (slot === 0) return [STORAGE_BACKWARDS]
    return slot < 10 ? [STORAGE] : [grid, slot < 37 ? HOTBAR : MAIN]
  },
}

export const craftingTable = defineBlocks('crafting_table', {
  use({ player, world, pos, state }) {
    const ask = () => world.check(player.cause, { kind: 'use', pos, from: state, to: state })
    const verdict = ask()
    if (!verdict.ok) return verdict
    const isUsable = () => staysAt(player, { world, pos, state }) && ask().ok
    return player.screen.open(
      'crafting',
      { translate: 'container.crafting' },
      new ItemWindow(player, LAYOUT, { isUsable }),
    )
  },
})
