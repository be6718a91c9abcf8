import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packagePath, stateById } from '../../data/index.ts'
import { POINTS } from '../../island/index.ts'
import { levelOf, pointsForLevel } from '../../island/records/level.ts'
import { at, Random } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const STILL = { world: { randomTickSpeed: 0 } }
const NO_POINTS = { blocks: 0, quests: 0, team: 0, helpers: 0, blueprints: 0 }
const SHIPPED = readFileSync(packagePath('data/progression', 'points.yml'), 'utf8')

async function scene(options = {}, who = {}) {
  const game = await testGame({ settings: STILL, ...options })
  return { game, sky: game.parts.skyblock, ola: await game.owner('Ola', who) }
}

/** An operator's folder, whose points.yml is the shipped one with these replacements. */
function operatorsData(...first) {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-points-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  mkdirSync(join(dir, 'progression'))
  const write = (from = '', to = '') => writeFileSync(join(dir, 'progression', 'points.yml'), SHIPPED.replace(from, to))
  write(...first)
  return { dir, write }
}

const pointsOf = (player, kind) => player.game.recordOf(player, kind).points
const bankOf = (player, kind) =>
  player.game.parts.skyblock.money.balance({ island: player.game.recordOf(player, kind) })
const rows = (player) => player.icons.filter(({ name }) => name.startsWith('#'))

/** Leaves that many netherite blocks, of 2,000 points each, in a row. */
async function netherite(player, count) {
  player.island.fill(at(10, 70, 0), at(30, 70, 0), 'air')
  if (count > 0) player.island.fill(at(10, 70, 0), at(9 + count, 70, 0), 'netherite_block')
  await player.game.settle()
}

async function createAgain(player) {
  player.game.parts.skyblock.remove(player.game.recordOf(player))
  await player.command('island create')
  await player.command('island home')
}

