import { beforeAll, describe, expect, test } from 'vitest'
import { lootOf } from '../../../survival/blocks/destroy.ts'
import { above, ADMIN, at, below, NATURE, place, remove } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { testGame } from '../../support/game.ts'
import { positionsBetween, stateOf } from '../../support/test-world.ts'

const SPOT = at(32, 100, 32)
const FOUR = at(33, 100, 33)
const STILL = { world: { randomTickSpeed: 0 } }

async function garden(settings = STILL) {
  const game = await testGame({ seed: 7, settings })
  const ola = await game.owner('Ola')
  return { game, ola, island: ola.island }
}

/** Calls a block's hook as nature. What it applies is returned, and with `dry` left undone. */
function hook({ ola }, name, pos, { dry = false, ticks = 0 } = {}) {
  const { game, world } = ola.player
  const state = world.blockAt(pos)
  let changes = []
  const verdict = world.edit(NATURE, (real) => {
    const apply = (batch) => ((changes = batch), dry ? real.checkAll(batch) : real.apply(batch))
    const edit = Object.assign(Object.create(real), { apply })
    return game.behaviourOf(state)[name]({ game, world, edit, pos, state }, ticks)
  })
  return { verdict, changes }
}

/** What the first feeding that makes a tree puts down, or nothing after that many. */
function feed(scene, pos = SPOT, { dry = false, tries = 60 } = {}) {
  while (tries-- > 0) {
    const { changes } = hook(scene, 'boneMeal', pos, { dry })
    if (changes.length > 1) return changes
  }
  return []
}

const named = (changes, pattern) => changes.filter(({ state }) => pattern.test(state.name))
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length
const ready = (plant) => (/sapling|propagule/.test(plant) ? `${plant}[stage=1]` : plant)

/** Within four standard deviations. */
function expectShare(hits, times, chance) {
  expect(Math.abs(hits - times * chance)).toBeLessThanOrEqual(4 * Math.sqrt(times * chance * (1 - chance)))
}

