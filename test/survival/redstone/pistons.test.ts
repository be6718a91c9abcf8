import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { blockState } from '../../../data/index.ts'
import { spillItems } from '../../../survival/entities/drops.ts'
import { reactionOf } from '../../../survival/redstone/pistons/reactions.ts'
import { ADMIN, at, beside, place } from '../../../world/index.ts'
import { dummy, spawn } from '../mobs/scene.ts'
import { expectConserved } from '../../support/conservation.ts'
import { cell, clear, openBench } from './bench.ts'

const [PISTON, STICKY] = ['piston[facing=east]', 'sticky_piston[facing=east]']

let bench, game, ola, island, row, read, names
const open = async () => void ({ game, ola, island, row, read, names } = bench = await openBench())
beforeAll(open)
beforeEach(() => void clear(bench))

/** Powers the piston at `pos` from behind, or stops. */
function power(on, ticks = 3, pos = cell(0)) {
  island.set(beside(pos, 'west'), on ? 'redstone_block' : 'air')
  game.tick(ticks)
}

describe('a stroke', () => {
  test('starts in the next tick and lands two later, both ways', () => {
    row([STICKY, 'dirt'])
    const film = (on) => (power(on, 0), [1, 2, 3].map(() => (game.tick(), names(3).join(' '))))
    const out = 'sticky_piston moving_piston moving_piston'
    expect(film(true)).toEqual([out, out, 'sticky_piston piston_head dirt'])
    const back = 'moving_piston moving_piston air'
    expect(film(false)).toEqual([back, back, 'sticky_piston dirt air'])
  })

  test('is shown after what came before it and ahead of its own changes, and its landing a tick late', () => {
    row([PISTON, 'dirt'])
    const told = () => ola.client.events.splice(0).flatMap(({ kind }) => (/^block(s|Action)$/.test(kind) ? kind : []))
    power(true, 1)
    expect(bench.saw('blockAction')).toMatchObject([{ pos: cell(0), action: 0, value: 5 }])
    expect(told()).toEqual(['blocks', 'blockAction', 'blocks'])
    expect([1, 2, 3].map(() => (game.tick(), told()))).toEqual([[], [], ['blocks']])
  })

  test.each([
    [12, true],
    [13, false],
  ])('with %i blocks: %s', (count, extended) => {
    row([PISTON, ...Array(count).fill('dirt')])
    power(true)
    expect([read(cell(0), 'extended'), island.world.countOf('moving_piston')]).toEqual([extended, 0])
    expect(names(15).filter((name) => name === 'dirt')).toHaveLength(count)
  })

  test.each(['obsidian', 'bedrock', 'chest', 'furnace', 'anvil', 'oak_sign', 'spawner'])(
    'is stopped by %s',
    (block) => {
      row([PISTON, 'dirt', block])
      power(true)
      expect(names(3)).toEqual(['piston', 'dirt', block])
    },
  )

  test.each([
    ['pumpkin', { pumpkin: 1 }],
    ['torch', { torch: 1 }],
    ['repeater', { repeater: 1 }],
    ['short_grass', {}],
  ])('breaks %s', (block, items) => {
    island.set(cell(2, -1), 'dirt')
    row([PISTON, 'dirt', block])
    power(true)
    expect([names(4), { ...island.items(), wheat_seeds: undefined }]).toEqual([
      ['piston', 'piston_head', 'dirt', 'air'],
      items,
    ])
  })

  test.each([0, 1])('breaks a door at half %i into one item', (y) => {
    bench.build('oak_door', cell(1))
    island.set(cell(0, y), PISTON)
    power(true, 3, cell(0, y))
    expect([island.items(), island.world.countOf('oak_door')]).toEqual([{ oak_door: 1 }, 0])
  })

  test.each([[[]], [[{ slot: 3, item: { id: 'diamond', count: 5 } }]]])(
    'breaks a shulker box of %j into one item',
    (container) => {
      row([PISTON])
      const components = container.length > 0 ? { container } : undefined
      ola.hold('shulker_box', 1, components)
      ola.useOn(cell(1, -1))
      power(true)
      expect(island.entities('item').map(({ stack }) => stack)).toEqual([{ item: 'shulker_box', count: 1, components }])
    },
  )

  test('treats each kind of block as clients do', () => {
    const kinds = {
      moves:
        'stone white_carpet rail oak_fence_gate end_rod sea_lantern observer note_block sand piston cobblestone_wall',
      slides: 'red_glazed_terracotta',
      breaks: 'melon sugar_cane cactus oak_leaves water red_bed lantern jack_o_lantern zombie_head decorated_pot snow',
      stays: 'piston_head moving_piston hopper white_banner daylight_detector nether_portal grindstone crying_obsidian',
    }
    for (const [reaction, blocks] of Object.entries(kinds))
      expect(blocks.split(' ').filter((name) => reactionOf(blockState(name)) !== reaction)).toEqual([])
  })

  test.each([
    [PISTON, 'dirt'],
    [STICKY, 'red_glazed_terracotta'],
  ])('%s leaves %s behind', (piston, block) => {
    row([piston, block])
    power(true)
    power(false)
    expect(names(3).slice(1)).toEqual(['air', block])
  })

  test.each([
    [1, ['air', 'dirt']],
    [2, ['air', 'dirt']],
    [3, ['dirt', 'air']],
  ])('a sticky piston after a pulse of %i ticks', (ticks, expected) => {
    row([STICKY, 'dirt'])
    power(true, ticks)
    power(false)
    expect(names(3)).toEqual(['sticky_piston', ...expected])
  })

  test("an observer's pulses make a sticky piston a toggle", () => {
    row(['observer[facing=west]', STICKY, 'dirt'])
    const toggle = (block) => (island.set(cell(-1), block), game.tick(8), names(4).indexOf('dirt'))
    expect(['stone', 'air', 'stone'].map(toggle)).toEqual([3, 2, 3])
  })

  test('power above it counts, once a neighbour changes; power in front does not', () => {
    row([PISTON, 'redstone_block'])
    game.tick(3)
    island.set(cell(-1, 1), 'redstone_block')
    game.tick(3)
    expect(read(cell(0), 'extended')).toBe(false)
    island.set(cell(0, 0, 1), 'glass')
    game.tick(3)
    expect(read(cell(0), 'extended')).toBe(true)
  })

  test('slime takes its neighbours along, but not honey, terracotta or what cannot move', () => {
    row([STICKY, 'slime_block'], cell(0, 1))
    const around = { up: 'dirt', north: 'honey_block', south: 'obsidian', down: 'red_glazed_terracotta' }
    for (const [side, block] of Object.entries(around)) island.set(beside(cell(1, 1), side), block)
    const left = () => Object.keys(around).filter((side) => island.blockAt(beside(cell(1, 1), side)).isAir)
    power(true, 3, cell(0, 1))
    expect([left(), island.nameAt(cell(2, 2))]).toEqual([['up'], 'dirt'])
    power(false, 3, cell(0, 1))
    expect([left(), island.nameAt(cell(2, 2))]).toEqual([[], 'air'])
  })

  test('what lands is dry, fits its neighbours, falls, and if an observer fires', () => {
    row([PISTON, 'observer[facing=up]', 'oak_fence[waterlogged=true]', 'sand'])
    island.set(cell(4, -1), 'air')
    power(true)
    expect([read(cell(3), 'waterlogged'), read(cell(3), 'west')]).toEqual([false, true])
    expect(bench.trace(cell(2), 'powered', 4)).toBe('.##.')
    expect(island.entities('falling_block')).toHaveLength(1)
  })

  test.each([
    ['base', 0, 'survival', { piston: 1 }],
    ['head', 1, 'survival', { piston: 1 }],
    ['head', 1, 'creative', {}],
  ])('mining the %s (%i) in %s takes both parts', async (_, x, mode, items) => {
    row([PISTON])
    power(true)
    await game.console(`gamemode ${mode} Ola`)
    ola.dig(cell(x))
    await game.console('gamemode survival Ola')
    expect([names(2), island.items()]).toEqual([['air', 'air'], items])
  })

  test('water does not wash away a block on its way', () => {
    row([PISTON, 'diamond_block'])
    island.set(cell(2, 1), 'water')
    game.tick(3)
    power(true)
    expect([island.nameAt(cell(2)), island.items()]).toEqual(['diamond_block', {}])
  })

  test('a block that is destroyed on its way drops once', () => {
    row([PISTON, 'diamond_block'])
    power(true, 1)
    island.fill(cell(1), cell(2), 'air')
    game.tick(3)
    expect([names(3), island.items()]).toEqual([['air', 'air', 'air'], { diamond_block: 1, piston: 1 }])
  })
})

