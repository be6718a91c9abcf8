import { describe, expect, test } from 'vitest'
import { climateOf } from '../../../survival/mobs/animals/climate.ts'
import { MOBS } from '../../../survival/mobs/definitions.ts'
import { spawnCategory } from '../../../survival/mobs/spawning/natural.ts'
import { at, distanceSquared, NATURE, Random } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { hasAnswerKeys, vanillaFiles } from '../../support/answer-keys.ts'
import { testGame } from '../../support/game.ts'
import { socketGame } from '../../support/socket-game.ts'
import { arena, NOON, spawn } from './scene.ts'

const FOODS = { cow: 'wheat', pig: 'carrot', sheep: 'wheat', chicken: 'wheat_seeds' }
const KINDS = Object.keys(FOODS)
const BESIDE = at(27.5, 65, 25.5)
const FENCE = at(25, 65, 28)
const TOO_MANY = 'There are too many mobs on this island.'

const farm = ({ floor, mobs } = {}) =>
  arena({ floor, dayTime: NOON, settings: { mobs, world: { randomTickSpeed: 0 }, islands: { catchUpDays: 0 } } })
const young = (who, type, position, state) => spawn(who, type, position, state, { reason: 'bred' })
const gap = (a, b) => Math.sqrt(distanceSquared(a.position, b.position))
const babies = (island, type) => island.entities(type).filter((mob) => mob.traits().baby)
/** Carried and lying about. */
const owned = (who, item) => who.count(item) + (who.island.items()[item] ?? 0)
const slay = (mob, { world }) => mob.hurtByNature(world, 'generic', 100)

function use(who, mob, item, count = 1) {
  who.hold(item, count)
  who.useEntity(mob)
}

/** Glass round one block, which keeps an animal where it is. */
function stall(island, { x, z }) {
  const [cx, cz] = [Math.floor(x), Math.floor(z)]
  island.fill(at(cx - 1, 65, cz - 1), at(cx + 1, 66, cz + 1), 'glass')
  island.fill(at(cx, 65, cz), at(cx, 66, cz), 'air')
  return at(x, 65, z)
}

async function backAfter(restart) {
  const game = await restart
  const ola = await game.join('Ola')
  if (ola.island.world === game.lobby.world) await ola.command('island home')
  return { game, ola, island: ola.island }
}

function shares(count, draw) {
  const found = {}
  for (let i = 0; i < count; i++) {
    const value = draw()
    found[value] = (found[value] ?? 0) + 1 / count
  }
  return found
}

describe('by role', () => {
  const CLICKS = [
    ['cow', 'bucket', (_, ola) => ola.held.item === 'milk_bucket'],
    ['cow', 'wheat', (mob, ola) => mob.state.love && !ola.held],
    ['pig', 'lead', (mob, ola) => mob.traits().leashHolderId === ola.player.body.id && !ola.held],
    ['sheep', 'shears', (mob, ola) => mob.traits().wool.sheared && ola.held.components.damage === 1],
    ['sheep', 'lime_dye', (mob, ola) => mob.traits().wool.colour === 'lime' && !ola.held],
    ['chicken', 'melon_seeds', (mob, ola) => mob.state.grownAt < 22_000 && !ola.held, young],
    ['pig', 'golden_dandelion', (mob, ola) => mob.state.grownAt === null && !ola.held, young],
  ]

  test('a visitor may hit an animal, but only the team may handle it', async () => {
    const { game, ola, island } = await farm()
    const kuba = await game.visitor('Kuba', ola)
    for (const [type, item, done, make = spawn] of CLICKS) {
      game.tick(20)
      const mob = make(ola, type, BESIDE)
      const [state, items, told] = [mob.state, island.items(), kuba.messages.length]
      use(kuba, mob, item)
      expect([mob.state, island.items(), kuba.held], item).toEqual([state, items, { item, count: 1 }])
      expect(kuba.messages.length, item).toBe(told + 1)
      use(ola, mob, item)
      expect(done(mob, ola), item).toBeTruthy()
      kuba.attack(mob)
      expect(mob.health).toBeLessThan(mob.maxHealth)
      expect(mob.state.love).toBeNull()
      island.world.edit(NATURE, (edit) => edit.despawn(mob))
    }
    await expectConserved(game)
  })

  test.each(KINDS)('a %s follows its food in the owner’s off hand, and not in a visitor’s', async (type) => {
    const { game, ola } = await farm()
    const kuba = await game.visitor('Kuba', ola)
    kuba.standAt(at(36.5, 65, 25.5))
    kuba.hold(FOODS[type])
    ola.player.inventory.setHeld('offhand', { item: FOODS[type], count: 1 })
    const mob = spawn(ola, type, at(33.5, 65, 25.5))
    game.tick(120)
    expect(gap(mob, ola)).toSatisfy((blocks) => blocks > 1.5 && blocks < 2.6)
  })

  test('a click that does nothing takes nothing', async () => {
    const { ola } = await farm()
    const idle = [
      [young(ola, 'cow', BESIDE), 'bucket'],
      [young(ola, 'sheep', BESIDE), 'shears'],
      [young(ola, 'pig', BESIDE, { grownAt: null }), 'carrot'],
      [spawn(ola, 'pig', BESIDE), 'wheat'],
      [spawn(ola, 'cow', BESIDE), 'golden_dandelion'],
      [spawn(ola, 'sheep', BESIDE, { colour: 'red' }), 'red_dye'],
      ...['shears', 'blue_dye'].map((item) => [spawn(ola, 'sheep', BESIDE, { sheared: true }), item]),
    ]
    for (const [mob, item] of idle) {
      const { state } = mob
      use(ola, mob, item)
      expect([mob.state, ola.held], item).toEqual([state, { item, count: 1 }])
    }
  })
})

