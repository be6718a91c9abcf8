import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { INCUBATORS } from '../../island/index.ts'
import { isMob, MOBS } from '../../survival/index.ts'
import { at, NATURE } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const [INCUBATOR, COW] = ['wyspa:incubator', 'wyspa:egg/cow']
const FLOOR = 100
const SPOTS = [0, 1, 2, 3].map((x) => at(x - 1, FLOOR, 2))

const mobsOf = ({ player }) => [...player.world.entities].filter((each) => isMob(each) && each.alive)
const incubatorsOf = ({ game, player }) =>
  game.parts.skyblock.incubators.on(game.parts.skyblock.loaded.of(player.world))
const hold = (player, id, count = 1) =>
  player.player.inventory.setHeld('mainhand', player.game.parts.skyblock.items.stack(id, count))
const kill = (mob, { player }, cause = NATURE) => mob.hurt(player.world, { type: 'generic_kill', amount: 1000, cause })

/** A roofed stone floor high above the island. */
function moveIn(player) {
  player.island.fill(at(-8, FLOOR, -8), at(8, FLOOR + 5, 8), 'stone')
  player.island.fill(at(-7, FLOOR + 1, -7), at(7, FLOOR + 4, 7), 'air')
  player.standAt(at(0.5, FLOOR + 1, 0.5))
}

/** With `data`, an operator's file replaces these values of the built-in one. */
async function scene({ data, ...options } = {}) {
  const game = await testGame({ ...options, dir: data && operatorsFolder(data) })
  const ola = await game.owner('Ola')
  moveIn(ola)
  return { game, ola }
}

const BASE = { perIsland: 3, mobsPerEgg: 5, seconds: 1, radius: 4, range: 24 }
const kinds = (mobs, chance) => Object.fromEntries(mobs.map((mob) => [mob, { of: mob, chance, looks: 'candle' }]))

function operatorsFolder(data) {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  mkdirSync(join(dir, 'progression'))
  const file = { ...BASE, mobs: kinds([...MOBS.keys()], 0), ...data }
  writeFileSync(join(dir, 'progression/incubators.yml'), JSON.stringify(file))
  return dir
}

function place(player, spot = SPOTS[0]) {
  hold(player, INCUBATOR)
  player.useOn(spot)
  return incubatorsOf(player).at(-1)
}

function load(player, incubator, ...mobs) {
  for (const mob of mobs) {
    hold(player, `wyspa:egg/${mob}`)
    player.useEntity(incubator)
  }
  return incubator
}

async function back(game, how = 'restart') {
  await game.settle()
  const again = await game[how]()
  const ola = await again.join('Ola')
  if (!again.parts.skyblock.homeUnder(ola.player)) await ola.command('island home')
  again.tick(2)
  return ola
}

/** A player is told one refusal a second. */
function told(player, act) {
  player.game.tick(20)
  const from = player.messages.length
  act()
  return player.messages.slice(from)
}

