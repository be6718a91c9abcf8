import { BEE_FLOWERS } from './materials.ts'
import type { TagRules } from './rules.ts'

const SNOWY_GRASS = 'grass_block snow{,_block}'
const BOSS_PROOF = `
  bedrock barrier reinforced_deepslate end_{portal*,gateway} *command_block structure_block jigsaw test_* moving_piston`

/** Block tags for where mobs spawn and what they seek or avoid. */
export const mobBlockTags: TagRules = {
  animals_spawnable_on: 'grass_block',
  armadillo_spawnable_on: '#animals_spawnable_on #badlands_terracotta coarse_dirt red_sand',
  axolotls_spawnable_on: 'clay',
  bats_spawnable_on: '#base_stone_overworld',
  camels_spawnable_on: '#sand',
  '{foxes,wolves}_spawnable_on': `${SNOWY_GRASS} coarse_dirt podzol`,
  frogs_spawnable_on: 'grass_block mud *mangrove_roots',
  goats_spawnable_on: '#animals_spawnable_on stone gravel snow{,_block} packed_ice',
  mooshrooms_spawnable_on: 'mycelium',
  parrots_spawnable_on: 'grass_block #logs #leaves air',
  polar_bears_spawnable_on_alternate: 'ice',
  rabbits_spawnable_on: `${SNOWY_GRASS} sand`,
  prevent_mob_spawning_inside: '#rails',

  bee_attractive: BEE_FLOWERS,
  bee_growables: '#crops cave_vines* sweet_berry_bush',
  edible_for_sheep: 'short_grass *_dry_grass fern',
  frog_prefer_jump_to: 'lily_pad big_dripleaf',
  happy_ghast_avoids: 'fire magma_block cactus sweet_berry_bush wither_rose pointed_dripstone',
  snaps_goat_horn: '#overworld_natural_logs stone {coal,copper,iron,emerald}_ore packed_ice',
  sniffer_diggable_block: '#{dirt,mud,moss_blocks} grass_block podzol',
  sniffer_egg_hatch_boost: 'moss_block',
  strider_warm_blocks: 'lava',
  mob_interactable_doors: '#wooden_doors *copper_door',

  enderman_holdable: `
    #{dirt,mud,moss_blocks,grass_blocks,small_flowers} {,red_}sand gravel clay cactus* {,carved_}pumpkin melon tnt
    {red,brown}_mushroom {crimson,warped}_{nylium,fungus,roots}`,
  guarded_by_piglins: '{,trapped_,ender_}chest barrel #{copper_chests,shulker_boxes,gold_ores} *gold_block gilded_*',
  piglin_repellents: 'soul_*{fire,torch,lantern}',
  hoglin_repellents: '*warped_fungus nether_portal respawn_anchor',
  wither_immune: `${BOSS_PROOF} light`,
  dragon_immune: `${BOSS_PROOF} *obsidian respawn_anchor end_stone iron_bars`,
  dragon_transparent: '#fire light',
}

/** Item tags for what mobs eat, follow and pick up. */
export const mobItemTags: TagRules = {
  '{cow,sheep,goat}_food': 'wheat',
  '{chicken,parrot}_food': '*_seeds pitcher_pod',
  '{cat,ocelot}_food': 'cod salmon',
  armadillo_food: 'spider_eye',
  axolotl_food: 'tropical_fish_bucket',
  bee_food: BEE_FLOWERS,
  camel_food: 'cactus',
  camel_husk_food: 'rabbit_foot',
  fox_food: '*_berries',
  frog_food: 'slime_ball',
  happy_ghast_food: 'snowball',
  happy_ghast_tempt_items: '#happy_ghast_food #harnesses',
  hoglin_food: 'crimson_fungus',
  horse_food: '*apple {,golden_}carrot wheat hay_block sugar',
  horse_tempt_items: '*golden_apple golden_carrot',
  llama_food: 'wheat hay_block',
  llama_tempt_items: 'hay_block',
  nautilus_food: '#fishes #nautilus_bucket_food',
  nautilus_bucket_food: '{cod,salmon,*fish}_bucket',
  nautilus_taming_items: 'pufferfish{,_bucket}',
  panda_food: 'bamboo',
  panda_eats_from_ground: '#panda_food cake',
  parrot_poisonous_food: 'cookie',
  pig_food: 'carrot potato beetroot',
  piglin_food: '*porkchop',
  rabbit_food: '{,golden_}carrot dandelion',
  sniffer_food: 'torchflower_seeds',
  strider_food: 'warped_fungus',
  strider_tempt_items: '#strider_food warped_fungus_on_a_stick',
  turtle_food: 'seagrass',
  wolf_food: '#meat *cod *salmon *fish rabbit_stew',
  zombie_horse_food: 'red_mushroom',

  villager_plantable_seeds: '{wheat,beetroot,torchflower}_seeds pitcher_pod carrot potato',
  villager_picks_up: '#villager_plantable_seeds wheat beetroot bread',
  duplicates_allays: 'amethyst_shard',
  shearable_from_copper_golem: 'poppy',
  '{cat,wolf}_collar_dyes': '#dyes',
  creeper_igniters: 'flint_and_steel fire_charge',
  creeper_drop_music_discs: 'music_disc_{11,13,blocks,cat,chirp,far,mall,mellohi,stal,strad,wait,ward}',
  piglin_loved: `
    #gold_ores *gold* -gold_nugget gilded_blackstone glistering_melon_slice light_weighted_pressure_plate bell clock`,
  piglin_repellents: 'soul_{torch,lantern,campfire}',
  piglin_safe_armor: 'golden_{helmet,chestplate,leggings,boots}',
  ignored_by_piglin_babies: 'leather',

  drowned_preferred_weapons: 'trident',
  piglin_preferred_weapons: 'crossbow golden_spear',
  pillager_preferred_weapons: 'crossbow',
  skeleton_preferred_weapons: 'bow',
  wither_skeleton_disliked_weapons: '{,cross}bow',
}
