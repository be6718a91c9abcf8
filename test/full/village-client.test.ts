import { expect, test } from 'vitest'
import { spillItems } from '../../survival/entities/drops.ts'
import { emote } from '../../survival/mobs/villagers/state.ts'
import { drawOffers } from '../../survival/mobs/villagers/trading/offers.ts'
import { VILLAGER_TRADES } from '../../survival/mobs/villagers/trading/professions.ts'
import { WANDERING_TRADES } from '../../survival/mobs/villagers/trading/wandering.ts'
import { at, NATURE, Random, stackOf } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { setSky, spawn } from '../survival/mobs/scene.ts'
import { bed, farmer, NIGHT, offer, pen, STALL, WORK_HOUR } from '../survival/villagers/village.ts'
import { carried } from '../socket/seen.ts'

async function onFloor(dayTime, locale = 'pl_pl') {
  const server = await socketGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await server.owner('Ola', { locale })
  const [player, island] = [server.playerOf(ola), server.worldOf(ola)]
  island.fill(at(16, 64, 16), at(36, 64, 36), 'stone')
  setSky(island, { dayTime })
  player.teleport({ ...at(25.5, 65, 25.5), yaw: 0, pitch: 0 })
  await server.run(1)
  await ola.waitForChunks()
  const until = (done, limit = 600) => (server.game.tickUntil(done, limit), server.run(1))
  return { server, ola, player, island, who: { player, island }, until }
}

test('a client pays the price that it works out itself, and reads every kind of offer', async () => {
  const { server, ola, player, island, who } = await onFloor(WORK_HOUR)
  const bell = offer(stackOf('emerald', 20), stackOf('bell'), { priceMultiplier: 0.2, demand: 3, maxUses: 2 })
  const villager = farmer(who, [bell], { gossip: [{ playerId: player.id, kind: 'cured', points: 20 }] })
  player.inventory.add(stackOf('emerald', 40))
  await server.run(2)
  await ola.useEntity(villager.id)
  expect(ola.window).toMatchObject({ type: 'merchant', level: 1, offers: [{ price: 12, soldOut: false }] })
  await ola.selectTrade(0)
  await ola.click(2, { mode: 'shift' })
  expect(ola.window).toMatchObject({ experience: 4, offers: [{ soldOut: true }] })
  await ola.closeWindow()
  expect(carried(ola).sort()).toEqual(['16 emerald', '2 bell'])

  const [{ tags }, random] = [player.game.data, new Random(1)]
  const sets = [...[...VILLAGER_TRADES.values()].flat(), ...Object.values(WANDERING_TRADES)]
  const all = sets.flatMap((set) => drawOffers({ ...set, picks: Infinity }, tags, random, 'plains'))
  for (let from = 0; from < all.length; from += 32) {
    const offers = all.slice(from, from + 32)
    villager.update(island.world, { offers })
    await ola.useEntity(villager.id)
    expect(ola.window.offers.map(({ price, result }) => [price > 0, result.name])).toEqual(
      offers.map(({ result }) => [true, result.item]),
    )
    await ola.closeWindow()
  }
})

