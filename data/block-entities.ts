import { blockTypes } from './blocks.ts'
import { words } from './pack/families.ts'

/** In the order of their ids. */
export const BLOCK_ENTITY_TYPES: readonly string[] = words(`
  furnace chest trapped_chest ender_chest jukebox dispenser dropper sign hanging_sign mob_spawner creaking_heart piston
  brewing_stand enchanting_table end_portal beacon skull daylight_detector hopper comparator banner structure_block
  end_gateway command_block shulker_box bed conduit barrel smoker blast_furnace lectern bell jigsaw campfire beehive
  sculk_sensor calibrated_sculk_sensor sculk_catalyst sculk_shrieker chiseled_bookshelf shelf brushable_block
  decorated_pot crafter trial_spawner vault test_block test_instance_block copper_golem_statue`)

/** Blocks whose type is not simply their own name. The first match wins. */
const FAMILIES: readonly [RegExp, string | undefined][] = [
  [/^piston(_head)?$/, undefined],
  [/^moving_piston$/, 'piston'],
  [/^spawner$/, 'mob_spawner'],
  [/^bee_nest$/, 'beehive'],
  [/^soul_campfire$/, 'campfire'],
  [/^suspicious_/, 'brushable_block'],
  [/_hanging_sign$/, 'hanging_sign'],
  [/_sign$/, 'sign'],
  [/_(head|skull)$/, 'skull'],
  [/_banner$/, 'banner'],
  [/_bed$/, 'bed'],
  [/_shelf$/, 'shelf'],
  [/_shulker_box$/, 'shulker_box'],
  [/_command_block$/, 'command_block'],
  [/copper_chest$/, 'chest'],
  [/_copper_golem_statue$/, 'copper_golem_statue'],
]

const typesByBlock = new Map<string, string>()
for (const { name } of blockTypes) {
  const family = FAMILIES.find(([pattern]) => pattern.test(name))
  const type = family ? family[1] : BLOCK_ENTITY_TYPES.find((candidate) => candidate === name)
  if (type) typesByBlock.set(name, type)
}

/** The type of block entity that the game keeps at such a block, if any. */
export function blockEntityTypeOf(blockName: string): string | undefined {
  return typesByBlock.get(blockName)
}