describe('points', () => {
  test("follow the source's level table", () => {
    const table = {
      1: 0,
      2: 1000,
      3: 4000,
      5: 16_000,
      10: 81_000,
      20: 361_000,
      30: 841_000,
      50: 2_401_000,
      100: 9_801_000,
    }
    const level = (blocks) => levelOf({ points: { ...NO_POINTS, blocks } })
    for (const [key, from] of Object.entries(table)) {
      expect([pointsForLevel(Number(key)), level(from)]).toEqual([from, Number(key)])
      if (from > 0) expect(level(from - 1)).toBe(key - 1)
    }
  })

  test("come to 1,324 and level 2 in the source's example, which a visitor cannot change", async () => {
    const { game, ola } = await scene({}, { locale: 'pl_pl' })
    const kuba = await game.visitor('Kuba', ola)
    expect(pointsOf(ola)).toEqual(NO_POINTS)
    ola.island.fill(at(4, 63, 0), at(11, 63, 8), 'glass')
    const blocks = [...Array(2).fill('diamond_block'), ...Array(4).fill('iron_block'), ...Array(64).fill('cobblestone')]
    for (const [i, block] of blocks.entries()) {
      const pos = at(4 + (i % 8), 63, Math.floor(i / 8))
      ola.standAt(at(pos.x + 0.5, 66, pos.z + 0.5))
      ola.hold(block)
      ola.useOn(pos)
    }
    kuba.hold('diamond_block')
    kuba.useOn(at(2, 64, 2))
    expect(pointsOf(ola)).toEqual({ ...NO_POINTS, blocks: 1324 })
    const lines = (await ola.command('is level')).map((line) => line.replace(/\s+/g, ' ').replaceAll('|', '').trim())
    expect(lines.slice(1)).toEqual([
      ...['Poziom: 2', 'Punkty: 1324', 'Bloki: 1324', 'Zadania: 0', 'Zespół: 0', 'Pomocnicy: 0', 'Blueprinty: 0'],
      'Poziom 3 wymaga 4000 punktów: brakuje 2676.',
      expect.stringMatching(/^Nagroda za poziom 3: 300 monet \+ 6 kryształów, 1 × .*Paliwa/),
    ])
    expect(await kuba.command('is level')).toEqual([kuba.player.translate('home-no-island')])
  })

  test('are 0 on a new island of each type, and never less', async () => {
    const game = await testGame({ settings: STILL })
    for (const { id } of game.types.list()) {
      const player = await game.join(id)
      await player.command(`island create ${id}`)
      await player.command('island home')
      expect(pointsOf(player), id).toEqual(NO_POINTS)
      player.island.set(at(20, 70, 0), 'iron_block')
      game.tick()
      expect(pointsOf(player).blocks, id).toBe(90)
      player.island.fill(at(-8, 55, -8), at(20, 75, 8), 'air')
      game.tick()
      expect(pointsOf(player), id).toEqual(NO_POINTS)
    }
  })

  test('of a held block are told, and the table is listed', async () => {
    const { ola } = await scene()
    const worth = { deepslate_diamond_ore: 50, light_blue_shulker_box: 200, carrot: 1, wheat_seeds: 1, beacon: '2,000' }
    const ask = async (item, count) => (ola.hold(item, count), (await ola.command('is value'))[0])
    for (const [item, points] of Object.entries(worth)) expect(await ask(item), item).toContain(`: ${points} point`)
    expect(await ask('hopper', 3)).toBe('block.minecraft.hopper: 25 points each, 75 for all 3')
    for (const item of ['deepslate', 'deepslate_copper_ore']) expect(await ask(item)).toMatch(/no points$/)
    for (const item of ['diamond', null]) expect(await ask(item)).toMatch(/^Hold a block/)
    ola.give('wyspa:spawner/zombie')
    expect(await ola.command('is value')).toEqual(['block.minecraft.spawner: 1,000 points'])
    await ola.command('is value all')
    expect(ola.icons.find(({ slot }) => slot === 10)).toMatchObject({ item: 'netherite_block', lore: '2,000 points' })
    await ola.press('Back')
    expect(ola.icons.find(({ name }) => name === 'Level 3').lore).toMatch(/4,000 300 coins \+ 6 crystals 1 ×/)
  })

  test('follow a reload of the values, the starter blocks too', async () => {
    const { dir, write } = operatorsData()
    const { game, ola } = await scene({ dir })
    ola.island.fill(at(10, 70, 0), at(12, 70, 0), 'dirt')
    game.tick()
    write('  dirt: 1', '  dirt: 7')
    await game.console('reload')
    expect(pointsOf(ola).blocks).toBe(21)
  })

  test.each([
    ['  dirt: 1', '  drit: 1', /blocks.drit: unknown block/],
    ['  dirt: 1', '  dirt: -1', /blocks.dirt/],
    ['    3: {', '    1: {', /expected a level from 2/],
  ])('refuse the data %s -> %s', async (from, to, problem) => {
    await expect(testGame({ dir: operatorsData(from, to).dir })).rejects.toThrow(problem)
  })

  test('of an island from before there were any are worked out as it loads', async () => {
    const { game, sky, ola } = await scene()
    ola.island.set(at(10, 70, 0), 'gold_block')
    game.tick()
    sky.directory.update(game.recordOf(ola), () => ({ sections: undefined, points: NO_POINTS }))
    const back = await (await game.restart()).join('Ola')
    expect(pointsOf(back)).toEqual({ ...NO_POINTS, blocks: 135 })
  })

  test('equal a full recount after any changes, an unload and a restart', async () => {
    const seed = 1
    const settings = { world: { randomTickSpeed: 100 } }
    let { game, ola } = await scene({ seed, settings })
    const random = new Random(seed, 'changes')
    const pick = (choices) => choices[random.int(0, choices.length - 1)]
    const { values } = game.progression.of(POINTS)
    const [seen, stood] = [new Set(), new Set()]
    function recount() {
      let sum = 0
      for (const [chunkX, chunkZ] of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z]))) {
        const column = ola.player.world.columnView(chunkX, chunkZ)
        for (let section = 0; column && section < 24; section++) {
          for (const id of column.blocks(section)?.filter(Boolean) ?? []) {
            sum += values.get(stateById(id).name) ?? 0
            stood.add(stateById(id))
          }
        }
      }
      return sum
    }
    const starter = recount()
    const spot = (y = 65) => at(random.int(6, 10), y, random.int(6, 10))
    const floor = (pos) => ({ ...pos, y: 64 })
    const beside = ({ x, z }) => ola.standAt(at(x + 0.5, 67, z + 0.5))
    const put = (item, pos, target = floor(pos)) => (ola.hold(item), beside(pos), ola.useOn(target))
    const mine = (pos) => (ola.hold('netherite_pickaxe'), beside(pos), ola.dig(pos, 30))
    let generated = 0
    const GENERATOR = at(13, 65, 3)
    ola.island.fill(at(4, 64, 2), at(15, 65, 14), 'glass')
    ola.island.fill(at(5, 65, 5), at(11, 65, 11), 'air')
    ola.island.fill(at(11, 65, 3), at(14, 65, 3), 'air')
    ola.island.set(at(12, 63, 3), 'glass')
    ola.island.set(at(12, 64, 3), 'air')
    ola.island.set(at(11, 65, 3), 'water')
    game.tick(15)
    ola.island.set(at(14, 65, 3), 'lava')
    ola.island.set(at(4, 66, 2), 'iron_block')
    const changes = {
      place: (pos) => put(pick(['stone', 'iron_block', 'hopper', 'red_shulker_box', 'deepslate_coal_ore']), pos),
      dig: (pos) => (ola.island.set(pos, 'coal_ore'), expect(mine(pos)).toBeDefined()),
      slabs: (pos) => (put('stone_slab', pos), put('stone_slab', pos, pos)),
      sand: (pos) => ola.island.set({ ...pos, y: 68 }, 'sand'),
      fluid: (pos) => ola.island.set({ ...pos, y: 66 }, pick(['water', 'lava'])),
      ice: (pos) => (ola.island.set(pos, 'ice'), ola.island.set({ ...pos, y: 66 }, 'glowstone')),
      cactus: (pos) => (ola.island.set(pos, 'sand'), ola.island.set({ ...pos, y: 66 }, 'cactus[age=15]')),
      minion: ({ z }) => {
        const pos = at(13, 66, z + 2)
        ola.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack('wyspa:minion/cobblestone/2'))
        beside(pos)
        ola.useOn({ ...pos, y: 65 })
      },
      clear: () => ola.island.fill(at(5, 65, 5), at(11, 68, 11), 'air'),
      generator: () => ola.island.nameAt(GENERATOR) === 'cobblestone' && (generated += Number(mine(GENERATOR) > 0)),
    }
    for (let step = 0; step < 100; step++) {
      const kind = pick(Object.keys(changes))
      changes[kind](spot())
      ola.standAt(at(0.5, 65, 2.5))
      game.tick(random.int(1, 8))
      const { blocks, helpers } = game.parts.skyblock.points.current(game.recordOf(ola)).points
      expect(blocks, `${kind} in step ${step}`).toBe(Math.max(0, recount() - starter))
      expect(helpers, `${kind} in step ${step}`).toBe(25 * 2 * ola.island.entities('armor_stand').length)
      seen.add(blocks + helpers)
      if (step === 40) {
        await ola.command('lobby')
        const island = game.parts.skyblock.loaded.get(game.recordOf(ola))
        island.emptyTicks = Infinity
        await game.settle()
        await game.run(2)
        expect(game.parts.skyblock.loaded.get(island.record)).toBeUndefined()
        await ola.command('island home')
      }
      if (step === 70) ola = await (game = await game.restart()).join('Ola')
    }
    expect(seen.size).toBeGreaterThan(20)
    expect(pointsOf(ola).helpers).toBeGreaterThan(0)
    expect(generated).toBeGreaterThan(2)
    const blocks = [...stood].map(String)
    for (const block of [/^hopper/, /^stone_slab.*double/, /^cactus/, /^ice/, /^sand/])
      expect(blocks).toContainEqual(expect.stringMatching(block))
  })
})

