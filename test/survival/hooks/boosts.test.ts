import { describe, expect, test, vi } from 'vitest'
import { lootOf } from '../../../survival/blocks/destroy.ts'
import { awardExperience } from '../../../survival/entities/experience-orb.ts'
import { ADMIN, ALLOWED, at, Random } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { socketGame } from '../../support/socket-game.ts'
import { positionsBetween, stateOf } from '../../support/test-world.ts'
import { dummy, spawn } from '../mobs/scene.ts'
import { pointsLying } from '../stations/scene.ts'

const SPOT = at(20, 100, 22)

async function scene(randomTickSpeed = 0) {
  const made = await onStoneFloor({ settings: { world: { randomTickSpeed } } })
  const adjust = (conditions) => made.game.parts.skyblock.loaded.of(made.island.world).adjust(conditions)
  return { ...made, adjust }
}

const expectRatio = ([plain, boosted], ratio) => expect(Math.abs(boosted / plain / ratio - 1)).toBeLessThan(0.15)

describe('conditions', () => {
  test('growth doubles the pace of plants, running or caught up, and not the drying of farmland', async () => {
    const { game, island, adjust } = await scene(200)
    const field = (y) => [at(10, y, 10), at(40, y, 40)]
    const total = (y, property) =>
      positionsBetween(...field(y)).reduce((sum, pos) => sum + (island.blockAt(pos).properties[property] ?? 0), 0)
    const rounds = [1, 2].map((growth) => {
      adjust({ growth, extraGrowthAway: 100 * (growth - 1) })
      island.fill(...field(103), 'soul_sand')
      island.fill(...field(104), 'nether_wart')
      island.fill(...field(110), 'farmland[moisture=7]')
      game.tick(100)
      const [running, dried] = [total(104, 'age'), 7 * 31 * 31 - total(110, 'moisture')]
      island.fill(...field(110), 'air')
      game.tickUntil(() => island.world.lightSettled)
      island.fill(...field(104), 'nether_wart')
      island.world.catchUp(100)
      game.tick(10)
      return { running, dried, caughtUp: total(104, 'age') }
    })
    for (const [measure, ratio] of Object.entries({ running: 2, caughtUp: 2, dried: 1 })) {
      expectRatio([rounds[0][measure], rounds[1][measure]], ratio)
    }
  })

  test('spawnerRate shortens a spawner’s wait', async () => {
    const waits = []
    for (const spawnerRate of [1, 2]) {
      const { game, island, adjust } = await scene()
      island.fill(at(14, 99, 16), at(26, 99, 28), 'grass_block')
      island.set(SPOT, 'spawner', { mob: 'pig' })
      game.tickUntil(() => island.entities('pig').length > 0)
      island.world.edit(ADMIN, (edit) => island.entities('pig').forEach((pig) => edit.despawn(pig)))
      adjust({ spawnerRate })
      waits.push(game.tickUntil(() => island.entities('pig').length > 0))
    }
    expectRatio(waits, 0.5)
  })

  test('experience multiplies new orbs once, and a perk what is picked up', async () => {
    const { game, ola, island, adjust } = await scene()
    adjust({ experience: 2 })
    awardExperience(ola.player.game, island.world, ola.position, 5)
    expect(pointsLying(island)).toBe(10)
    ola.player.setPerks('pet', { experience: 1 })
    game.tickUntil(() => pointsLying(island) === 0, 100)
    expect(ola.player.experience.total).toBe(20)
  })

  test('rareDrops multiplies chances of at most a tenth', async () => {
    const { ola, island, adjust } = await scene()
    const { game } = ola.player
    const random = new Random(1)
    const mined = (block, tool) => () => lootOf({ game, world: island.world, pos: SPOT, state: stateOf(block) }, tool)
    const killed = () =>
      game.data.loot.roll('entities/zombie', {
        random,
        killedByPlayer: true,
        entity: { type: 'zombie' },
        rareDrops: 2.5,
      })
    const fortune = { item: 'iron_shovel', count: 1, components: { enchantments: { fortune: 1 } } }
    adjust({ rareDrops: 2.5 })
    for (const [roll, items, chance] of [
      [mined('oak_leaves', null), /sapling/, 0.05 * 2.5],
      [mined('gravel', null), /flint/, 0.1 * 2.5],
      [mined('gravel', fortune), /flint/, 0.1 * 2.5],
      [mined('short_grass', null), /seeds/, 0.125],
      [killed, /iron|carrot|potato/, 0.025 * 2.5],
    ]) {
      const hits = Array.from({ length: 5000 }, roll).filter((loot) => loot.some(({ item }) => items.test(item)))
      expectRatio([5000, hits.length], chance)
    }
  })
})

