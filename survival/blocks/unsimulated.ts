import { readGameTable } from '../../data/index.ts'
import { itemName } from '../items/names.ts'
import type { Player } from '../player/player.ts'

/** Blocks and items that can be had, but do not yet do what they do in vanilla. docs/playing.md lists them. */
const UNSIMULATED = [
  /anvil$|cauldron$|_(bed|shelf)$/,
  /^(enchanting_table|grindstone|loom|cartography_table|brewing_stand|composter)$/,
  /^(beacon|conduit|ender_chest|jukebox|lectern|bell|respawn_anchor|spawner|tnt|sponge|beehive|bee_nest)$/,
  /^(chiseled_bookshelf|decorated_pot|crafter|hopper|dropper|dispenser|observer|repeater|comparator|note_block)$/,
  /^(redstone|redstone_torch|redstone_lamp|lever|target|daylight_detector|tripwire_hook)$/,
  /piston$|rail$|_(button|pressure_plate)$|copper_bulb$|sculk_(sensor|shrieker)$/,
  /_(sapling|seeds)$|^(sugar_cane|cactus|bamboo|nether_wart|cocoa_beans|sweet_berries|carrot|potato|bone_meal)$/,
  /_(hoe|boat|raft)$|minecart$|item_frame$|^(bow|crossbow|shield|fishing_rod|flint_and_steel|armor_stand|painting)$/,
  /bundle$|_spawn_egg$|potion$|^(firework_rocket|elytra|trident|lead|name_tag|ender_pearl|ender_eye|fire_charge)$/,
]

let foods: Set<string> | undefined

export function isUnsimulated(item: string): boolean {
  foods ??= new Set(readGameTable<{ name: string }[]>('foods').map(({ name }) => name))
  return (foods.has(item) && !item.endsWith('_bucket')) || UNSIMULATED.some((pattern) => pattern.test(item))
}

/** For when a player crafts, places or tries to use an item. Each player is told once a login for each item. */
export function warnIfUnsimulated(player: Player, item: string): void {
  if (!isUnsimulated(item) || player.warnedOf.has(item)) return
  player.warnedOf.add(item)
  player.client.showMessage({ color: 'gray', text: `${player.translate('not-simulated')} `, extra: [itemName(item)] })
}