test('helpers count a pet for as long as its owner is on the team', async () => {
  const { game, ola } = await scene()
  const kuba = await game.member('Kuba', ola)
  for (const pet of ['wolf', 'cat']) {
    kuba.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack(`wyspa:pet/${pet}`))
    kuba.useItem()
    expect(pointsOf(ola).helpers).toBe(50)
  }
  const again = await game.restart()
  const back = await again.join('Ola')
  expect(pointsOf(back).helpers).toBe(50)
  again.change(back, { members: [] })
  expect(pointsOf(back).helpers).toBe(0)
})

describe('team points', () => {
  /** Minutes in each of which `stir` runs once. */
  function play(game, minutes, stir) {
    for (let minute = 0; minute < minutes; minute++) {
      game.tick(600)
      stir(minute)
      game.tick(600)
    }
  }

  test('are earned once a day by each active member on the island, across a restart', async () => {
    const { dir } = operatorsData('activeMinutes: 15', 'activeMinutes: 2')
    const { game, ola } = await scene({ dir })
    expect(game.progression.of(POINTS).team).toEqual({ points: 10, activeMinutes: 15 })
    await game.member('Idle', ola)
    const [away, guest] = [await game.member('Away', ola), await game.visitor('Guest', ola)]
    await away.command('lobby')
    play(game, 1, () => ola.look(10, 0))
    expect(pointsOf(ola).team).toBe(0)

    const again = await game.restart()
    const [back, idle, ...others] = await Promise.all(['Ola', 'Idle', 'Away'].map((name) => again.join(name)))
    others.push(await again.visitor(guest.client.profile.name, back))
    await others[0].command('lobby')
    const stir = (minute) => [back, ...others].forEach((player) => player.look(20 + minute + (again.now % 97), 0))
    play(again, 2, stir)
    expect(pointsOf(back).team).toBe(10)
    expect(back.messages.filter((line) => /Your activity/.test(line))).toHaveLength(1)
    expect(idle.messages.join()).not.toMatch(/Your activity/)

    await Promise.all([idle, ...others].map((player) => player.quit()))
    for (const [days, total] of [
      [1, 20],
      [-1, 20],
      [-365, 30],
    ]) {
      await again.skipMinutes(days * 24 * 60)
      play(again, 2, (minute) => back.look(minute * 30, days))
      expect(pointsOf(back).team).toBe(total)
    }
  })
})

