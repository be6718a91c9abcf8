import { describe, expect, test } from 'vitest'
import { act } from '../../../survival/index.ts'
import { at } from '../../../world/index.ts'
import { AHEAD, HERE, hit, ownTraits, wear, yard } from './scene.ts'

const CELL = at(12, 65, 14)
const effectsOf = ({ client }) => client.status.effects.map(({ effect }) => effect)

describe('hunger', () => {
  test('sprinting and jumping tire, and walking does not', async () => {
    const { ola, player } = await yard()
    ola.move(at(13.5, 65, 12.5))
    expect(player.hunger.exhaustion).toBe(0)
    ola.act({ kind: 'sprint', sprinting: true })
    for (let i = 0; i < 41; i++) ola.move(at(12.5 + (i % 2), 65, 12.5))
    ola.move(at(12.5, 65.42, 12.5), false)
    expect([ola.client.status.saturation, player.hunger.exhaustion]).toEqual([4, expect.closeTo(0.3)])
  })

  test.each([
    [20, 5, 10, 10 + 5 / 6],
    [18, 0, 80, 11],
    [17, 0, 80, 10],
  ])('at %i food and %i saturation, %i ticks heal from 10 to %d', async (food, saturation, ticks, health) => {
    const { game, ola, player, body } = await yard()
    Object.assign(player.hunger, { food, saturation })
    body.health = 10
    game.tick(ticks)
    expect(ola.client.status.health).toBeCloseTo(health)
  })

  test.each([
    ['easy', 11, 10],
    ['normal', 2, 1],
    ['hard', 2, 0],
  ])('starving on %s goes from %i to %i', async (difficulty, from, to) => {
    const { game, player, body } = await yard()
    await game.console(`difficulty ${difficulty}`)
    Object.assign(player.hunger, { food: 0, saturation: 0 })
    body.health = from
    game.tick(170)
    expect(body.health).toBe(to)
  })

  test('the lobby neither tires nor starves', async () => {
    const { game } = await yard()
    const { player } = await game.join('Kuba')
    player.hunger.food = 0
    player.body.addEffect(player.world, 'hunger', 200, 9)
    game.tick(170)
    expect([player.body.health, player.hunger.exhaustion]).toEqual([20, 0])
  })
})

describe('eating', () => {
  test('takes 32 ticks, and nothing from someone who is full or stops', async () => {
    const { game, ola, player } = await yard()
    ola.hold('bread', 3)
    ola.useItemFor(40)
    player.hunger.food = 10
    ola.useItemFor(30)
    expect(ola.count('bread')).toBe(3)
    ola.client.events.length = 0
    ola.useItem()
    expect(ownTraits(ola).map(({ entity }) => entity.traits().usingHand)).toEqual(['mainhand'])
    game.tick(31)
    expect([ola.count('bread'), ola.client.status.food, ola.client.status.saturation]).toEqual([2, 15, 11])
  })

  test.each([
    [
      'suspicious_stew',
      1,
      { suspicious_stew_effects: [{ id: 'minecraft:blindness' }] },
      'bowl',
      ['poison', 'blindness'],
    ],
    ['honey_bottle', 2, undefined, 'glass_bottle', []],
    ['milk_bucket', 1, undefined, 'bucket', []],
    ['potion', 1, { potion_contents: { potion: 'swiftness' } }, 'glass_bottle', ['poison', 'speed']],
    ['golden_apple', 2, undefined, 'golden_apple', ['poison', 'regeneration', 'absorption']],
  ])('%s', async (item, count, components, left, effects) => {
    const { ola, body, world } = await yard()
    body.addEffect(world, 'poison', 200)
    ola.hold(item, count, components)
    ola.useItemFor(40)
    expect([ola.count(item), ola.count(left), effectsOf(ola)]).toEqual([count - 1, 1, effects])
  })

  test('a cake takes a candle, gives it back, and has seven slices, none for a visitor', async () => {
    const { game, ola, island, player } = await yard()
    const kuba = await game.visitor('Kuba', ola)
    island.set(CELL, 'cake')
    player.hunger.food = kuba.player.hunger.food = 2
    kuba.useOn(CELL)
    expect([kuba.player.hunger.food, `${island.blockAt(CELL)}`]).toEqual([2, 'cake[bites=0]'])
    ola.hold('red_candle')
    ola.useOn(CELL)
    expect([island.nameAt(CELL), ola.held]).toEqual(['red_candle_cake', null])
    for (let i = 0; i < 8; i++) ola.useOn(CELL)
    expect([player.hunger.food, island.nameAt(CELL)]).toEqual([16, 'air'])
    expect([...island.world.entities].flatMap(({ stack }) => stack?.item ?? [])).toEqual(['red_candle'])
  })
})