describe('breeding', () => {
  function feedPair(ola, type, states = [], food = FOODS[type]) {
    const pair = [23.5, 28.5].map((x, i) => spawn(ola, type, at(x, 65, 27.5), states[i]))
    ola.hold(food, 2)
    for (const mob of pair) ola.useEntity(mob)
    return pair
  }

  test.each(KINDS)('two of the %s kind have one baby after 3 seconds, and give experience', async (type) => {
    const { game, ola, island } = await farm()
    const pair = feedPair(ola, type, type === 'sheep' ? [] : [{ variant: 'cold' }, { variant: 'cold' }])
    expect(game.tickUntil(() => babies(island, type).length > 0, 200)).toBeGreaterThanOrEqual(60)
    const orbs = island.entities('experience_orb').reduce((sum, orb) => sum + orb.traits().experience, 0)
    expect(orbs).toSatisfy((points) => points >= 1 && points <= 7)
    expect(pair.map(({ state }) => state.breedsAt - island.world.age)).toEqual([6000, 6000])
    game.tick(80)
    expect(babies(island, type).map((baby) => baby.traits().variant)).toEqual([type === 'sheep' ? undefined : 'cold'])
  })

  test('love lasts 30 seconds, the cooldown 5 minutes and childhood 20; a hen lays every 5 to 10', async () => {
    const { game, ola, island } = await farm()
    const { world } = island
    const start = world.age
    const hen = spawn(ola, 'chicken', stall(island, BESIDE), { variant: 'warm', breedsAt: start + 6000 })
    const chick = young(ola, 'chicken', stall(island, at(15.5, 65, 15.5)))
    const laid = new Map()
    function until(age) {
      while (world.age < start + age) {
        world.step()
        for (const egg of island.entities('item')) if (!laid.has(egg)) laid.set(egg, world.age - start)
      }
    }
    until(5999)
    use(ola, hen, 'wheat_seeds', 2)
    expect(ola.count('wheat_seeds')).toBe(2)
    ola.useEntity(hen)
    ola.useEntity(hen)
    expect(ola.count('wheat_seeds')).toBe(1)
    until(6599)
    expect(hen.state.love).not.toBeNull()
    until(6600)
    expect(hen.state.love).toBeNull()
    until(23_999)
    expect([chick.traits().baby, chick.height]).toEqual([true, 0.4])
    game.tick(2)
    expect([chick.traits().baby, chick.height]).toEqual([false, expect.closeTo(0.7)])
    expect(new Set(Array.from(laid.keys(), ({ stack }) => stack.item))).toEqual(new Set(['brown_egg']))
    const times = [...laid.values()]
    expect(times.length).toBeGreaterThanOrEqual(2)
    times.forEach((time, i) => expect(time - (times[i - 1] ?? 0)).toSatisfy((wait) => wait >= 6000 && wait <= 12_000))
  })

  test('a full island refuses the food, and gives it back if it fills up meanwhile', async () => {
    const { game, ola, island } = await farm({ mobs: { maxMobs: 3 } })
    const pair = feedPair(ola, 'cow')
    const pig = spawn(ola, 'pig', BESIDE)
    game.tickUntil(() => pair.every(({ state }) => !state.love), 200)
    expect([owned(ola, 'wheat'), babies(island, 'cow'), ola.messages]).toEqual([2, [], [TOO_MANY]])
    expect(pair.map(({ state }) => state.breedsAt)).toEqual([0, 0])
    game.tick(20)
    pig.teleport(BESIDE)
    use(ola, pig, 'carrot')
    expect([ola.count('carrot'), pig.state.love, ola.messages]).toEqual([1, null, [TOO_MANY, TOO_MANY]])
  })

  test('a baby grows a tenth faster for each meal, follows an adult, and leaves nothing', async () => {
    const { game, ola, island } = await farm()
    const calf = young(ola, 'cow', BESIDE)
    const { grownAt } = calf.state
    use(ola, calf, 'wheat')
    expect(grownAt - calf.state.grownAt).toBe(2400)
    const cow = spawn(ola, 'cow', stall(island, at(34.5, 65, 25.5)))
    game.tickUntil(() => gap(calf, cow) < 3.1, 100)
    slay(calf, island)
    expect([island.items(), island.entities('experience_orb')]).toEqual([{}, []])
  })

  test('a lamb mixes its parents’ colours, or takes one; from a spawn egg it has the one parent’s', async () => {
    const { game, ola, island } = await farm()
    const [red] = feedPair(ola, 'sheep', [{ colour: 'red' }, { colour: 'yellow' }])
    game.tickUntil(() => babies(island, 'sheep').length > 0, 200)
    use(ola, red, 'sheep_spawn_egg')
    expect(babies(island, 'sheep').map(({ state }) => state.colour)).toEqual(['orange', 'red'])
    const colours = island.world.edit(NATURE, (edit) =>
      shares(1000, () => red.definition.heredity(red.eventWith(edit), { colour: 'black' }).colour),
    )
    expect(colours).toEqual({ red: expect.closeTo(0.5, 1), black: expect.closeTo(0.5, 1) })
  })
})

