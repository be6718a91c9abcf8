import { beforeAll, expect, test } from 'vitest'
import {
  blockOfItem,
  blockState,
  blockTypes,
  hingeSoundOf,
  itemOfBlock,
  itemTypes,
  placeSoundOf,
  registryId,
} from '../../../data/index.ts'
import { centreOf, DIRECTIONS } from '../../../world/index.ts'
import { placeOnWater } from '../../../survival/items/place-on-water.ts'
import { near, openYard, SPOT } from './yard.ts'

let yard
beforeAll(async () => void (yard = await openYard()))

const FOR_OPERATORS = /command_block$|^(structure_block|jigsaw|test_.*)$/
const blockItems = itemTypes.map(({ name }) => name).filter((name) => blockOfItem(name) && !FOR_OPERATORS.test(name))
const ON_WATER = ['lily_pad', 'frogspawn']

/** Where to try an item: the side that is clicked, and the scene. */
const SCENES = [
  ['down', { down: 'moss_block' }],
  ['north', { north: 'jungle_log' }],
  ['up', { up: 'stone' }],
  ['down', { down: 'farmland' }],
  ['down', { down: 'mycelium' }],
  ['down', { down: 'soul_sand' }],
  ['down', { down: 'end_stone' }],
  ['down', { down: 'sand', 'down down': 'stone', 'down east': 'oak_slab[waterlogged=true]' }],
  ['down', { down: 'stone', '': 'water' }],
]

/** Returns the scene in which the item was used. */
function placeSomewhere(item, how, scenes = SCENES) {
  return scenes.find(([on, scene]) => {
    yard.arrange(scene)
    // Crops need light, which follows a tick later.
    if (scene.down === 'farmland') yard.game.tick()
    yard.placeOn(on, item, how)
    return yard.ola.held?.item !== item
  })
}

test('every block item can be placed, is used up, and stays when its neighbours change', () => {
  const failures = []
  for (const item of blockItems.filter((name) => !ON_WATER.includes(name))) {
    const used = placeSomewhere(item)
    const placed = yard.island.blockAt(SPOT)
    for (const side of DIRECTIONS.filter((side) => yard.read(side) === 'air')) {
      yard.island.set(near(side), 'light')
      yard.island.set(near(side), 'air')
    }
    // Long enough for an observer's pulse to end.
    yard.game.tick(item === 'observer' ? 5 : 3)
    const kept = yard.island.blockAt(SPOT) === placed && yard.island.entities('item').length === 0
    if (!used || !kept || itemOfBlock(placed.name) !== item) failures.push(`${item}: ${placed}, ${yard.read('')}`)
  }
  expect(blockItems.length).toBeGreaterThan(1000)
  expect(failures).toEqual([])
}, 60_000)

test('no orientation is left to the default', () => {
  const ORIENTATION = [
    'facing',
    'axis',
    'rotation',
    'face',
    'orientation',
    'hanging',
    'attachment',
    'vertical_direction',
  ]
  const WAYS = [
    ['down', { look: 'north', pitch: 60 }],
    ['down', { look: 'east' }],
    ['up', { look: 'west', pitch: -60 }],
    ['up', { look: 'south' }],
    ['north', { look: 'north', height: 0.9 }],
    ['east', { look: 'east' }],
  ]
  const stuck = []
  for (const item of blockItems) {
    const block = blockState(blockOfItem(item))
    const halved = ['top', 'bottom'].includes(block.properties.half ?? block.properties.type)
    const names = [...ORIENTATION, ...(halved ? ['half', 'type'] : [])].filter((name) => block.has(name))
    // Only a tree hangs a propagule.
    if (names.length === 0 || item === 'mangrove_propagule') continue
    const states = WAYS.map(([on, how]) => {
      placeSomewhere(item, how, [[on, { [on]: on === 'down' ? 'moss_block' : 'jungle_log' }]])
      return yard.island.blockAt(SPOT)
    }).filter((state) => state.type === block.type)
    for (const name of names) {
      if (new Set(states.map((state) => state.properties[name])).size < 2) stuck.push(`${item} ${name}`)
    }
  }
  expect(stuck).toEqual([])
}, 60_000)

test.each(ON_WATER)('%s goes on the water in sight', (item) => {
  yard.arrange({ down: 'water' })
  yard.ola.hold(item)
  yard.ola.standAt(centreOf(near('up')), { pitch: 90 })
  expect(placeOnWater(yard.ola.player, 'mainhand')).toEqual({ ok: true })
  expect([yard.read(''), yard.ola.held]).toEqual([item, null])
})

test('only fluids, fire, portals and the like have no item', () => {
  expect(
    blockTypes
      .map(({ name }) => name)
      .filter((name) => !itemOfBlock(name))
      .sort(),
  ).toEqual(
    'air bubble_column cave_air end_gateway end_portal fire frosted_ice lava moving_piston nether_portal soul_fire void_air water'.split(
      ' ',
    ),
  )
})

test('every sound is one that the game has', () => {
  const names = blockTypes.map(({ name }) => name)
  const hinged = names.filter((name) => /door$|fence_gate$/.test(name))
  const sounds = [
    ...names.map(placeSoundOf),
    ...hinged.flatMap((name) => [true, false].map((o) => hingeSoundOf(name, o))),
  ]
  expect([...new Set(sounds)].filter((sound) => registryId('sound_event', sound) === undefined)).toEqual([])
  expect(['oak_log', 'cobblestone', 'red_wool', 'cherry_stairs', 'dirt', 'poppy'].map(placeSoundOf)).toEqual(
    ['wood', 'stone', 'wool', 'cherry_wood', 'gravel', 'grass'].map((group) => `block.${group}.place`),
  )
})
