import { COLOURS, copperForms, FUNGI, logTagOf, ORES, TREES, WOODS } from '../families.ts'
import { anyOf, forEach, type TagRules } from './rules.ts'

const wood = anyOf(WOODS)
const colour = anyOf(COLOURS)

export const TALL_FLOWERS = 'sunflower lilac peony rose_bush pitcher_plant'
const SMALL_FLOWERS = `
  {,golden_}dandelion poppy blue_orchid allium azure_bluet {red,orange,white,pink}_tulip oxeye_daisy cornflower
  lily_of_the_valley wither_rose torchflower {open,closed}_eyeblossom`
const OTHER_FLOWERS = `
  ${TALL_FLOWERS} pink_petals wildflowers spore_blossom {cactus,chorus}_flower
  flowering_azalea{,_leaves} cherry_leaves mangrove_propagule`

export const BEE_FLOWERS = `${SMALL_FLOWERS} ${OTHER_FLOWERS} -closed_eyeblossom -golden_dandelion`

/** What things are made of. Each rule gives both a block tag and an item tag. */
export const materialTags: TagRules = {
  ...forEach(TREES, (tree) => ({ [logTagOf(tree)]: `{,stripped_}${tree}_{log,wood}` })),
  ...forEach(FUNGI, (fungus) => ({ [logTagOf(fungus)]: `{,stripped_}${fungus}_{stem,hyphae}` })),
  bamboo_blocks: '*bamboo_block',
  logs_that_burn: `#${anyOf(TREES)}_logs`,
  logs: `#logs_that_burn #${anyOf(FUNGI)}_stems`,
  planks: '*_planks',
  leaves: '*_leaves',
  wart_blocks: '*_wart_block',
  completes_find_tree_tutorial: '#logs #leaves #wart_blocks',
  saplings: `${anyOf(TREES.filter((tree) => tree !== 'mangrove'))}_sapling mangrove_propagule {,flowering_}azalea`,
  small_flowers: SMALL_FLOWERS,
  flowers: `#small_flowers ${OTHER_FLOWERS}`,

  ...forEach(['button', 'door', 'fence', 'pressure_plate', 'slab', 'trapdoor'], (shape) => ({
    [`wooden_${shape}s`]: `${wood}_${shape}`,
  })),
  ...forEach(['door', 'fence', 'slab', 'trapdoor'], (shape) => ({ [`${shape}s`]: `#wooden_${shape}s *_${shape}` })),
  wooden_stairs: `${wood}_stairs`,
  stairs: '#wooden_stairs *_stairs',
  wooden_shelves: '*_shelf',
  stone_buttons: '*stone_button',
  buttons: '#{wooden,stone}_buttons',
  ...forEach(['fence_gate', 'wall', 'bed', 'chain'], (shape) => ({ [`${shape}s`]: `*_${shape}` })),

  dirt: '*dirt',
  grass_blocks: 'grass_block podzol mycelium',
  moss_blocks: '*moss_block',
  mud: 'mud muddy_mangrove_roots',
  sand: '*sand -soul_sand',
  smelts_to_glass: '{,red_}sand',
  soul_fire_base_blocks: 'soul_{sand,soil}',
  stone_bricks: '{,mossy_,cracked_,chiseled_}stone_bricks',
  ...forEach(ORES, (ore) => ({ [`${ore}_ores`]: `*${ore}_ore` })),

  copper: copperForms('copper_block').join(' '),
  ...forEach(['copper_chest', 'copper_golem_statue', 'lightning_rod', 'rail', 'candle'], (kind) => ({
    [`${kind}s`]: `*${kind}`,
  })),
  anvil: '*anvil',
  bars: '*_bars',
  lanterns: '{,soul_,*copper_}lantern',

  banners: '*_banner',
  shulker_boxes: '*shulker_box',
  terracotta: `terracotta ${colour}_terracotta`,
  wool: '*_wool',
  wool_carpets: `${colour}_carpet`,
  dampens_vibrations: '#wool #wool_carpets',
}