describe('granted flight', () => {
  const fly = (who) => who.act({ kind: 'fly', flying: true })
  const glide = (who, from, to) => {
    for (let y = from; y !== to; y += Math.sign(to - from)) who.move(at(20.5, y, 20.5), false)
    who.move(at(20.5, to, 20.5), to === 100)
  }

  test('lets a survival player hover, and its loss costs nothing for that one fall', async () => {
    const { ola } = await scene()
    const { player } = ola
    // An island's own policy spares everyone's falls.
    vi.spyOn(player.world, 'check').mockReturnValue(ALLOWED)
    ola.act({ kind: 'loaded' })
    fly(ola)
    expect(player.status).toMatchObject({ mayFly: false, flying: false })
    player.grantFlight(true)
    fly(ola)
    glide(ola, 100, 115)
    for (let i = 0; i < 100; i++) ola.move(at(20.5, 115, 20.5), false)
    expect([player.status.flying, ola.client.teleports]).toEqual([true, []])

    player.grantFlight(false)
    expect(player.status).toMatchObject({ mayFly: false, flying: false })
    glide(ola, 115, 100)
    expect(player.body.health).toBe(20)
    glide(ola, 100, 110)
    glide(ola, 110, 100)
    expect(player.body.health).toBeLessThan(15)
  })

  test.each([false, true])('after a restart they stand safe, and fly only with a new grant (%s)', async (granted) => {
    const { game, ola } = await scene()
    ola.player.grantFlight(true)
    fly(ola)
    glide(ola, 100, 130)
    const again = await game.restart()
    again.parts.skyblock.travel.moved.on((player, _, to) => to && granted && player.grantFlight(true))
    const { player, position } = await again.join('Ola')
    expect([player.mayFly, player.flying, position.y]).toEqual([granted, granted, 65])
  })
})

describe('perks', () => {
  test('add up by source, for blows, digging and health', async () => {
    const { game, ola, island } = await scene()
    const { player } = ola
    const measure = () => {
      island.set(SPOT, 'oak_planks')
      const ticks = ola.dig(SPOT)
      const mob = spawn(ola, dummy(), at(22.5, 100, 20.5))
      ola.attack(mob)
      return [ticks, 20 - mob.health, player.status.attributes.max_health]
    }
    const [ticks] = measure()
    player.setPerks('pet', { digSpeed: 0.5, damage: 1, health: 4 })
    player.setPerks('skills', { digSpeed: 0.5, health: 2 })
    expect(measure()).toEqual([ticks / 2 - 1, 2, 26])
    player.body.heal(10)
    player.setPerks('pet', undefined)
    game.tick()
    expect(player.body.health).toBe(22)
  })

  test('reach a client as the attributes that it predicts by', async () => {
    const server = await socketGame()
    const c = await server.owner('Ola')
    const player = server.playerOf(c)
    player.setPerks('pet', { digSpeed: 1, speed: 0.5, health: 4 })
    player.grantFlight(true)
    await server.run(2)
    expect(c.attributes).toMatchObject({ block_break_speed: 2, max_health: 24, movement_speed: expect.closeTo(0.15) })
  })
})
