import { METALS, ORES, WOODS } from '../families.ts'
import { anyOf, type TagRules } from './rules.ts'

const STONEWORK = `
  *stone *granite *diorite *andesite *deepslate *tuff *basalt *prismarine *obsidian *bricks *_tiles *terracotta
  *_concrete *quartz* purpur_* *amethyst* dripstone_block calcite packed_mud netherrack *_nylium {magma,bone}_block
  {,packed_,blue_}ice dead_*_coral* *_coral_block -glowstone -reinforced_deepslate`
const STONE_SHAPES = `
  *_{slab,stairs} -{${WOODS.join(',')},bamboo_mosaic}_{slab,stairs}
  #walls #stone_buttons nether_brick_fence *stone_pressure_plate`
const METALWORK = `
  *_ore ancient_debris ${anyOf(ORES)}_block raw_${anyOf(METALS)}_block netherite_block
  *copper* -copper*_torch iron_{door,trapdoor} *_weighted_pressure_plate
  #{anvil,bars,cauldrons,chains,copper_chests,copper_golem_statues,lanterns,lightning_rods,rails}`
const MACHINES = `
  *furnace smoker stonecutter brewing_stand enchanting_table dispenser dropper hopper crafter observer
  {,sticky_}piston piston_head bell conduit spawner respawn_anchor heavy_core ender_chest #shulker_boxes`

const WOODWORK = `
  #{logs,bamboo_blocks,planks,fence_gates,signs,all_hanging_signs,banners} bamboo_mosaic*
  #wooden_{buttons,doors,fences,pressure_plates,shelves,slabs,stairs,trapdoors}`
const FURNITURE = `
  *_table -enchanting_table *bookshelf *campfire {,trapped_}chest barrel bee_nest beehive composter ladder lectern loom
  jukebox note_block daylight_detector`
const TOUGH_PLANTS = 'vine glow_lichen melon {,carved_}pumpkin jack_o_lantern cocoa big_dripleaf* chorus_*'

/** Block tags that decide how fast a block breaks and whether it drops. */
export const miningTags: TagRules = {
  'mineable/pickaxe': `${STONEWORK} ${STONE_SHAPES} ${METALWORK} ${MACHINES}`,
  'mineable/axe': `
    ${WOODWORK} ${FURNITURE} ${TOUGH_PLANTS} bamboo *_mushroom_block mushroom_stem mangrove_roots creaking_heart`,
  'mineable/shovel': `
    *dirt* grass_block podzol mycelium farmland *sand *gravel soul_soil clay mud muddy_mangrove_roots snow{,_block}
    #concrete_powder`,
  'mineable/hoe': '#leaves *sculk* *moss_{block,carpet} *sponge {*_wart,hay,dried_kelp}_block shroomlight target',
  sword_efficient: `#leaves ${TOUGH_PLANTS}`,
  sword_instantly_mines: 'bamboo{,_sapling}',

  needs_stone_tool: `
    *{iron,lapis,copper}_{ore,block} *_copper *cut_copper* *copper_{bulb,grate,trapdoor} #copper_chests
    #lightning_rods crafter`,
  needs_iron_tool: '*{gold,diamond,emerald}_{ore,block} *redstone_ore -nether_gold_ore',
  needs_diamond_tool: '*obsidian respawn_anchor ancient_debris netherite_block',
  'incorrect_for_{wooden,gold}_tool': '#needs_{diamond,iron,stone}_tool',
  'incorrect_for_{stone,copper}_tool': '#needs_{diamond,iron}_tool',
  incorrect_for_iron_tool: '#needs_diamond_tool',
  'incorrect_for_{diamond,netherite}_tool': '',
}
