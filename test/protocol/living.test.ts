import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { BLOCK_CUES } from '../../protocol/play/cues.ts'
import { METADATA } from '../../protocol/play/metadata.ts'
import { BOATS } from '../../survival/boats/launching.ts'
import { fakeGame, glassWorld, SPAWN, STATUS } from './fake-game.ts'

const STILL = { x: 0, y: 0, z: 0 }
const AT = { x: 8, y: 65, z: 8 }
const STICK = { item: 'stick', count: 1 }

/** Its traits are `looks`, which a test may change. */
function entity(id, type, looks = {}, more = {}) {
  return {
    ...{ id, type, uuid: `00000000-0000-4000-8000-${String(id).padStart(12, '0')}`, looks, onGround: true },
    ...{ position: { x: 1.5, y: 65.25, z: -2.5 }, velocity: STILL, yaw: 90, headYaw: 45, pitch: 0 },
    ...{ traits: () => looks, equipment: () => undefined, ...more },
  }
}

/** `see` shows events and lets the client read them. */
async function joined() {
  const game = await fakeGame()
  const { c, client, ...rest } = await game.join()
  const see = (...events) => (events.forEach((event) => client.see(event)), c.sync())
  return { game, c, client, see, ...rest }
}

const appeared = (entity) => ({ kind: 'entityAppeared', entity })
const changed = (entity, looks) => (Object.assign(entity.looks, looks), { kind: 'entityTraits', entity })
const gone = ({ id }) => ({ kind: 'entityGone', id })

