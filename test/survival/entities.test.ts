import { describe, expect, test } from 'vitest'
import { spillItems } from '../../survival/entities/drops.ts'
import { at, NATURE, stackOf } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

const spill = ({ game, world }, pos, ...stacks) =>
  world.edit(NATURE, (edit) => spillItems(game.parts.realm.game, edit, pos, stacks, false))

describe('dropped items', () => {
  test('fall, come to rest, stop causing saves, and vanish after 6,000 ticks', async () => {
    const { game, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
    spill(island, at(30, 110, 30), stackOf('dirt'))
    game.tick(100)
    expect(island.entities('item')[0].position.y).toBeCloseTo(100, 6)
    island.world.capture()
    for (let i = 0; i < 5899; i++) island.world.step()
    expect([island.items(), island.world.capture()]).toEqual([{ dirt: 1 }, undefined])
    game.tick()
    expect(island.items()).toEqual({})
  })

  test('are picked up after 10 ticks, or 40 if thrown', async () => {
    const { game, ola, island } = await onStoneFloor()
    spill(island, at(20, 100, 20), stackOf('dirt'))
    expect(game.tickUntil(() => ola.count('dirt') === 1)).toBe(10)
    ola.look(0, 90)
    ola.send({ kind: 'dropHeld', all: true })
    expect(game.tickUntil(() => ola.client.intents.length === 0 && ola.count('dirt') === 1)).toBe(40)
  })

  test('only what fits is picked up', async () => {
    const { game, ola, island } = await onStoneFloor()
    ola.give('dirt', 36 * 64 - 3)
    spill(island, at(20, 100, 20), stackOf('dirt', 10), stackOf('sand'))
    game.tick(20)
    expect([ola.count('dirt'), island.items()]).toEqual([36 * 64, { dirt: 7, sand: 1 }])
  })

  test('merge when alike, up to a full stack', async () => {
    const { game, island } = await onStoneFloor()
    const named = { ...stackOf('dirt'), components: { custom_name: 'x' } }
    spill(island, at(30, 100, 30), stackOf('dirt', 30), stackOf('dirt', 30), stackOf('dirt', 40), named)
    game.tick(100)
    expect(
      island
        .entities('item')
        .map(({ stack }) => stack.count)
        .sort(),
    ).toEqual([1, 40, 60])
  })

  test('float up in water, ride its current, and burn in lava unless they are netherite', async () => {
    const { game, island } = await onStoneFloor()
    island.fill(at(11, 100, 11), at(13, 103, 13), 'glass')
    island.fill(at(12, 100, 12), at(12, 102, 12), 'water')
    island.set(at(12, 103, 12), 'air')
    island.set(at(30, 100, 30), 'water')
    island.set(at(35, 100, 14), 'lava')
    game.tick(40)
    spill(island, at(12, 100, 12), stackOf('stick'))
    spill(island, at(31, 100, 30), stackOf('apple'))
    spill(island, at(35, 100, 14), stackOf('diamond'), stackOf('netherite_ingot'))
    game.tick(400)
    const [stick, apple] = island.entities('item')
    expect(island.items()).toEqual({ stick: 1, apple: 1, netherite_ingot: 1 })
    expect(stick.position.y).toBeGreaterThan(102.4)
    expect(apple.position.x).toBeGreaterThan(36)
  })

  test('come out of a block that forms round them, and fall when their floor goes', async () => {
    const { game, island } = await onStoneFloor()
    spill(island, at(30, 100, 30), stackOf('dirt'))
    game.tick(40)
    island.fill(at(29, 100, 29), at(31, 100, 31), 'stone')
    game.tick(40)
    expect(island.entities('item')[0].position.y).toBeCloseTo(101, 6)
    island.fill(at(29, 99, 29), at(31, 100, 31), 'air')
    game.tick(300)
    expect(island.items()).toEqual({})
  })
})

describe('falling blocks', () => {
  test('a column of sand falls when its support goes, and lands whole, across a restart', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 120, 25), 'dirt')
    island.fill(at(25, 121, 25), at(25, 125, 25), 'sand')
    island.set(at(25, 120, 25), 'air')
    game.tick(15)
    expect(island.entities('falling_block')).toHaveLength(5)
    const again = await game.restart()
    const ola = await again.join('Ola')
    again.tick(80)
    expect([ola.island.census(at(25, 100, 25), at(25, 104, 25)), ola.island.items()]).toEqual([{ sand: 5 }, {}])
  })

  test.each([
    ['torch', { sand: 1 }],
    ['oak_slab', { sand: 1 }],
    ['water', {}],
  ])('sand that lands in %s drops %j', async (block, drops) => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 100, 25), block)
    island.set(at(25, 105, 25), 'sand')
    game.tick(40)
    expect([island.nameAt(at(25, 100, 25)), island.items()]).toEqual([drops.sand ? block : 'sand', drops])
  })

  test('sand over the void is lost', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(50, 64, 50), 'sand')
    game.tick(300)
    expect([island.world.entities.size, island.census(at(50, -64, 50), at(50, 64, 50))]).toEqual([1, {}])
  })

  test('concrete powder sets where it meets water', async () => {
    const { game, island } = await onStoneFloor()
    island.set(at(25, 100, 25), 'water')
    island.set(at(25, 104, 25), 'red_concrete_powder')
    game.tick(40)
    expect(island.nameAt(at(25, 100, 25))).toBe('red_concrete')
  })
})

describe('leaves', () => {
  test('decay more than 6 steps from a log; placed ones stay', async () => {
    const { game, ola, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
    island.fill(at(21, 105, 25), at(29, 105, 25), 'oak_leaves')
    island.set(at(20, 105, 25), 'oak_log')
    ola.hold('oak_leaves')
    ola.useOn(at(22, 99, 20))
    game.tick(20)
    const again = await game.restart({ settings: { world: { randomTickSpeed: 300 } } })
    const after = (await again.join('Ola')).island
    again.tick(200)
    expect([after.nameAt(at(26, 105, 25)), after.census(at(21, 105, 25), at(29, 105, 25))]).toEqual([
      'oak_leaves',
      { oak_leaves: 6 },
    ])
    expect(after.nameAt(at(22, 100, 20))).toBe('oak_leaves')
  })

  test.each([1, 2, 3, 4, 5, 6])('the starter tree leaves a sapling on the island (seed %i)', async (seed) => {
    const { game, island } = await onStoneFloor({ seed, settings: { world: { randomTickSpeed: 300 } } })
    game.tick(100)
    expect(island.census(at(-3, 65, -3), at(3, 71, 3)).oak_leaves).toBe(37)
    island.fill(at(0, 65, -1), at(0, 70, -1), 'air')
    game.tick(400)
    expect(island.census(at(-3, 65, -3), at(3, 71, 3)).oak_leaves).toBeUndefined()
    expect(island.items().oak_sapling).toBeGreaterThanOrEqual(1)
  })
})
