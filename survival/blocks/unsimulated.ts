import { itemName } from '../items/names.ts'
import type { Player } from '../player/player.ts'

/** Blocks and items that can be had, but do not do what they do in vanilla. docs/playing.md lists them. */
const UNSIMULATED = [
  /anvil$|cauldron$|_shelf$/,
  /^(enchanting_table|grindstone|loom|cartography_table|brewing_stand)$/,
  /^(beacon|conduit|ender_chest|jukebox|lectern|bell|respawn_anchor|sponge|beehive|bee_nest)$/,
  /^(chiseled_bookshelf|decorated_pot|crafter|hopper|dropper|dispenser|observer|repeater|comparator|note_block)$/,
  /^(redstone|redstone_torch|redstone_lamp|lever|target|daylight_detector|tripwire_hook)$/,
  /piston$|rail$|_(button|pressure_plate)$|copper_bulb$|sculk_(sensor|shrieker)$/,
  /_(boat|raft|spear)$|minecart$|bundle$|^(crossbow|firework_rocket|elytra|trident|ender_eye)$/,
]

export const isUnsimulated = (item: string): boolean => UNSIMULATED.some((pattern) => pattern.test(item))

/** For when a player crafts, places or tries to use an item. Each player is told once a login for each item. */
export function warnIfUnsimulated(player: Player, item: string): void {
  if (isUnsimulated(item)) warnUnsimulated(player, item)
}

export function warnUnsimulated(player: Player, item: string): void {
  if (player.warnedOf.has(item)) return
  player.warnedOf.add(item)
  player.client.showMessage({ color: 'gray', text: `${player.translate('not-simulated')} `, extra: [itemName(item)] })
}
