import { itemOfBlock } from '../../data/index.ts'
import {
  type BlockPos,
  maxStackOf,
  sameKind,
  type Slot,
  stackOf,
  typeOf,
  withComponent,
  withCount,
} from '../../world/index.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { giveItem, throwItem } from '../entities/drops.ts'
import { useUp } from '../items/held.ts'
import type { Player } from '../player/player.ts'
import { canReach } from '../player/reach.ts'
import type { Hand } from '../ports.ts'
import { isBound, playEquipSound, wornSlotOf } from './armour.ts'
import { Draft } from './draft.ts'
import { HOTBAR_SLOTS, type Inventory, STORAGE_SLOTS } from './inventory.ts'
import { times } from './layout.ts'
import { isLentPicture } from './lent.ts'
import { OWN_HOTBAR, OWN_LAYOUT } from './windows/own.ts'

/** The components that `customItems.dress` may add. */
const DRESSING = ['item_name', 'lore', 'enchantment_glint_override']

export function dropHeld(player: Player, all: boolean): void {
  const held = player.inventory.held()
  // The client takes what it sees in its hand without saying so, which a pickup in the same tick would hide.
  player.screen.resend()
  if (!held || player.gameMode === 'spectator') return
  const count = all ? held.count : 1
  if (player.accept(throwItem(player, { ...held, count }))) player.inventory.consumeHeld('mainhand', count)
}

export function swapHands({ inventory, gameMode }: Player): void {
  if (gameMode === 'spectator' || inventory.lent.has(inventory.heldSlot)) return
  const held = inventory.held()
  inventory.setHeld('mainhand', inventory.held('offhand'))
  inventory.setHeld('offhand', held)
}

/**
 * Brings the block's item to the hand from the inventory. Creative mode makes one if there is none; with every slot
 * full it replaces a hotbar stack, as in vanilla.
 */
export function pickBlock(player: Player, pos: BlockPos): void {
  const { inventory, gameMode, world } = player
  const item = gameMode !== 'spectator' && canReach(player, pos) && itemOfBlock(world.blockAt(pos).name)
  if (!item) return
  const wanted = stackOf(item)
  const storage = times(STORAGE_SLOTS, (slot) => inventory.get(slot))
  const found = storage.findIndex((stack) => stack && sameKind(stack, wanted))
  if (found < 0 && gameMode !== 'creative') return
  if (found >= 0 && found < HOTBAR_SLOTS) return inventory.select(found)

  inventory.select(spareHotbarSlot(inventory))
  const aside = found >= 0 ? found : storage.findIndex((_, slot) => inventory.isFree(slot))
  if (aside >= 0) inventory.set(aside, inventory.held())
  inventory.setHeld('mainhand', storage[found] ?? wanted)
}

/** From the held slot on: the first that is empty, or else the first with nothing enchanted. */
function spareHotbarSlot(inventory: Inventory): number {
  const all = times(HOTBAR_SLOTS, (step) => (inventory.heldSlot + step) % HOTBAR_SLOTS)
  const order = all.filter((slot) => !inventory.lent.has(slot))
  return (
    order.find((slot) => !inventory.get(slot)) ??
    order.find((slot) => !inventory.get(slot)?.components?.enchantments) ??
    order[0]!
  )
}

/** A creative client sends a custom item back with the words that its screen put on it. */
function undressed(player: Player, stack: Slot): Slot {
  if (!stack?.components?.custom_data) return stack
  const bare = DRESSING.reduce((kept, name) => withComponent(kept, name, undefined), stack)
  return player.game.customItems.dress(bare, player) === bare ? stack : bare
}

/** `slot` is one of the inventory window's, 1 to 45, or -1 to throw the stack. Any item goes in any of them. */
export function setCreativeSlot(player: Player, slot: number, stack: Slot): void {
  const lent = isLentPicture(stack) || player.inventory.lent.has(slot - OWN_HOTBAR)
  if (player.gameMode !== 'creative' || lent || (stack && stack.count > maxStackOf(stack)))
    return player.screen.resend()
  const draft = new Draft(player)
  if (slot === -1) draft.throw(undressed(player, stack))
  else if (slot > 0) OWN_LAYOUT.slots[slot]?.set(draft, undressed(player, stack))
  player.accept(draft.commit())
}

/** A right click with armour: puts it on, and takes what was worn. False if nothing was put on. */
export function equipHeld(player: Player, hand: Hand): boolean {
  const { inventory, gameMode } = player
  const held = inventory.held(hand)
  const slot = held && typeOf(held).swappable ? wornSlotOf(held) : undefined
  if (!held || slot === undefined || gameMode === 'spectator') return false
  const worn = inventory.get(slot)
  if (worn && (sameKind(worn, held) || isBound(player, worn))) return false

  inventory.set(slot, withCount(held, 1))
  playEquipSound(player, worn, held)
  warnIfUnsimulated(player, held.item)
  useUp({ player, hand })
  if (worn && held.count === 1) inventory.setHeld(hand, worn)
  else if (worn) giveItem(player, worn)
  return true
}
