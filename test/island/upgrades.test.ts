import { describe, expect, test } from 'vitest'
import { UPGRADES } from '../../island/index.ts'
import { at, emptyWorld } from '../../world/index.ts'
import { TestWorld } from '../support/test-world.ts'
import { bankOf, clickOn, costOf, foundSociety, operatorsDir, pl, RICH, richScene } from './upgrades-scene.ts'

const upgradesOf = (game) => game.parts.skyblock.upgrades
const buy = (who, kind, level) => who.command(`island upgrades ${kind} ${level}`)

function figuresOf(game, who) {
  const [upgrades, record] = [upgradesOf(game), game.parts.skyblock.subjectOf(who.player)]
  const { hoppers, spawners, pistons } = upgrades.levels.limits(record)
  return {
    size: record.size,
    members: upgrades.teamSize(record),
    limits: `${hoppers}/${spawners}/${pistons}`,
    warps: upgrades.warpLimit(record),
    generator: upgrades.levels.of(record, 'generator'),
  }
}

/** Places the item on the floor at that x, and says whether it stands there. */
function places(who, item, x, z = 20) {
  who.hold(item)
  who.standAt(at(x + 0.5, 100, z + 2.5))
  who.useOn(at(x, 99, z))
  return who.island.nameAt(at(x, 100, z)) === item
}

