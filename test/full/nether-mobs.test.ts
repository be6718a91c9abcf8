import { describe, expect, test, vi } from 'vitest'
import { spawnCategory } from '../../survival/mobs/spawning/natural.ts'
import { shootFireball } from '../../survival/projectiles/fireball.ts'
import { at, NATURE, stackOf } from '../../world/index.ts'
import { spawn } from '../survival/mobs/scene.ts'
import { NIGHT, pen, restarted, village } from '../survival/villagers/village.ts'

const NEAR = at(27.5, 65, 25.5)

/** Ola on a floor in her island's Nether, as in `arena`. */
async function nether(floor = 'netherrack', options = {}) {
  const { game, ola } = await village(options)
  const { skyblock } = game.parts
  const { dimensions, loaded, travel } = skyblock
  vi.spyOn(dimensions, 'levelFor').mockReturnValue(0)
  travel.toSpawn(ola.player, dimensions.open(ola.player, loaded.get(game.recordOf(ola)), 'the_nether'))
  ola.island.fill(at(10, 64, 10), at(40, 64, 40), floor)
  ola.standAt(at(25.5, 65, 25.5))
  game.tickUntil(() => ola.island.world.lightSettled)
  return { game, ola, island: ola.island }
}

function slay(ola, mob) {
  ola.standAt(mob.position.offset(1, 0, 0))
  mob.health = 0.01
  ola.attack(mob)
}

test.each([
  ['blaze', {}, 'blaze_rod'],
  ['zombified_piglin', { baby: false }, 'gold_nugget'],
  ['wither_skeleton', {}, 'bone'],
  ['magma_cube', { size: 2 }, 'magma_cream'],
])('a %s bears lava, outlasts a restart and drops its loot', async (type, state, loot) => {
  const { game, ola, island } = await nether()
  ola.player.setGameMode('creative')
  island.fill(at(11, 65, 11), at(15, 70, 15), 'glass')
  island.fill(at(12, 65, 12), at(14, 69, 14), 'air')
  island.fill(at(12, 65, 12), at(14, 65, 14), 'lava')
  const mob = spawn(ola, type, at(13.5, 65, 13.5), state)
  game.tick(40)

  const next = await restarted(game)
  const [same] = next.island.entities(type)
  expect([same.uuid, same.health, same.fireTicks, same.equipment()]).toEqual([
    mob.uuid,
    mob.maxHealth,
    0,
    mob.equipment(),
  ])
  for (let i = 0; i < 20; i++) slay(next.ola, spawn(next.ola, type, NEAR, state))
  expect(next.ola.count(loot) + (next.island.items()[loot] ?? 0)).toBeGreaterThan(0)
})

test('a blaze shoots three fireballs, which burn mobs, and start fires only while explosions are on', async () => {
  const { game, ola, island } = await nether()
  const fires = () => island.world.countOf('fire')
  const before = fires()
  game.change(ola, { explosions: false })
  const blaze = spawn(ola, 'blaze', at(33.5, 65, 25.5))
  island.fill(at(22, 65, 15), at(22, 70, 35), 'oak_planks')
  const shots = new Set()
  function watch() {
    for (const shot of island.entities('small_fireball')) shots.add(shot)
  }
  game.tickUntil(() => blaze.traits().charged, 200)
  game.tickUntil(() => (watch(), !blaze.traits().charged), 100)
  expect(shots.size).toBe(3)
  game.tickUntil(() => (watch(), shots.size === 12), 1000)
  expect(fires()).toBe(before)
  game.change(ola, { explosions: true })
  game.tickUntil(() => (watch(), fires() > before), 1500)
  expect(ola.player.body.health).toBe(20)
  const cow = spawn(ola, 'cow', blaze.position.offset(0, 0, 2))
  game.tickUntil(() => (shootFireball(island.world, blaze, cow), cow.health < 10), 60)
  expect([cow.health, cow.fireTicks > 0]).toEqual([5, true])
})

test('a wither skeleton withers, and a small magma cube hurts', async () => {
  const { game, ola } = await nether()
  const skeleton = spawn(ola, 'wither_skeleton', NEAR)
  game.tickUntil(() => ola.player.body.effects.level('wither') === 1, 200)
  slay(ola, skeleton)
  const cube = spawn(ola, 'magma_cube', ola.position, { size: 1 })
  game.tickUntil(() => ola.player.body.lastBlow.damage.attacker === cube, 200)
  expect(cube.stats).toMatchObject({ damage: 3, armour: 3 })
})