describe('eggs', () => {
  test('one hatches every 30 s up to five, and one that dies is replaced', async () => {
    const { game, ola } = await scene()
    const deeds = []
    game.parts.skyblock.happened.on(({ deed, what }) => deeds.push(`${deed} ${what}`))
    const incubator = load(ola, place(ola), 'cow')
    expect([ola.count(COW), deeds]).toEqual([0, [`incubate ${COW}`]])
    const waits = [1, 2].map((count) => game.tickUntil(() => mobsOf(ola).length === count))
    expect(waits).toEqual([600, 600])
    ola.standAt(at(0.5, FLOOR + 1, 0.5))
    ola.useEntity(incubator)
    expect(ola.icons.find(({ name }) => name === 'Cow Egg').lore).toMatch(/Alive: 2\/5 The next hatches in 30 s/)

    const again = await back(game)
    kill(mobsOf(again)[0], again)
    expect(again.island.items().beef).toBeGreaterThan(0)
    expect(again.game.tickUntil(() => mobsOf(again).length === 5)).toBeGreaterThanOrEqual(600)
    again.game.tick(640)
    expect(mobsOf(again)).toHaveLength(5)
  })

  const all = 'zombie skeleton creeper spider enderman witch slime cow pig sheep chicken'.split(' ')
  test.each([[all.slice(0, 4)], [all.slice(4, 8)], [all.slice(8)]])(
    '%j refill at load, and only once',
    async (mobs) => {
      const { game, ola } = await scene()
      ola.player.setGameMode('creative')
      load(ola, place(ola), ...mobs.slice(0, 2))
      load(ola, place(ola, SPOTS[3]), ...mobs.slice(2))
      const first = await back(game)
      expect(mobsOf(first).map(({ type }) => type)).toEqual(mobs.flatMap((mob) => Array(5).fill(mob)))
      expect(mobsOf(first).every((mob) => mob.persistent && mob.position.y >= FLOOR + 1)).toBe(true)
      const uuids = mobsOf(first).map(({ uuid }) => uuid)
      const second = await back(first.game)
      expect(mobsOf(second).map(({ uuid }) => uuid)).toEqual(uuids)
      for (const mob of mobsOf(second).slice(3, 7)) kill(mob, second)
      await second.game.console('save-all')
      const last = await back(second.game, 'crash')
      expect(mobsOf(last)).toHaveLength(uuids.length)
      expect(mobsOf(last).filter(({ uuid }) => !uuids.includes(uuid))).toHaveLength(4)
      expect(last.island.entities('armor_stand')).toHaveLength(2 + mobs.length)
      for (const mob of mobsOf(last)) kill(mob, last)
      last.game.tick(25)
      expect(mobsOf(last)).toEqual([])
    },
  )

  test('moving an egg about never makes a sixth, nor one sooner', async () => {
    const { game, ola } = await scene({ data: {} })
    const pair = [place(ola), place(ola, SPOTS[1])]
    ola.give(COW)
    for (const incubator of [0, 0, 1, 0].map((index) => pair[index])) {
      ola.player.inventory.select(8)
      ola.useEntity(incubator)
      await ola.press('Empty slot')
      expect([mobsOf(ola), ola.count(COW)]).toEqual([[], 0])
      game.tick(140)
      expect(mobsOf(ola)).toHaveLength(5)
      await ola.press('cow Egg')
      expect([mobsOf(ola), ola.count(COW), ola.island.items()]).toEqual([[], 1, {}])
      ola.closeWindow()
    }
  })

  test('peaceful, the limit on mobs and walls hold them back, and the menu says which', async () => {
    const { game, ola } = await scene({ data: {}, settings: { mobs: { maxMobs: 3 } } })
    await game.console('difficulty peaceful')
    const { pos } = load(ola, place(ola), 'zombie', 'cow')
    const lore = () => ola.icons.flatMap(({ name, lore }) => (name.endsWith('Egg') ? lore : [])).join(' ')
    const ring = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => at(pos.x + x, pos.y, pos.z + z))).toSpliced(4, 1)
    for (const cell of ring) ola.island.set(cell, 'oak_fence')
    ola.useEntity(incubatorsOf(ola)[0])
    game.tick(60)
    expect([mobsOf(ola), lore()]).toEqual([[], expect.stringMatching(/peaceful.*no free ground/)])
    ola.island.set(ring[1], 'air')
    game.tick(200)
    expect(mobsOf(ola).map(({ type }) => type)).toEqual(['cow', 'cow', 'cow'])
    expect(lore()).toMatch(/3\/5 This world holds as many/)
  })

  test('a stray is brought back, and one lost to the void is replaced', async () => {
    const { game, ola } = await scene({ data: { mobsPerEgg: 2 } })
    load(ola, place(ola), 'pig')
    game.tick(60)
    const [stray, lost] = mobsOf(ola)
    ola.island.set(at(40, FLOOR, 0), 'stone')
    stray.teleport(at(40.5, FLOOR + 1, 0.5))
    lost.teleport(at(0, -200, 0))
    game.tick(45)
    expect(mobsOf(ola).map((mob) => [mob === stray, mob === lost, Math.abs(mob.position.x) < 8])).toEqual([
      [true, false, true],
      [false, false, true],
    ])
  })

  test('one that the data no longer names rests, and can be taken out', async () => {
    const { game, ola } = await scene()
    load(ola, place(ola), 'witch')
    const { items, of } = game.progression
    const data = { ...of(INCUBATORS), mobs: {} }
    const without = {
      items: new Map([...items].filter(([id]) => !id.endsWith('/witch'))),
      of: (file) => (file === INCUBATORS ? data : of(file)),
    }
    game.options.surroundings = { loadProgression: () => without }
    const again = await back(game)
    again.useEntity(incubatorsOf(again)[0])
    expect(mobsOf(again)).toEqual([])
    await again.press('Pick up')
    expect([again.count('wyspa:egg/witch'), again.count(INCUBATOR)]).toEqual([1, 1])
  })
})

