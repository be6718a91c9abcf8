import { beforeAll, describe, expect, test } from 'vitest'
import { blockOfItem, blockState, combatStats, isHarmful, itemTypes } from '../../data/index.ts'
import { isUnsimulated } from '../../survival/blocks/unsimulated.ts'
import { spillItems } from '../../survival/entities/drops.ts'
import { behaviourOf, itemBehaviourOf } from '../../survival/index.ts'
import { at, NATURE } from '../../world/index.ts'
import { stateOf } from '../support/test-world.ts'
import { arena, dummy, NOON, spawn } from './mobs/scene.ts'

const family = (text) => new RegExp(`^(${text.trim().split(/\s+/).join('|').replaceAll('*', '.*')})$`)

/** What acts through something other than its own hooks. */
const WORKS_ELSEWHERE = family(`
  bucket (water|lava|powder_snow)_bucket *arrow *map writ*_book name_tag totem_of_undying *_dye *ink_sac golden_dandelion
  spawner lightning_rod *_lightning_rod cobweb ladder (slime|honey|hay)_block (packed|blue)_ice soul_(sand|soil)
  pointed_dripstone`)

/** What does nothing by itself in vanilla either, or only in the client. */
const PLAIN = {
  shapes: family('*_(slab|stairs|wall|pane|bars|chain|grate|carpet|banner|head|skull)'),
  stone: family(`
    *stone *granite *diorite *andesite *deepslate *tuff *basalt calcite *bricks *_tiles *_pillar *terracotta *_concrete
    *prismarine *obsidian bedrock smooth_quartz *_ore ancient_debris heavy_core *copper`),
  soil: family('*dirt dirt_path podzol *mud clay sculk sculk_vein'),
  wood: family('*_(planks|log|wood|hyphae|stem|mosaic) bookshelf fletching_table'),
  wholeBlocks: family('*_block *_wool *glass melon carved_pumpkin barrier structure_void'),
  lights: family('*torch *lantern *light end_rod *amethyst_(bud|cluster)'),
  plants: family(`
    *_(tulip|eyeblossom|fungus|roots|coral|coral_fan) dandelion poppy blue_orchid allium azure_bluet oxeye_daisy cornflower
    lily_(pad|of_the_valley) torchflower spore_blossom dead_bush nether_sprouts leaf_litter cactus_flower chorus_plant`),
  minerals: family(`
    *_(ingot|nugget|shard|crystals|scrap) raw_* *coal diamond emerald lapis_lazuli quartz flint *brick clay_ball
    glowstone_dust resin_clump`),
  mobDrops: family(`
    *_(scute|shell|rod|membrane|tear|cream) feather gunpowder leather string bone slime_ball rabbit_(foot|hide) nether_star
    dragon_breath heart_of_the_sea`),
  ingredients: family(`
    *_(template|sherd|pattern) stick bowl wheat sugar paper book enchanted_book blaze_powder fermented_spider_eye
    glistering_melon_slice firework_star popped_chorus_fruit disc_fragment_5`),
  drawnByClients: family('*compass clock spyglass'),
}

const ACTS = [
  'use',
  'randomTick',
  'scheduledTick',
  'touched',
  'boneMeal',
  'changed',
  'neighbourChanged',
  'powerChanged',
]

function hasBehaviour({ name, tool }) {
  const block = blockOfItem(name)
  if (block && ACTS.some((hook) => hook in behaviourOf(blockState(block)))) return true
  return Object.keys(itemBehaviourOf(name)).length > 0 || tool || combatStats(name) || WORKS_ELSEWHERE.test(name)
}

const ITEMS = itemTypes.filter(({ name }) => name !== 'air')
const FLOOR = at(27, 64, 25)
const WARNING = 'This does not work on this server yet:'

let game, ola, island
beforeAll(async () => void ({ game, ola, island } = await arena({ dayTime: NOON })))

/** What she is warned of, as on a new login. */
function warningsOf(action) {
  ola.player.warnedOf.clear()
  ola.messages.length = 0
  action()
  island.fill(at(27, 65, 23), at(27, 69, 27), 'air')
  return ola.messages.filter((line) => line.startsWith(WARNING)).map((line) => line.split('.').at(-1))
}

test('every item has behaviour, is plain, or warns', () => {
  const isPlain = (name) => Object.values(PLAIN).some((names) => names.test(name))
  const silent = ITEMS.filter((type) => !isUnsimulated(type.name) && !hasBehaviour(type) && !isPlain(type.name))
  expect(silent.map(({ name }) => name)).toEqual([])
})

