import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, carried, droppedItems, expectSameBlocks, expectSameEntities } from './seen.ts'

const USING_AN_ITEM = 0x01
const POSES = { standing: 0, sleeping: 2 }
const FLOOR = [at(10, 64, 10), at(30, 64, 30)]
const OLA = at(20.5, 65, 20.5)
const KUBA = at(22.5, 65, 20.5)

/** Ola, who reads Polish, and her visitor Kuba, who reads English, on a stone floor beside her island. */
async function pair(rules = {}) {
  const server = await socketGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await server.owner('Ola', { locale: 'pl_pl' })
  const kuba = await server.visitor('Kuba', ola, { locale: 'en_us' })
  const island = server.worldOf(ola)
  server.game.change({ client: server.playerOf(ola).client }, rules)
  island.fill(...FLOOR, 'stone')
  server.playerOf(ola).teleport({ ...OLA, yaw: 0, pitch: 0 })
  server.playerOf(kuba).teleport({ ...KUBA, yaw: 0, pitch: 0 })
  await server.run(1)
  for (const c of [ola, kuba]) await c.waitForChunks()
  await server.run(3)
  const hold = (c, item, count = 1, components = undefined) => {
    server.playerOf(c).inventory.setHeld('mainhand', item && { item, count, ...(components && { components }) })
    return server.run(1)
  }
  /** Ticks until the game's state is so, and then lets the clients catch up. */
  const until = (done, limit) => (server.game.tickUntil(done, limit), server.run(1))
  const sameBlocks = () => [ola, kuba].forEach((c) => expectSameBlocks(server, c, at(10, 63, 10), at(30, 76, 30)))
  return { server, ola, kuba, both: [ola, kuba], island, hold, until, sameBlocks }
}

const seenBy = (watcher, c) => watcher.entities.get(c.entityId)

describe('the body', () => {
  test('a meal is seen by another, fills the bar and leaves its bowl', async () => {
    const { server, ola, kuba, hold } = await pair()
    server.playerOf(ola).hunger.food = 10
    await hold(ola, 'mushroom_stew')
    await ola.useItem()
    await server.run(10)
    expect([ola.food, seenBy(kuba, ola).metadata.living_entity_flags]).toEqual([10, USING_AN_ITEM])
    await server.run(25)
    expect([ola.food, carried(ola), ola.self.statuses.at(-1)]).toEqual([16, ['1 bowl'], 'use_item_complete'])
    expect(seenBy(kuba, ola)).toMatchObject({
      metadata: { living_entity_flags: 0 },
      equipment: { mainHand: { name: 'bowl' } },
    })
    expect(kuba.sounds).toContain('entity.player.burp')
  })

  test('a raised shield stops a blow, and an axe knocks it aside', async () => {
    const { server, ola, kuba, hold } = await pair({ pvp: true })
    const strike = async (weapon) => {
      await hold(kuba, weapon)
      await server.run(25)
      await kuba.attack(ola.entityId)
      await server.run(2)
    }
    await hold(ola, 'shield')
    await ola.lookAt(kuba.eyes)
    await ola.useItem()
    await strike('iron_sword')
    expect([ola.health, ola.self.hurts, seenBy(kuba, ola).metadata.living_entity_flags]).toEqual([
      20,
      [],
      USING_AN_ITEM,
    ])
    for (const c of [ola, kuba]) expect(c.sounds).toContain('item.shield.block')
    await strike('iron_axe')
    expect([ola.health, ola.cooldowns, ola.self.metadata.living_entity_flags]).toEqual([20, { shield: 100 }, 0])
    await strike('iron_sword')
    expect(ola.health).toBeLessThan(20)
    for (const body of [ola.self, seenBy(kuba, ola)])
      expect(body.hurts).toMatchObject([{ type: 'player_attack', attackerId: kuba.entityId }])
  })

  test('an effect changes the speed, swirls for others and ends', async () => {
    const { server, ola, kuba } = await pair()
    for (const name of ['Ola', 'Kuba']) await server.console(`op ${name}`)
    expect(await ola.command('/effect give Ola speed 2 1')).toEqual([expect.stringMatching(/^Nadano efekt .* Ola/)])
    expect(await kuba.command('/effect clear Kuba speed')).toEqual([expect.stringMatching(/no such effect/i)])
    await server.run(2)
    expect(ola.effects).toMatchObject({ speed: { amplifier: 1 } })
    expect(ola.attributes.movement_speed).toBeCloseTo(0.14)
    expect(seenBy(kuba, ola).metadata.effect_particles).toHaveLength(1)
    await server.run(40)
    expect([ola.effects, seenBy(kuba, ola).metadata.effect_particles]).toEqual([{}, []])
    expect(ola.attributes.movement_speed).toBeCloseTo(0.1)
  })

  test('a death is seen and told, and the player comes back upright with their items', async () => {
    const { server, ola, kuba, hold } = await pair({ pvp: true })
    await hold(ola, 'diamond', 3)
    await hold(kuba, 'iron_sword')
    Object.assign(server.playerOf(ola).hunger, { food: 10, saturation: 0 })
    server.playerOf(ola).body.health = 1
    await kuba.attack(ola.entityId)
    await server.run(2)
    const fallen = seenBy(kuba, ola)
    expect([ola.health, fallen.metadata.health, fallen.statuses]).toEqual([0, 0, ['death']])
    for (const line of [ola.deathMessage, ola.messages.at(-1), kuba.messages.at(-1)]) expect(line).toMatch(/Ola.*Kuba/)

    await ola.respawn()
    await server.run(5)
    expect([ola.health, ola.food, carried(ola), droppedItems(kuba)]).toEqual([20, 20, ['3 diamond'], []])
    const risen = seenBy(kuba, ola)
    expect(risen).not.toBe(fallen)
    expect(risen).toMatchObject({ position: ola.position, equipment: { mainHand: { name: 'diamond' } } })
    expect([risen.metadata.health, risen.metadata.pose ?? POSES.standing]).toEqual([20, POSES.standing])
  })
})

