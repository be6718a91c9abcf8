import { describe, expect, test } from 'vitest'
import { float, panic } from '../../../survival/mobs/goals/index.ts'
import { NODES_PER_TICK } from '../../../survival/mobs/paths/navigator.ts'
import { findPath } from '../../../survival/mobs/paths/search.ts'
import { at, NATURE } from '../../../world/index.ts'
import { stateOf } from '../../support/test-world.ts'
import { arena, dummy, NOON, setSky, spawn } from './scene.ts'

const adult = (ola, position) => spawn(ola, 'zombie', position, { baby: false }, { bare: true })
const slay = (ola, mob) => mob.hurt(ola.player.world, { type: 'player_attack', amount: 99, cause: ola.player.cause })
const marching = { tick: ({ mob }) => mob.navigator.steer(at(99, 0, mob.position.z)) }

describe('physics', () => {
  test('walking speed, steps, walls, cobwebs, ladders and climbing', async () => {
    const { game, ola, island } = await arena()
    const lane = (z, block, extras) => {
      if (block) island.set(at(13, 65, z), block)
      return spawn(ola, dummy({ ...marching, ...extras }), at(11.5, 65, z + 0.5))
    }
    island.fill(at(14, 65, 19), at(14, 72, 21), 'stone')
    island.fill(at(13, 65, 19), at(13, 72, 19), 'ladder[facing=west]')
    island.fill(at(14, 65, 13), at(20, 65, 13), 'stone')
    const [free, stairs, wall, web, ladder] = [
      lane(11),
      lane(13, 'oak_slab'),
      lane(15, 'stone'),
      lane(17, 'cobweb'),
      lane(19),
    ]
    const climber = lane(21, undefined, { climbsWalls: true })
    game.tick(40)
    const from = free.position.x
    game.tick(20)
    expect(free.position.x - from).toBeCloseTo(2.28, 1)
    expect(stairs.position.y).toBe(66)
    expect(wall.position).toMatchObject({ x: expect.closeTo(12.7), y: 65 })
    expect(web.position.x).toBeLessThan(13.6)
    expect(ladder.position.y).toBeGreaterThan(68)
    expect(climber.position.y).toBeGreaterThan(68)
  })

  test('falls, water, crowds and the void', async () => {
    const { game, ola, island } = await arena()
    const [spared, killed] = [22, 23].map((height, i) => spawn(ola, dummy(), at(12.5 + i * 2, 65 + height, 12.5)))
    const fluttering = spawn(ola, dummy({ fallsSlowly: true }), at(16.5, 75, 12.5))
    const lost = spawn(ola, dummy(), at(50, -100, 50))
    island.fill(at(30, 65, 30), at(34, 69, 34), 'stone')
    island.fill(at(31, 65, 31), at(33, 69, 33), 'water')
    const swimmer = spawn(ola, dummy({ goals: () => [float()] }), at(31.5, 65, 31.5))
    const sinker = spawn(ola, dummy(), at(33.5, 67, 33.5))
    island.set(at(18, 65, 32), 'water')
    const drifter = spawn(ola, dummy(), at(19.5, 65, 32.5))
    const pair = [0, 0].map(() => spawn(ola, dummy(), at(35.5, 65, 15.5)))
    game.tick(40)
    expect([spared.health, killed.health]).toEqual([1, 0])
    expect(fluttering.position.y).toBeGreaterThan(69)
    expect(island.world.entities.has(lost)).toBe(false)
    game.tick(80)
    expect(fluttering).toMatchObject({ health: 20, onGround: true })
    expect(swimmer.eyes.y).toBeGreaterThan(70)
    expect(sinker.position.y).toBe(65)
    expect(drifter.position.x).toBeGreaterThan(24)
    expect(pair[0].position.distanceTo(pair[1].position)).toBeGreaterThan(0.6)

    island.set(at(12, 64, 12), 'air')
    game.tick(10)
    expect(spared.position.y).toBeLessThan(65)
  })
})

