import { describe, expect, onTestFinished, test } from 'vitest'
import { spawnList } from '../../../data/index.ts'
import { mobsIn } from '../../../survival/mobs/census.ts'
import { MOBS } from '../../../survival/mobs/definitions.ts'
import { isSpawnGround } from '../../../survival/mobs/spawning/ground.ts'
import { spawnCategory } from '../../../survival/mobs/spawning/natural.ts'
import { isSlimeChunk, isSlimeGround } from '../../../survival/mobs/spawning/rules.ts'
import { at, NATURE, Random } from '../../../world/index.ts'
import { hasAnswerKeys, vanillaFiles } from '../../support/answer-keys.ts'
import { stateOf } from '../../support/test-world.ts'
import { buildFarm } from './farm.ts'
import { arena, dummy, MIDNIGHT, NOON, setSky, spawn } from './scene.ts'

function settleLight({ game, island }) {
  game.tick()
  game.tickUntil(() => island.world.lightSettled)
}

/** For one test, these kinds are bare bodies under the default rules, so that the figures are the algorithm's alone. */
function useDummies(types, extras) {
  for (const type of types) {
    const real = MOBS.get(type)
    MOBS.set(type, dummy({ type, ...extras }))
    onTestFinished(() => void (real ? MOBS.set(type, real) : MOBS.delete(type)))
  }
}

/** Runs only the spawning of so many ticks. Unless they are to `stay`, mobs are taken away as they come. */
function harvest({ ola, island: { world } }, rounds, { category = 'monster', cap = 70, stay = false } = {}) {
  const seen = new Set(mobsIn(world))
  const born = []
  world.edit(NATURE, (edit) => {
    for (let i = 0; i < rounds; i++) {
      spawnCategory(ola.player.game, edit, category, cap)
      for (const mob of mobsIn(world).filter((each) => !seen.has(each))) {
        born.push(mob)
        seen.add(mob)
        if (!stay) edit.despawn(mob)
      }
    }
  })
  return born
}

/** A roofed floor of 2 x 2 chunks with its feet at `y`, from -48 to -17 in x and z. Ola waits 40 blocks from it. */
function darkRoom(scene, y) {
  scene.island.fill(at(-48, y - 1, -48), at(-17, y + 2, -17), 'stone')
  scene.island.fill(at(-47, y, -47), at(-18, y + 1, -18), 'air')
  scene.island.set(at(23, y - 1, -32), 'glass')
  scene.ola.standAt(at(23.5, y, -31.5))
  settleLight(scene)
}

/** Vanilla's mean yield of one start in that room's open layer, when every pack is of four and always fits. */
function yieldOfStart(random, samples) {
  const inside = (value) => value >= 1 && value <= 30
  let total = 0
  for (let sample = 0; sample < samples; sample++) {
    const start = [random.int(0, 31), random.int(0, 31)]
    const taken = new Set()
    for (let pack = 0; pack < 3 && start.every(inside); pack++) {
      // Slimes are a fifth of the list, and never come here; an enderman is too tall.
      if (random.chance(110 / 515)) continue
      let place = start
      for (let i = 0; i < 4 && taken.size < 4; i++) {
        place = place.map((value) => value + random.int(0, 5) - random.int(0, 5))
        if (place.every(inside)) taken.add(String(place))
      }
    }
    total += taken.size
  }
  return total / samples
}

