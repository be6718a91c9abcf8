import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { spillItems } from '../../../survival/entities/drops.ts'
import { above, at, below, beside, NATURE } from '../../../world/index.ts'
import { holding, load, potion, slotsAt, SPOT, stack, workshop } from './scene.ts'

const [TOP, EAST] = [above(SPOT), beside(SPOT, 'east')]

let game, ola, island
beforeAll(async () => void ({ game, ola, island } = await workshop()))
beforeEach(() => {
  ola.closeWindow()
  ola.hold(null)
  ola.standAt(at(20.5, 100, 19.5))
  island.fill(at(17, 100, 21), at(26, 104, 26), 'air')
  island.fill(at(17, 99, 21), at(26, 99, 26), 'stone')
  island.world.edit(NATURE, (edit) => island.entities('item').forEach((item) => edit.despawn(item)))
  game.tick(9)
})

const slots = (pos) => slotsAt(island, pos)
const drop = (pos, ...stacks) =>
  island.world.edit(NATURE, (edit) => spillItems(ola.player.game, edit, pos, stacks.map(stack), false))

describe('a hopper', () => {
  test('takes and passes on an item every 8 ticks', () => {
    island.set(EAST, 'barrel')
    island.set(TOP, 'chest', holding(null, 'coal 2', 'stick'))
    island.set(SPOT, 'hopper[facing=east]')
    const arrivals = [1, 2, 3].map((count) =>
      game.tickUntil(() => island.dataAt(EAST).items?.reduce((sum, each) => sum + (each?.count ?? 0), 0) === count, 20),
    )
    expect(arrivals).toEqual([9, 8, 8])
    expect([slots(TOP), slots(SPOT), slots(EAST)]).toEqual([[], [], ['coal 2', 'stick 1']])
  })

  test('in a line hands on after 7 ticks', () => {
    island.fill(SPOT, at(23, 100, 23), 'hopper[facing=east]')
    game.tick()
    island.set(SPOT, 'hopper[facing=east]', holding('coal'))
    expect([21, 22, 23].map((x) => game.tickUntil(() => slots(at(x, 100, 23)).length > 0, 20))).toEqual([1, 7, 7])
  })

  test('with nothing to do asks for no tick and no save, and wakes when there is room', () => {
    island.set(EAST, 'dropper', holding(...Array(9).fill('dirt 64')))
    island.set(SPOT, 'hopper[facing=east]', holding('coal', 'coal', 'coal', 'coal', 'coal'))
    drop(TOP, 'stick')
    game.tick(40)
    expect([island.world.waiting, island.items()]).toEqual([{ ticks: 0, updates: 0 }, { stick: 1 }])
    ola.useOn(EAST)
    ola.click({ type: 'shift', slot: 4 })
    game.tick()
    expect([slots(EAST)[4], slots(SPOT)[0], island.items()]).toEqual(['coal 1', 'stick 1', {}])
    expect(ola.client.slots[4]).toEqual(stack('coal'))
  })

  test('is locked by power, though others still fill and drain it', () => {
    island.set(beside(TOP, 'west'), 'redstone_block')
    island.set(above(TOP), 'chest', holding('coal 3'))
    island.set(TOP, 'hopper[facing=south]', holding('stick'))
    island.set(SPOT, 'hopper')
    game.tick(30)
    expect([String(island.blockAt(TOP)), slots(above(TOP)), slots(SPOT)]).toEqual([
      'hopper[enabled=false,facing=south]',
      ['coal 3'],
      ['stick 1'],
    ])
    island.set(beside(TOP, 'west'), 'air')
    game.tick(30)
    expect(slots(SPOT)).toEqual(['stick 1', 'coal 3'])
  })

  test.each([
    ['air', 1, {}],
    ['soul_sand', 2, {}],
    ['stone_slab', 2, {}],
    ['stone', 2, { coal: 40 }],
    ['chest', 2, { coal: 40 }],
  ])('under %s collects what it can reach', (lid, height, left) => {
    island.set(SPOT, 'hopper')
    island.set(TOP, lid)
    game.tick(2)
    drop(beside(SPOT, 'up', height), 'coal 40')
    game.tick(30)
    expect([island.items(), slots(SPOT)]).toEqual([left, left.coal ? [] : ['coal 40']])
  })

  test('collects the part of a stack that fits, and what water carries to it', () => {
    island.fill(at(17, 100, 22), at(21, 101, 24), 'glass')
    island.fill(at(18, 101, 23), TOP, 'air')
    island.set(SPOT, 'hopper', holding('dirt', 'dirt', 'dirt', 'dirt', 'coal 60'))
    island.set(at(18, 101, 23), 'water')
    game.tick(15)
    drop(at(18, 101, 23), 'coal 10')
    game.tick(80)
    expect([island.items(), slots(SPOT)[4]]).toEqual([{ coal: 6 }, 'coal 64'])
  })

  test('collects what a piston shoves onto its rim', () => {
    island.set(below(EAST), 'hopper')
    island.set(beside(SPOT, 'west'), 'stone')
    island.set(beside(SPOT, 'west', 2), 'piston[facing=east]')
    drop(SPOT, 'coal')
    game.tick(30)
    island.set(beside(SPOT, 'west', 3), 'redstone_block')
    game.tick(10)
    expect(slots(below(EAST))).toEqual(['coal 1'])
  })

  test('reaches both halves of a double chest, in the order of its window', () => {
    const [left, right] = [TOP, beside(TOP, 'east')]
    island.set(SPOT, 'hopper')
    island.set(left, 'chest[facing=north,type=left]')
    island.set(right, 'chest[facing=north,type=right]')
    island.set(left, 'chest[facing=north,type=left]')
    game.tick(9)
    load(ola, left, 'coal')
    game.tick()
    expect(slots(SPOT)).toEqual(['coal 1'])
    island.set(SPOT, 'air')
    island.set(right, 'chest[facing=north,type=right]', holding(...Array(26).fill('dirt 64')))
    island.set(above(left), 'hopper', holding('stick', 'bone'))
    game.tick(20)
    expect([slots(right)[26], slots(left)]).toEqual(['stick 1', ['bone 1']])
  })

  test('fills a furnace by its sides, and takes the output and the bucket', () => {
    island.set(TOP, 'furnace')
    island.set(above(TOP), 'hopper', holding('raw_iron 2'))
    island.set(beside(TOP, 'west'), 'hopper[facing=east]', holding('dirt', 'lava_bucket', 'coal 2'))
    island.set(SPOT, 'hopper')
    game.tick(420)
    expect([slots(SPOT), slots(TOP), slots(beside(TOP, 'west'))]).toEqual([
      ['bucket 1', 'iron_ingot 2'],
      [null, 'coal 2'],
      ['dirt 1'],
    ])
    expect(island.dataAt(TOP).used).toEqual([{ recipe: expect.stringContaining('iron_ingot'), times: 2 }])
  })

  test('feeds a composter from above only, and takes its bone meal', () => {
    island.set(TOP, 'composter')
    island.set(above(TOP), 'hopper', holding('dirt', 'pumpkin_pie 15'))
    island.set(beside(TOP, 'west'), 'hopper[facing=east]', holding('pumpkin_pie'))
    island.set(SPOT, 'hopper')
    game.tick(200)
    expect([slots(SPOT), slots(above(TOP)), slots(beside(TOP, 'west'))]).toEqual([
      ['bone_meal 2'],
      ['dirt 1'],
      ['pumpkin_pie 1'],
    ])
    expect(island.blockAt(TOP).number('level')).toBe(1)
  })

  test('serves a brewing stand by its sides', () => {
    island.set(TOP, 'brewing_stand')
    island.set(above(TOP), 'hopper', holding('dirt', 'nether_wart 2'))
    island.set(beside(TOP, 'west'), 'hopper[facing=east]', holding('sugar', 'blaze_powder 2', potion('water')))
    game.tick(430)
    island.set(SPOT, 'hopper')
    game.tick(20)
    expect(island.dataAt(SPOT).items.filter(Boolean)).toEqual([potion('awkward')])
    expect(slots(TOP)).toEqual([null, null, null, 'nether_wart 1', 'blaze_powder 1'])
  })

  test('fills a shulker box, which then drops once with its contents, and puts no box into it', () => {
    island.set(EAST, 'shulker_box')
    island.set(SPOT, 'hopper[facing=east]', holding('red_shulker_box', 'coal 2'))
    game.tick(30)
    expect(slots(SPOT)).toEqual(['red_shulker_box 1'])
    ola.hold('diamond_pickaxe')
    ola.dig(EAST)
    const container = [{ slot: 0, item: { id: 'coal', count: 2 } }]
    expect(island.entities('item').map((item) => item.stack)).toEqual([
      { item: 'shulker_box', count: 1, components: { container } },
    ])
  })

  test('has a window that follows it, and spills when broken', () => {
    island.set(TOP, 'barrel', holding('coal 2'))
    island.set(SPOT, 'hopper')
    ola.useOn(SPOT, 'north')
    expect([ola.client.window, ola.client.slots.length]).toEqual([
      { menu: 'hopper', title: { translate: 'container.hopper' } },
      41,
    ])
    game.tick(10)
    expect(ola.client.slots[0]).toEqual(stack('coal 2'))
    island.set(SPOT, 'air')
    game.tick()
    expect([ola.client.window, island.items()]).toEqual([undefined, { coal: 2 }])
  })
})

