import { describe, expect, test } from 'vitest'
import { mobsIn } from '../../../survival/mobs/census.ts'
import { spawnCategory } from '../../../survival/mobs/spawning/natural.ts'
import { isSlimeChunk } from '../../../survival/mobs/spawning/rules.ts'
import { strikeLightning } from '../../../survival/sky/lightning.ts'
import { ADMIN, at, NATURE } from '../../../world/index.ts'
import { socketGame } from '../../support/socket-game.ts'
import { arena, MIDNIGHT, NOON, setSky, spawn } from './scene.ts'

const MONSTERS = ['zombie', 'skeleton', 'creeper', 'spider', 'enderman', 'witch', 'slime']
const FAR_CORNER = at(39.5, 65, 39.5)

/** The arena on normal difficulty, where Ola can be hurt and does not heal. */
async function ring({ mobs, ...options } = {}) {
  const settings = { server: { difficulty: 'normal' }, world: { randomTickSpeed: 0 }, mobs }
  const scene = await arena({ ...options, settings })
  scene.ola.act({ kind: 'loaded' })
  scene.ola.player.hunger.food = 10
  return { ...scene, world: scene.island.world, body: scene.ola.player.body }
}

const slay = ({ player }, mob) =>
  mob.hurt(player.world, { type: 'player_attack', amount: 999, cause: player.cause, attacker: player.body })
const ignored = ({ player }) => player.setGameMode('creative')
const here = (mob, { world }) => world.entities.has(mob)
const experienceOn = (island) => island.entities('experience_orb').length
const gapBetween = (a, b) => a.position.distanceTo(b.position)

async function rejoin(game, how = 'restart') {
  const again = await game[how]()
  const ola = await again.join('Ola')
  if (ola.player.world === again.lobby.world) await ola.command('island home')
  return { game: again, ola, island: ola.island }
}

/** A room one block wide and three high, with walls of glass. */
function cell(island, { x, y, z }, height = 3) {
  island.fill(at(x - 1, y, z - 1), at(x + 1, y + height, z + 1), 'glass')
  island.fill(at(x, y, z), at(x, y + height - 1, z), 'air')
  return at(x + 0.5, y, z + 0.5)
}

describe('every monster', () => {
  test.for([
    ['skeleton', {}, 'arrow', [3, 5], 'bone'],
    ['creeper', {}, 'player_explosion', [10, 43], 'gunpowder'],
    ['spider', {}, 'mob_attack', [2, 2], 'string'],
    ['enderman', {}, 'mob_attack', [7, 7], 'ender_pearl'],
    ['witch', {}, 'magic', [1, 1], 'redstone'],
    ['slime', { size: 4 }, 'mob_attack', [4, 4], 'slime_ball'],
  ])('the %s chases, attacks, and leaves loot and experience', async ([type, state, blow, [least, most], loot]) => {
    const { game, ola, island, body } = await ring()
    const mob = spawn(ola, type, at(25.5, 65, 12.5), state)
    if (type === 'enderman') {
      ola.lookAt(mob.eyes)
      game.tickUntil(() => mob.target, 20)
      ola.look(0, 90)
    }
    game.tickUntil(() => body.lastBlow, 400)
    expect(body.lastBlow.damage.type).toBe(blow)
    expect(body.lastBlow.damage.amount).toBeGreaterThanOrEqual(least)
    expect(body.lastBlow.damage.amount).toBeLessThanOrEqual(most)
    if (type !== 'skeleton') expect(gapBetween(mob, body)).toBeLessThan(type === 'witch' ? 10.5 : 3.5)

    for (let i = 0; i < 8; i++) slay(ola, spawn(ola, type, FAR_CORNER, type === 'slime' ? { size: 1 } : {}))
    expect(island.items()[loot]).toBeGreaterThan(0)
    expect(experienceOn(island)).toBeGreaterThan(0)
  })

  test('comes from a command, an egg and a spawner, within maxMobs, and goes in peaceful', async () => {
    const { game, ola, island, world } = await ring({ mobs: { maxMobs: 8 } })
    await game.console('op Ola')
    ignored(ola)
    const clear = () => world.edit(ADMIN, (edit) => mobsIn(world).forEach((mob) => edit.despawn(mob)))
    for (const type of MONSTERS) {
      ola.hold(`${type}_spawn_egg`)
      ola.useOn(at(27, 64, 25))
      await ola.command(`summon ${type}`)
      expect(island.entities(type), type).toHaveLength(2)
      island.set(at(25, 65, 28), 'spawner')
      ola.useOn(at(25, 65, 28))
      game.tickUntil(() => island.entities(type).some(({ reason }) => reason === 'spawner'), 300)
      island.set(at(25, 65, 28), 'air')
      clear()
    }
    for (const type of [...MONSTERS, ...MONSTERS]) await ola.command(`summon ${type}`)
    expect(mobsIn(world)).toHaveLength(8)
    await game.console('difficulty peaceful')
    game.tick(5)
    expect(mobsIn(world)).toEqual([])
  })

  test('spawns by itself in the dark, and a slime only low in its own chunks', async () => {
    const { game, ola, island, world } = await ring({ seed: 3 })
    const chunks = Array.from({ length: 64 }, (_, i) => at((i % 8) - 4, 0, (i >> 3) - 4))
    const slimy = chunks.find(({ x, z }) => isSlimeChunk(world, x, z))
    for (const y of [-63, -58]) {
      island.fill(at(slimy.x * 16, y, slimy.z * 16), at(slimy.x * 16 + 15, y, slimy.z * 16 + 15), 'stone')
    }
    island.fill(at(10, -63, 10), at(40, -63, 40), 'stone')
    ola.standAt(at(0.5, -20, 0.5))
    game.tickUntil(() => world.lightSettled)
    const seen = new Set()
    world.edit(NATURE, (edit) => {
      for (let i = 0; i < 20_000 && seen.size <= MONSTERS.length; i++) {
        spawnCategory(ola.player.game, edit, 'monster', 70)
        for (const mob of mobsIn(world)) {
          seen.add(mob.type)
          const { x, z } = mob.position.floored()
          if (mob.type === 'slime') expect(isSlimeChunk(world, x >> 4, z >> 4)).toBe(true)
          edit.despawn(mob)
        }
      }
    })
    expect([...seen].sort()).toEqual([...MONSTERS, 'zombie_villager'].sort())
  })
})