describe('buying', () => {
  test('settled: upgrades and boosters (each step has its price and figure, and outlasts a restart)', async () => {
    const { game, ola } = await richScene({ client: pl })
    const deeds = []
    game.parts.skyblock.happened.on(({ deed, what }) => deed === 'upgrade' && deeds.push(what))
    expect(figuresOf(game, ola)).toEqual({ size: 128, members: 4, limits: '5/2/4', warps: 3, generator: 1 })
    const steps = [
      ['size', 'Rozmiar Wyspy', 178, 1000, 15],
      ['size', 'Rozmiar Wyspy', 228, 2000, 25],
      ['size', 'Rozmiar Wyspy', 256, 5000, 50],
      ['members', 'Liczba Członków', 5, 1500, 20],
      ['members', 'Liczba Członków', 10, 3000, 35],
      ['members', 'Liczba Członków', 15, 6000, 60],
      ['limits', 'Limity Bloków', '10/5/8', 2000, 30],
      ['limits', 'Limity Bloków', '20/10/15', 4000, 50],
      ['limits', 'Limity Bloków', '64/20/64', 20_000, 100],
      ['warps', 'Liczba Warpów', 5, 150, 4],
      ['generator', 'Generator Cobble', 2, 500, 10],
    ]
    await ola.command('island upgrades')
    expect(ola.client.window.title).toBe('Ulepszenia')
    for (const [kind, name, figure, ...price] of steps) {
      game.tick(15)
      expect(await costOf(ola, () => ola.press(name))).toEqual(price)
      expect(figuresOf(game, ola)[kind]).toBe(figure)
    }
    expect(deeds).toEqual(steps.map(([kind]) => kind))
    expect(await costOf(ola, () => ola.press('Rozmiar'))).toEqual([0, 0])
    expect(await buy(ola, 'size', 5)).toEqual(['To ulepszenie ma już najwyższy poziom.'])

    const [figures, bank] = [figuresOf(game, ola), bankOf(ola)]
    const again = await game.restart()
    const back = await again.join('Ola')
    expect([figuresOf(again, back), bankOf(back)]).toEqual([figures, bank])
  })

  test('a double click, or two buyers at once, never buy the step after the one shown', async () => {
    const { game, ola } = await richScene()
    const kuba = await game.member('Kuba', ola, 'coOwner')
    for (const who of [ola, kuba]) await who.command('island upgrades')
    const click = clickOn(ola, 'Island Size')
    expect(await costOf(ola, () => kuba.act(click))).toEqual([0, 0])
    game.tick(15)
    const clicking = () => {
      kuba.send(click)
      ola.act(click, click)
      for (let tick = 0; tick < 10; tick++) for (const who of [ola, kuba]) who.act(...(tick < 5 ? [click] : []))
    }
    expect(await costOf(ola, clicking)).toEqual([1000, 15])
    const typing = () => {
      for (const who of [ola, ola, kuba]) who.send({ kind: 'command', line: 'island upgrades size 3' })
      game.tick()
    }
    expect(await costOf(ola, typing)).toEqual([2000, 25])
    expect(kuba.messages.at(-1)).toBe('This upgrade is at level 3, so only level 4 can be bought.')
    expect(await costOf(ola, () => ola.command('island upgrades size'))).toEqual([0, 0])
    expect(ola.messages.slice(-3).join(' ')).toMatch(/228 × 228 → 256 × 256.*5,000 coins.*\/island upgrades size 4/)
  })

  test('it takes the right to withdraw, and the whole price', async () => {
    const { game, ola } = await richScene()
    for (const role of ['moderator', 'member']) {
      const other = await game.member(role, ola, role)
      for (const line of ['upgrades size 2', 'boosters mining buy']) {
        expect(await other.command(`island ${line}`)).toEqual([expect.stringMatching(/role/)])
      }
      await other.command('island upgrades')
      game.tick(15)
      expect(await other.press('Island Size')).toEqual([expect.stringMatching(/role/)])
      game.change(ola, { members: [] })
      game.tick()
      expect(other.client.window).toBeUndefined()
      expect(await buy(other, 'size', 2)).toEqual([expect.stringMatching(/island create/)])
    }
    expect([bankOf(ola), game.recordOf(ola).size]).toEqual([RICH, 128])

    const ewa = await game.owner('Ewa')
    game.fund(ewa, { wallet: 5000, coins: 1000, crystals: 14 })
    expect((await buy(ewa, 'size', 2)).at(-1)).toBe('The bank lacks: 1 crystal')
    expect([bankOf(ewa), game.recordOf(ewa).size]).toEqual([{ coins: 1000, crystals: 14 }, 128])
  })

  test('a society buys for its own island, by rank, and has no upgrade of members', async () => {
    const { game, ola } = await richScene()
    const kuba = await foundSociety(game, ola)
    await ola.command('island upgrades')
    expect(ola.icons.map(({ name }) => name)).not.toContain('Team Size')
    expect(await buy(ola, 'members', 2)).toEqual([expect.stringMatching(/30/)])
    expect(await costOf(ola, () => buy(kuba, 'size', 2))).toEqual([0, 0])
    expect(await costOf(ola, () => buy(ola, 'size', 2))).toEqual([1000, 15])
    expect([game.recordOf(ola, 'society').size, game.recordOf(ola).size]).toEqual([178, 128])
  })

  test('steps that the settings make useless are passed over, and a shorter file takes nothing for good', async () => {
    const { game, ola } = await richScene({ settings: { islands: { buildArea: 200 }, teams: { size: 10 } } })
    expect(await costOf(ola, () => buy(ola, 'size', 2))).toEqual([0, 0])
    expect(await costOf(ola, () => buy(ola, 'size', 3))).toEqual([2000, 25])
    expect(await costOf(ola, () => buy(ola, 'members', 4))).toEqual([6000, 60])
    for (const level of [2, 3]) await buy(ola, 'limits', level)
    const dir = operatorsDir('upgrades', (text) => text.replace(/.*(hoppers: (20|64)|size: 2\d\d).*\n/g, ''))
    const shorter = await game.restart({ dir })
    expect(figuresOf(shorter, await shorter.join('Ola'))).toMatchObject({ size: 228, members: 15, limits: '10/5/8' })
    const whole = await shorter.restart({ dir: undefined })
    expect(figuresOf(whole, await whole.join('Ola')).limits).toBe('20/10/15')
  })
})