describe('entities', () => {
  test('are pushed along, lifted, and thrown by slime', () => {
    row([PISTON, 'dirt'])
    row(['piston[facing=up]', '', '', 'piston[facing=up]'], cell(6))
    island.set(cell(9, 1), 'slime_block')
    const [pushed, lifted, thrown] = [cell(2.5, 0, 0.5), cell(6.5, 1, 0.5), cell(9.5, 2, 0.5)].map((pos) =>
      spawn(ola, dummy(), pos),
    )
    for (const x of [0, 6, 9]) power(true, 0, cell(x))
    game.tick(6)
    expect(pushed.box[0]).toBeCloseTo(cell(3).x, 1)
    expect(lifted.position.y).toBe(cell(0, 2).y)
    expect(thrown.position.y).toBeGreaterThan(cell(0, 6).y)
  })

  test.each([[[]], [['dirt']]])('an item is swept ahead of the head and %j', (load) => {
    row([PISTON, ...load])
    const start = cell(1 + load.length)
    island.world.edit(ADMIN, (edit) => spillItems(ola.player.game, edit, start, [{ item: 'bone', count: 1 }], false))
    game.tick(15)
    power(true, 10)
    expect(island.entities('item')[0].box[0]).toBeCloseTo(start.x + 1, 1)
  })

  test('a player whose client lifts them is not put back', () => {
    row(['piston[facing=up]'])
    ola.standAt(cell(0.5, 1, 0.5))
    ola.client.teleports.length = 0
    power(true, 1)
    for (const y of [1.51, 2.01, 2]) ola.move(cell(0.5, y, 0.5))
    expect([ola.client.teleports, ola.position.y]).toEqual([[], cell(0, 2).y])
  })
})

