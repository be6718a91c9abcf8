import type { Properties } from '../../blocks.ts'
import type { JsonObject } from '../../game-data.ts'
import * as l from './notation.ts'

const NAME = 'custom_name'

const instead = (blocks: string, drop: string): l.LootRule => [blocks, () => [l.pool(l.item(drop), l.SURVIVES)]]

const onlyWhen = (blocks: string, properties: Properties): l.LootRule => [
  blocks,
  (block) => [l.pool(l.item(block), l.SURVIVES, l.stateIs(block, properties))],
]

/** Up to four in one cell. */
const several = (blocks: string, property: string): l.LootRule => [
  blocks,
  (block) => [l.pool(l.item(block, ...l.countFrom(block, property, 4), l.DECAY))],
]

/** The item keeps these components of the block entity. */
const keeping = (blocks: string, components: string[], ...conditions: JsonObject[]): l.LootRule => [
  blocks,
  (block) => [l.pool(l.item(block, l.copying(...components)), ...conditions)],
]

const withBees = (block: string) => l.item(block, l.copying('bees'), l.copyingState(block, 'honey_level'))

function decoratedPot(block: string): JsonObject[] {
  const sherds = l.when([l.stateIs(block, { cracked: true })], { type: 'minecraft:dynamic', name: 'minecraft:sherds' })
  return [l.pool(l.firstOf(sherds, l.item(block, l.copying('pot_decorations'))))]
}

function potted(block: string): JsonObject[] {
  const plant = block.replace('potted_', '').replace('azalea_bush', 'azalea')
  return ['flower_pot', plant].map((drop) => l.pool(l.item(drop), l.SURVIVES))
}

/** What is placed rather than found: blocks in several parts, with contents, or whose item has another name. */
export const furnishingLoot: readonly l.LootRule[] = [
  ['.+_slab', (block) => [l.pool(l.item(block, l.when([l.stateIs(block, { type: 'double' })], l.count(2)), l.DECAY))]],
  onlyWhen('.+_door sunflower lilac rose_bush peony', { half: 'lower' }),
  onlyWhen('.+_bed', { part: 'head' }),
  onlyWhen('tnt', { unstable: false }),
  several('.*candle', 'candles'),
  several('sea_pickle', 'pickles'),
  several('pink_petals wildflowers', 'flower_amount'),
  several('leaf_litter', 'segment_amount'),
  instead('farmland dirt_path', 'dirt'),
  instead('.+_cauldron', 'cauldron'),
  instead('redstone_wire', 'redstone'),
  instead('tripwire', 'string'),
  instead('kelp_plant', 'kelp'),
  instead('bamboo_sapling', 'bamboo'),
  instead('big_dripleaf_stem', 'big_dripleaf'),
  keeping(
    '.*chest barrel .*furnace smoker dispenser dropper hopper brewing_stand enchanting_table',
    [NAME],
    l.SURVIVES,
  ),
  keeping('.+_banner', [NAME, 'item_name', 'tooltip_display', 'banner_patterns', 'rarity'], l.SURVIVES),
  keeping('.*shulker_box', [NAME, 'container', 'lock', 'container_loot']),
  keeping('player_head', [NAME, 'profile', 'note_block_sound']),
  keeping('.+_(head|skull) beacon', [NAME]),
  [
    '.*copper_golem_statue',
    (block) => [l.pool(l.item(block, l.copying(NAME), l.copyingState(block, 'copper_golem_pose')), l.SURVIVES)],
  ],
  ['bee_nest', (block) => [l.pool(withBees(block), l.SILK_TOUCH)]],
  ['beehive', (block) => [l.pool(l.firstOf(l.when([l.SILK_TOUCH], withBees(block)), l.item(block)))]],
  ['decorated_pot', decoratedPot],
  ['potted_.+', potted],
  ['.*candle_cake', (block) => [l.pool(l.item(block.replace('_cake', '')))]],
  [
    'composter',
    (block) => [l.pool(l.item(block, l.DECAY)), l.pool(l.item('bone_meal'), l.stateIs(block, { level: 8 }))],
  ],
  ['conduit dragon_egg', (block) => [l.pool(l.item(block))]],
]