describe('the own player', () => {
  test('dies, and respawns with the chunks and entities but new status, slots and looks', async () => {
    const { c, client, player, intents, see } = await joined()
    const effects = [{ effect: 'speed', amplifier: 1, ticks: 200 }]
    const cow = entity(20, 'cow', { leashHolderId: c.entityId })
    await see(appeared(cow), changed(entity(c.entityId, 'player'), { skinParts: 0x7f }))
    client.showStatus({ ...STATUS, health: 0, effects })
    client.showDeath('Ola fell')
    await c.sync()
    expect([c.health, c.deathMessage]).toEqual([0, 'Ola fell'])
    await c.respawn()
    expect(intents).toEqual([{ kind: 'respawn' }])

    const chunks = c.chunksReceived
    client.respawn({ ...SPAWN, x: 3 }, { ...STATUS, food: 7, heldSlot: 3 })
    client.showSlots(player.slots.with(39, STICK), null)
    await c.ticks(2)
    expect(c).toMatchObject({ health: 20, food: 7, position: { x: 3 }, chunksReceived: chunks, loaded: true })
    expect([c.effects, c.heldItem.name, c.self.metadata]).toEqual([{}, 'stick', { player_mode_customisation: 0x7f }])
    expect(c.entities.get(20).holder).toBe(c.self)
    expect(intents.at(-1)).toEqual({ kind: 'loaded' })
    await c.close()
  })

  test('may join dead, and leave the death screen for another world', async () => {
    const game = await fakeGame()
    game.status = { ...STATUS, health: 0 }
    const { c, player } = await game.join()
    expect(c.health).toBe(0)
    game.status = STATUS
    game.onIntent = (_, { kind }) => kind === 'respawn' && game.enter(player, glassWorld('other'))
    await c.respawn()
    expect([c.health, c.worldName]).toEqual([20, 'wyspa:other'])
    await c.close()
  })

  test('gets the effects that change, and all of them in a new world', async () => {
    const { game, c, client, player } = await joined()
    const speed = { effect: 'speed', amplifier: 0, ticks: 200 }
    const haste = { effect: 'haste', amplifier: 2, ticks: -1, hidden: true }
    for (const effects of [[speed], [speed, { ...haste, effect: 'poison' }], [speed, haste]]) {
      client.showStatus((game.status = { ...STATUS, effects }))
    }
    await c.sync()
    expect(c.effects).toEqual({ speed: { amplifier: 0, ticks: 200 }, haste: { amplifier: 2, ticks: -1 } })
    expect(c.received('entity_effect').map(({ flags }) => flags)).toEqual([14, 8, 8])
    speed.ticks = 150
    game.enter(player, glassWorld('other'))
    await c.waitForWorld('wyspa:lobby')
    expect(c.effects).toMatchObject({ speed: { ticks: 150 }, haste: { ticks: -1 } })
    await c.close()
  })

  test('keeps its sprint through a change of speed, even one that crosses the news of it', async () => {
    const { c, client } = await joined()
    const attributes = { max_health: 24, movement_speed: 0.2, armor: 7, attack_speed: 1.6 }
    client.showStatus({ ...STATUS, health: 24, attributes, difficulty: 'hard' })
    await c.sprint()
    expect(c.attributes).toEqual({ ...attributes, movement_speed: expect.closeTo(0.26) })
    expect([c.health, c.difficulty]).toEqual([24, 'hard'])
    client.showStatus({ ...STATUS, attributes: { ...attributes, movement_speed: 0.1 } })
    await c.sync()
    expect(c.received('entity_update_attributes').at(-1).properties).toHaveLength(1)
    expect(c.attributes.movement_speed).toBeCloseTo(0.13)
    await c.sprint(false)
    expect(c.attributes.movement_speed).toBe(0.1)
    await c.close()
  })

  test('is told of its own hurts, pushes and cooldowns, and only the traits that change', async () => {
    const { c, client, see } = await joined()
    const { entityId: id } = c
    const body = entity(id, 'player', { sprinting: false, usingHand: null, air: 300, health: 20 })
    client.push({ x: 0.4, y: 0.36, z: -5 })
    client.showCooldown('ender_pearl', 20)
    for (const looks of [{}, { air: 299 }, { health: 3 }]) await see(changed(body, looks))
    await see({ kind: 'entityHurt', id, damageType: 'arrow', attackerId: 8, directId: 9 })
    await see({ kind: 'entityHurt', id, damageType: 'fall' }, { kind: 'entityCue', id, cue: 'wakeUp' })
    expect(c.received('entity_metadata').map(({ metadata }) => metadata.length)).toEqual([3, 1])
    expect(c.self.hurts).toEqual([{ type: 'arrow', attackerId: 8, directId: 9 }, { type: 'fall' }])
    expect(c.self.velocity).toEqual({ x: expect.closeTo(0.4), y: expect.closeTo(0.36), z: -5 })
    expect([c.cooldowns, c.received('animation')]).toEqual([{ ender_pearl: 20 }, [{ entityId: id, animation: 2 }]])
    await c.close()
  })

  test('has its hands and food put right after it has finished eating by itself', async () => {
    const { c, see } = await joined()
    const before = c.packets.length
    await see({ kind: 'entityCue', id: c.entityId, cue: 'finishUsing' })
    const names = c.packets.slice(before).map(({ name }) => name)
    expect(names).toEqual(['entity_status', 'set_slot', 'set_slot', 'update_health', 'ping_response'])
    await c.close()
  })

  test('uses entities, lets go of an item and leaves a bed', async () => {
    const { c, client, player, intents } = await joined()
    const components = { custom_name: { text: 'Różdżka', extra: ['!'] }, lore: ['a', { text: 'b', color: 'red' }] }
    client.showSlots(player.slots.with(36, { ...STICK, components }), null)
    await c.useEntity(9, { hand: 'off_hand', at: [-0.25, 1.5, 0] })
    await c.useEntity(9, { at: [1e6, 0, 0] })
    await c.holdUse(2)
    c.send('block_dig', { status: 5, location: STILL, face: 0, sequence: c.nextSequence() })
    c.send('client_command', { actionId: 'request_stats' })
    await c.leaveBed()
    expect(intents).toMatchObject([
      { kind: 'useEntity', entityId: 9, hand: 'offhand', at: { x: expect.closeTo(-0.25), y: expect.closeTo(1.5) } },
      { kind: 'useEntity', hand: 'mainhand', at: { x: 16 } },
      ...['useItem', 'releaseItem', 'releaseItem', 'leaveBed'].map((kind) => ({ kind })),
    ])
    expect(c.tooltip(36)).toEqual({ item: 'stick', count: 1, name: 'Różdżka!', lore: ['a', 'b'] })
    await c.close()
  })
})