describe('on a lawn', () => {
  let scene
  beforeAll(async () => void (scene = await garden()))

  let lawn = []
  function clearLawn(soil = 'grass_block') {
    const { island, game } = scene
    island.world.edit(ADMIN, (edit) => edit.apply(lawn.map(({ pos }) => remove(pos))))
    lawn = []
    island.fill(at(22, 99, 22), at(42, 99, 42), soil)
    island.fill(SPOT, FOUR, 'air')
    game.tick()
  }

  function build(from, to, block) {
    const changes = positionsBetween(from, to).map((pos) => place(pos, stateOf(block)))
    scene.island.fill(from, to, block)
    lawn.push(...changes)
  }

  function grow() {
    const changes = feed(scene)
    lawn.push(...changes)
    return changes
  }

  // The plant, how many, the range of logs in any tree, and of the mean of leaves and of plants given back.
  test.each([
    ['oak_sapling', 1, [4, 50], [55, 90], [2.3, 4.8]],
    ['birch_sapling', 1, [5, 7], [54, 58], [2.1, 3.5]],
    ['spruce_sapling', 1, [5, 8], [40, 75], [1.8, 4]],
    ['jungle_sapling', 1, [4, 12], [54, 58], [1, 1.9]],
    ['acacia_sapling', 1, [5, 12], [65, 85], [2.8, 4.7]],
    ['cherry_sapling', 1, [6, 26], [180, 320], [9, 16]],
    ['azalea', 1, [6, 9], [50, 90], [2.3, 4.7]],
    ['mangrove_propagule', 1, [2, 50], [150, 500], [3, 20]],
    ['spruce_sapling', 4, [49, 113], [140, 330], [7, 17]],
    ['jungle_sapling', 4, [37, 150], [170, 330], [4, 9]],
    ['dark_oak_sapling', 4, [24, 70], [100, 150], [4.5, 8]],
    ['pale_oak_sapling', 4, [24, 70], [100, 150], [4.5, 8]],
  ])('%s x %i grows, keeps its leaves and pays back', (plant, count, logs, leaves, givenBack) => {
    const { game, island, ola } = scene
    clearLawn()
    island.fill(SPOT, count === 4 ? FOUR : SPOT, ready(plant))
    const trees = Array.from({ length: 25 }, () => feed(scene, SPOT, { dry: true }))
    const site = { game: ola.player.game, world: island.world }
    const offspring = (tree) =>
      named(tree, /_leaves|propagule/)
        .flatMap((block) =>
          lootOf({ ...site, ...block, state: block.state.has('age') ? block.state.with({ age: 4 }) : block.state }),
        )
        .filter(({ item }) => item.endsWith(plant))
    const expectWithin = (value, [least, most]) => expect(Math.min(most, Math.max(least, value))).toBe(value)
    for (const tree of trees) expectWithin(named(tree, /_log$/).length, logs)
    expectWithin(mean(trees.map((tree) => named(tree, /_leaves$/).length)), leaves)
    expectWithin(mean(trees.map((tree) => offspring(tree).length)), givenBack)

    const tree = grow()
    game.tick(10)
    expect(tree.filter(({ pos, state }) => island.blockAt(pos) !== state)).toEqual([])
    expect(
      named(tree, /_leaves$/).filter(({ state }) => state.number('distance') > 6 || state.flag('persistent')),
    ).toEqual([])
    expect(island.census(SPOT, FOUR)[plant]).toBeUndefined()
    expect(island.items()).toEqual({})
  })

  test.each([
    ['oak_sapling', SPOT, 'dirt', []],
    ['azalea', SPOT, 'rooted_dirt', ['flowering_azalea_leaves']],
    ['spruce_sapling', FOUR, 'podzol', []],
    ['jungle_sapling', FOUR, 'dirt', ['vine']],
    ['mangrove_propagule', SPOT, 'grass_block', ['mangrove_roots', 'moss_carpet', 'vine']],
  ])('%s leaves its mark', (plant, corner, soil, extras) => {
    clearLawn()
    scene.island.fill(SPOT, corner, plant)
    expect(grow().map(({ state }) => state.name)).toEqual(expect.arrayContaining(extras))
    expect(scene.island.nameAt(below(corner))).toBe(soil)
  })

  test.each([
    ['red_mushroom', 45],
    ['brown_mushroom', 45],
  ])('%s becomes huge two times in five', (mushroom, cap) => {
    clearLawn('mycelium')
    scene.island.set(SPOT, mushroom)
    const grown = Array.from({ length: 300 }, () => feed(scene, SPOT, { dry: true, tries: 1 })).filter(
      ({ length }) => length > 0,
    )
    expectShare(grown.length, 300, 0.4)
    expect([4, 5, 6, 8, 10, 12]).toEqual(expect.arrayContaining(grown.map((it) => named(it, /stem/).length)))
    const huge = grow()
    expect(named(huge, /_block$/)).toHaveLength(cap)
    expect(huge.filter(({ pos, state }) => scene.island.blockAt(pos) !== state)).toEqual([])
  })

  test('bone meal works 45% of the time, and one oak in ten is fancy', () => {
    clearLawn()
    scene.island.set(SPOT, 'oak_sapling[stage=1]')
    const trees = Array.from({ length: 700 }, () => feed(scene, SPOT, { dry: true, tries: 1 })).filter(
      ({ length }) => length > 0,
    )
    expectShare(trees.length, 700, 0.45)
    const isPlain = (tree) => named(tree, /leaves/).length <= 62
    expectShare(trees.filter((tree) => !isPlain(tree)).length, trees.length, 0.1)
  })

  test.each([
    ['birch_sapling', 'under a roof', at(32, 105, 32), 'glass'],
    ['birch_sapling', 'beside a wall', at(33, 101, 32), 'cobblestone'],
    ['birch_sapling', 'under placed leaves', at(32, 103, 32), 'oak_leaves[persistent=true]'],
    ['dark_oak_sapling', 'alone', at(40, 100, 40), 'stone'],
    ['red_mushroom', 'under a roof', at(32, 104, 32), 'stone'],
  ])('%s does not grow %s', (plant, _, pos, block) => {
    clearLawn('podzol')
    build(pos, pos, block)
    scene.island.set(SPOT, plant)
    expect([grow(), scene.island.nameAt(SPOT)]).toEqual([[], plant])
  })

  test("leaves grow round a player's blocks", () => {
    clearLawn()
    const before = ['chest', 'dirt', 'poppy', 'oak_leaves[persistent=true]', 'glass', 'torch']
    const spots = before.map((_, level) => at(34, 101 + level, 32))
    before.forEach((block, level) => build(spots[level], spots[level], block))
    scene.island.set(SPOT, 'birch_sapling')
    expect(grow()).not.toEqual([])
    expect(spots.map((pos) => scene.island.nameAt(pos))).toEqual(before.map((block) => stateOf(block).name))
  })

  test('a felled tree lets its leaves go', () => {
    clearLawn()
    scene.island.set(SPOT, 'birch_sapling')
    const tree = grow()
    for (const { pos } of named(tree, /_log$/)) scene.island.set(pos, 'air')
    scene.game.tick(10)
    expect(new Set(named(tree, /leaves/).map(({ pos }) => scene.island.blockAt(pos).number('distance')))).toEqual(
      new Set([7]),
    )
  })

  test('mangrove roots turn mud muddy, and find no hold over the void', () => {
    clearLawn('mud')
    build(at(22, 98, 22), at(42, 98, 42), 'stone')
    scene.island.set(SPOT, 'mangrove_propagule')
    expect(named(grow(), /muddy/).length).toBeGreaterThanOrEqual(4)
    scene.island.set(at(-30, 99, -30), 'dirt')
    scene.island.set(at(-30, 100, -30), 'mangrove_propagule')
    expect(feed(scene, at(-30, 100, -30))).toEqual([])
  })

  test('fed mangrove leaves bear a propagule, which ripens and then rests', () => {
    const [leaves, fruit] = [at(-40, 100, 40), at(-40, 99, 40)]
    scene.island.set(leaves, 'mangrove_leaves[persistent=true]')
    expect([hook(scene, 'boneMeal', leaves).verdict, hook(scene, 'boneMeal', leaves).verdict]).toEqual([
      { ok: true },
      undefined,
    ])
    for (const name of ['boneMeal', 'randomTick']) hook(scene, name, fruit)
    expect(scene.island.blockAt(fruit).properties).toMatchObject({ hanging: true, age: 2 })
    for (const name of ['boneMeal', 'randomTick']) hook(scene, name, fruit)
    expect(hook(scene, 'boneMeal', fruit).verdict).toBeUndefined()
  })

  test.each(['birch_sapling', 'red_mushroom'])(
    'at the edge no block appears outside, and the %s stays',
    async (plant) => {
      const { island, ola } = scene
      const edge = at(63, 100, 0)
      island.set(below(edge), 'podzol')
      island.set(edge, plant)
      const verdicts = Array.from({ length: 30 }, () => hook(scene, 'boneMeal', edge).verdict)
      expect(verdicts).toContainEqual({ ok: false, reason: 'outside-build-area' })
      expect(island.census(at(55, 99, -8), at(72, 120, 8))).toEqual({ podzol: 1, [plant]: 1 })
      expect(ola.count(plant)).toBe(0)
      await expectConserved(ola.game)
      scene = await garden()
    },
  )
})