describe('level rewards', () => {
  const [FUEL, SMELTER] = ['wyspa:blueprint/fuel', 'wyspa:blueprint/smelter']
  /** Levels 2 and 3. */
  const PAID = { coins: 500, crystals: 11 }

  test('are paid once, whatever drops and regains the level', async () => {
    const { game, ola } = await scene()
    const kuba = await game.member('Kuba', ola)
    await netherite(ola, 2)
    expect([bankOf(ola), ola.count(FUEL), kuba.count(FUEL)]).toEqual([PAID, 1, 0])
    expect(kuba.messages).toEqual([
      "Ola's Island has reached level 3!",
      'Level reward in the island bank: 500 coins + 11 crystals',
      expect.stringMatching(/^Ola receives: 1 × /),
    ])
    await netherite(ola, 0)
    await netherite(ola, 2)
    await kuba.quit()
    const again = await game.restart()
    const back = await again.join('Ola')
    await netherite(back, 0)
    await netherite(back, 2)
    expect([bankOf(back), back.count(FUEL), ola.client.titles, back.client.titles]).toEqual([PAID, 1, ['Level 3'], []])

    await createAgain(back)
    const friend = await again.member('Kuba', back)
    await netherite(back, 2)
    expect([bankOf(back), back.count(FUEL), friend.count(FUEL)]).toEqual([{ coins: 0, crystals: 0 }, 1, 1])
    await again.member('Nowy', back)
    await netherite(back, 5)
    expect(bankOf(back)).toEqual({ coins: 400, crystals: 7 })
  })

  test('stay paid through a restore, which recounts the points', async () => {
    const { game, ola } = await scene()
    const { id } = game.recordOf(ola)
    await ola.quit()
    const back = await game.join('Ola')
    await netherite(back, 2)
    const [, number] = /(\d+)/.exec((await game.console(`isadmin history ${id}`)).at(-1))
    await game.console(`isadmin restore ${id} ${number}`)
    await game.console(`isadmin restore ${id} ${number} confirm`)
    expect([pointsOf(back).blocks, bankOf(back)]).toEqual([0, PAID])
    await netherite(back, 2)
    expect([pointsOf(back).blocks, bankOf(back)]).toEqual([4000, PAID])
  })

  test('wait for a member to come, even if the level was lost again', async () => {
    const { game, ola } = await scene()
    const { island } = ola
    await ola.quit()
    await netherite({ game, island }, 2)
    await netherite({ game, island }, 0)
    const back = await (await game.restart()).join('Ola')
    await back.game.run(3)
    expect([bankOf(back), back.count(FUEL), back.client.titles]).toEqual([PAID, 1, ['Level 3']])
  })

  test('keep their items for the member who has not had them, and hold up no later one', async () => {
    const { game, ola } = await scene()
    await netherite(ola, 2)
    await createAgain(ola)
    await (await game.member('Kuba', ola)).quit()
    await netherite(ola, 5)
    expect([bankOf(ola), ola.count(FUEL), ola.count(SMELTER)]).toEqual([{ coins: 400, crystals: 7 }, 1, 1])
    const kuba = await (await game.restart()).join('Kuba')
    await kuba.game.run(3)
    expect([bankOf(kuba), kuba.count(FUEL), kuba.count(SMELTER)]).toEqual([{ coins: 400, crystals: 7 }, 1, 0])
  })

  test('are not used up for a member who got nothing', async () => {
    const { game, ola } = await scene()
    const kuba = await game.member('Kuba', ola)
    await netherite(ola, 2)
    for (const line of ['leave', 'leave confirm', 'create', 'home']) await kuba.command(`island ${line}`)
    await netherite(kuba, 2)
    expect([bankOf(kuba), kuba.count(FUEL)]).toEqual([PAID, 1])
  })

  async function handOver(from, name) {
    for (const line of [name, `${name} confirm`]) await from.command(`island transfer ${line}`)
    expect(from.game.recordOf(from).ownerName).toBe(name)
  }

  test.each(['member', 'owner'])('reach the bank once, though each new island has a fresh %s', async (role) => {
    let { ola } = await scene()
    const banks = []
    for (const name of ['Alt1', 'Alt2']) {
      const alt = await ola.game.member(name, ola)
      if (role === 'owner') await handOver(ola, name)
      if (banks.length === 0) await alt.quit()
      else [ola] = await ola.game.restart().then((again) => Promise.all([again.join('Ola'), again.join(name)]))
      await netherite(ola, 2)
      await ola.game.settle()
      banks.push(bankOf(ola))
      await createAgain(ola)
    }
    expect(banks).toEqual([PAID, { coins: 0, crystals: 0 }])
  })

  test("are paid in the heir's name alone once the founder has gone", async () => {
    const { game, ola } = await scene()
    const kuba = await game.member('Kuba', ola)
    await handOver(ola, 'Kuba')
    for (const line of ['leave', 'leave confirm', 'create', 'home']) await ola.command(`island ${line}`)
    for (const each of [kuba, ola]) await netherite(each, 2)
    expect([bankOf(kuba), bankOf(ola)]).toEqual([PAID, PAID])
    await createAgain(kuba)
    await netherite(kuba, 2)
    expect(bankOf(kuba)).toEqual({ coins: 0, crystals: 0 })
  })

  test('say so when an item waits for room', async () => {
    const { ola } = await scene()
    ola.give('dirt', 36 * 64)
    await netherite(ola, 2)
    expect(ola.messages.slice(-2)).toEqual([expect.stringMatching(/^You receive/), expect.stringMatching(/is full/)])
  })

  test("teach their blueprints to members who put in the day's minutes, and make no more items", async () => {
    const { game, ola } = await scene({ dir: operatorsData('activeMinutes: 15', 'activeMinutes: 1').dir })
    const [kuba, idle] = [await game.member('Kuba', ola), await game.member('Idle', ola)]
    await netherite(ola, 2)
    ola.player.inventory.set(ola.player.inventory.save().inventory.findIndex(Boolean), null)
    game.tick(40)
    for (const each of [ola, kuba]) each.look(50, 0)
    for (let second = 0; second < 60; second++) await game.run(20)
    const { blueprints } = game.parts.skyblock
    const known = ({ player }) =>
      Object.entries(blueprints.data.blueprints)
        .filter(([, each]) => blueprints.recipesOf(each).every(({ id }) => player.recipeBook.knows(id)))
        .map(([id]) => id)
    expect([ola, kuba, idle].map((each) => [known(each), each.count(FUEL)])).toEqual([
      [['fuel'], 0],
      [['fuel'], 0],
      [[], 0],
    ])
    expect(kuba.messages.at(-1)).toMatch(/^Your island has earned it.*Blueprint/)
  })

  test("of a society's island go to its own bank", async () => {
    const { game, sky, ola } = await scene()
    await netherite(ola, 1)
    await game.console('rank Ola vip')
    await ola.command('society create Kret')
    await ola.command('society island')
    await netherite(ola, 2)
    expect([bankOf(ola, 'society'), bankOf(ola)]).toEqual([PAID, { coins: 200, crystals: 5 }])
    expect(await ola.command('is level')).toContain('Points: 4,000')
    game.tick(5)
    expect(ola.client.sidebar.lines.slice(0, 2)).toEqual(['Kret', 'Level: 3'])
    sky.points.openLevel(ola.player)
    sky.remove(game.recordOf(ola, 'society'))
    game.tick()
    expect(ola.client.window).toBeUndefined()
  })
})