describe('paths', () => {
  test('what a walker crosses, and what it stops at', async () => {
    const { island } = await arena()
    const walker = { span: 1, height: 1.95, avoidsWater: false }
    const cases = [
      // A line across the whole floor: its blocks from y 64 up, and whether it is crossed.
      [['stone', 'stone'], true],
      [['stone', 'stone', 'stone'], false],
      [['stone', 'oak_fence'], false],
      [['stone', 'oak_fence_gate[facing=east,open=true]'], true],
      [['stone', 'oak_fence_gate[facing=east]'], false],
      [['stone', 'air', 'stone', 'stone'], false],
      [['stone', 'white_carpet'], true],
      [['air'], false],
      [['magma_block'], false],
      [['netherrack', 'fire'], false],
      [['oak_trapdoor[open=true]'], true],
    ]
    const crosses = (world, who = walker) =>
      findPath(world, who, at(18.5, 65, 20.5), at(22.5, 65, 20.5), 400).points.at(-1)?.x === 22.5
    const across = (blocks) => {
      const states = blocks.map(stateOf)
      return { blockAt: (pos) => (pos.x === 20 && states[pos.y - 64]) || island.blockAt(pos) }
    }
    const door = (open) => ['stone', `oak_door[open=${open}]`, `oak_door[half=upper,open=${open}]`, 'stone']
    cases.push(
      [door(true), true],
      [door(false), false],
      [['lava'], false],
      [['sand', 'cactus'], false],
      [['water'], true],
    )
    for (const [blocks, expected] of cases) expect(crosses(across(blocks)), blocks.join(' ')).toBe(expected)
    expect(crosses(across(['water']), { ...walker, avoidsWater: true })).toBe(false)
    expect(crosses(across(['stone', 'air', 'stone', 'stone']), { ...walker, height: 0.975 })).toBe(true)

    const descends = (height) => {
      island.fill(at(30, 65, 30), at(30, 64 + height, 30), 'stone')
      return findPath(island.world, walker, at(30.5, 65 + height, 30.5), at(33.5, 65, 30.5), 400).points.length > 0
    }
    expect([descends(3), descends(4)]).toEqual([true, false])
    expect(findPath(island.world, walker, at(12.5, 65, 12.5), at(90, 65, 90), 50).work).toBe(50)
  })

  test('searches beyond a tick’s budget wait, and all get their turn', async () => {
    const { game, ola } = await arena()
    const mobs = Array.from({ length: 8 }, (_, i) => spawn(ola, dummy(), at(12.5, 65, 12.5 + i * 2)))
    game.tick(3)
    for (const mob of mobs) mob.navigator.goTo(at(90, 65, mob.position.z))
    const walking = () => mobs.filter(({ position }) => position.x !== 12.5).length
    game.tick()
    expect(walking()).toBe(Math.ceil(NODES_PER_TICK / 400))
    game.tick(4)
    expect(walking()).toBe(8)
    game.tick(320)
    expect(mobs.map(({ position }) => [Math.round(position.x / 4), position.y])).toEqual(mobs.map(() => [10, 65]))
  })
})

describe('goals', () => {
  test('a zombie comes round a fence and over a step, and hits once a second by the difficulty', async () => {
    const { game, ola, island } = await arena({ settings: { server: { difficulty: 'normal' } } })
    const { body } = ola.player
    island.fill(at(20, 65, 21), at(20, 65, 29), 'oak_fence')
    island.fill(at(22, 65, 10), at(22, 65, 40), 'stone')
    const zombie = adult(ola, at(16.5, 65, 25.5))
    game.tickUntil(() => body.health < 20, 400)
    expect(body.lastBlow.damage).toMatchObject({ type: 'mob_attack', attacker: zombie })
    expect(body.health).toBe(17)
    expect(zombie.traits().aggressive).toBe(true)
    const first = body.lastBlow.age
    await game.console('difficulty hard')
    game.tickUntil(() => body.lastBlow.age > first, 40)
    expect(body.lastBlow).toMatchObject({ age: first + 20, damage: { amount: 4.5 } })
    ola.player.setGameMode('creative')
    game.tick(6)
    expect([zombie.target, zombie.traits().aggressive]).toEqual([undefined, false])
  })

  test('walls hide a player, until a blow rallies every zombie near', async () => {
    const { game, ola, island } = await arena()
    island.fill(at(20, 65, 10), at(20, 68, 40), 'stone')
    const zombies = [adult(ola, at(15.5, 65, 25.5)), adult(ola, at(15.5, 65, 15.5))]
    game.tick(60)
    expect(zombies.map(({ target }) => target)).toEqual([undefined, undefined])
    const { body, cause } = ola.player
    zombies[0].hurt(island.world, { type: 'arrow', amount: 1, cause, attacker: body })
    game.tick(5)
    expect(zombies.map(({ target }) => target === body)).toEqual([true, true])
  })

  test('a wound sets off panic', async () => {
    const { game, ola, island } = await arena()
    const mob = spawn(ola, dummy({ goals: () => [panic(1.25)] }), at(20.5, 65, 20.5))
    game.tick(5)
    mob.hurt(island.world, { type: 'cactus', amount: 1, cause: NATURE })
    expect(game.tickUntil(() => mob.position.distanceTo(at(20.5, 65, 20.5)) > 1, 60)).toBeGreaterThan(0)
  })

  test('the sun burns those with no roof, helmet, water or rain', async () => {
    const { game, ola, island } = await arena({ dayTime: NOON })
    const undead = (x) => spawn(ola, dummy({ burnsByDay: true }), at(x + 0.5, 65, 12.5))
    island.set(at(14, 68, 12), 'stone')
    island.fill(at(29, 65, 11), at(31, 65, 13), 'stone')
    island.set(at(30, 65, 12), 'water')
    game.tick()
    const mobs = [undead(12), undead(14), undead(16), undead(30)]
    mobs[2].equip({ head: { item: 'iron_helmet', count: 1 } })
    game.tick(150)
    expect(mobs.map(({ health }) => health < 20)).toEqual([true, false, false, false])
    setSky(island, { weather: { kind: 'rain', until: 99_999 } })
    game.tick(40)
    expect(mobs[0].fireTicks).toBe(0)
  })
})