describe('melee', () => {
  test.each([
    ['stone_sword', {}, 12, 5],
    ['stone_sword', {}, 6, 5 * (0.2 + 0.8 * 0.52 ** 2)],
    ['stone_sword', { sharpness: 3 }, 12, 7],
    ['iron_axe', {}, 22, 9],
  ])('%s with %o, charged for %i ticks, deals %d', async (item, enchantments, ticks, damage) => {
    const { game, ola, dummy } = await yard()
    const cow = dummy()
    ola.hold(item, 1, { enchantments })
    game.tick(ticks + 1)
    ola.attack(cow)
    expect([20 - cow.health, ola.held.components.damage]).toEqual([expect.closeTo(damage), item === 'iron_axe' ? 2 : 1])
  })

  test('a sword sweeps when standing, is critical when falling, and throws further from a sprint', async () => {
    const { game, ola, dummy } = await yard()
    const kuba = await game.visitor('Kuba', ola)
    kuba.standAt(at(11.5, 65, 14.5))
    kuba.act({ kind: 'loaded' })
    ola.messages.length = 0
    const [cow, beside] = [dummy(), dummy(at(13.5, 65, 14.5))]
    ola.hold('wooden_sword')
    const blow = (...before) => {
      game.tick(14)
      cow.velocity.set(0, 0, 0)
      ola.send(...before)
      ola.attack(cow)
      return [cow.health, beside.health, cow.velocity.z]
    }
    expect(blow()).toEqual([16, 19, 0.4])
    expect([kuba.player.body.health, ola.messages]).toEqual([20, []])
    const airborne = (y) => ({ kind: 'move', position: at(12.5, y, 12.5), onGround: false })
    expect(blow(airborne(66), airborne(65.5))).toEqual([10, 19, 0.4])
    ola.standAt(HERE)
    ola.hold('wooden_sword', 1, { enchantments: { fire_aspect: 1 } })
    expect(blow({ kind: 'sprint', sprinting: true })).toEqual([6, 19, expect.closeTo(0.7)])
    expect(cow.fireTicks).toBe(79)
  })

  test('a blow on a player needs PvP, is reported, and pushes their client without being undone', async () => {
    const { game, ola, player, body } = await yard()
    const kuba = await game.visitor('Kuba', ola)
    const news = []
    player.game.report = ({ kind, attacker, victim }) => news.push([kind, attacker.name, victim.name])
    kuba.standAt(AHEAD)
    game.tick(5)
    kuba.attack(body)
    expect([body.health, news, ola.client.pushes]).toEqual([20, [], []])
    game.change(ola, { pvp: true })
    game.tick(5)
    kuba.attack(body)
    expect([body.health, news, ola.client.pushes]).toEqual([19, [['playerHit', 'Kuba', 'Ola']], [at(0, 0.4, -0.4)]])
    ola.client.teleports.length = 0
    body.push(at(12, 0, 0))
    game.tick()
    for (let i = 1; i <= 20; i++) ola.move(at(12.5 + 12 * i, 65 - i, 12.5), false)
    expect(ola.client.teleports).toEqual([])
  })
})