describe('a comparator reads', () => {
  function reading(block, data) {
    island.set(SPOT, block, data)
    return level()
  }
  function level() {
    island.set(EAST, 'comparator[facing=west]')
    island.set(beside(EAST, 'east'), 'redstone_wire')
    game.tick(4)
    return island.blockAt(beside(EAST, 'east')).number('power')
  }

  test.each([
    ['hopper', [], 0],
    ['hopper', ['coal'], 1],
    ['hopper', ['coal 22'], 1],
    ['hopper', ['coal 23'], 2],
    ['hopper', ['coal 41', 'stick', 'stick', 'stick', 'stick'], 2],
    ['hopper', ['coal 42', 'stick', 'stick', 'stick', 'stick'], 3],
    ['hopper', Array(5).fill('egg 16'), 15],
    ['dropper', ['shears'], 2],
    ['dispenser', Array(9).fill('coal 63'), 14],
    ['furnace', ['dirt 64'], 5],
    ['brewing_stand', [potion('water')], 3],
    ['chest', ['coal 64', 'coal 60'], 2],
    ['waxed_copper_chest', ['coal'], 1],
    ['barrel', ['coal 64', 'coal 59'], 1],
    ['lime_shulker_box', Array(27).fill('bow'), 15],
  ])('a %s with %j as %i', (block, stacks, expected) => {
    expect(reading(block, holding(...stacks))).toBe(expected)
  })

  test.each([
    ['composter[level=6]', 6],
    ['cake[bites=2]', 10],
    ['candle_cake', 14],
    ['respawn_anchor[charges=2]', 7],
    ['end_portal_frame[eye=true]', 15],
    ['beehive[honey_level=3]', 3],
  ])('%s as %i', (block, expected) => expect(reading(block)).toBe(expected))

  test('a double chest as a whole, and nothing of one that is held shut', () => {
    const other = beside(SPOT, 'west')
    island.set(other, 'chest[facing=north,type=left]')
    island.set(SPOT, 'chest[facing=north,type=right]')
    island.set(other, 'chest[facing=north,type=left]', holding(...Array(27).fill('bow')))
    expect(level()).toBe(8)
    island.set(above(other), 'stone')
    island.set(below(other), 'hopper')
    expect(level()).toBe(0)
  })
})