describe('the gate', () => {
  test('scenario: a row at the edge of the build area does not move', async () => {
    const edge = game.recordOf(ola).size / 2
    const start = at(edge - 4, 100, 0)
    row([PISTON, 'dirt', 'dirt'], start)
    power(true, 3, start)
    expect(names(5, start)).toEqual(['piston', 'piston_head', 'dirt', 'dirt', 'air'])
    power(false, 3, start)
    row(['', 'dirt'], start)
    ola.client.events.length = 0
    power(true, 3, start)
    expect([names(5, start), bench.saw('blockAction')]).toEqual([['piston', 'dirt', 'dirt', 'dirt', 'air'], []])
    island.fill(beside(start, 'west'), at(edge, 100, 0), 'air')
    await expectConserved(game)
    await open()
  })

  test('nothing is pushed through the top of the world', () => {
    island.set(at(20, 318, 20), 'piston[facing=up]')
    island.set(at(20, 319, 20), 'dirt')
    power(true, 3, at(20, 318, 20))
    expect(read(at(20, 318, 20), 'extended')).toBe(false)
    island.fill(at(19, 318, 20), at(20, 319, 20), 'air')
  })

  test('a piston on the move counts towards the limit, and moves at the limit', () => {
    row([STICKY, PISTON])
    row([PISTON, PISTON], cell(6))
    power(true, 0)
    bench.build('piston', cell(10))
    bench.build('piston', cell(10))
    expect([island.nameAt(cell(2)), island.nameAt(cell(10))]).toEqual(['moving_piston', 'air'])
    expect(ola.warnings.at(-1)).toMatch(/limit of pistons \(4\)/)
    game.tick()
    power(false)
    expect(names(3)).toEqual(['sticky_piston', 'piston', 'air'])
  })

  test('scenario: points are exact in every tick of 100 moves', async () => {
    const points = () => game.recordOf(ola).points.blocks
    row([STICKY, 'diamond_block'])
    island.set(cell(-1), 'lever[face=floor]')
    game.tick(20)
    const [before, seen] = [points(), new Set()]
    for (let move = 0; move < 100; move++) {
      bench.click(cell(-1))
      for (let tick = 0; tick <= move % 4; tick++) seen.add((game.tick(), points()))
    }
    game.tick(3)
    expect([...seen]).toEqual([before])
    expect(island.census(cell(0), cell(4))).toEqual({ sticky_piston: 1, diamond_block: 1 })
    island.fill(cell(1), cell(2), 'air')
    game.tick()
    expect(points()).toBeLessThan(before)
    await expectConserved(game)
    await open()
  })

  test('it takes leave to break and to open containers to place a piston or TNT', async () => {
    const ala = await game.member('Ala', ola)
    const places = (item) => {
      island.set(cell(4), 'air')
      bench.build(item, cell(4), { by: ala })
      return island.nameAt(cell(4)) === item
    }
    const items = ['dirt', 'piston', 'sticky_piston', 'tnt']
    expect(items.map(places)).toEqual([true, true, true, true])
    game.change(ola, { permissions: { 'member.containers': false } })
    expect(items.map(places)).toEqual([true, false, false, false])
    await ala.quit()
  })

  test.each(['wyspa:incubator', 'wyspa:minion/cobblestone/1'])('scenario: nothing is pushed into %s', async (item) => {
    ola.give(item)
    ola.useOn(cell(2, -1))
    expect(island.entities('armor_stand')).toHaveLength(1)
    row([PISTON, 'dirt'])
    island.set(cell(2, 0, -1), 'piston[facing=south]')
    power(true, 0, cell(2, 0, -1))
    power(true)
    expect([names(3), read(cell(2, 0, -1), 'extended')]).toEqual([['piston', 'dirt', 'air'], false])
    await expectConserved(game)
    await open()
  })

  test('scenario: who placed a block, and that it drops nothing, go with it through a restart in mid-move', async () => {
    await open()
    bench.build('piston', cell(0), { look: 'west' })
    bench.build('cobblestone', cell(1))
    const cobblestone = blockState('cobblestone')
    island.world.edit(ADMIN, (edit) =>
      edit.apply([
        place(cell(2), cobblestone, { origin: 'generated' }),
        place(cell(3), cobblestone, { mark: 'no_drop' }),
      ]),
    )
    power(true, 1)
    const count = island.world.countOf('cobblestone')
    expect(names(5)).toEqual(['piston', ...Array(4).fill('moving_piston')])
    const after = await bench.restart()
    const { world } = after.island
    after.game.tick(2)
    expect([2, 3, 4].map((x) => world.originAt(cell(x)) ?? world.markAt(cell(x)))).toEqual([
      'placed',
      'generated',
      'no_drop',
    ])
    expect([world.originAt(cell(1)), world.countOf('cobblestone')]).toEqual([undefined, count])

    const deeds = []
    after.game.parts.skyblock.happened.on(({ deed }) => deed && deeds.push(deed))
    after.ola.standAt(cell(2.5, 0, 2.5))
    after.ola.hold('iron_pickaxe')
    expect([2, 3].map((x) => (after.ola.dig(cell(x)), deeds.splice(0)))).toEqual([[], ['mine']])
    await expectConserved(after.game)
    await open()
  })
})