test('a client sees the village sleep, a cure begin, and a golem fight', async () => {
  const { server, ola, player, island, who, until } = await onFloor(NIGHT, 'en_us')
  const seen = (mob) => ola.entities.get(mob.id)
  pen(island, at(27, 65, 25), at(27, 65, 26))
  bed(island, at(27, 65, 26))
  const villager = spawn(who, 'villager', at(27.5, 65.6, 25.5), { profession: 'nitwit' })
  const trader = spawn(who, 'wandering_trader', at(24.5, 65, 25.5))
  await server.run(1)
  await ola.useEntity(villager.id)
  expect(seen(villager).metadata).toMatchObject({ unhappy_counter: 40, villager_data: { level: 1 } })
  await ola.useEntity(trader.id)
  expect(ola.window.offers).toHaveLength(9)
  await ola.closeWindow()
  for (const cue of ['hearts', 'angry'] as const) emote({ mob: villager, world: island.world }, cue)
  await until(() => villager.state.asleep && villager.state.home)
  expect(seen(villager).metadata).toMatchObject({ pose: 2, sleeping_pos: at(27, 65, 26) })
  expect(seen(villager).statuses).toEqual(expect.arrayContaining(['love_hearts', 'villager_angry', 'villager_happy']))

  const patient = spawn(who, 'zombie_villager', at(23.5, 65, 23.5))
  patient.addEffect(island.world, 'weakness', 100)
  player.inventory.setHeld('mainhand', stackOf('golden_apple'))
  await server.run(1)
  await ola.useEntity(patient.id)
  expect([seen(patient).metadata.converting, seen(patient).statuses]).toEqual([true, ['zombie_converting']])
  const golem = spawn(who, 'iron_golem', at(22.5, 65, 22.5), { playerMade: true })
  await until(() => patient.health < 20)
  expect([seen(golem).metadata.flags, seen(golem).statuses]).toEqual([1, ['start_attacking']])
})

test("a client sees the Nether's mobs move, shoot, barter and die", async () => {
  const { server, ola, player, island, who, until } = await onFloor(NIGHT)
  const seen = (mob) => ola.entities.get(mob.id)
  player.body.addEffect(island.world, 'resistance', 2000, 4)
  const piglin = spawn(who, 'piglin', at(26.5, 65, 25.5), { baby: false })
  player.inventory.setHeld('mainhand', stackOf('gold_ingot'))
  await server.run(1)
  await ola.useEntity(piglin.id)
  expect(seen(piglin)).toMatchObject({ metadata: { baby: false }, equipment: { offHand: { name: 'gold_ingot' } } })
  const blaze = spawn(who, 'blaze', at(34.5, 65, 34.5))
  await until(() => island.entities('small_fireball').length > 0)
  expect([seen(blaze).metadata.flags, ola.entitiesOf('small_fireball').length]).toEqual([1, 1])
  const others = [
    ...[1, 4].map((size) => spawn(who, 'magma_cube', at(20.5, 65, 20.5), { size })),
    ...['wither_skeleton', 'zombified_piglin'].map((type) => spawn(who, type, at(30.5, 65, 20.5), { baby: true })),
  ]
  await server.run(60)
  expect([seen(others[1]).metadata.size, seen(others[3]).metadata.baby]).toEqual([4, true])
  for (const mob of [piglin, blaze, ...others]) mob.hurtByNature(island.world, 'generic_kill', 1000)
  await server.run(25)
  expect([piglin, blaze, ...others].filter(seen)).toEqual([])
})

test('a client sees a villager pick up bread, turn into a zombie, and be cured', async () => {
  const { server, ola, player, island, who, until } = await onFloor(NIGHT)
  await server.console('difficulty hard')
  const villager = farmer(who, [offer(stackOf('emerald'), stackOf('bread'))], { xp: 1 })
  island.world.edit(NATURE, (edit) => spillItems(player.game, edit, STALL, [stackOf('bread', 3)], false))
  await until(() => villager.state.pockets.length > 0)
  expect(ola.entitiesOf('item')).toEqual([])
  const zombie = spawn(who, 'zombie', at(27.5, 65, 25.5))
  villager.hurt(island.world, { type: 'mob_attack', amount: 99, cause: NATURE, attacker: zombie })
  zombie.hurtByNature(island.world, 'generic_kill', 99)
  await server.run(2)
  const clothes = (type) => ola.entitiesOf(type).map(({ metadata }) => metadata.villager_data)
  const [worn] = clothes('zombie_villager')
  expect([clothes('villager'), worn.level]).toEqual([[], 1])
  island.entities('zombie_villager')[0].update(island.world, { cure: { until: 0, playerId: player.id } })
  await server.run(2)
  expect([clothes('villager'), clothes('zombie_villager')]).toEqual([[worn], []])
})