describe('defence', () => {
  test.each([
    ['iron', {}, 'mob_attack', 6, 2],
    ['diamond', {}, 'mob_attack', 3, 2],
    ['diamond', { protection: 4 }, 'mob_attack', 1.08, 2],
    ['diamond', {}, 'magic', 10, undefined],
  ])('%s armour with %o leaves of 10 %s: %d', async (material, enchantments, type, lost, worn) => {
    const { player, body, world } = await yard()
    wear(player, material, { enchantments })
    hit(world, body, type, 10)
    expect([20 - body.health, player.inventory.get(38).components.damage]).toEqual([expect.closeTo(lost), worn])
  })

  test("difficulty scales a mob's blow, then Resistance and Absorption take their part", async () => {
    const { game, body, world, dummy } = await yard()
    await game.console('difficulty hard')
    body.addEffect(world, 'resistance', 100, 1)
    body.addEffect(world, 'absorption', 100)
    hit(world, body, 'mob_attack', 10, { attacker: dummy() })
    expect([body.health, body.absorption, body.effects.level('absorption')]).toEqual([15, 0, 0])
  })

  test('a raised shield stops blows from ahead, and an axe knocks it aside', async () => {
    const { game, ola, player, body, world } = await yard()
    const lands = (from, more) => hit(world, body, 'mob_attack', 4, { from, ...more }).landed
    ola.hold('shield')
    ola.useItem()
    expect(lands(AHEAD)).toBe(true)
    game.tick(10)
    expect([lands(AHEAD), ola.held.components.damage, lands(at(12.5, 65, 10))]).toEqual([false, 5, true])
    expect(lands(AHEAD, { weapon: { item: 'iron_axe', count: 1 } })).toBe(false)
    ola.useItem()
    expect([player.using.active, ola.client.cooldowns]).toEqual([undefined, [{ item: 'shield', ticks: 100 }]])
    game.tick(100)
    ola.useItem()
    expect(player.using.active).toBeDefined()
  })

  test('a totem is spent instead of a life', async () => {
    const { game, ola, body, world } = await yard()
    ola.hold('totem_of_undying')
    hit(world, body, 'mob_attack', 50)
    expect([body.health, body.absorption, ola.held]).toEqual([1, 8, null])
    game.tick()
    expect(ola.client.death).toBeUndefined()
  })

  test('nothing hurts in creative mode, nor for three seconds on a loading screen', async () => {
    const { game, ola, player, body, world } = await yard()
    const lands = () => hit(player.world, body, 'mob_attack', 1).landed
    game.parts.skyblock.travel.teleport(player, game.lobby.world, body.pose)
    game.parts.skyblock.travel.teleport(player, world, body.pose)
    ola.client.intents.length = 0
    game.tick(59)
    expect(lands()).toBe(false)
    game.tick()
    expect(lands()).toBe(true)
    player.setGameMode('creative')
    game.tick(10)
    expect(lands()).toBe(false)
  })

  test('on an island a fall and lava do nothing, and nobody is shown burning', async () => {
    const { game, ola, island, body } = await yard()
    ola.standAt(at(12.5, 73, 12.5))
    ola.move(HERE)
    island.set(at(12, 65, 12), 'lava')
    body.ignite(100)
    game.tick(3)
    expect([body.health, body.inLava, body.traits().onFire, ola.messages]).toEqual([20, true, false, []])
  })
})

describe('death', () => {
  test('is told, keeps everything, and leaves only the respawn', async () => {
    const { game, ola, island, player, body, world, dummy } = await yard()
    const [kuba, elsewhere] = [await game.visitor('Kuba', ola), await game.join('Ania')]
    ola.hold('dirt', 5)
    player.inventory.set(41, { item: 'diamond', count: 2 })
    player.inventory.set(42, { item: 'stick', count: 3 })
    player.experience.add(50)
    player.hunger.food = 3
    hit(world, body, 'mob_attack', 100, { attacker: dummy(AHEAD, 'zombie') })
    const line = 'death.attack.mob Ola entity.minecraft.zombie'
    expect([ola.client.death, kuba.messages.at(-1), elsewhere.messages.includes(line)]).toEqual([line, line, false])
    ola.useOn(at(12, 64, 14))
    ola.act({ kind: 'dropHeld', all: true }, { kind: 'move', position: AHEAD, onGround: true })
    expect([island.nameAt(CELL), ola.position, ola.client.status.health]).toEqual(['air', HERE, 0])

    kuba.client.events.length = 0
    ola.act({ kind: 'respawn' })
    game.tick(10)
    expect(ola.client.status).toMatchObject({ health: 20, food: 20, experience: { total: 50 } })
    expect(['dirt', 'diamond', 'stick'].map((item) => ola.count(item))).toEqual([5, 2, 3])
    const seen = kuba.client.events.filter((e) => /Gone|Appeared/.test(e.kind) && (e.id ?? e.entity.id) === body.id)
    expect(seen.map(({ kind }) => kind)).toEqual(['entityGone', 'entityAppeared'])
  })

  test.each([
    ['cactus', false, 'death.attack.cactus Ola'],
    ['cactus', true, 'death.attack.cactus.player Ola entity.minecraft.cow'],
    ['explosion', false, 'death.attack.explosion Ola'],
    ['arrow', false, 'death.attack.generic Ola'],
  ])('by %s, after a fight: %s', async (type, fought, line) => {
    const { ola, body, world, dummy } = await yard()
    if (fought) hit(world, body, 'mob_attack', 1, { attacker: dummy() })
    hit(world, body, type, 100)
    expect(ola.client.death).toBe(line)
  })

  test('someone who quits dead can respawn later, and someone who travels dead arrives alive', async () => {
    const { game, ola } = await yard()
    await game.console('kill Ola')
    await ola.quit()
    const back = await game.join('Ola')
    expect(back.client.status.health).toBe(0)
    back.act({ kind: 'respawn' })
    expect(back.client.status.health).toBe(20)
    await game.console('kill Ola')
    game.parts.skyblock.travel.toSpawn(back.player, game.parts.skyblock.lobby)
    expect([back.client.world.id, back.client.status.health]).toEqual(['lobby', 20])
  })
})