describe('each kind', () => {
  test('shearing gives 1 to 3 wool, which grows back when the sheep eats the grass', async () => {
    const { game, ola, island } = await farm({ floor: 'grass_block' })
    const sheep = spawn(ola, 'sheep', stall(island, BESIDE), { colour: 'cyan' })
    use(ola, sheep, 'shears')
    expect(island.items()).toEqual({ cyan_wool: expect.toBeOneOf([1, 2, 3]) })
    game.tickUntil(() => !sheep.state.sheared)
    expect(island.nameAt(at(27, 64, 25))).toBe('dirt')
    expect(ola.client.events.some(({ cue }) => cue === 'eatGrass')).toBe(true)
  })

  test('a lamb eats the plant that it stands in first, and grows a minute by it', async () => {
    const { game, ola, island } = await farm({ floor: 'grass_block' })
    const lamb = young(ola, 'sheep', stall(island, BESIDE))
    const { grownAt } = lamb.state
    island.set(at(27, 65, 25), 'fern')
    game.tickUntil(() => island.nameAt(at(27, 65, 25)) === 'air', 2000)
    expect([grownAt - lamb.state.grownAt, island.nameAt(at(27, 64, 25))]).toEqual([1200, 'grass_block'])
  })

  test('a chicken flutters down unhurt where a pig is hurt and bolts', async () => {
    const { game, ola } = await farm()
    const [hen, pig] = ['chicken', 'pig'].map((type, i) => spawn(ola, type, at(20.5 + 10 * i, 73, 25.5)))
    game.tick(35)
    expect([hen.onGround, pig.health]).toEqual([false, 5])
    const landed = { position: pig.position.clone() }
    ola.standAt(at(30.5, 65, 23.5))
    ola.attack(pig)
    game.tickUntil(() => gap(pig, landed) > 3, 60)
    game.tickUntil(() => hen.onGround, 200)
    expect(hen.health).toBe(4)
  })

  test('hens wait seven and a half minutes for an egg on average', async () => {
    const { ola, island } = await farm()
    const { world } = island
    const hen = spawn(ola, 'chicken', BESIDE)
    const waits = Array.from({ length: 2000 }, () => {
      hen.update(world, { laysAt: null })
      world.edit(NATURE, (edit) => hen.definition.tick(hen.eventWith(edit)))
      return (hen.state.laysAt - world.age) / 1200
    })
    const mean = waits.reduce((sum, minutes) => sum + minutes) / waits.length
    expect([Math.min(...waits), mean, Math.max(...waits)]).toEqual(
      [5, 7.5, 10].map((each) => expect.closeTo(each, 0.5)),
    )
  })

  test.each([
    ['plains', { white: 0.818, black: 0.05, gray: 0.05, light_gray: 0.05, brown: 0.03 }],
    ['desert', { brown: 0.818, white: 0.05, gray: 0.05, light_gray: 0.05, black: 0.03 }],
    ['taiga', { black: 0.818, white: 0.05, gray: 0.05, light_gray: 0.05, brown: 0.03 }],
  ])('wild sheep in %s have vanilla’s colours', (biome, expected) => {
    const site = { world: { biome, age: 0 }, random: new Random(1), reason: 'natural' }
    const { pink, ...found } = shares(50_000, () => MOBS.get('sheep').born(site).colour)
    expect(Object.keys(found).sort()).toEqual(Object.keys(expected).sort())
    for (const colour in expected) expect(found[colour], colour).toBeCloseTo(expected[colour], 2)
    expect(pink).toBeCloseTo(0.00164, 3)
  })

  test.skipIf(!hasAnswerKeys)('every biome has the game’s climate', async () => {
    const files = await vanillaFiles()
    const members = (tag) =>
      files
        .get(`tags/worldgen/biome/${tag}`)
        .values.flatMap((id) => (id.startsWith('#') ? members(id.slice(11)) : id.slice(10)))
    for (const path of [...files.keys()].filter((each) => each.startsWith('worldgen/biome/'))) {
      const biome = path.split('/').at(-1)
      const climate = ['warm', 'cold'].find((each) => members(`spawns_${each}_variant_farm_animals`).includes(biome))
      expect(climateOf(biome), biome).toBe(climate ?? 'temperate')
    }
  })

  test.each([
    ['classic', 'temperate'],
    ['desert', 'warm'],
    ['jungle', 'warm'],
  ])('all four come by themselves to the grass of a %s island, as %s ones', async (type, variant) => {
    const game = await testGame({ settings: { mobs: { animalCap: 10 } } })
    const ola = await game.join('Ola')
    await ola.command(`island create ${type}`)
    await ola.command('island home')
    const { island } = ola
    const { world } = island
    island.fill(at(-48, -63, -48), at(-17, -63, -17), 'grass_block')
    const herd = () => KINDS.flatMap((kind) => island.entities(kind))
    island.set(at(20, -63, -32), 'stone')
    ola.standAt(at(20.5, -62, -31.5))
    game.tickUntil(() => herd().length > 0, 4000)
    expect(world.age % 400).toBe(0)
    for (let i = 0; i < 100; i++) world.edit(NATURE, (edit) => spawnCategory(ola.player.game, edit, 'animal', 120))
    expect(new Set(herd().map((mob) => mob.type))).toEqual(new Set(KINDS))
    expect(new Set(herd().flatMap((mob) => mob.traits().variant ?? []))).toEqual(new Set([variant]))
  })

  test('a restart keeps looks, love and every timer', async () => {
    const { game, ola, island } = await farm()
    use(ola, spawn(ola, 'cow', BESIDE, { variant: 'cold' }), 'wheat')
    spawn(ola, 'sheep', BESIDE, { colour: 'pink', sheared: true, breedsAt: 5000 })
    spawn(ola, 'chicken', BESIDE, { variant: 'warm' })
    young(ola, 'pig', BESIDE)
    game.tick()
    const herd = (place) => KINDS.map((type) => place.entities(type).map((mob) => [mob.state, mob.traits()]))
    const before = herd(island)
    expect(herd((await backAfter(game.restart())).island)).toEqual(before)
  })
})