test('zombified piglins leave a player alone until one is struck, and then all come', async () => {
  const { game, ola } = await nether()
  const herd = [NEAR, at(35.5, 65, 35.5)].map((pos) => spawn(ola, 'zombified_piglin', pos))
  game.tick(100)
  expect(herd.map(({ target }) => target)).toEqual([undefined, undefined])
  ola.standAt(herd[0].position.offset(1, 0, 0))
  ola.attack(herd[0])
  game.tick(6)
  expect(herd.map(({ target }) => target?.uuid)).toEqual([ola.player.body.uuid, ola.player.body.uuid])
})

describe('a piglin', () => {
  async function penned() {
    const scene = await nether()
    scene.ola.player.inventory.set(39, stackOf('golden_helmet'))
    pen(scene.island, at(27, 65, 25))
    return { ...scene, piglin: spawn(scene.ola, 'piglin', NEAR, { baby: false }) }
  }

  test('pays for one ingot at a time, across a restart too', async () => {
    const { game, ola, piglin } = await penned()
    ola.hold('gold_ingot', 3)
    ola.useEntity(piglin)
    ola.useEntity(piglin)
    expect([ola.count('gold_ingot'), piglin.equipment().offhand]).toEqual([2, stackOf('gold_ingot')])

    const next = await restarted(game)
    const [same] = next.island.entities('piglin')
    expect(next.game.tickUntil(() => next.island.entities('item').length > 0, 130)).toBeGreaterThan(90)
    expect([same.equipment().offhand, same.target, next.island.items().gold_ingot]).toEqual([
      null,
      undefined,
      undefined,
    ])
  })

  test('picks up thrown gold, and gives it back when struck', async () => {
    const { game, ola, island, piglin } = await penned()
    ola.hold('gold_ingot', 2)
    ola.standAt(at(27.5, 67, 25.5), { pitch: 90 })
    ola.act({ kind: 'dropHeld', all: true })
    ola.standAt(at(24.5, 65, 25.5))
    game.tickUntil(() => piglin.equipment().offhand, 100)
    expect(island.items()).toEqual({ gold_ingot: 1 })
    ola.attack(piglin)
    game.tick(140)
    expect(island.items()).toEqual({ gold_ingot: 2 })
  })

  test('barters with a visitor only while visitors may trade', async () => {
    const { game, ola, piglin } = await penned()
    const kuba = await game.visitor('Kuba', ola)
    kuba.hold('gold_ingot')
    game.change(ola, { permissions: { 'visitor.trade': false } })
    kuba.useEntity(piglin)
    expect([kuba.count('gold_ingot'), kuba.warnings.length]).toEqual([1, 1])
    game.change(ola, { permissions: {} })
    kuba.useEntity(piglin)
    expect(kuba.count('gold_ingot')).toBe(0)
  })

  test('attacks whoever wears no gold, and turns into a zombified one in the overworld', async () => {
    const { game, ola, island } = await village({ dayTime: NIGHT })
    const piglin = spawn(ola, 'piglin', at(35.5, 65, 25.5), { baby: false })
    game.tickUntil(() => ola.player.body.lastBlow?.damage.attacker === piglin, 200)
    ola.player.setGameMode('creative')
    game.tickUntil(() => island.entities('zombified_piglin').length === 1, 310)
    expect(island.entities('piglin')).toEqual([])
  })
})

test.each([
  ['netherrack', ['zombified_piglin', 'piglin'], ['blaze', 'wither_skeleton']],
  ['nether_bricks', ['blaze', 'wither_skeleton', 'zombified_piglin', 'magma_cube'], ['piglin']],
  ['magma_block', ['zombified_piglin'], ['piglin', 'blaze']],
])('on %s in the Nether come %j, and never %j, up to the cap', async (floor, some, none) => {
  const { ola, island } = await nether(floor)
  const { game, world } = ola.player
  ola.standAt(at(25.5, 100, 25.5))
  const seen = new Set()
  for (let round = 0; round < 30; round++) {
    world.edit(NATURE, (edit) => {
      for (let i = 0; i < 300; i++) spawnCategory(game, edit, 'monster', 10)
      const mobs = [...island.world.entities].filter(({ category }) => category === 'monster')
      expect(mobs.length).toBeLessThanOrEqual(10)
      for (const { type, position } of mobs)
        if (position.x >= 10 && position.z >= 10 && position.y === 65) seen.add(type)
      for (const mob of mobs) edit.despawn(mob)
    })
  }
  expect([some.filter((type) => !seen.has(type)), none.filter((type) => seen.has(type))]).toEqual([[], []])
})