test('the owner can feed a sapling, and a visitor cannot', async () => {
  const { game, ola, island } = await garden()
  const kuba = await game.visitor('Kuba', ola)
  island.fill(at(30, 99, 30), at(36, 99, 36), 'dirt')
  island.set(SPOT, 'birch_sapling')
  for (const player of [kuba, ola]) {
    player.standAt(at(35.5, 100, 32.5))
    player.hold('bone_meal', 30)
    for (let i = 0; i < 30 && island.nameAt(SPOT) === 'birch_sapling'; i++) {
      player.useOn(SPOT)
      game.tick(4)
    }
    if (player === kuba) expect([island.blockAt(SPOT), kuba.count('bone_meal')]).toEqual([stateOf('birch_sapling'), 30])
  }
  expect(island.nameAt(SPOT)).toBe('birch_log')
  expect(ola.count('bone_meal')).toBeLessThanOrEqual(28)
})

describe('with time', () => {
  /** Saplings far enough apart not to shade each other. */
  function orchard(island, y = 100) {
    const spots = positionsBetween(at(0, y, 0), at(7, y, 7)).map(({ x, z }) => at(8 + x * 6, y, 8 + z * 6))
    for (const pos of spots) {
      island.set(below(pos), 'dirt')
      island.set(pos, 'birch_sapling')
    }
    return spots
  }

  const grownOf = (island, spots) => spots.filter((pos) => island.nameAt(pos) === 'birch_log').length

  test('a sapling takes 14 random ticks on average, which is 16 minutes', async () => {
    const { game, island } = await garden({ world: { randomTickSpeed: 512 } })
    const spots = orchard(island)
    let waited = 0
    game.tickUntil(
      () => ((waited += spots.length - grownOf(island, spots)), grownOf(island, spots) === spots.length),
      2000,
    )
    const minutes = ((waited / spots.length) * (512 / 3)) / 1200
    expect(Math.abs(minutes - 15.9)).toBeLessThan((4 * 11.3) / Math.sqrt(spots.length))
  })

  test('at night it needs a torch', async () => {
    const scene = await garden()
    const { game, island } = scene
    island.world.edit(ADMIN, (edit) => edit.setSky({ dayTime: 18_000 }))
    island.fill(below(SPOT), below(FOUR), 'dirt')
    island.set(SPOT, 'birch_sapling')
    const wait = () => {
      game.tick(2)
      for (let i = 0; i < 150 && island.nameAt(SPOT) === 'birch_sapling'; i++) hook(scene, 'randomTick', SPOT)
      return island.blockAt(SPOT)
    }
    expect(wait()).toBe(stateOf('birch_sapling'))
    island.set(FOUR, 'torch')
    expect(wait().name).toBe('birch_log')
  })

  test('saplings make up for the daylight of the time away', async () => {
    const { game, island } = await garden({})
    const spots = orchard(island)
    await game.parts.shutDown()
    game.now += 30 * 60_000
    const again = await game.crash()
    const ola = await again.join('Ola')
    await ola.command('island home')
    again.tick(20)
    const steps = (30 * 1200 * 0.58 * 3) / 4096 / 7
    expectShare(grownOf(ola.island, spots), spots.length, 1 - Math.exp(-steps) * (1 + steps))
  })

  test('under a roof only a lit one does', async () => {
    const { game, island } = await garden({})
    const [lit, dark] = [SPOT, at(-32, 100, 32)]
    for (const { x, y, z } of [lit, dark]) {
      island.fill(at(x - 3, y - 1, z - 3), at(x + 3, y + 9, z + 3), 'dirt')
      island.fill(at(x - 2, y, z - 2), at(x + 2, y + 8, z + 2), 'air')
      island.set(at(x, y, z), 'birch_sapling')
    }
    island.set(FOUR, 'torch')
    await game.parts.shutDown()
    game.now += 600 * 60_000
    const again = await game.crash()
    const ola = await again.join('Ola')
    await ola.command('island home')
    again.tick(20)
    expect([ola.island.nameAt(above(lit)), ola.island.blockAt(dark)]).toEqual(['birch_log', stateOf('birch_sapling')])
  })
})