describe('the surroundings', () => {
  test('a border is blue or red, and goes when taken away or with the world', async () => {
    const { game, c, client, player } = await joined()
    const border = { size: 100, red: false, warningBlocks: 3, warningSeconds: 2 }
    const shown = async (border) => (client.showBorder(border), await c.sync(), c.border)
    expect(await shown(border)).toMatchObject({
      x: 0,
      z: 0,
      size: 100,
      colour: 'blue',
      warningBlocks: 3,
      warningTicks: 40,
    })
    expect((await shown(undefined)).size).toBe(59_999_968)
    expect(await shown({ ...border, red: true })).toMatchObject({
      size: 100,
      diameter: expect.closeTo(100, 8),
      colour: 'red',
    })
    game.enter(player, glassWorld('other'))
    await c.waitForWorld('wyspa:lobby')
    expect(c.border).toMatchObject({ size: 59_999_968, colour: 'blue' })
    await c.close()
  })

  test('weather is there on entering, and fades in five seconds', async () => {
    const { game, c, player } = await joined()
    const world = glassWorld('other', { weather: 'storm' })
    game.enter(player, world)
    await c.waitForWorld('wyspa:lobby')
    expect(c.weather).toEqual({ rain: 1, thunder: 1 })
    const before = c.received('game_state_change').length
    world.weather = 'rain'
    for (let tick = 0; tick < 110; tick++) game.tick()
    await c.sync()
    const levels = c.received('game_state_change').slice(before)
    expect([levels.length, levels[49].gameMode, c.weather]).toEqual([100, 0.5, { rain: 1, thunder: 0 }])
    await c.close()
  })

  test('a new biome reaches the chunks held, and those sent later', async () => {
    const { game, c, client } = await joined()
    client.follow({ x: 40, y: 65, z: 8 })
    await c.waitForChunks()
    game.world.biome = 'desert'
    await c.sync()
    expect(c.received('chunk_biomes').map(({ biomes }) => biomes.length)).toEqual([49])
    expect([c.biomeAt(0, 64, 0), c.biomeAt(90, 319, -40)]).toEqual(['desert', 'desert'])
    const kuba = await game.join({ name: 'Kuba' })
    expect([kuba.c.biomeAt(0, 64, 0), kuba.c.biomeAt(40, 0, 0)]).toEqual(['desert', 'desert'])
    await Promise.all([c.close(), kuba.c.close()])
  })

  test('cues, particles and explosions are shown in the chunks held', async () => {
    const { game, c, see } = await joined()
    const cues = Object.keys(BLOCK_CUES).map((cue) => ({ kind: 'blockCue', cue, pos: AT, data: 1 }))
    const hearts = { kind: 'particles', particle: 'heart', at: AT, spread: STILL, speed: 0, count: 1e6 }
    const blast = { kind: 'explosion', at: AT, radius: 4, blockCount: 20 }
    await see(...cues, hearts, { ...hearts, particle: 'dust' }, blast, { ...blast, at: { ...AT, x: 999 } })
    expect(c.received('world_event')).toHaveLength(cues.length)
    expect([c.particles, c.explosions, c.sounds]).toEqual([
      ['heart'],
      [{ ...AT, radius: 4 }],
      ['entity.generic.explode'],
    ])
    expect(game.errors.splice(0)).toMatchObject([{ err: { message: 'The particle dust needs options' } }])
    await c.close()
  })
})

