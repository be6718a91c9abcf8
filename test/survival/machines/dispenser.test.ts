import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { at, below, beside, NATURE } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { holding, potion, pulse, slotsAt, SPOT, stack, workshop } from './scene.ts'

const FRONT = beside(SPOT, 'east')
const IN_FRONT = at(21.5, 100, 23.5)

let scene, game, ola, island
const open = async () => void ({ game, ola, island } = scene = await workshop())
beforeAll(open)
beforeEach(() => {
  ola.closeWindow()
  ola.standAt(at(18.5, 100, 20.5))
  island.fill(at(12, 100, 15), at(32, 104, 32), 'air')
  island.fill(at(17, 99, 21), at(26, 99, 26), 'stone')
  const loose = [...island.world.entities].filter(({ type }) => type !== 'player')
  island.world.edit(NATURE, (edit) => loose.forEach((entity) => edit.despawn(entity)))
})

/** Returns what is left in it. */
function dispense(stacks, { block = 'dispenser', pos = SPOT } = {}) {
  island.set(pos, `${block}[facing=east]`, holding(...[stacks].flat()))
  pulse(scene, pos)
  return slotsAt(island, pos)
}
const types = () => [...island.world.entities].map(({ type }) => type).filter((type) => type !== 'player')

describe('a dropper', () => {
  test('throws one item 4 ticks after each rise of its power', () => {
    island.set(SPOT, 'dropper[facing=east]', holding('arrow 3'))
    island.set(below(SPOT), 'redstone_block')
    expect(game.tickUntil(() => types().length > 0)).toBe(4)
    game.tick(40)
    expect([island.items(), slotsAt(island, SPOT)]).toEqual([{ arrow: 1 }, ['arrow 2']])
    expect(island.entities('item')[0].position.x).toBeGreaterThan(22)
  })

  test('takes power from above it once a neighbour changes', () => {
    island.set(SPOT, 'dropper[facing=east]', holding('arrow 3'))
    island.set(beside(SPOT, 'up', 2), 'redstone_block')
    game.tick(10)
    expect(island.items()).toEqual({})
    island.set(beside(SPOT, 'west'), 'dirt')
    game.tick(10)
    expect(island.items()).toEqual({ arrow: 1 })
  })

  test('passes into a container, and keeps what that refuses', () => {
    island.set(FRONT, 'furnace')
    expect(dispense('dirt', { block: 'dropper' })).toEqual(['dirt 1'])
    expect(dispense('coal 2', { block: 'dropper' })).toEqual(['coal 1'])
    expect([slotsAt(island, FRONT), types()]).toEqual([[null, 'coal 1'], []])
  })

  test.each(['dropper', 'dispenser'])('as a %s has a window of nine', (block) => {
    island.set(SPOT, block)
    ola.useOn(SPOT)
    expect([ola.client.window, ola.client.slots.length]).toEqual([
      { menu: 'generic_3x3', title: { translate: `container.${block}` } },
      45,
    ])
  })
})