describe('a skeleton', () => {
  test('draws for a second, shoots every three, and strafes without leaving its platform', async () => {
    const { game, ola, island, body } = await ring()
    island.fill(at(10, 64, 10), at(40, 64, 23), 'air')
    island.fill(at(24, 64, 17), at(26, 64, 19), 'stone')
    body.addEffect(island.world, 'resistance', -1, 4)
    const mob = spawn(ola, 'skeleton', at(25.5, 65, 18.5))
    const drawing = () => mob.traits().usingHand === 'mainhand'
    game.tickUntil(drawing, 100)
    expect(mob.traits().aggressive).toBe(true)
    expect(game.tickUntil(() => island.entities('arrow').length > 0)).toBe(20)
    expect(game.tickUntil(drawing)).toBe(40)
    const places = new Set()
    for (let i = 0; i < 30; i++) {
      game.tick(10)
      places.add(mob.position.x.toFixed(1))
    }
    expect(places.size).toBeGreaterThan(5)
    expect(mob.position.y).toBe(65)
  })

  test('burns in the sun, runs for shade, and stays there', async () => {
    const { game, ola, island } = await ring({ dayTime: NOON })
    island.fill(at(10, 68, 10), at(18, 68, 18), 'stone')
    ola.standAt(FAR_CORNER)
    const mob = spawn(ola, 'skeleton', at(20.5, 65, 14.5))
    game.tickUntil(() => mob.fireTicks > 0, 200)
    game.tickUntil(() => mob.position.x < 18.9 && mob.navigator.idle, 200)
    mob.navigator.goTo(at(30, 65, 14))
    game.tickUntil(() => mob.navigator.idle, 200)
    expect(mob.position.x).toBeLessThan(19)
  })

  test('drops its bow 8.5% of the time, and only for a player', async () => {
    const { ola, island, world } = await ring()
    const bowsFrom = (kills, kill) => {
      let bows = 0
      for (let i = 0; i < kills; i++) {
        kill(spawn(ola, 'skeleton', FAR_CORNER))
        bows += island.items().bow ?? 0
        const left = [...world.entities].filter(({ type }) => type !== 'player')
        world.edit(ADMIN, (edit) => left.forEach((entity) => edit.despawn(entity)))
      }
      return bows
    }
    const share = bowsFrom(1000, (mob) => slay(ola, mob)) / 1000
    expect(share).toBeGreaterThan(0.06)
    expect(share).toBeLessThan(0.11)
    expect(bowsFrom(200, (mob) => mob.hurtByNature(world, 'fall', 99))).toBe(0)
  })
})