describe('incubators', () => {
  test('three on an island, each on free ground at home', async () => {
    const { game, ola } = await scene()
    place(ola)
    expect(told(ola, () => place(ola))).toEqual(['An incubator needs a dry, empty place on top of a block.'])
    ola.island.set(at(64, FLOOR, 0), 'stone')
    ola.island.set(at(62, FLOOR, 0), 'stone')
    ola.standAt(at(62.5, FLOOR + 1, 0.5))
    expect(told(ola, () => place(ola, at(64, FLOOR, 0)))).toHaveLength(1)
    expect([incubatorsOf(ola).length, ola.count(INCUBATOR)]).toEqual([1, 1])
    ola.standAt(at(0.5, FLOOR + 1, 0.5))
    for (const spot of SPOTS.slice(1, 3)) place(ola, spot)
    expect(told(ola, () => place(ola, SPOTS[3]))).toEqual(['This island has as many incubators as it may (3).'])
    ola.attack(incubatorsOf(ola)[0])
    expect([incubatorsOf(ola).length, ola.count(INCUBATOR)]).toEqual([3, 1])

    for (const away of [
      await game.visitor('Kuba', ola, { locale: 'pl_pl' }),
      await game.join('Ewa', { locale: 'pl_pl' }),
    ]) {
      const { x, y, z } = away.position
      hold(away, INCUBATOR)
      away.useOn(at(Math.floor(x), Math.floor(y) - 1, Math.floor(z) - 1))
      expect([away.messages.at(-1), away.count(INCUBATOR)]).toEqual([
        'Inkubator można postawić tylko na swojej wyspie.',
        1,
      ])
    }
  })

  test.each([
    ['player', { visitor: [0, 0], member: [1, 0], moderator: [1, 1] }],
    ['society', { visitor: [0, 0], recruit: [0, 0], member: [1, 0], officer: [1, 1] }],
  ])("on a %s's island each role uses and places as it may", async (kind, roles) => {
    const { game, ola } = await scene()
    if (kind === 'society') {
      await game.console('rank Ola vip')
      for (const line of ['society create Wilki', 'society island']) await ola.command(line)
      moveIn(ola)
    }
    const kuba = await game.visitor('Kuba', ola)
    for (const [role, [uses, places]] of Object.entries(roles)) {
      game.change(ola, { members: role === 'visitor' ? [] : [{ id: kuba.player.id, name: 'Kuba', role }] }, kind)
      const incubator = load(kuba, incubatorsOf(ola)[0] ?? place(ola), 'cow')
      expect(kuba.count(COW), role).toBe(1 - uses)
      place(kuba, SPOTS[1])
      expect(incubatorsOf(ola), role).toHaveLength(1 + places)
      kuba.hold(null)
      kuba.useEntity(incubator)
      expect(
        kuba.icons.some(({ name }) => name === 'Pick up'),
        role,
      ).toBe(uses === 1)
      if (uses) await kuba.press('Pick up')
      expect(kuba.count(INCUBATOR), role).toBe(places)
      kuba.closeWindow()
    }
    kuba.player.inventory.select(8)
    kuba.useEntity(incubatorsOf(ola)[0])
    game.change(ola, { members: [] }, kind)
    game.tick()
    expect(kuba.client.window).toBeUndefined()
  })

  test('two players in one tick, or a full inventory, double and lose nothing', async () => {
    const { game, ola } = await scene()
    const incubator = load(ola, place(ola), 'cow', 'pig', 'sheep')
    const both = [ola, await game.member('Kuba', ola, 'coOwner')]
    const total = (id) => both[0].count(id) + both[1].count(id)
    const together = (slot) => {
      for (const each of both) each.send({ kind: 'click', click: { type: 'pick', slot, button: 'left' } })
      game.tick()
    }
    for (const each of both) each.useEntity(incubator)
    together(11)
    expect(total(COW)).toBe(1)
    both[1].give(COW)
    game.tick(10)
    together(11)
    expect([total(COW), incubator.slots[0].mob]).toEqual([1, 'cow'])

    for (const each of both) each.give('dirt', 64 * 34)
    together(22)
    expect([total(INCUBATOR), total('wyspa:egg/pig'), incubatorsOf(ola).length]).toEqual([0, 0, 1])
    for (const each of both) for (const slot of [9, 10]) each.player.inventory.set(slot, null)
    together(22)
    expect([INCUBATOR, COW, 'wyspa:egg/pig', 'wyspa:egg/sheep'].map(total)).toEqual([1, 2, 1, 1])
    expect([ola.island.entities('armor_stand'), ...both.map(({ client }) => client.window)]).toEqual([
      [],
      undefined,
      undefined,
    ])
  })

  test('a player with several kinds of egg is asked which', async () => {
    const { ola } = await scene()
    ola.useEntity(place(ola))
    expect(await ola.press('Empty slot')).toEqual(['You carry no egg. Eggs are crafted from DNA.'])
    for (const id of [COW, 'wyspa:egg/pig']) ola.give(id, 2)
    await ola.press('Empty slot')
    await ola.press('Pig Egg')
    expect([ola.count(COW), ola.count('wyspa:egg/pig'), ola.icons.find(({ slot }) => slot === 11).name]).toEqual([
      2,
      1,
      'Pig Egg',
    ])
  })

  test('a client is shown it, its eggs, its menu and its recipe', async () => {
    const server = await socketGame({ dir: operatorsFolder({}) })
    const c = await server.owner('Ola')
    const { inventory, recipeBook } = server.playerOf(c)
    const { items } = server.game.parts.skyblock
    inventory.setHeld('mainhand', items.stack(INCUBATOR))
    await c.useOn([1, 64, 1])
    inventory.setHeld('mainhand', items.stack(COW))
    const [incubator] = c.entitiesOf('armor_stand')
    await c.useEntity(incubator)
    await server.run(25)
    expect([c.entitiesOf('armor_stand').length, c.entitiesOf('cow').length]).toEqual([2, 1])
    await c.useEntity(incubator)
    await c.click(22)
    await server.run(2)
    expect([c.entitiesOf('armor_stand'), c.entitiesOf('cow')]).toEqual([[], []])

    recipeBook.learn(['wyspa:incubator', 'wyspa:egg/cow', 'wyspa:spawner/cow'])
    for (const [language, name] of [
      ['en', 'Incubator'],
      ['pl', 'Inkubator'],
    ]) {
      server.playerOf(c).chosenLanguage = language
      await server.run(2)
      expect(c.recipesFor('echo_shard')).toHaveLength(3)
      expect(JSON.stringify(c.recipesFor('echo_shard'))).toContain(name)
    }
  })
})

test("DNA falls by chance from a player's kills only, and more often with the booster", async () => {
  const { game, ola } = await scene({ data: { mobs: kinds([...MOBS.keys()], 0.4) } })
  const { world, cause } = ola.player
  const dna = () => ola.island.items().echo_shard ?? 0
  const slay = (type, by) => {
    const mob = ola.player.game.mobs.create(ola.player.game, world, type, at(5, FLOOR + 1, 5), 'command')
    world.edit(NATURE, (edit) => edit.spawn(mob))
    kill(mob, ola, by)
  }
  for (let i = 0; i < 60; i++) slay('cow', cause)
  const plain = dna()
  expect(Math.abs(plain - 24)).toBeLessThan(12)
  game.parts.skyblock.loaded.of(world).adjust({ rareDrops: 2.5 })
  for (const type of MOBS.keys()) {
    slay(type, NATURE)
    slay(type, cause)
    expect(ola.island.entities('item').at(-1).stack).toEqual(game.parts.skyblock.items.stack(`wyspa:dna/${type}`))
  }
  expect(dna()).toBe(plain + MOBS.size)
})