describe('the ranking', () => {
  test("lists private islands by their row alone, and gives one's own place beyond it", async () => {
    const { game, sky, ola } = await scene({ settings: { ...STILL, islands: { publicListSize: 2 } } })
    for (const [i, blocks] of [900, 800, 700, 0].entries()) {
      const own = { id: `isle-${i}`, ownerId: `owner-${i}`, ownerName: `Owner${i}`, name: `Isle ${i}` }
      sky.directory.add({ ...game.recordOf(ola), ...own, visits: 77, points: { ...NO_POINTS, blocks } })
    }
    await ola.command('is top')
    expect(rows(ola).map(({ name }) => name)).toEqual(['#1 Isle 0', '#2 Isle 1'])
    expect(rows(ola)[0].lore).toBe(`Owner: Owner0 Level: 1 Points: 900 ${ola.player.translate('access-closed')}`)
    expect(ola.icons.find(({ slot }) => slot === 4).name).toBe('Your island: #4')
    const { world } = ola.player
    await ola.press('Isle 0')
    expect(ola.player.world).toBe(world)

    await netherite(ola, 1)
    await ola.command('is top')
    expect(rows(ola)[0].name).toBe("#1 Ola's Island")
    expect(ola.icons.find(({ slot }) => slot === 4).name).toBe('Your island: #1')
  })

  test('answers 20 newcomers within a second of ticks, while a miner loses none', async () => {
    const { game, ola } = await scene()
    const bots = Array.from({ length: 20 }, (_, i) => game.connect(`Bot${i}`))
    await game.settle()
    const STONE = at(2, 65, 2)
    ola.island.set(STONE, 'stone')
    ola.hold('wooden_pickaxe')
    const alone = ola.dig(STONE)
    for (const bot of bots) bot.send({ kind: 'command', line: 'island create' })
    await game.run(40)

    ola.island.set(STONE, 'stone')
    for (const bot of bots) bot.send(...['island level', 'island top'].map((line) => ({ kind: 'command', line })))
    ola.act({ kind: 'dig', stage: 'start', pos: STONE })
    ola.send({ kind: 'dig', stage: 'finish', pos: STONE })
    expect(bots.every((bot) => bot.messages.includes('Points: 0'))).toBe(true)
    let answered
    for (let tick = 1; tick <= alone; tick++) {
      expect(ola.island.nameAt(STONE)).toBe('stone')
      await game.run(1)
      if (bots.every((bot) => rows(bot).length === 21)) answered ??= tick
    }
    expect(ola.island.nameAt(STONE)).toBe('air')
    expect(answered).toBeLessThan(20)
    await expectConserved(game)
  })
})