describe('a creeper', () => {
  test('swells for 30 ticks, and shrinks when its target gets away', async () => {
    const { game, ola, island, body } = await ring()
    const mob = spawn(ola, 'creeper', at(25.5, 65, 23))
    game.tickUntil(() => mob.traits().swelling, 100)
    game.tick(20)
    ola.standAt(FAR_CORNER)
    game.tick(30)
    expect([here(mob, island), mob.traits().swelling]).toEqual([true, false])
    ola.standAt(mob.position.offset(2.5, 0, 0))
    game.tickUntil(() => mob.traits().swelling, 100)
    expect(game.tickUntil(() => !here(mob, island)) + 1).toBe(30)
    expect(body.health).toBeLessThan(10)
    expect(island.items()).toEqual({})
  })

  test.for([false, true])('breaks blocks and frames only if explosions are on: %s', async (explosions) => {
    const { game, ola, island } = await ring({ floor: 'dirt' })
    game.change(ola, { explosions })
    island.set(at(25, 65, 22), 'dirt')
    ola.hold('item_frame')
    ola.useOn(at(25, 65, 22), 'south')
    expect(island.entities('item_frame')).toHaveLength(1)
    const dirt = () => island.census(at(15, 64, 15), at(35, 65, 35)).dirt
    const before = dirt()
    const mob = spawn(ola, 'creeper', at(26.5, 65, 23.5))
    game.tickUntil(() => !here(mob, island), 100)
    game.tick(2)
    expect(dirt() < before).toBe(explosions)
    expect(island.entities('item_frame')).toHaveLength(explosions ? 0 : 1)
  })

  test('is lit by the owner but not by a visitor, and stays lit and charged over a restart', async () => {
    const { game, ola, island, world } = await ring()
    const kuba = await game.visitor('Kuba', ola)
    const mob = spawn(ola, 'creeper', at(25.5, 65, 23.5))
    for (const player of [kuba, ola]) player.hold('flint_and_steel')
    kuba.useEntity(mob)
    expect([mob.state.litBy, kuba.held.components, kuba.messages.length]).toEqual([null, undefined, 1])
    ola.useEntity(mob)
    expect(ola.held.components).toEqual({ damage: 1 })
    for (const player of [kuba, ola]) player.standAt(FAR_CORNER)
    world.edit(NATURE, (edit) => strikeLightning(ola.player.game, edit, at(25, 65, 23)))
    expect(island.entities('creeper')[0].traits().charged).toBe(true)

    const again = await rejoin(game)
    const [loaded] = again.island.entities('creeper')
    // A plain creeper reaches 6 blocks, and kills only within about 3.
    const victims = [-4, 4].map((dx) => spawn(again.ola, 'zombie', loaded.position.offset(dx, 0, 0), { baby: false }))
    for (const victim of victims) victim.addEffect(again.island.world, 'slowness', -1, 9)
    again.game.tickUntil(() => !here(loaded, again.island), 35)
    expect(victims.map(({ alive }) => alive)).toEqual([false, false])
    expect(again.island.items().zombie_head).toBe(1)
  })
})

describe('a spider', () => {
  test('leaps, and climbs to a player on a tower', async () => {
    const { game, ola, island, body } = await ring()
    const mob = spawn(ola, 'spider', at(25.5, 65, 22))
    mob.addEffect(island.world, 'slowness', -1, 9)
    game.tickUntil(() => mob.position.y > 65.5 && gapBetween(mob, body) < 3, 200)
    mob.removeEffect()
    island.fill(at(30, 65, 24), at(32, 70, 26), 'stone')
    ola.standAt(at(30.1, 71, 25.5))
    game.tickUntil(() => mob.traits().climbing, 200)
    game.tickUntil(() => mob.position.y > 70, 200)
  })

  test('keeps the peace in the light until it is hit, and is proof against poison', async () => {
    const { game, ola, world, body } = await ring({ dayTime: NOON })
    const mob = spawn(ola, 'spider', at(25.5, 65, 23.5))
    expect([mob.addEffect(world, 'poison', 100), mob.addEffect(world, 'weakness', 1)]).toEqual([false, true])
    game.tick(100)
    expect([mob.target, body.health]).toEqual([undefined, 20])
    ola.standAt(mob.position.offset(2, 0, 0))
    ola.attack(mob)
    game.tickUntil(() => body.health < 20, 100)
  })
})