test('every item on the list warns once at a click on the ground', () => {
  const silent = ITEMS.filter(({ name }) => isUnsimulated(name)).filter(({ name }) => {
    const told = warningsOf(() => {
      ola.hold(name)
      ola.useOn(FLOOR)
      if (ola.held && blockOfItem(name)) ola.useItem()
    })
    return told.join() !== name
  })
  expect(silent.map(({ name }) => name)).toEqual([])
})

test.each([
  ['lectern', 'up'],
  ['bell', 'north'],
])('a %s, which villagers use, warns at a click but not as it is placed', (item, face) => {
  ola.hold(item)
  expect(warningsOf(() => ola.useOn(FLOOR))).toEqual([])
  island.set(at(27, 65, 25), item)
  expect(warningsOf(() => ola.useOn(at(27, 65, 25), face))).toEqual([item])
})

test.each(['chorus_fruit', 'elytra', 'wind_charge', 'mace', 'cod_bucket'])('using %s warns', (item) => {
  ola.hold(item)
  expect(warningsOf(() => ola.useItemFor(40, at(25.5, 80, 25.5)))).toEqual([item])
})

test.each([
  ['carved_pumpkin', 'snow_block', ['snow_golem']],
  ['jack_o_lantern', 'iron_block', []],
  ['carved_pumpkin', 'waxed_exposed_copper', ['copper_golem']],
  ['wither_skeleton_skull', 'soul_sand', ['wither']],
  ['carved_pumpkin', 'hay_block', []],
])('a %s on %s', (head, body, told) => {
  island.fill(at(27, 65, 25), at(27, 66, 25), body)
  ola.hold(head)
  expect(warningsOf(() => ola.useOn(at(27, 66, 25)))).toEqual(told)
})

test('a wither rose withers what stands in it, and is a block to avoid', () => {
  island.set(at(12, 64, 12), 'dirt')
  island.set(at(12, 65, 12), 'wither_rose')
  const mob = spawn(ola, dummy({ type: 'pig', category: 'animal' }), at(12.5, 65, 12.5))
  game.tick(40)
  expect([mob.effects.level('wither'), mob.lastBlow?.damage.type]).toEqual([1, 'wither'])
  const blocks = ['wither_rose', 'soul_campfire[lit=true]', 'campfire[lit=false]', 'poppy']
  expect(blocks.map((block) => isHarmful(stateOf(block)))).toEqual([true, true, false, false])
})

describe('bubble columns', () => {
  const column = (x) => [65, 68, 72].map((y) => String(island.blockAt(at(x, y, 35))))

  function shaft(x, base) {
    island.fill(at(x - 1, 65, 34), at(x + 1, 80, 36), 'glass')
    island.fill(at(x, 65, 35), at(x, 80, 35), 'air')
    island.set(at(x, 64, 35), base)
    island.fill(at(x, 65, 35), at(x, 72, 35), 'water')
    game.tick(2)
  }

  test('follow the block beneath, through sources only', () => {
    shaft(12, 'soul_sand')
    expect(column(12)).toEqual(Array(3).fill('bubble_column[drag=false]'))
    island.set(at(12, 64, 35), 'magma_block')
    expect(column(12)).toEqual(Array(3).fill('bubble_column[drag=true]'))
    island.set(at(12, 67, 35), 'water[level=8]')
    expect(column(12)).toEqual(['bubble_column[drag=true]', 'water[level=0]', 'water[level=0]'])
    island.set(at(12, 64, 35), 'stone')
    expect(island.nameAt(at(12, 65, 35))).toBe('water')
  })

  test.each([
    ['soul_sand', 16, 65, (y) => y > 71],
    ['magma_block', 20, 72, (y) => y < 66],
  ])('over %s carry items and mobs', (base, x, from, arrived) => {
    shaft(x, base)
    island.world.edit(NATURE, (edit) =>
      spillItems(ola.player.game, edit, at(x, from, 35), [{ item: 'bone', count: 1 }], false),
    )
    const riders = [island.entities('item').at(-1), spawn(ola, dummy(), at(x + 0.5, from, 35.5))]
    for (const rider of riders) game.tickUntil(() => arrived(rider.position.y), 50)
  })

  test('fill a bucket', () => {
    island.set(at(27, 63, 25), 'soul_sand')
    island.set(FLOOR, 'water')
    expect(island.nameAt(FLOOR)).toBe('bubble_column')
    ola.hold('bucket')
    ola.useItem(at(27.5, 64.8, 25.5))
    expect([ola.held.item, island.nameAt(FLOOR)]).toEqual(['water_bucket', 'air'])
  })
})