describe('what flies', () => {
  test('an arrow sticks in the ground, and its shooter picks it up', async () => {
    const { server, ola, kuba, both, hold } = await pair()
    await hold(ola, 'bow')
    await server.console('give Ola arrow 2')
    await ola.lookAt([20.5, 65, 25.5])
    await ola.holdUse(21)
    await server.run(25)
    expect(carried(ola)).toEqual(['1 bow', '1 arrow'])
    for (const c of both) {
      expectSameEntities(server, c, 'arrow')
      expect(c.entitiesOf('arrow')).toMatchObject([{ data: ola.entityId, metadata: { in_ground: true } }])
      expect(c.sounds).toEqual(expect.arrayContaining(['entity.arrow.shoot', 'entity.arrow.hit']))
    }
    const [arrow] = ola.entitiesOf('arrow')
    await ola.walkTo({ ...arrow.position, y: 65 })
    await server.run(2)
    expect([carried(ola), kuba.entitiesOf('arrow')]).toEqual([['1 bow', '2 arrow'], []])
    expect(kuba.received('collect')).toMatchObject([{ collectedEntityId: arrow.id, collectorEntityId: ola.entityId }])
  })

  test('a bobber dips, and brings a catch and experience', async () => {
    const { server, ola, kuba, both, island, hold, until } = await pair()
    island.fill(at(15, 61, 21), at(25, 64, 30), 'stone')
    island.fill(at(16, 62, 22), at(24, 64, 29), 'water')
    await hold(ola, 'fishing_rod')
    await ola.lookAt([20.5, 65, 24])
    await ola.useItem()
    const [bobber] = island.entities('fishing_bobber')
    await until(() => bobber.traits().biting, 1000)
    for (const c of both) {
      expect(c.entitiesOf('fishing_bobber')).toMatchObject([{ data: ola.entityId, metadata: { biting: true } }])
      expect(c.sounds).toContain('entity.fishing_bobber.splash')
      expect(c.particles).toContain('fishing')
    }
    await ola.useItem()
    await server.run(40)
    expect([carried(ola).length, kuba.entitiesOf('fishing_bobber')]).toEqual([2, []])
    expect(ola.experience.total).toBeGreaterThan(0)
  })

  test('a pearl moves its thrower, and greys the rest out', async () => {
    const { server, ola, kuba, island, hold, until } = await pair()
    await hold(ola, 'ender_pearl', 2)
    await ola.lookAt([20.5, 65, 27.5])
    await ola.useItem()
    await server.sync()
    expect(kuba.entitiesOf('ender_pearl')).toMatchObject([{ data: ola.entityId }])
    await until(() => island.entities('ender_pearl').length === 0, 40)
    await server.run(3)
    expect([carried(ola), ola.cooldowns, kuba.entitiesOf('ender_pearl')]).toEqual([
      ['1 ender_pearl'],
      { ender_pearl: 20 },
      [],
    ])
    expect(ola.position.z).toBeGreaterThan(24)
    expect(seenBy(kuba, ola).position.z).toBeCloseTo(ola.position.z, 2)
  })

  test('a splash potion bursts in its colour, and is weaker further off', async () => {
    const { server, ola, kuba, both, island, hold, until } = await pair({ pvp: true })
    await hold(ola, 'splash_potion', 1, { potion_contents: { potion: 'minecraft:swiftness' } })
    await ola.look(0, -90)
    await ola.useItem()
    await server.sync()
    expect(kuba.entitiesOf('splash_potion').map(({ metadata }) => brief(metadata.item_stack))).toEqual([
      '1 splash_potion',
    ])
    await until(() => island.entities('splash_potion').length === 0, 60)
    for (const c of both) expect(c.received('world_event')).toMatchObject([{ effectId: 2002, data: 0x33ebff }])
    expect(ola.effects.speed.ticks).toBeGreaterThan(kuba.effects.speed.ticks)
    expect([carried(ola), kuba.entitiesOf('splash_potion')]).toEqual([[], []])
  })
})