describe('leads', () => {
  async function leading() {
    const scene = await farm()
    scene.island.set(FENCE, 'oak_fence')
    const cow = spawn(scene.ola, 'cow', BESIDE)
    use(scene.ola, cow, 'lead')
    return { ...scene, cow }
  }

  async function tethered() {
    const scene = await leading()
    scene.ola.useOn(FENCE)
    const [knot] = scene.island.entities('leash_knot')
    expect(scene.cow.traits().leashHolderId).toBe(knot.id)
    return { ...scene, knot }
  }

  function expectOneLooseLead({ ola, game, island, cow }, ...guests) {
    game.tick(12)
    expect([cow.state.lead, cow.traits().leashHolderId, island.entities('leash_knot')]).toEqual([null, null, []])
    const carried = [ola, ...guests].map((who) => (who.player ? who.count('lead') : 0))
    expect(carried.reduce((all, count) => all + count, island.items().lead ?? 0)).toBe(1)
  }

  test('an animal keeps up with a sprint, and is pulled when it cannot walk that fast', async () => {
    const { ola, cow } = await leading()
    ola.standAt(at(31.5, 65, 31.5))
    for (let step = 0; step < 95; step++) {
      ola.move(at(31.5 - step * 0.2, 65, 31.5 - step * 0.2))
      expect(gap(cow, ola)).toBeLessThan(8)
    }
    expect(ola.position.x).toBeCloseTo(12.7)
    ola.game.tickUntil(() => gap(cow, ola) < 2.5, 100)
    expect([cow.health, cow.traits().leashHolderId]).toEqual([10, ola.player.body.id])
  })

  test.each([
    ['its holder unties it', ({ ola, cow }) => ola.useEntity(cow)],
    ['shears cut it', ({ ola, cow }) => use(ola, cow, 'shears')],
    ['it snaps', ({ ola }) => ola.standAt(at(14.5, 65, 25.5))],
    ['it snaps over the void', ({ cow }) => cow.teleport(at(45.5, 40, 25.5))],
    ['the animal dies', ({ cow, island }) => slay(cow, island)],
    ['its holder turns spectator', ({ ola }) => ola.player.setGameMode('spectator')],
    ['its holder dies', ({ ola, island }) => ola.player.body.hurtByNature(island.world, 'generic_kill', 1000)],
    ['its holder leaves', ({ ola }) => ola.command('lobby')],
    ['its holder logs out', ({ ola }) => ola.quit()],
  ])('one lead comes back when %s', async (_, end) => {
    const scene = await leading()
    const kuba = await scene.game.visitor('Kuba', scene.ola)
    await end(scene)
    expectOneLooseLead(scene, kuba)
  })

  test.each([
    ['the knot is hit', ({ ola, knot }) => ola.attack(knot)],
    ['the knot is cut', ({ ola, knot }) => use(ola, knot, 'shears')],
    ['the fence goes', ({ island }) => island.set(FENCE, 'air')],
    ['the animal falls into the void', ({ cow }) => cow.teleport(at(45.5, 40, 25.5))],
    ['it is taken off the knot and untied', ({ ola, knot, cow }) => [knot, cow].forEach((each) => ola.useEntity(each))],
  ])('one lead comes back from a fence when %s', async (_, end) => {
    const scene = await tethered()
    end(scene)
    expectOneLooseLead(scene)
    expect(scene.island.entities('item').every(({ position }) => position.y >= 65)).toBe(true)
  })

  test('animals share a knot, which a visitor can neither break, cut nor take from', async () => {
    const { game, ola, island, cow, knot } = await tethered()
    const pig = spawn(ola, 'pig', BESIDE)
    use(ola, pig, 'lead')
    ola.useEntity(knot)
    const kuba = await game.visitor('Kuba', ola)
    kuba.attack(knot)
    for (const item of [null, 'shears', 'lead']) for (const target of [knot, cow]) use(kuba, target, item)
    game.tick(300)
    expect([cow, pig].map((mob) => mob.traits().leashHolderId)).toEqual([knot.id, knot.id])
    expect([island.entities('leash_knot'), island.items(), kuba.count('lead')]).toEqual([[knot], {}, 1])
    expect(gap(cow, knot)).toBeLessThan(6.5)
  })

  test('a second lead takes an animal from a fence but not from a player, who lets go on leaving the team', async () => {
    const { game, ola, island, cow } = await tethered()
    const ala = await game.member('Ala', ola)
    use(ala, cow, 'lead')
    use(ola, cow, 'lead')
    expect([cow.traits().leashHolderId, ola.count('lead'), island.items()]).toEqual([
      ala.player.body.id,
      1,
      { lead: 1 },
    ])
    game.change(ola, { members: game.recordOf(ola).members.filter(({ name }) => name !== 'Ala') })
    game.tick()
    expect([cow.state.lead, owned(ola, 'lead') + ala.count('lead')]).toEqual([null, 3])
  })

  test('after a restart a knot is back, and so is a lead in the hand of a player who returns', async () => {
    const before = await tethered()
    use(before.ola, spawn(before.ola, 'pig', BESIDE), 'lead')
    const { game, ola, island } = await backAfter(before.game.restart())
    game.tick(2)
    const holders = ['cow', 'pig'].map((type) => island.entities(type)[0].traits().leashHolderId)
    expect(holders).toEqual([island.entities('leash_knot')[0].id, ola.player.body.id])
    expect(owned(ola, 'lead')).toBe(0)
  })

  test('after a crash, the lead of a player who stays away drops once', async () => {
    const before = await leading()
    await before.game.member('Ala', before.ola)
    await before.game.run(60)
    const game = await before.game.crash()
    const ala = await game.join('Ala')
    await ala.command('island home')
    game.tick(120)
    expect([ala.island.entities('cow')[0].state.lead, owned(ala, 'lead')]).toEqual([null, 1])
  })
})