test('vitals outlast a crash, and an idle player in full health saves none', async () => {
  const { game, player, body, world } = await yard()
  expect(player.save(0).vitals).toBeUndefined()
  await game.run(25)
  player.hunger.food = 7
  hit(world, body, 'magic', 5)
  body.addEffect(world, 'speed', -1, 1)
  await game.run(45)
  const { client } = await (await game.crash()).join('Ola')
  expect(client.status).toMatchObject({ health: 15, food: 7, effects: [{ effect: 'speed', ticks: -1, amplifier: 1 }] })
})

test('attributes follow gear and effects, and stay one object until they change', async () => {
  const { game, ola, player, body, world } = await yard()
  const before = ola.client.status.attributes
  ola.give('dirt')
  game.tick()
  expect(ola.client.status.attributes).toBe(before)
  ola.hold('iron_pickaxe', 1, { enchantments: { efficiency: 2 } })
  wear(player, 'iron')
  for (const effect of ['health_boost', 'slowness']) body.addEffect(world, effect, 100)
  game.tick()
  const [attack_speed, movement_speed] = [expect.closeTo(1.2), expect.closeTo(0.085)]
  const expected = { attack_speed, movement_speed, armor: 15, max_health: 24, mining_efficiency: 5 }
  expect(ola.client.status.attributes).toMatchObject(expected)
})

test('Haste quickens digging, Mining Fatigue slows it, and Levitation is not taken for cheating', async () => {
  const { ola, island, body, world } = await yard()
  const ticksWith = (effect, amplifier) => {
    body.removeEffect()
    body.addEffect(world, effect, 1000, amplifier)
    island.set(CELL, 'dirt')
    return ola.dig(CELL) + 2
  }
  expect([ticksWith('luck', 0), ticksWith('haste', 9), ticksWith('mining_fatigue', 0)]).toEqual([15, 5, 50])
  body.addEffect(world, 'levitation', 200)
  for (let i = 1; i <= 150; i++) ola.move(at(12.5, 65 + i / 20, 12.5), false)
  expect(ola.position.y).toBe(72.5)
})

test.each([
  ['leaving the bed', ({ ola }) => ola.act({ kind: 'leaveBed' })],
  ['harm', ({ world, body }) => hit(world, body, 'magic', 1)],
  ['a teleport', ({ ola }) => ola.standAt(HERE)],
  ['travel', ({ game, player }) => game.parts.skyblock.travel.toSpawn(player, game.parts.skyblock.lobby)],
])('a sleeper lies still until %s', async (_, disturb) => {
  const scene = await yard()
  const { ola, player, body } = scene
  player.sleep(CELL)
  act(player, { kind: 'move', position: HERE, onGround: true })
  expect([ola.position, body.traits()]).toMatchObject([at(12.5, 65.6875, 14.5), { pose: 'sleeping', sleepingAt: CELL }])
  disturb(scene)
  expect([body.sleepingAt, body.stance, player.sleptTicks]).toEqual([undefined, 'standing', 0])
  expect(ola.client.events.filter(({ cue }) => cue === 'wakeUp')).toHaveLength(1)
})

test('/effect and /kill are for operators, and say when they did nothing', async () => {
  const { game, ola, body } = await yard()
  for (const line of ['effect give @s speed', 'kill']) await ola.command(line)
  expect([body.health, effectsOf(ola)]).toEqual([20, []])
  await game.console('op Ola')
  expect(await ola.command('effect give @s minecraft:speed infinite 2 true')).toEqual(['Gave speed to Ola.'])
  await ola.command('effect give Ola invisibility 10')
  expect(ola.client.status.effects).toMatchObject([{ ticks: -1, amplifier: 2, hidden: true }, { ticks: 199 }])
  expect(body.traits()).toMatchObject({ invisible: true, effectColours: [0xf6f6f6] })
  expect((await ola.command('effect give @s speed 5'))[0]).toMatch('Nothing changed')
  expect((await ola.command('effect give @s sped'))[0]).toMatch('no effect called "sped"')
  await ola.command('effect clear @s speed')
  expect(effectsOf(ola)).toEqual(['invisibility'])
  await ola.command('effect clear')
  expect((await ola.command('effect clear'))[0]).toMatch('no such effect')
  await ola.command('gamemode creative')
  await ola.command('kill')
  expect(ola.client.death).toBe('death.attack.genericKill Ola')
})