describe('the sky', () => {
  test('two sleepers, each told in their language, pass the night', async () => {
    const { server, ola, kuba, both, island, hold, sameBlocks } = await pair()
    server.game.change(
      { client: server.playerOf(ola).client },
      { members: [{ id: kuba.uuid, name: 'Kuba', role: 'member' }] },
    )
    for (const c of both) {
      await hold(c, 'red_bed')
      await c.useOn([Math.floor(c.position.x), 64, 22])
      await c.useOn([Math.floor(c.position.x), 65, 22])
    }
    expect(ola.actionBars).toEqual(['Spać można tylko w nocy lub podczas burzy.'])
    expect(kuba.actionBars).toEqual(['You can only sleep at night or in a thunderstorm.'])

    await server.console('op Ola')
    await ola.command('/time set midnight')
    await ola.useOn([20, 65, 22])
    await server.run(110)
    expect([ola.actionBars.at(-1), kuba.actionBars.at(-1)]).toEqual(['Śpiący: 1 z 2', expect.stringMatching(/1 of 2/)])
    for (const body of [ola.self, seenBy(kuba, ola)])
      expect(body.metadata).toMatchObject({ pose: POSES.sleeping, sleeping_pos: { x: 20, y: 65, z: 23 } })
    expect(kuba.blockAt(20, 65, 23).properties.occupied).toBe(true)
    expect(island.world.dayTime).toBeLessThan(24_000)

    await kuba.useOn([22, 65, 22])
    await server.run(110)
    for (const [c, other] of [both, both.toReversed()]) {
      expect(Math.floor(c.time.overworld.ticks / 100), 'dawn of the second day').toBe(240)
      for (const { metadata } of [c.self, seenBy(other, c)])
        expect([metadata.pose, metadata.sleeping_pos]).toEqual([POSES.standing, undefined])
      expect(seenBy(other, c).position).toEqual(c.position)
    }
    sameBlocks()
  })

  test('rain comes and goes for all on the island, a latecomer too, and not in the lobby', async () => {
    const { server, ola, kuba, both } = await pair()
    for (const name of ['Ola', 'Kuba']) await server.console(`op ${name}`)
    expect(await ola.command('/weather rain')).toEqual(['Zaczyna padać.'])
    await server.run(110)
    const ewa = await server.visitor('Ewa', ola)
    for (const c of [...both, ewa]) expect(c.weather).toEqual({ rain: 1, thunder: 0 })
    await server.travel(ewa, '/lobby')
    expect(ewa.weather.rain).toBe(0)
    expect(await kuba.command('/weather clear')).toEqual([expect.stringMatching(/clear/)])
    await server.run(110)
    for (const c of both) expect(c.weather.rain).toBe(0)
  })
})