describe('in play', () => {
  test('size moves the edge of the build area', async () => {
    const { ola, island } = await richScene()
    island.fill(at(60, 99, 20), at(90, 99, 22), 'stone')
    const reach = () => [63, 64, 88, 89].filter((x) => places(ola, 'dirt', x))
    expect(reach()).toEqual([63])
    await buy(ola, 'size', 2)
    expect(reach()).toEqual([63, 64, 88])
  })

  test('members lets a fifth player join', async () => {
    const { game, ola } = await richScene()
    for (const name of ['Adam', 'Ewa', 'Jan']) await game.member(name, ola)
    const kuba = await game.join('Kuba')
    const teamAfterInviting = async () => {
      await ola.command('island invite Kuba')
      await kuba.command('island accept Ola')
      return game.recordOf(ola).members.length + 1
    }
    expect(await teamAfterInviting()).toBe(4)
    await buy(ola, 'members', 2)
    expect(await teamAfterInviting()).toBe(5)
  })

  test.each([
    [['hopper'], 5, 10, /limit of hoppers \(5\)/],
    [['spawner'], 2, 5, /limit of spawners \(2\)/],
    [['piston', 'sticky_piston'], 4, 8, /limit of pistons \(4\)/],
  ])('%s: %i may stand, then %i', async (items, start, upgraded, refusal) => {
    const { game, ola, island } = await richScene()
    const row = (who, z) =>
      Array.from({ length: 11 }, (_, i) => places(who, items[i % items.length], 12 + 2 * i, z)).filter(Boolean).length
    expect(row(ola, 12)).toBe(start)
    expect([ola.held.count, ola.messages.at(-1)]).toEqual([1, expect.stringMatching(refusal)])
    expect(ola.client.actionBars).toContainEqual(expect.stringContaining(`${start}/${start}`))
    island.set(at(12, 100, 12), 'air')
    expect(row(ola, 18)).toBe(1)
    await buy(ola, 'limits', 2)
    const back = await (await game.restart()).join('Ola')
    expect(row(back, 24)).toBe(upgraded - start)
  })

  test('each level of the generator makes its shares from real lava and water', async () => {
    const { game, ola } = await richScene()
    const { skyblock } = game.parts
    const home = skyblock.loaded.get(game.recordOf(ola))
    const start = emptyWorld({
      id: `${home.world.id}/nether`,
      dimension: 'the_nether',
      biome: 'nether_wastes',
      seed: 1,
      dayTime: 0,
    })
    const island = new TestWorld(game, home.extend(start, () => {}).world)
    const { steps } = game.progression.of(UPGRADES).generator
    const [from, to] = [at(11, 100, 11), at(39, 100, 39)]
    const raised = (by) => [from, to].map(({ x, y, z }) => at(x, y + by, z))
    const sheets = { cobblestone: ['stone', 'water'], basalt: ['soul_soil', 'blue_ice'] }
    function generate(made) {
      island.fill(...raised(-1), sheets[made][0])
      island.fill(...raised(1), sheets[made][1])
      island.fill(from, to, 'lava[level=2]')
      game.tick()
      return island.census(from, to)
    }
    const count = 29 * 29
    expect([generate('cobblestone'), generate('basalt')]).toEqual([{ cobblestone: count }, { basalt: count }])
    expect(steps.map(({ stone }) => Object.keys(stone).length)).toEqual([3, 4, 7, 9])
    for (const [index, { stone, basalt }] of steps.entries()) {
      await buy(ola, 'generator', index + 2)
      for (const [made, table] of Object.entries({ cobblestone: stone, basalt })) {
        const census = generate(made)
        expect(Object.keys(table)).toEqual(expect.arrayContaining(Object.keys(census)))
        for (const [block, percent] of Object.entries(table)) {
          const mean = (count * percent) / 100
          const deviation = Math.sqrt(mean * (1 - percent / 100))
          expect(Math.abs((census[block] ?? 0) - mean), block).toBeLessThan(4 * deviation)
        }
      }
    }
  })

  test('after a restart, lava that falls on water follows the table, and a source still makes obsidian', async () => {
    const { game, ola } = await richScene()
    await buy(ola, 'generator', 2)
    const again = await game.restart()
    const { island } = await again.join('Ola')
    island.fill(at(24, 100, 24), at(36, 101, 36), 'glass')
    island.fill(at(25, 100, 25), at(35, 100, 35), 'water')
    island.fill(at(25, 101, 25), at(35, 101, 35), 'lava')
    island.set(at(12, 100, 12), 'water')
    island.set(at(12, 100, 13), 'lava')
    again.tick(32)
    expect(island.census(at(25, 100, 25), at(35, 100, 35)).coal_ore).toBeGreaterThan(3)
    expect(island.nameAt(at(12, 100, 13))).toBe('obsidian')
  })
})