describe('the sidebar and boss bars', () => {
  const sent = (c, since) =>
    c.packets
      .slice(since)
      .map(({ name }) => name)
      .filter((name) => /score|boss/.test(name))

  test('send only what differs, and outlast a change of world', async () => {
    const { c, client, player } = await joined()
    const lines = Array.from({ length: 17 }, (_, i) => (i % 2 ? '' : `Łąka 🌱 ${i}`))
    const flight = { id: 'flight', title: 'Flight', progress: 2, colour: 'white' }
    const mining = { id: 'mining', title: 'Mining', progress: NaN, colour: 'pink' }
    client.showSidebar({ title: { text: 'Wyspa', bold: true }, lines })
    client.showBossBars([flight, mining])
    client.enterWorld({ pose: SPAWN, spawn: AT, status: STATUS, entityId: c.entityId, world: glassWorld('other') })
    client.showSlots(player.slots, null)
    await c.waitForWorld('wyspa:lobby')
    expect(c.sidebar).toEqual({ title: 'Wyspa', lines: lines.slice(0, 15) })
    expect(c.bossBars).toMatchObject([
      { title: 'Flight', progress: 1, colour: 'white' },
      { title: 'Mining', progress: 0, colour: 'pink' },
    ])

    const since = c.packets.length
    client.showSidebar({ title: { text: 'Wyspa', bold: true }, lines: lines.with(2, 'New') })
    client.showBossBars([{ ...flight }, { ...mining, progress: 0.5 }])
    await c.sync()
    expect(sent(c, since)).toEqual(['scoreboard_score', 'boss_bar'])

    client.showSidebar({ title: 'Island', lines: ['Same', 'Same'] })
    client.showBossBars([{ ...mining, title: 'Haste', progress: 0.25, colour: 'red' }])
    await c.sync()
    expect(c.sidebar).toEqual({ title: 'Island', lines: ['Same', 'Same'] })
    expect(c.bossBars).toMatchObject([{ title: 'Haste', progress: 0.25, colour: 'red' }])

    for (const sidebar of [undefined, undefined, { title: 'Back', lines: ['Same'] }]) {
      client.showSidebar(sidebar)
      await c.sync()
      expect(c.sidebar).toEqual(sidebar)
    }
    await c.close()
  })
})