describe('blocks and decorations', () => {
  test('fire is lit and put out, and TNT leaves the same crater for both', async () => {
    const { server, ola, kuba, both, island, hold, until, sameBlocks } = await pair({ explosions: true })
    for (const c of both) await hold(c, 'flint_and_steel')
    await kuba.useOn([22, 64, 22])
    await ola.useOn([20, 64, 22])
    await server.sync()
    expect([20, 22].map((x) => kuba.blockAt(x, 65, 22).name)).toEqual(['fire', 'air'])
    expect([...kuba.messages, ...kuba.actionBars].at(-1)).toBe('You cannot build here!')
    await ola.dig([20, 65, 22])
    await server.sync()
    expect(kuba.blockAt(20, 65, 22).name).toBe('air')

    island.fill(at(18, 64, 23), at(22, 64, 26), 'dirt')
    island.set(at(20, 65, 24), 'tnt')
    await server.sync()
    await ola.useOn([20, 65, 24], { face: 'north' })
    await server.sync()
    for (const c of both) expect([c.blockAt(20, 65, 24).name, c.entitiesOf('tnt').length]).toEqual(['air', 1])
    await until(() => island.entities('tnt').length === 0, 90)
    await server.run(2)
    for (const c of both) expect([c.explosions.length, c.entitiesOf('tnt')]).toEqual([1, []])
    expect(kuba.blockAt(20, 64, 24).name).toBe('air')
    expect(ola.self.hurts).toMatchObject([{ type: 'player_explosion' }])
    sameBlocks()
  })

  test('bone meal sparkles, and grows a tree that both see', async () => {
    const { server, ola, kuba, both, island, hold, sameBlocks } = await pair()
    island.set(at(20, 64, 23), 'dirt')
    await hold(ola, 'oak_sapling')
    await ola.useOn([20, 64, 23])
    await hold(ola, 'bone_meal', 64)
    let used = 0
    for (; ola.blockAt(20, 65, 23).name === 'oak_sapling' && used < 64; used++) await ola.useOn([20, 65, 23])
    await server.run(5)
    expect([kuba.blockAt(20, 66, 23).name, carried(ola)]).toEqual(['oak_log', [`${64 - used} bone_meal`]])
    for (const c of both)
      expect(c.received('world_event').filter(({ effectId }) => effectId === 1505)).toHaveLength(used)
    sameBlocks()
  })

  test('a frame, a painting and an armour stand are put up, kept from a visitor and taken down', async () => {
    const { server, ola, kuba, both, island, hold } = await pair()
    const only = (c, type) => c.entitiesOf(type)[0]
    island.fill(at(18, 65, 23), at(19, 66, 23), 'stone')
    island.set(at(21, 66, 23), 'stone')
    await hold(ola, 'item_frame')
    await ola.useOn([21, 66, 23], { face: 'north' })
    await hold(ola, 'diamond')
    for (let click = 0; click < 2; click++) await ola.useEntity(only(ola, 'item_frame'))
    await hold(ola, 'painting')
    await ola.useOn([19, 65, 23], { face: 'north' })
    await hold(ola, 'armor_stand')
    await ola.useOn([21, 64, 18])
    await hold(ola, 'iron_helmet')
    await ola.useEntity(only(ola, 'armor_stand'))
    await server.run(2)
    for (const type of ['item_frame', 'painting', 'armor_stand']) await kuba.attack(only(kuba, type))
    await kuba.useEntity(only(kuba, 'armor_stand'), { at: [0, 1.8, 0] })
    await server.run(10)

    const ewa = await server.visitor('Ewa', ola)
    for (const c of [...both, ewa]) {
      expect(only(c, 'item_frame')).toMatchObject({
        position: { x: 21, y: 66, z: 22 },
        facing: 'north',
        metadata: { item: { name: 'diamond' }, rotation: 1 },
      })
      const { facing, position, metadata } = only(c, 'painting')
      expect([facing, position.z, metadata.painting_variant]).toEqual(['north', 22, expect.any(String)])
      expect(only(c, 'armor_stand').equipment.head.name).toBe('iron_helmet')
    }
    expect([carried(ola), carried(kuba)]).toEqual([[], []])

    for (const type of ['item_frame', 'item_frame', 'painting']) await ola.attack(only(ola, type))
    const stand = only(ola, 'armor_stand')
    await Promise.all([ola.attack(stand), ola.attack(stand)])
    await server.run(2)
    const dropped = ['1 armor_stand', '1 diamond', '1 iron_helmet', '1 item_frame', '1 painting']
    expect(droppedItems(kuba).sort()).toEqual(dropped)
    expect(['item_frame', 'painting', 'armor_stand'].flatMap((type) => kuba.entitiesOf(type))).toEqual([])
  })
})