test('a client sees all four sheared, bred, led and killed', async () => {
  const server = await socketGame()
  const ola = await server.owner('Ola')
  const island = server.worldOf(ola)
  const player = server.playerOf(ola)
  island.fill(at(10, 64, 10), at(16, 67, 16), 'glass')
  island.fill(at(11, 65, 11), at(15, 67, 15), 'air')
  island.set(at(13, 65, 12), 'oak_fence')
  player.teleport({ ...player.body.pose, ...at(13.5, 65, 13.5) })
  async function click(entity, item, count = 1) {
    player.inventory.setHeld('mainhand', { item, count })
    await ola.sync()
    await ola.useEntity(entity)
  }

  for (const type of KINDS) {
    const pair = [12.5, 14.5].map((x) => spawn({ player }, type, at(x, 65, 14.5)))
    await server.run(2)
    const [first, second] = ola.entitiesOf(type)
    if (type === 'sheep') {
      await click(first, 'red_dye')
      await click(first, 'shears')
      expect(first.metadata.wool).toBe(0x10 | 14)
    }
    if (type === 'cow') {
      await click(first, 'bucket')
      expect(ola.heldItem.name).toBe('milk_bucket')
    }
    for (const parent of [first, second]) await click(parent, FOODS[type])
    await server.run(80)
    const baby = ola.entitiesOf(type).find(({ metadata }) => metadata.baby)
    expect(ola.entitiesOf(type)).toHaveLength(3)
    expect(first.statuses.join()).toMatch(/love/i)
    await click(baby, 'golden_dandelion')

    await click(first, 'lead')
    expect(first.holder).toBe(ola.self)
    await ola.useOn([13, 65, 12])
    expect(first.holder).toBe(ola.entitiesOf('leash_knot')[0])

    for (const mob of island.entities(type)) mob.health = 0.1
    for (const mob of ola.entitiesOf(type)) await ola.attack(mob)
    await server.run(25)
    expect([ola.entitiesOf(type), ola.entitiesOf('leash_knot'), pair[0].alive]).toEqual([[], [], false])
  }
  const heard = ['entity.sheep.shear', 'item.lead.tied', 'entity.pig.eat', 'entity.baby_chicken.death']
  expect(ola.sounds).toEqual(expect.arrayContaining(heard))
})