describe('other entities', () => {
  const RAISED = { x: -90, y: 10, z: 0.5 }
  const EVERY_TRAIT = {
    ...{ onFire: true, invisible: true, pose: 'dying', customName: 'Bob', air: -5, health: 7.5, usingHand: 'offhand' },
    ...{ effectColours: [0x112233], sleepingAt: AT, absorption: 4, aggressive: true, baby: true, variant: 'cold' },
    ...{ wool: { colour: 'red', sheared: true }, swelling: true, charged: true, climbing: true, screaming: true },
    ...{ carried: blockState('stone'), drinking: true, size: 4, nameVisible: true },
    stand: { small: true, arms: true, basePlate: false, marker: true, poses: { head: AT, rightArm: RAISED } },
    ...{ facing: 'west', rotation: 7, painting: 'wither', fuse: 40, critical: true, inGround: true, hookedId: 5 },
    ...{ peek: 100, immune: true, chargingCrossbow: true, dancing: true, unhappy: true, converting: true },
    ...{ playerMade: true, villager: { type: 'plains', profession: 'farmer', level: 2 } },
    ...{ cloud: { radius: 3, colour: 0x112233, waiting: true }, paddles: { left: true, right: false } },
    rocking: { ticks: 10, side: -1, damage: 20 },
    ...{ biting: true, skinParts: 1, item: STICK, origin: AT, experience: 3 },
  }
  const LIVING = { shared_flags: 0x21, pose: 7, custom_name: 'Bob', health: 7.5, living_entity_flags: 3 }
  const THROWN = { item_stack: { name: 'stick' } }
  const FRAME = { direction: 4, item: { name: 'stick' }, rotation: 7 }
  const BOAT = { hurt: 10, hurtdir: -1, damage: 20, paddle_left: true, paddle_right: false }
  const READ = {
    player: { ...LIVING, player_absorption: 4, sleeping_pos: AT, air_supply: -5 },
    zombie: { ...LIVING, baby: true, mob_flags: 4 },
    skeleton: { effect_particles: [{ type: 'entity_effect', data: 0xff112233 | 0 }] },
    creeper: { swell_dir: 1, is_powered: true },
    spider: { flags: 1 },
    enderman: { carry_state: 1, creepy: true },
    witch: { using_item: true },
    ...{ slime: { size: 4 }, magma_cube: { size: 4 }, shulker: { peek: 100 }, blaze: { flags: 1 } },
    ...{ wither_skeleton: LIVING, zombified_piglin: { baby: true }, iron_golem: { flags: 1 } },
    piglin: { immune_to_zombification: true, baby: true, is_charging_crossbow: true, is_dancing: true },
    villager: { baby: true, villager_data: { level: 2 } },
    wandering_trader: { unhappy_counter: expect.any(Number) },
    zombie_villager: { converting: true, villager_data: { level: 2 } },
    ...{ lingering_potion: THROWN, small_fireball: THROWN, area_effect_cloud: { radius: 3, waiting: true } },
    ...Object.fromEntries(BOATS.map((boat) => [boat, BOAT])),
    cow: { baby: true, variant: 'cold' },
    pig: { baby: true, variant: 'cold' },
    chicken: { baby: true, variant: 'cold' },
    sheep: { wool: 0x1e },
    ...Object.fromEntries(
      ['wolf', 'cat', 'bee', 'fox', 'rabbit', 'parrot'].map((pet) => [pet, { ...LIVING, baby: true }]),
    ),
    armor_stand: {
      client_flags: 0x1d,
      custom_name_visible: true,
      head_pose: { pitch: 8, yaw: 65, roll: 8 },
      right_arm_pose: { pitch: -90, yaw: 10, roll: 0.5 },
    },
    ...{ item_frame: FRAME, glow_item_frame: FRAME, painting: { direction: 4, painting_variant: 'wither' } },
    ...{ snowball: THROWN, egg: THROWN, ender_pearl: THROWN, splash_potion: THROWN, experience_bottle: THROWN },
    ...{ item: { item: { name: 'stick' } }, experience_orb: { value: 3 }, falling_block: { start_pos: AT } },
    tnt: { fuse: 40 },
    arrow: { flags: 1, in_ground: true, effect_color: 0xff112233 | 0 },
    spectral_arrow: { in_ground: true },
    fishing_bobber: { hooked_entity: 6, biting: true },
    ...{ leash_knot: {}, lightning_bolt: {} },
  }

  test('of every type show their traits in the right fields', async () => {
    const { game, c, see } = await joined()
    const kuba = await game.join({ name: 'Kuba' })
    const types = Object.keys(METADATA)
    for (const [i, type] of types.entries()) {
      const own = type === 'fishing_bobber' ? { facing: undefined, ownerId: c.entityId } : {}
      const shown = entity(20 + i, type, { ...EVERY_TRAIT, ...own }, type === 'player' && { uuid: kuba.c.uuid })
      await see(appeared(shown))
      expect(c.entities.get(shown.id).metadata, type).toMatchObject(READ[type])
      const nothing = { customName: null, usingHand: null, sleepingAt: null, carried: null, item: null, hookedId: null }
      await see(changed(shown, { ...nothing, effectColours: [], swelling: false }))
    }
    const cleared = ['creeper', 'enderman', 'arrow', 'fishing_bobber'].map((type) => c.entitiesOf(type)[0].metadata)
    expect(cleared).toMatchObject([
      { swell_dir: -1, custom_name: undefined, living_entity_flags: 0, sleeping_pos: undefined },
      { carry_state: 0 },
      { effect_color: -1 },
      { hooked_entity: 0 },
    ])
    await Promise.all([c.close(), kuba.c.close()])
  })

  test('appear with their side, block, owner and head', async () => {
    const { game, c, see } = await joined()
    const cow = entity(20, 'cow')
    const hanging = [entity(21, 'item_frame', { facing: 'up' }), entity(22, 'painting', { facing: 'east', origin: AT })]
    const flat = entity(24, 'painting', { facing: 'up' })
    await see(...[cow, ...hanging, entity(23, 'arrow', { ownerId: 20 }), flat].map(appeared))
    expect([...c.entities.values()]).toMatchObject([
      { yaw: 90, headYaw: 45 },
      { facing: 'up', position: { x: 1, y: 65, z: -3 } },
      { facing: 'east', position: AT },
      { data: 20 },
    ])
    expect(game.errors.splice(0)).toHaveLength(1)
    cow.headYaw = -90
    await see({ kind: 'entityMoved', entity: cow, from: cow.position, moved: false, turned: true, exact: false })
    expect(c.entities.get(20)).toMatchObject({ yaw: 90, headYaw: -90 })
    await c.close()
  })

  test('play their cues', async () => {
    const { c, see } = await joined()
    const cues = { sheep: 'death poof love eatGrass teleport critical', witch: 'witchMagic', armor_stand: 'wobble' }
    for (const [i, [type, names]] of Object.entries({ ...cues, egg: 'shatter', fishing_bobber: 'reelIn' }).entries()) {
      const shown = entity(20 + i, type, { ownerId: c.entityId })
      await see(appeared(shown), ...names.split(' ').map((cue) => ({ kind: 'entityCue', id: shown.id, cue })))
    }
    expect([...c.entities.values()].map(({ statuses }) => statuses.join(' '))).toEqual([
      'death poof in_love_hearts eat_grass teleport',
      ...['witch_hat_magic', 'armorstand_wobble', 'death', 'fishing_rod_reel_in'],
    ])
    await c.close()
  })

  test('have a lead while both ends are shown, whichever comes first', async () => {
    const { c, see } = await joined()
    const [cow, knot] = [entity(20, 'cow', { leashHolderId: 21 }), entity(21, 'leash_knot')]
    const holderAfter = async (...events) => (await see(...events), c.entities.get(20).holder?.id)
    expect(await holderAfter(appeared(cow))).toBeUndefined()
    expect(await holderAfter(appeared(knot))).toBe(21)
    expect(await holderAfter(gone(knot))).toBeUndefined()
    expect(await holderAfter(gone(cow), appeared(knot), appeared(cow))).toBe(21)
    expect(await holderAfter(changed(cow, { leashHolderId: 99 }))).toBeUndefined()
    expect(await holderAfter(changed(cow, { leashHolderId: c.entityId }))).toBe(c.entityId)
    expect(await holderAfter(changed(cow, { leashHolderId: null }))).toBeUndefined()
    await c.close()
  })

  test('a bobber is shown only with its owner', async () => {
    const { game, c, see } = await joined()
    const kuba = await game.join({ name: 'Kuba' })
    const [angler, bobber] = [
      entity(20, 'player', {}, { uuid: kuba.c.uuid }),
      entity(21, 'fishing_bobber', { ownerId: 20 }),
    ]
    const shownAfter = async (...events) => (await see(...events), [...c.entities.keys()])
    expect(await shownAfter(appeared(bobber), changed(bobber, { biting: true }))).toEqual([])
    expect(await shownAfter(appeared(angler))).toEqual([20, 21])
    expect(c.entities.get(21).metadata.biting).toBe(true)
    expect(await shownAfter(gone(angler), gone(bobber), appeared(angler))).toEqual([20])
    await Promise.all([c.close(), kuba.c.close()])
  })
})