describe('a dispenser', () => {
  test.each([
    ['arrow', 'arrow'],
    ['spectral_arrow', 'spectral_arrow'],
    ['snowball', 'snowball'],
    ['blue_egg', 'egg'],
    ['experience_bottle', 'experience_bottle'],
    [potion('poison', 'splash_potion'), 'splash_potion'],
    [potion('poison', 'lingering_potion'), 'lingering_potion'],
    ['fire_charge', 'small_fireball'],
    ['tnt', 'tnt'],
    ['pig_spawn_egg', 'pig'],
    ['armor_stand', 'armor_stand'],
    ['ender_pearl', 'item'],
    ['dirt', 'item'],
    ['iron_helmet', 'item'],
    ['bucket', 'item'],
    ['wyspa:egg/cow', 'item'],
  ])('makes of %j one %s', (item, type) => {
    const own = item.includes?.(':') ? game.parts.skyblock.items.stack(item) : item
    expect([dispense(own), types()]).toEqual([[], [type]])
  })

  test('shoots an arrow that hurts', () => {
    dispense('pig_spawn_egg', { pos: at(22, 100, 23) })
    island.set(at(22, 100, 23), 'air')
    dispense('arrow')
    game.tick(5)
    expect(island.entities('pig').at(-1).health).toBeLessThan(10)
  })

  test.each([
    ['water_bucket', 'air', 'water', 'bucket 1'],
    ['lava_bucket', 'air', 'lava', 'bucket 1'],
    ['powder_snow_bucket', 'air', 'powder_snow', 'bucket 1'],
    ['water_bucket', 'oak_slab', 'oak_slab[type=bottom,waterlogged=true]', 'bucket 1'],
    ['bucket', 'lava', 'air', 'lava_bucket 1'],
    ['bucket', 'oak_slab[waterlogged=true]', 'oak_slab[type=bottom,waterlogged=false]', 'water_bucket 1'],
    ['glass_bottle', 'water', 'water', 'potion 1'],
    [potion('water'), 'dirt', 'mud', 'glass_bottle 1'],
    ['flint_and_steel', 'air', 'fire', 'flint_and_steel 1'],
    ['flint_and_steel', 'candle', /lit=true/, 'flint_and_steel 1'],
    ['flint_and_steel', 'tnt', 'air', 'flint_and_steel 1'],
    ['bone_meal', 'stone', 'stone', 'bone_meal 1'],
    ['shulker_box', 'stone', 'stone', 'shulker_box 1'],
  ])('with %j makes %s into %s', (item, before, after, left) => {
    island.set(FRONT, before)
    expect(dispense(item)).toEqual([left])
    expect(String(island.blockAt(FRONT))).toMatch(after)
  })

  test('keeps a filled bucket in a free slot, and throws it out when there is none', () => {
    island.set(FRONT, 'lava')
    expect(dispense('bucket 2')).toEqual(['bucket 1', 'lava_bucket 1'])
    island.set(FRONT, 'lava')
    expect(dispense(Array(9).fill('bucket 2')).sort()).toEqual(['bucket 1', ...Array(8).fill('bucket 2')])
    expect(island.items()).toEqual({ lava_bucket: 1 })
  })

  test('grows a crop with bone meal', () => {
    island.set(below(FRONT), 'farmland')
    island.set(FRONT, 'wheat')
    expect(dispense('bone_meal 2')).toEqual(['bone_meal 1'])
    expect(island.blockAt(FRONT).number('age')).toBeGreaterThanOrEqual(2)
  })

  test('shears a sheep once, and wears the shears out', () => {
    dispense('sheep_spawn_egg')
    const damage = () => island.dataAt(SPOT).items[0]?.components?.damage
    const keep = () => island.entities('sheep')[0].position.set(21.5, 100, 23.5)
    keep()
    dispense('shears')
    keep()
    pulse(scene, SPOT)
    expect([damage(), Object.keys(island.items())]).toEqual([1, [expect.stringMatching(/_wool$/)]])
    island.entities('sheep')[0].update(island.world, { sheared: false })
    keep()
    expect(dispense({ item: 'shears', count: 1, components: { damage: 237 } })).toEqual([])
  })

  test('dresses a player and an armour stand, but not a visitor', async () => {
    ola.standAt(IN_FRONT)
    expect([dispense('iron_boots'), ola.player.inventory.get(36)]).toEqual([[], stack('iron_boots')])
    ola.standAt(at(18.5, 100, 20.5))
    const kuba = await game.visitor('Kuba', ola)
    kuba.standAt(IN_FRONT)
    dispense('diamond_helmet')
    expect([kuba.player.inventory.get(39), slotsAt(island, SPOT)]).toEqual([null, []])
    await kuba.quit()
    dispense('armor_stand')
    dispense('golden_helmet')
    expect(island.entities('armor_stand')[0].equipment().head).toEqual(stack('golden_helmet'))
  })

  test('floats a boat on water, and throws it on land', () => {
    expect([dispense('oak_boat'), types()]).toEqual([[], ['item']])
    island.set(below(FRONT), 'water')
    expect([dispense('oak_boat'), types()]).toEqual([[], ['item', 'oak_boat']])
  })

  test('finishes an iron golem with a pumpkin', () => {
    island.fill(at(21, 101, 22), at(21, 101, 24), 'iron_block')
    island.set(FRONT, 'iron_block')
    expect([dispense('carved_pumpkin', { pos: at(20, 102, 23) }), types()]).toEqual([[], ['iron_golem']])
    expect(island.world.countOf('iron_block')).toBe(0)
  })

  test('places a shulker box with what it holds', () => {
    const container = [{ slot: 1, item: { id: 'diamond', count: 9 } }]
    expect(dispense({ item: 'red_shulker_box', count: 1, components: { container } })).toEqual([])
    expect([String(island.blockAt(FRONT)), slotsAt(island, FRONT)]).toEqual([
      'red_shulker_box[facing=up]',
      [null, 'diamond 9'],
    ])
    island.set(FRONT, 'air')
    expect(island.entities('item').map((item) => item.stack.components)).toEqual([{ container }])
  })

  test.each([
    'water_bucket',
    'lava_bucket',
    'powder_snow_bucket',
    'flint_and_steel',
    'shulker_box',
    'tnt',
    'armor_stand',
    'pig_spawn_egg',
  ])('at the edge of the build area keeps its %s, and puts nothing outside', async (item) => {
    const pos = at(game.recordOf(ola).size / 2 - 1, 100, 23)
    const outside = beside(pos, 'east')
    island.set(below(outside), 'stone')
    expect(dispense(item, { pos })).toEqual([`${item} 1`])
    expect([island.dataAt(pos).items[0], island.nameAt(outside), types()]).toEqual([stack(item), 'air', []])
    await expectConserved(game)
    await open()
  })

  test('pours nothing into a minion', () => {
    ola.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack('wyspa:minion/cobblestone/1'))
    ola.useOn(below(FRONT))
    expect([dispense('lava_bucket'), types()]).toEqual([['lava_bucket 1'], ['armor_stand']])
  })
})

test('what a world has no room for stays inside', async () => {
  const full = await workshop({ settings: { world: { maxEntities: 64, randomTickSpeed: 0 } } })
  full.island.set(SPOT, 'dispenser[facing=east]', holding('arrow 64'))
  for (let i = 0; i < 64; i++) pulse(full, SPOT)
  const left = full.island.dataAt(SPOT).items[0].count
  expect([left > 0, left + full.island.entities('arrow').length]).toEqual([true, 64])
})