describe('an enderman', () => {
  const carrying = { load: { block: 'clay', from: at(12, 65, 12) } }
  const clayOn = (island) =>
    (island.census(at(10, 65, 10), at(40, 68, 40)).clay ?? 0) +
    (island.items().clay ?? 0) +
    island.entities('enderman').filter((mob) => mob.traits().carried?.is('clay')).length

  test('minds a stare but not a pumpkin, is held by it, and is still angry after a restart', async () => {
    const { game, ola, body } = await ring()
    const mob = spawn(ola, 'enderman', at(25.5, 65, 15.5))
    const stare = (ticks) => Array.from({ length: ticks }, () => ola.lookAt(mob.eyes))
    ola.look(0, 0)
    game.tick(30)
    ola.hold('carved_pumpkin')
    ola.click(36)
    ola.click(5)
    stare(20)
    expect(mob.target).toBeUndefined()
    ola.click(5)
    stare(12)
    expect([mob.target, mob.traits().screaming]).toEqual([body, true])
    const from = mob.position.clone()
    stare(20)
    expect(mob.position.distanceTo(from)).toBeLessThan(0.5)

    ola.look(0, 90)
    const again = await rejoin(game)
    again.ola.standAt(at(25.5, 65, 25.5), { pitch: 90 })
    again.game.tickUntil(() => again.island.entities('enderman')[0].target, 20)
  })

  test('dodges an arrow, answers a blow, and teleports after someone far away', async () => {
    const { game, ola, island, body } = await ring()
    const mob = spawn(ola, 'enderman', at(25.5, 65, 21.5))
    mob.addEffect(island.world, 'slowness', -1, 9)
    ola.hold('bow')
    ola.give('arrow')
    ola.useItemFor(20, at(25.5, 66, 21.5))
    game.tick(3)
    expect(mob).toMatchObject({ health: 40, target: undefined })
    expect(mob.position.distanceTo(at(25.5, 65, 21.5))).toBeGreaterThan(1)
    expect(island.entities('arrow')).toHaveLength(1)

    mob.teleport(at(12.5, 65, 12.5))
    ola.standAt(at(14.5, 65, 12.5))
    ola.attack(mob)
    ola.standAt(FAR_CORNER, { pitch: 90 })
    game.tickUntil(() => gapBetween(mob, body) < 26, 100)
    expect(mob.target).toBe(body)
  })

  test.for(['water', 'rain'])('is hurt by %s, and flees it', async (what) => {
    const { game, ola, island } = await ring()
    const mob = spawn(ola, 'enderman', what === 'water' ? cell(island, at(15, 65, 15)) : at(15.5, 65, 15.5))
    if (what === 'water') island.set(at(15, 65, 15), 'water')
    else setSky(island, { weather: { kind: 'rain', until: 10_000_000 } })
    game.tickUntil(() => mob.position.distanceTo(at(15.5, 65, 15.5)) > 3, 200)
    expect(mob.lastBlow.damage.type).toBe('drown')
    expect(mob.position.y).toBeGreaterThanOrEqual(65)
  })

  test('moves blocks only while explosions are on, and each exists once, also over a restart', async () => {
    const { game, ola, island } = await ring()
    ignored(ola)
    island.fill(at(13, 65, 13), at(17, 65, 17), 'clay')
    const mobs = Array.from({ length: 4 }, (_, i) => at(13 + (i % 2) * 4, 65, 13 + (i >> 1) * 4)).map((pos) => {
      island.set(pos, 'air')
      const mob = spawn(ola, 'enderman', at(pos.x + 0.5, 65, pos.z + 0.5))
      mob.addEffect(island.world, 'slowness', -1, 9)
      return mob
    })
    const laden = () => mobs.filter(({ state }) => state.load).length
    const holder = spawn(ola, 'enderman', FAR_CORNER, carrying)
    game.tick(600)
    expect([laden(), holder.state.load.block]).toEqual([0, 'clay'])

    game.change(ola, { explosions: true })
    game.tickUntil(() => laden() > 0, 2000)
    expect(clayOn(island)).toBe(22)
    const again = await rejoin(game)
    expect(clayOn(again.island)).toBe(22)
    for (let i = 0; i < 20; i++) spawn(again.ola, 'enderman', at(20.5 + (i % 5) * 2, 65, 20.5 + (i >> 2) * 2), carrying)
    const herd = again.island.entities('enderman').slice(-20)
    again.game.tickUntil(() => herd.some(({ state }) => !state.load), 3000)
    expect(clayOn(again.island)).toBe(42)
  })

  test.for([
    ['a player kills it', ({ ola, mob }) => slay(ola, mob), 'air', 1],
    ['it dies otherwise', ({ mob, world }) => mob.hurtByNature(world, 'lava', 99), 'clay', 0],
    ['it is killed over the void', ({ ola, mob }) => (mob.teleport(at(50, 60, 50)), slay(ola, mob)), 'clay', 0],
    ['it falls out of the world', ({ mob }) => mob.teleport(at(50, -130, 50)), 'clay', 0],
    ['peace comes', ({ game }) => game.console('difficulty peaceful'), 'clay', 0],
    [
      'its place is taken',
      ({ island, mob }) => (island.set(carrying.load.from, 'stone'), mob.teleport(at(50, -130, 50))),
      'stone',
      1,
    ],
  ])('gives its block back when %s', async ([, end, standing, dropped]) => {
    const scene = await ring()
    const { game, ola, island } = scene
    await end({ ...scene, mob: spawn(ola, 'enderman', FAR_CORNER, carrying) })
    game.tick(25)
    expect(island.entities('enderman')).toEqual([])
    expect([island.nameAt(carrying.load.from), island.items().clay ?? 0]).toEqual([standing, dropped])
  })
})