describe('the sidebar', () => {
  test('follows level, points, coins and language, and is left alone while nothing changes', async () => {
    const game = await testGame({ settings: STILL })
    const ola = await game.join('Ola')
    expect(ola.client.sidebar).toEqual({
      title: 'WYSPA',
      lines: ['Coins: 0', '', 'Create your island:', '/island create'],
    })
    await ola.command('island create')
    await ola.command('island home')
    await netherite(ola, 1)
    game.fund(ola, { wallet: 1234 })
    await ola.command('lobby')
    game.tick(5)
    expect(ola.client.sidebar.lines.slice(0, 3)).toEqual(['Level: 2', 'Points: 2,000/4,000', 'Coins: 1,234'])
    const [quest] = game.parts.skyblock.quests.currentLine(ola.player)
    expect(ola.client.sidebar.lines.slice(3, 5)).toEqual(['', quest])
    const { sidebarsShown } = ola.client
    game.tick(100)
    expect(ola.client.sidebarsShown).toBe(sidebarsShown)
    await ola.command('lang pl')
    game.tick(5)
    expect(ola.client.sidebar.lines[0]).toBe('Poziom: 2')

    await ola.command('sidebar')
    expect(ola.client.sidebar).toBeUndefined()
    const back = await (await game.restart()).join('Ola')
    await back.command('sidebar off')
    expect(back.client.sidebar).toBeUndefined()
    await back.command('sidebar')
    expect(back.client.sidebar.lines[2]).toBe('Monety: 1234')
  })

  test('reaches a strict client, as do the fanfare and every window', async () => {
    const server = await socketGame({ settings: STILL })
    const ola = await server.owner('Ola')
    server.worldOf(ola).fill(at(10, 70, 0), at(11, 70, 0), 'netherite_block')
    await ola.until(() => ola.sidebar.lines[0] === 'Level: 3')
    expect([ola.titles, ola.subtitles]).toEqual([['Level 3'], ["Ola's Island"]])
    expect(ola.sounds).toContain('ui.toast.challenge_complete')
    expect(await ola.command('/island level')).toContain('Level 4 needs 9,000 points: 5,000 to go.')
    await ola.command('/island value all')
    for (const [slot, title] of [
      [49, 'Island Level'],
      [42, 'Island Ranking'],
    ]) {
      await ola.click(slot)
      await ola.until(() => ola.window.title === title)
    }
    await ola.command('/sidebar')
    expect(ola.sidebar).toBeUndefined()
  })
})