describe('natural spawning', () => {
  test('comes at vanilla’s rate, which falls with the height of the roof', async () => {
    useDummies(['zombie', 'skeleton', 'creeper', 'spider', 'witch', 'enderman'])
    useDummies(['slime'], { spawnsAt: () => false })
    const perStart = yieldOfStart(new Random(5), 3000)
    for (const [y, rounds] of [
      [-60, 1200],
      [60, 20_000],
    ]) {
      const scene = await arena({ dayTime: NOON, floor: 'glass' })
      darkRoom(scene, y)
      const born = harvest(scene, rounds)
      const heights = y + 3 + 64 + 1
      expect(born.length / ((rounds * 4 * perStart) / heights)).toSatisfy((ratio) => ratio > 0.85 && ratio < 1.15)
      for (const type of ['zombie', 'skeleton', 'creeper', 'spider']) {
        expect(born.filter((mob) => mob.type === type).length / born.length, type).toBeCloseTo(0.25, 0.8)
      }
    }
  })

  test('needs darkness, distance and the build area', async () => {
    const scene = await arena({ floor: 'glass' })
    const { ola, island } = scene
    island.fill(at(40, -62, -8), at(79, -62, 8), 'stone')
    island.set(at(30, -62, 0), 'glass')
    island.set(at(60, -61, 8), 'torch')
    ola.standAt(at(30.5, -61, 0.5))
    settleLight(scene)
    const born = harvest(scene, 1500).filter(({ type }) => type !== 'slime')
    expect(born.length).toBeGreaterThan(10)
    for (const { position } of born) {
      expect(position.distanceTo(ola.player.body.position)).toBeGreaterThan(24)
      expect(position.x).toBeLessThan(64)
      expect(island.world.blockLightAt(position.floored())).toBe(0)
    }
    setSky(island, { dayTime: NOON })
    expect(harvest(scene, 300).filter(({ type }) => type !== 'slime')).toEqual([])
    setSky(island, { dayTime: MIDNIGHT })
    ola.standAt(at(30.5, 70, 0.5))
    expect(harvest(scene, 300).filter(({ position }) => position.y < 0)).toEqual([])

    const ground = (floor, room = 'air') => {
      const states = [floor, room, 'air'].map(stateOf)
      return isSpawnGround(ola.player.game, { blockAt: ({ y }) => states[y] }, at(0, 1, 0))
    }
    for (const floor of ['stone', 'oak_slab[type=top]', 'soul_sand']) expect(ground(floor), floor).toBe(true)
    for (const floor of [
      'oak_slab',
      'glass',
      'oak_leaves',
      'oak_trapdoor[half=top]',
      'oak_fence',
      'water',
      'bedrock',
    ]) {
      expect(ground(floor), floor).toBe(false)
    }
    for (const room of ['water', 'rail', 'oak_button', 'stone']) expect(ground('stone', room), room).toBe(false)
  })

  test('fills the cap, obeys maxMobs, and stops when switched off or in peaceful', async () => {
    const scene = await arena({ dayTime: NOON, settings: { mobs: { monsterCap: 7, maxMobs: 9 } } })
    const { game, ola, island } = scene
    island.world.conditions.mobSpawning = false
    darkRoom(scene, -60)
    game.tick(30)
    expect(mobsIn(island.world)).toEqual([])
    island.world.conditions.mobSpawning = true
    game.tick(60)
    expect(mobsIn(island.world)).toHaveLength(7)
    for (const mob of mobsIn(island.world)) mob.persistent = true
    game.tick(60)
    expect(mobsIn(island.world)).toHaveLength(9)
    expect(() => spawn(ola, 'zombie', at(20, 65, 20))).toThrow('too-many-mobs')
    await game.console('difficulty peaceful')
    game.tick(30)
    expect(mobsIn(island.world)).toEqual([])
  })

  test('animals come on lit grass, in a desert too, and only wild ones fill their cap', async () => {
    useDummies(['cow', 'pig', 'sheep', 'chicken'], { category: 'animal' })
    const scene = await arena({ floor: 'glass' })
    const { ola, island } = scene
    island.world.conditions.biome = 'desert'
    island.fill(at(-48, -62, -48), at(-17, -62, -33), 'grass_block')
    island.fill(at(-48, -62, -32), at(-17, -62, -17), 'dirt')
    ola.standAt(at(10, -61, -32))
    for (let i = 0; i < 12; i++)
      spawn(ola, 'cow', at(12.5 + i, 65, 12.5), undefined, { reason: i % 2 ? 'egg' : 'spawner' })
    settleLight(scene)
    const born = harvest(scene, 200, { category: 'animal', cap: 10, stay: true })
    expect(born).toHaveLength(10)
    expect(born.every(({ position, category }) => position.z < -32 && category === 'animal')).toBe(true)
  })

  test('a pasture of 5 x 5 at the island’s height gets animals within minutes, under a tree too', async () => {
    useDummies(['cow', 'pig', 'sheep', 'chicken'], { category: 'animal' })
    const scene = await arena({ floor: 'glass' })
    scene.island.fill(at(-40, 64, -40), at(-36, 64, -36), 'grass_block')
    scene.island.fill(at(-40, 69, -40), at(-36, 69, -36), 'oak_leaves[persistent=true]')
    settleLight(scene)
    const triesInTenHours = 1800
    const born = harvest(scene, triesInTenHours, { category: 'animal', cap: 10 })
    expect(born.filter(({ position }) => position.x < -30).length).toBeGreaterThan(60)
  })

  test('slimes keep to one chunk in ten below height 40, and to swamps', async () => {
    const { island } = await arena()
    const { world } = island
    const chunks = Array.from({ length: 1000 }, (_, i) => [i % 40, Math.floor(i / 40)])
    const slimy = chunks.filter(([x, z]) => isSlimeChunk(world, x, z))
    expect(slimy.length).toSatisfy((count) => count > 70 && count < 130)
    const plain = chunks.find(([x, z]) => !isSlimeChunk(world, x, z))
    const comes = ([x, z], y) => {
      const site = { world, pos: at(x * 16, y, z * 16), random: new Random(1), reason: 'natural' }
      return Array.from({ length: 100 }).some(() => isSlimeGround(site))
    }
    expect([comes(slimy[0], 39), comes(slimy[0], 40), comes(plain, 39), comes(plain, 65)]).toEqual([
      true,
      false,
      false,
      false,
    ])
    island.world.conditions.biome = 'swamp'
    expect([comes(plain, 65), comes(plain, 70)]).toEqual([true, false])
  })

  test.skipIf(!hasAnswerKeys)('the lists are the game’s', async () => {
    const lines = (entries) => entries.map(({ type, weight, min, max }) => `${type} ${weight} ${min} ${max}`).sort()
    const theirs = (entries) =>
      lines(entries.map((each) => ({ ...each, type: each.type.slice(10), min: each.minCount, max: each.maxCount })))
    const biomes = [...(await vanillaFiles())].filter(([path]) => path.startsWith('worldgen/biome/'))
    expect(biomes.length).toBeGreaterThan(60)
    for (const [path, { spawners }] of biomes) {
      const biome = path.split('/').at(-1)
      expect(lines(spawnList(biome, 'monster')), biome).toEqual(theirs(spawners.monster))
      const farm = theirs(spawners.creature).filter((line) => /^(cow|pig|sheep|chicken) /.test(line))
      if (farm.length >= 4) expect(lines(spawnList(biome, 'animal')), biome).toEqual(farm)
    }
  })
})