describe('a witch', () => {
  test('slows from afar, poisons, and then harms', async () => {
    const { game, ola, body } = await ring()
    spawn(ola, 'witch', at(25.5, 65, 12.5))
    game.tickUntil(() => body.effects.level('slowness') > 0, 400)
    expect(body.effects.level('poison')).toBe(0)
    game.tickUntil(() => body.effects.level('poison') > 0, 400)
    game.tickUntil(() => body.lastBlow?.damage.type === 'indirect_magic', 400)
  })

  test('resists magic, and drinks against fire and wounds, finishing a potion after a restart', async () => {
    const { game, ola, island, world } = await ring()
    ignored(ola)
    const mob = spawn(ola, 'witch', cell(island, at(15, 65, 15)))
    mob.ignite(100)
    game.tickUntil(() => mob.effects.level('fire_resistance') > 0, 200)
    game.tickUntil(() => mob.health === 26 && !mob.state.drink, 300)
    mob.hurtByNature(world, 'magic', 40)
    expect(mob.health).toBe(20)
    game.tickUntil(() => mob.traits().drinking, 200)
    expect(mob.equipment().mainhand.components).toEqual({ potion_contents: { potion: 'healing' } })

    const again = await rejoin(game)
    const [loaded] = again.island.entities('witch')
    expect(loaded.traits().drinking).toBe(true)
    again.game.tickUntil(() => !loaded.traits().drinking, 32)
    expect([loaded.health, loaded.equipment().mainhand]).toEqual([24, null])
  })
})

