import { describe, expect, test } from 'vitest'
import { at, centreOf } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { onStoneFloor } from '../support/scene.ts'

const row = (island, from, to, y = 100, z = 25) =>
  Array.from({ length: to - from + 1 }, (_, i) => island.blockAt(at(from + i, y, z)))
const levels = (...args) =>
  row(...args)
    .map((state) => state.properties.level ?? '.')
    .join('')
const names = (...args) => row(...args).map(({ name }) => name)

/** A trench along x at z 25, walled all round. */
function trench(island, from, to) {
  island.fill(at(from - 1, 100, 24), at(to + 1, 100, 26), 'stone')
  island.fill(at(from, 100, 25), at(to, 100, 25), 'air')
}

describe('flow', () => {
  test('water spreads 7 blocks, one every 5 ticks, and drains when its source goes', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 100, 25), 'water')
    game.tick(9)
    expect(levels(island, 25, 33)).toBe('01.......')
    game.tick(1)
    expect(levels(island, 25, 33)).toBe('012......')
    game.tick(100)
    expect(levels(island, 25, 33)).toBe('01234567.')
    expect(island.census(at(10, 100, 10), at(40, 100, 40))).toEqual({ water: 113 })
    island.set(at(25, 100, 25), 'air')
    game.tick(100)
    expect(island.census(at(10, 100, 10), at(40, 100, 40))).toEqual({})
  })

  test('lava spreads 3 blocks, one every 30 ticks', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 100, 25), 'lava')
    expect([29, 1, 30, 300].map((ticks) => (game.tick(ticks), levels(island, 25, 29)))).toEqual([
      '0....',
      '02...',
      '024..',
      '0246.',
    ])
  })

  test('water makes for a drop within 5 blocks, and only for that', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(30, 98, 25), 'stone')
    island.set(at(30, 99, 25), 'air')
    island.set(at(25, 100, 25), 'water')
    game.tick(100)
    expect([levels(island, 24, 31), levels(island, 30, 30, 99)]).toEqual(['.012345.', '8'])
    expect(island.census(at(10, 100, 10), at(40, 100, 40))).toEqual({ water: 6 })
  })

  test.each([
    ['water', 'stone', '000'],
    ['lava', 'stone', '020'],
    ['water', 'air', '010'],
  ])('two sources of %s with %s under the gap give %s', async (fluid, floor, result) => {
    const { game, island } = await onStoneFloor()
    trench(island, 25, 27)
    island.set(at(26, 98, 25), 'stone')
    island.set(at(26, 99, 25), floor)
    for (const x of [25, 27]) island.set(at(x, 100, 25), fluid)
    game.tick(100)
    expect(levels(island, 25, 27)).toBe(result)
  })

  test('water washes a torch away; a sign, a ladder and a slab hold it back', async () => {
    const { game, island } = await onStoneFloor()
    trench(island, 25, 28)
    island.set(at(26, 100, 25), 'torch')
    island.set(at(25, 100, 25), 'water')
    for (const block of ['oak_sign', 'ladder[facing=north]', 'oak_slab']) {
      island.set(at(27, 100, 25), block)
      game.tick(40)
      expect(levels(island, 25, 28)).toBe('01..')
    }
    expect(island.items()).toEqual({ torch: 1 })
  })

  test('nothing flows beyond the build area, from a source or a waterlogged slab', async () => {
    const { game, island } = await onStoneFloor()
    island.fill(at(54, 99, -20), at(70, 99, 20), 'stone')
    island.set(at(63, 100, -8), 'water')
    island.set(at(63, 100, 8), 'oak_slab[waterlogged=true]')
    game.tick(100)
    expect([levels(island, 61, 64, 100, -8), levels(island, 61, 62, 100, 8)]).toEqual(['210.', '21'])
    expect(island.census(at(64, 100, -20), at(70, 100, 20))).toEqual({})
    await expectConserved(game)
  })

  test('a flood that is too much for one tick takes longer, and ends the same', async () => {
    const { game, island } = await onStoneFloor({ settings: { world: { scheduledTicksPerTick: 20 } } })
    const wet = () => island.census(at(10, 100, 10), at(40, 100, 40)).water
    island.set(at(25, 100, 25), 'water')
    game.tick(40)
    expect(wet()).toBeLessThan(100)
    game.tick(200)
    expect(wet()).toBe(113)
  })

  test('a flow under way goes on after a restart', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 100, 25), 'lava')
    game.tick(35)
    const again = await game.restart()
    const ola = await again.join('Ola')
    again.tick(100)
    expect(levels(ola.island, 25, 29)).toBe('0246.')
  })
})

describe('lava and water', () => {
  test('the classic generator makes cobblestone again and again', async () => {
    const { game, ola, island } = await onStoneFloor()
    trench(island, 25, 28)
    island.set(at(26, 98, 25), 'stone')
    island.set(at(26, 99, 25), 'air')
    island.set(at(25, 100, 25), 'water')
    island.set(at(28, 100, 25), 'lava')
    ola.standAt(at(27.5, 101, 24.5))
    ola.hold('stone_pickaxe')
    for (let round = 0; round < 10; round++) {
      game.tick(35)
      expect(names(island, 25, 28)).toEqual(['water', 'water', 'cobblestone', 'lava'])
      ola.dig(at(27, 100, 25))
    }
    game.tick(40)
    expect(ola.count('cobblestone')).toBeGreaterThanOrEqual(5)
  })

  test('water turns a source into obsidian, and lava falling onto water makes stone', async () => {
    const { game, island } = await onStoneFloor()
    trench(island, 25, 27)
    island.set(at(27, 100, 25), 'lava')
    island.set(at(25, 100, 25), 'water')
    island.set(at(25, 102, 25), 'lava')
    game.tick(10)
    expect(names(island, 25, 27)).toEqual(['water', 'water', 'obsidian'])
    game.tick(55)
    expect(island.nameAt(at(25, 100, 25))).toBe('stone')
  })
})