test('monsters despawn at once beyond 128 blocks, and gradually beyond 32', async () => {
  const { game, ola, island } = await arena()
  ola.player.setGameMode('creative')
  island.fill(at(-30, 64, 10), at(-20, 64, 20), 'stone')
  island.set(at(-100, 64, -100), 'stone')
  const make = (position) => spawn(ola, 'zombie', position)
  const [near, far, named] = [make(at(25.5, 65, 20.5)), make(at(-99.5, 65, -99.5)), make(at(-99.5, 65, -99.5))]
  named.persistent = true
  const lonely = Array.from({ length: 30 }, (_, i) => make(at(-28.5 + (i % 6), 65, 12.5 + Math.floor(i / 6))))
  const left = (mobs) => mobs.filter((mob) => island.world.entities.has(mob)).length
  island.fill(at(-101, 64, -101), at(-99, 64, -99), 'stone')
  game.tick(4)
  expect([left([far]), left([named])]).toEqual([0, 1])
  game.tick(590)
  expect(left(lonely)).toBe(30)
  game.tick(560)
  expect(left(lonely)).toSatisfy((count) => count >= 7 && count <= 23)
  expect(left([near, named])).toBe(2)
})

test('a dark-room farm yields loot at the foot of its shaft', async () => {
  const { game, ola, island } = await arena({ dayTime: NOON, floor: 'glass', settings: { mobs: { monsterCap: 30 } } })
  ola.standAt(buildFarm(island, at(-32, -60, -32)))
  const loot = () => Object.values(island.items()).reduce((sum, count) => sum + count, 0)
  game.tickUntil(() => loot() >= 8, 3000)
  expect(island.census(at(-32, -60, -32), at(-31, -36, -31))).toEqual({ oak_wall_sign: 4 })
  expect(island.entities('item').filter(({ position }) => position.y > -55)).toEqual([])
  expect(ola.player.body.health).toBe(20)
})

