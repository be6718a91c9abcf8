import { blockOfItem } from '../../data/index.ts'
import type { Text } from '../../world/index.ts'
import { defineItems } from '../items/behaviour.ts'
import { itemName } from '../items/names.ts'
import type { Player } from '../player/player.ts'

/**
 * Blocks and items that can be had, but do not do what they do in vanilla. docs/playing.md lists them. Lecterns and bells
 * serve villagers, and so warn only at a click.
 */
const UNSIMULATED = [
  /_shelf$/,
  /^(conduit|jukebox|respawn_anchor|sponge|beehive|bee_nest)$/,
  /^(chiseled_bookshelf|decorated_pot|crafter)$/,
  /rail$|sculk_(sensor|shrieker)$/,
  /_spear$|minecart$|bundle$|^(crossbow|firework_rocket|elytra|trident|ender_eye)$/,
  /^(wet_sponge|lodestone|end_portal_frame|dragon_egg|trial_spawner|vault)$|copper_golem_statue$/,
  /^(budding_amethyst|sculk_catalyst|creaking_heart|turtle_egg|sniffer_egg|dried_ghast|frogspawn)$/,
  /^(infested|suspicious_(sand|gravel)$|music_disc_)|trial_key$|_(harness|armor|on_a_stick)$/,
  /^(wind_charge|mace|end_crystal|chorus_fruit|ominous_bottle|turtle_helmet|saddle|brush|goat_horn)$/,
  /^(pufferfish|salmon|cod|tropical_fish|axolotl|tadpole)_bucket$|^(knowledge_book|debug_stick)$/,
  /command_block$|^(structure_block|jigsaw|test_(instance_)?block)$/,
]

export const isUnsimulated = (item: string): boolean => UNSIMULATED.some((pattern) => pattern.test(item))

/** For when a player crafts, places or tries to use an item. Each player is told once a login for each item. */
export function warnIfUnsimulated(player: Player, item: string): void {
  if (isUnsimulated(item)) warnUnsimulated(player, item)
}

/** `name` is for what is no item. */
export function warnUnsimulated(player: Player, id: string, name: Text = itemName(id)): void {
  if (player.warnedOf.has(id)) return
  player.warnedOf.add(id)
  player.client.showMessage({ color: 'gray', text: `${player.translate('not-simulated')} `, extra: [name] })
}

/** A client that expects its click on a block to work, as with an end crystal, does not go on to use the item. */
export const idleItems = defineItems((item) => isUnsimulated(item) && !blockOfItem(item), {
  useOn: ({ player, stack }) => void warnUnsimulated(player, stack.item),
})
