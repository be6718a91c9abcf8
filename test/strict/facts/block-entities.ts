import { words } from './game.ts'

/** Types that belong to other blocks than the one of the same name. */
const OWNERS = {
  chest: /^chest$|copper_chest$/,
  sign: /(?<!hanging)_sign$/,
  hanging_sign: /_hanging_sign$/,
  mob_spawner: /^spawner$/,
  piston: /^moving_piston$/,
  skull: /(?<!piston)_(skull|head)$/,
  banner: /_banner$/,
  command_block: /command_block$/,
  shulker_box: /shulker_box$/,
  bed: /_bed$/,
  campfire: /campfire$/,
  beehive: /^bee(hive|_nest)$/,
  shelf: /_shelf$/,
  brushable_block: /^suspicious_/,
  copper_golem_statue: /copper_golem_statue$/,
}

/** In id order, each with the pattern of the blocks that have it. */
export const BLOCK_ENTITY_TYPES = words(`
  furnace chest trapped_chest ender_chest jukebox dispenser dropper sign hanging_sign mob_spawner creaking_heart
  piston brewing_stand enchanting_table end_portal beacon skull daylight_detector hopper comparator banner
  structure_block end_gateway command_block shulker_box bed conduit barrel smoker blast_furnace lectern bell jigsaw
  campfire beehive sculk_sensor calibrated_sculk_sensor sculk_catalyst sculk_shrieker chiseled_bookshelf shelf
  brushable_block decorated_pot crafter trial_spawner vault test_block test_instance_block copper_golem_statue
`).map((type) => [type, OWNERS[type] ?? new RegExp(`^${type}$`)])

export const blockEntityTypeOf = (block) => BLOCK_ENTITY_TYPES.find(([, owners]) => owners.test(block))?.[0]

/** Types whose block is invisible, wholly or in part, without its block entity. */
export const DRAWN_BY_BLOCK_ENTITY = new Set(
  words(`chest trapped_chest ender_chest sign hanging_sign skull banner shulker_box bed conduit bell decorated_pot
    enchanting_table end_portal end_gateway copper_golem_statue`),
)