describe('eggs, spawners and /summon', () => {
  test('an egg is the owner’s to use, within the build area, and only if its mob is simulated', async () => {
    const { game, ola, island } = await arena()
    const kuba = await game.visitor('Kuba', ola)
    island.set(at(27, 65, 25), 'oak_fence')
    for (const who of [kuba, ola]) {
      who.hold('zombie_spawn_egg', 2)
      who.useOn(at(27, 65, 25))
    }
    expect([kuba.held.count, ola.held.count]).toEqual([2, 1])
    const [zombie, ...others] = island.entities('zombie')
    expect([zombie.position.y, others]).toEqual([66.5, []])
    ola.useEntity(zombie)
    expect([ola.held, island.entities('zombie')[1].state]).toEqual([null, { baby: true }])

    ola.hold('warden_spawn_egg')
    ola.useOn(at(25, 64, 27))
    expect([ola.held.count, ola.player.warnedOf.has('warden_spawn_egg')]).toEqual([1, true])
    island.fill(at(63, 64, 0), at(64, 64, 0), 'stone')
    ola.standAt(at(63.5, 65, 0.5))
    ola.hold('zombie_spawn_egg')
    ola.useOn(at(64, 64, 0))
    expect([ola.held.count, mobsIn(island.world).length]).toEqual([1, 2])
  })

  test('a spawner takes its mob from an egg, keeps it, and works by the spec’s figures', async () => {
    const first = await arena()
    const pos = at(25, 65, 28)
    first.island.set(pos, 'spawner')
    const kuba = await first.game.visitor('Kuba', first.ola)
    kuba.hold('zombie_spawn_egg')
    kuba.useOn(pos)
    expect([first.island.dataAt(pos), kuba.held.count]).toEqual([{}, 1])
    first.ola.hold('zombie_spawn_egg')
    first.ola.useOn(pos)
    first.ola.standAt(at(25.5, 65, 11.5))
    await kuba.quit()
    const game = await first.game.restart()
    const ola = await game.join('Ola')
    const { island } = ola
    expect([island.dataAt(pos), ola.held]).toEqual([{ mob: 'zombie' }, null])
    ola.player.setGameMode('creative')
    const count = () => island.entities('zombie').length
    game.tick(60)
    expect(count()).toBe(0)

    ola.standAt(at(25.5, 65, 14.5))
    game.tickUntil(() => count() > 0, 60)
    const batch = count()
    expect(batch).toBeLessThanOrEqual(4)
    expect(game.tickUntil(() => count() > batch, 860)).toBeGreaterThanOrEqual(200)

    for (let i = 0; i < 6; i++) spawn(ola, 'zombie', at(23.5 + i, 65, 27.5))
    const crowd = count()
    island.set(pos, 'spawner', { mob: 'zombie' })
    game.tick(60)
    expect(count()).toBe(crowd)
  })

  test('/summon takes level 2, and explains what it cannot do', async () => {
    const { game, ola, island } = await arena()
    await ola.command('summon zombie')
    expect(mobsIn(island.world)).toEqual([])
    await game.console('op Ola')
    expect(await ola.command('summon minecraft:zombie 12 65 12')).toEqual(['Summoned: entity.minecraft.zombie.'])
    expect(island.entities('zombie')[0].position).toMatchObject({ x: expect.closeTo(12.5, 0), y: 65 })
    expect(await ola.command('summon warden')).toEqual(['This server cannot summon warden.'])
    expect((await ola.command('summon zombi'))[0]).toContain('Unknown mob: zombi')
    await ola.command('summon zombie 1000 65 0')
    expect(mobsIn(island.world)).toHaveLength(1)
  })
})