describe('a slime', () => {
  const sizesOn = (island) => island.entities('slime').map(({ state }) => state.size)

  test('has its health and hitbox by its size, hops, and is harmless when small', async () => {
    const { game, ola, body } = await ring()
    const [small, ...others] = [1, 2, 4].map((size) => spawn(ola, 'slime', at(25.5, 65, 20.5), { size }))
    expect([small, ...others].map(({ health, width }) => [health, width])).toEqual([
      [1, 0.52],
      [4, 1.04],
      [16, 2.08],
    ])
    for (const other of others) other.teleport(at(50, -130, 50))
    game.tickUntil(() => small.position.y > 66, 40)
    game.tickUntil(() => gapBetween(small, body) < 0.7, 300)
    game.tick(20)
    expect(body.health).toBe(20)
  })

  test('splits down to the smallest, passing on its name, within maxMobs', async () => {
    const { game, ola, island } = await ring({ mobs: { maxMobs: 4 } })
    ignored(ola)
    Object.assign(spawn(ola, 'slime', at(20.5, 65, 20.5), { size: 4 }), { customName: 'Glut', persistent: true })
    for (const size of [2, 1, undefined]) {
      expect(island.items()).toEqual({})
      for (const mob of island.entities('slime')) slay(ola, mob)
      game.tick(20)
      expect([...new Set(sizesOn(island))]).toEqual(size ? [size] : [])
      expect(sizesOn(island).length).toBeLessThanOrEqual(4)
      for (const mob of island.entities('slime')) expect(mob).toMatchObject({ customName: 'Glut', persistent: true })
    }
  })

  test.for([0, 19, 20, 45].flatMap((ticks) => ['crash', 'restart'].map((how) => [how, ticks])))(
    'splits exactly once with a %s %i ticks after the blow',
    async ([how, ticks]) => {
      const { game, ola } = await ring()
      ignored(ola)
      const mob = spawn(ola, 'slime', at(25.5, 65, 20.5), { size: 4 })
      await game.run(25)
      slay(ola, mob)
      await game.run(ticks)
      const again = await rejoin(game, how)
      const survivor = again.island.entities('slime').find(({ alive, state }) => alive && state.size === 4)
      if (how === 'restart') expect(survivor).toBeUndefined()
      if (survivor) slay(again.ola, survivor)
      again.game.tick(45)
      expect(sizesOn(again.island).join('')).toMatch(/^2{2,4}$/)
    },
  )
})

test('all seven appear, act and die before the strict client', async () => {
  const server = await socketGame({ settings: { server: { difficulty: 'normal' } } })
  const client = await server.owner('Ola')
  const player = server.playerOf(client)
  const island = server.worldOf(client)
  const { body, world } = player
  const { x, y, z } = body.position
  island.fill(at(-12, 64, -12), at(12, 64, 12), 'stone')
  island.fill(at(-12, 65, -12), at(12, 75, 12), 'air')
  setSky(island, { dayTime: MIDNIGHT })
  body.addEffect(world, 'resistance', -1, 4)

  const seen = (mob) => client.entities.get(mob.id)
  const until = async (done) => {
    server.game.tickUntil(done, 600)
    await server.sync()
  }
  const struckBy = (mob) => until(() => body.lastBlow?.damage.attacker === mob)
  const acts = {
    zombie: struckBy,
    async skeleton(mob) {
      await until(() => mob.traits().usingHand)
      expect(seen(mob)).toMatchObject({
        equipment: { mainHand: { name: 'bow' } },
        metadata: { living_entity_flags: 1 },
      })
      await struckBy(mob)
    },
    async creeper(mob) {
      await until(() => mob.traits().swelling)
      expect(seen(mob).metadata).toMatchObject({ swell_dir: 1, is_powered: true })
    },
    spider: struckBy,
    async enderman(mob) {
      mob.hurt(world, { type: 'arrow', amount: 1, cause: NATURE })
      await server.run(1)
      mob.teleport(at(x + 5, y, z))
      mob.hurt(world, { type: 'player_attack', amount: 1, cause: player.cause, attacker: body })
      await struckBy(mob)
      expect(seen(mob).metadata).toMatchObject({ creepy: true, carry_state: mob.traits().carried.id })
      expect(client.sounds).toContain('entity.enderman.teleport')
    },
    async witch(mob) {
      await until(() => body.effects.level('poison') > 0)
      mob.hurtByNature(world, 'generic', 4)
      await until(() => mob.state.drink)
      expect(seen(mob)).toMatchObject({ equipment: { mainHand: { name: 'potion' } }, metadata: { using_item: true } })
    },
    async slime(mob) {
      await struckBy(mob)
      expect(seen(mob).metadata.size).toBe(2)
    },
  }
  const states = {
    creeper: { charged: true },
    enderman: { load: { block: 'clay', from: at(9, 65, 9) } },
    slime: { size: 2 },
  }
  for (const type of MONSTERS) {
    const mob = spawn({ player }, type, at(x + 5, y, z), states[type])
    await acts[type](mob)
    const shown = seen(mob)
    slay({ player }, mob)
    await server.run(21)
    expect(shown.statuses, type).toEqual(expect.arrayContaining(['death', 'poof']))
    expect(seen(mob)).toBeUndefined()
  }
  expect(client.entitiesOf('slime').length).toBeGreaterThanOrEqual(2)

  const bomb = spawn({ player }, 'creeper', at(x + 5, y, z))
  await until(() => !here(bomb, island))
  expect(client.explosions).toHaveLength(1)
})