describe('saves', () => {
  const spoils = (island) => ({
    items: island.items(),
    points: island.entities('experience_orb').reduce((sum, orb) => sum + orb.save().points * orb.save().count, 0),
  })

  test('loot and experience come once, though a restart falls within the death', async () => {
    const { game, ola, island } = await arena()
    const zombies = [0, 1, 2, 3, 4].map((i) => adult(ola, at(12.5 + i, 65, 12.5)))
    game.tick(2)
    for (const zombie of zombies) slay(ola, zombie)
    expect(slay(ola, zombies[0]).landed).toBe(false)
    const dropped = spoils(island)
    expect(dropped).toMatchObject({ items: { rotten_flesh: expect.any(Number) }, points: 25 })
    game.tick(5)
    const again = await game.restart()
    const back = await again.join('Ola')
    expect(back.island.entities('zombie').map(({ health }) => health)).toEqual([0, 0, 0, 0, 0])
    again.tick(20)
    expect(back.island.entities('zombie')).toEqual([])
    expect(spoils(back.island)).toEqual(dropped)
  })

  test('a name tag is the owner’s to use, and the mob comes back as it was', async () => {
    const { game, ola, island } = await arena()
    const kuba = await game.visitor('Kuba', ola)
    const zombie = spawn(ola, 'zombie', at(27.5, 65, 25.5), { baby: true })
    zombie.equip({ mainhand: { item: 'iron_shovel', count: 1 } })
    for (const who of [kuba, ola]) {
      who.hold('name_tag', 1, { custom_name: who.player.name })
      who.useEntity(zombie)
    }
    expect([kuba.count('name_tag'), ola.count('name_tag')]).toEqual([1, 0])
    zombie.hurt(island.world, { type: 'magic', amount: 3, cause: NATURE })
    const again = await game.restart()
    const [loaded] = (await again.join('Ola')).island.entities('zombie')
    expect(loaded).toMatchObject({ uuid: zombie.uuid, health: 17, persistent: true, height: 0.975 })
    expect(loaded.traits()).toMatchObject({ customName: 'Ola', baby: true })
    expect(loaded.equipment().mainhand.item).toBe('iron_shovel')
  })

  test('wandering asks for a save only every 200 ticks', async () => {
    const { game, ola, island } = await arena({ settings: { world: { randomTickSpeed: 0 } } })
    ola.player.setGameMode('creative')
    const zombies = [0, 1, 2, 3, 4, 5].map((i) => adult(ola, at(15.5 + i * 3, 65, 20.5)))
    game.tick(20)
    const { world } = island
    world.capture()
    let saves = 0
    for (let i = 0; i < 400; i++) {
      world.step()
      if (world.capture()) saves++
    }
    expect(zombies.some(({ position }) => position.z !== 20.5)).toBe(true)
    expect(saves).toBeOneOf([1, 2])
  })
})