describe('buckets', () => {
  const pos = at(22, 100, 20)
  const top = at(22.5, 100, 20.5)

  test.each(['water', 'lava'])('%s is poured where the player looks, and taken back', async (fluid) => {
    const { ola, island } = await onStoneFloor()
    ola.hold(`${fluid}_bucket`)
    ola.useItem(top)
    expect([island.nameAt(pos), ola.held.item]).toEqual([fluid, 'bucket'])
    ola.useItem(top)
    expect([island.nameAt(pos), ola.held.item]).toEqual(['air', `${fluid}_bucket`])
  })

  test('only sources are taken, one bucket of a stack at a time', async () => {
    const { game, ola, island } = await onStoneFloor()
    island.set(at(20, 100, 23), 'water')
    game.tick(60)
    ola.hold('bucket', 3)
    ola.useItem(top)
    expect(ola.count('bucket')).toBe(3)
    ola.useItem(at(20.5, 100.5, 23.5))
    expect([ola.count('bucket'), ola.count('water_bucket')]).toEqual([2, 1])
  })

  test('a click on a sign does not scoop the water behind it', async () => {
    const { ola, island } = await onStoneFloor()
    island.set(at(21, 100, 20), 'oak_sign')
    island.set(pos, 'water')
    ola.hold('bucket')
    ola.lookAt(centreOf(pos))
    const { yaw, pitch } = ola.player.body
    const click = { kind: 'useOn', hand: 'mainhand', pos: at(21, 100, 20), face: 'up', cursor: at(0.6, 1, 0.5) }
    ola.sneak()
    ola.act(click, { kind: 'useItem', hand: 'mainhand', yaw, pitch })
    expect(ola.held.item).toBe('bucket')
  })

  test('a slab takes water in and gives it back', async () => {
    const { ola, island } = await onStoneFloor()
    island.set(pos, 'oak_slab')
    ola.hold('water_bucket')
    expect([1, 2].map(() => (ola.useItem(centreOf(pos)), island.blockAt(pos).flag('waterlogged')))).toEqual([
      true,
      false,
    ])
    expect(ola.held.item).toBe('water_bucket')
  })

  test('a bucket refused at the edge of the build area stays full', async () => {
    const { ola, island } = await onStoneFloor()
    island.fill(at(62, 99, 0), at(64, 99, 0), 'stone')
    ola.standAt(at(62.5, 100, 0.5))
    ola.hold('lava_bucket')
    ola.useItem(at(64.5, 100, 0.5))
    expect([island.nameAt(at(64, 100, 0)), ola.held.item]).toEqual(['air', 'lava_bucket'])
    expect(ola.messages).toEqual(["That is outside the island's build area!"])
    await expectConserved(ola.game)
  })

  test('obsidian made by mistake gives its lava back once, after a restart too; placed obsidian does not', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(20, 100, 22), 'obsidian')
    island.set(pos, 'lava')
    island.set(at(23, 100, 20), 'water')
    island.set(at(23, 100, 20), 'air')
    const ola = await (await game.restart()).join('Ola')
    ola.hold('bucket', 3)
    for (const target of [centreOf(pos), centreOf(pos), at(20.5, 100.5, 22.5)]) ola.useItem(target)
    expect([ola.count('lava_bucket'), ola.island.nameAt(pos), ola.island.nameAt(at(20, 100, 22))]).toEqual([
      1,
      'air',
      'obsidian',
    ])
  })

  test('one click acts once, though the client goes on to try the off hand', async () => {
    const { ola, island } = await onStoneFloor()
    island.set(pos, 'lava')
    island.set(at(23, 100, 20), 'water')
    island.set(at(23, 100, 20), 'air')
    ola.hold('bucket')
    ola.player.inventory.setHeld('offhand', { item: 'dirt', count: 1 })
    ola.lookAt(centreOf(pos))
    const { yaw, pitch } = ola.player.body
    const steps = (hand) => [
      { kind: 'useOn', hand, pos, face: 'west', cursor: at(0, 0.5, 0.5) },
      { kind: 'useItem', hand, yaw, pitch },
    ]
    ola.act(...steps('mainhand'), ...steps('offhand'))
    expect([ola.count('lava_bucket'), ola.count('dirt')]).toEqual([1, 1])
  })
})

describe('ice', () => {
  test.each([
    ['stone', 'water'],
    ['air', 'air'],
    ['water', 'water'],
  ])('broken over %s leaves %s', async (floor, left) => {
    const { ola, island } = await onStoneFloor()
    island.set(at(22, 99, 20), floor)
    island.set(at(22, 100, 20), 'ice')
    ola.dig(at(22, 100, 20))
    expect([island.nameAt(at(22, 100, 20)), island.items()]).toEqual([left, {}])
  })

  test.each([
    [undefined, 'ice'],
    [4, 'ice'],
    [3, 'water'],
  ])('with a torch %s blocks away it ends as %s', async (distance, left) => {
    const { game, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 300 } } })
    island.set(at(25, 100, 25), 'ice')
    if (distance) island.set(at(25 + distance, 100, 25), 'torch')
    game.tick(200)
    expect(island.nameAt(at(25, 100, 25))).toBe(left)
  })
})
