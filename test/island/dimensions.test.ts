import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { buildFrame, dimensionOf, FOOT, light, stepOut, travel, unlocked } from './dimensions-scene.ts'

const AROUND = [at(FOOT.x - 3, 60, FOOT.z - 3), at(FOOT.x + 4, 72, FOOT.z + 3)]
const IN_PORTAL = at(FOOT.x + 0.5, FOOT.y, FOOT.z + 0.5)

async function inNether(options) {
  const scene = await unlocked(options)
  buildFrame(scene.ola.island)
  light(scene.ola)
  travel(scene.ola)
  return scene
}

describe('a portal', () => {
  test('lights in a whole frame of 2 x 3 to 21 x 21, and goes out with any block of it', async () => {
    const { game, ola } = await unlocked()
    const { island } = ola
    const lit = (size, spoil) => {
      island.fill(at(FOOT.x - 1, 64, FOOT.z), at(FOOT.x + 23, 88, FOOT.z), 'air')
      buildFrame(island, size)
      spoil?.()
      light(ola)
      return island.world.countOf('nether_portal')
    }
    expect([lit([1, 3]), lit([2, 2]), lit([22, 3]), lit([21, 21])]).toEqual([0, 0, 0, 441])
    expect(lit([3, 3], () => island.set(at(FOOT.x + 3, 67, FOOT.z), 'stone'))).toBe(0)
    expect(lit([3, 3], () => island.set(at(FOOT.x + 2, 67, FOOT.z), 'stone'))).toBe(0)
    expect(lit([2, 3])).toBe(6)
    island.set(at(FOOT.x, 65, FOOT.z + 1), 'stone')
    expect(island.world.countOf('nether_portal')).toBe(6)
    ola.hold('diamond_pickaxe')
    ola.dig(at(FOOT.x + 2, 66, FOOT.z))
    game.tick()
    expect([island.world.countOf('nether_portal'), island.items()]).toEqual([0, { obsidian: 1 }])
  })

  test('leads after 80 ticks to the same coordinates, and after a restart back again', async () => {
    const { game, ola } = await unlocked()
    buildFrame(ola.island)
    light(ola)
    expect(travel(ola)).toBe(81)
    expect([dimensionOf(ola), ola.position]).toEqual(['the_nether', IN_PORTAL])
    expect(ola.island.census(...AROUND)).toEqual({ obsidian: 18, nether_portal: 6 })
    expect(ola.messages).toContain("Ola has opened your island's Nether!")
    ola.island.set(at(10, 70, 10), 'gold_block')
    game.tick(200)
    expect(dimensionOf(ola)).toBe('the_nether')

    const again = await game.restart()
    const back = await again.join('Ola')
    again.tick(100)
    expect([dimensionOf(back), back.position]).toEqual(['the_nether', IN_PORTAL])
    expect(back.island.nameAt(at(10, 70, 10))).toBe('gold_block')
    stepOut(back)
    travel(back)
    expect([dimensionOf(back), back.position]).toEqual(['overworld', IN_PORTAL])
    expect(back.island.world.countOf('nether_portal')).toBe(6)
  })

  test('is shut below level 5, says so once, and then opens', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola', { locale: 'pl_PL' })
    buildFrame(ola.island)
    light(ola)
    ola.standAt(IN_PORTAL)
    game.tick(200)
    expect(ola.warnings).toEqual(['Nether otwiera się od poziomu 5 wyspy. Ta wyspa ma poziom 1.'])
    expect((await ola.command('island end'))[0]).toBe('End otwiera się od poziomu 20 wyspy. Ta wyspa ma poziom 1.')
    expect(game.parts.skyblock.loaded.get(game.recordOf(ola)).places).toHaveLength(1)
  })

  test('is built without replacing a block or leaving the build area, and its obsidian drops nothing', async () => {
    const { game, ola } = await inNether()
    const nether = ola.island
    ola.hold('diamond_pickaxe')
    ola.dig(at(FOOT.x + 2, 66, FOOT.z))
    expect([nether.world.countOf('nether_portal'), nether.items(), ola.count('obsidian')]).toEqual([0, {}, 0])

    await ola.command('island home')
    const edge = at(62, 65, 0)
    buildFrame(ola.island, [2, 3], at(61, 65, 0))
    light(ola, edge)
    nether.set(at(62, 66, 0), 'gold_block')
    travel(ola, edge)
    game.tick()
    expect([nether.world.countOf('nether_portal'), nether.nameAt(at(62, 66, 0))]).toEqual([6, 'gold_block'])
    expect(nether.census(at(64, 50, -12), at(72, 80, 12))).toEqual({})
    expect(nether.nameAt(at(Math.floor(ola.position.x), ola.position.y, Math.floor(ola.position.z)))).toBe(
      'nether_portal',
    )
  })

  test('a visitor neither lights, opens nor builds one, but may follow while they have access', async () => {
    const { game, ola } = await unlocked()
    game.change(ola, { access: 'public' })
    const [kuba, adam] = [await game.visitor('Kuba', ola), await game.member('Adam', ola)]
    const home = ola.island
    buildFrame(home)
    light(kuba)
    expect(home.world.countOf('nether_portal')).toBe(0)
    light(adam)
    kuba.standAt(IN_PORTAL)
    game.tick(90)
    expect(kuba.warnings.at(-1)).toBe("Only this island's team can open its Nether.")
    stepOut(kuba)
    travel(adam)
    travel(kuba)
    expect([dimensionOf(kuba), kuba.position]).toEqual(['the_nether', IN_PORTAL])
    kuba.standAt(at(0.5, 65, 0.5))
    expect(kuba.dig(at(1, 64, 0), 60)).toBeUndefined()

    home.fill(at(FOOT.x - 1, 64, FOOT.z), at(FOOT.x + 2, 68, FOOT.z), 'air')
    stepOut(kuba)
    travel(kuba)
    expect([home.world.countOf('nether_portal'), kuba.position]).toEqual([0, expect.objectContaining({ y: 65 })])
    expect(kuba.messages.at(-1)).toMatch(/^No portal is near/)

    buildFrame(home)
    light(ola)
    await adam.command('island home')
    game.change(ola, { access: 'private' })
    await ola.command('island kick Adam')
    stepOut(adam)
    adam.standAt(IN_PORTAL)
    game.tick(90)
    expect([adam.player.world === home.world, adam.warnings.at(-1)]).toEqual([true, expect.stringMatching(/no access/)])
  })
})

describe('the Nether', () => {
  test("the tutorial's step is not told again on the way there or back, but is after the lobby", async () => {
    const { ola } = await inNether()
    const steps = () => ola.messages.filter((line) => line.startsWith('Step 1 of')).length
    await ola.command('island home')
    expect([dimensionOf(ola), steps()]).toEqual(['overworld', 0])
    await ola.command('lobby')
    await ola.command('island home')
    expect(steps()).toBe(1)
  })

  test('boils water, runs lava 7 blocks, and blows beds up', async () => {
    const { game, ola } = await inNether()
    const { island } = ola
    island.fill(at(-30, 64, -30), at(-12, 64, -12), 'stone')
    ola.standAt(at(-20.5, 65, -22.5))
    ola.hold('water_bucket')
    ola.useItem(at(-20.5, 65, -20.5))
    expect([ola.held.item, island.world.countOf('water')]).toEqual(['bucket', 0])
    ola.hold('red_bed')
    ola.useOn(at(-21, 64, -21))
    ola.hold(null)
    expect(island.world.countOf('red_bed')).toBe(2)
    ola.useOn(at(-21, 65, -21))
    expect(island.world.countOf('red_bed')).toBe(0)
    island.set(at(-21, 65, -21), 'lava')
    game.tick(71)
    expect([island.nameAt(at(-14, 65, -21)), island.nameAt(at(-13, 65, -21))]).toEqual(['lava', 'air'])
  })

  test('adds what is built there to the points and the block limits, but not its template', async () => {
    const { game, ola, sky } = await unlocked()
    const points = () => sky.points.current(game.recordOf(ola)).points.blocks
    buildFrame(ola.island)
    light(ola)
    const { hoppers } = sky.upgrades.levels.limits(game.recordOf(ola))
    ola.island.fill(at(-20, 70, 0), at(-20, 69 + hoppers, 0), 'hopper')
    const before = points()
    travel(ola)
    expect(points()).toBe(before)
    ola.standAt(at(0.5, 65, 0.5))
    ola.hold('gold_block')
    ola.useOn(at(2, 64, 0))
    expect(points()).toBe(before + 135)
    ola.hold('hopper')
    ola.useOn(at(2, 65, 0))
    expect([ola.count('hopper'), ola.island.nameAt(at(2, 66, 0))]).toEqual([1, 'air'])
  })

  test('rescues a fall to its own spawn; a death leads home, and a ban or a deletion to the lobby', async () => {
    const { game, ola } = await inNether()
    const kuba = await game.visitor('Kuba', ola)
    ola.standAt(at(20, -20, 50))
    game.tick()
    expect([dimensionOf(ola), ola.position]).toEqual(['the_nether', at(0.5, 65, 0.5)])
    await game.console('kill Ola')
    ola.act({ kind: 'respawn' })
    expect([dimensionOf(ola), ola.player.body.health]).toEqual(['overworld', 20])
    await ola.command('island ban Kuba')
    expect(kuba.player.world.id).toBe('lobby')
    travel(ola)
    const { id } = ola.player.world
    await ola.command('island delete')
    await ola.command('island delete confirm')
    expect([id, ola.player.world.id]).toEqual([expect.stringMatching(/\/nether$/), 'lobby'])
  })

  test('keeps the island loaded, holds warps, and is rolled back with it', async () => {
    const { game, ola, sky } = await inNether({ settings: { islands: { unloadMinutes: 0.01 } } })
    await game.run(30)
    ola.standAt(at(0.5, 65, 1.5))
    await ola.command('island setwarp hell')
    expect(await ola.command('island sethome')).toEqual([expect.stringMatching(/cannot be in its Nether/)])
    ola.island.set(at(10, 70, 10), 'gold_block')
    await ola.command('lobby')
    await game.run(30)
    expect(sky.loaded.get(game.recordOf(ola))).toBeUndefined()
    await ola.command('island warp hell')
    expect([dimensionOf(ola), ola.position]).toEqual(['the_nether', at(0.5, 65, 1.5)])

    ola.island.set(at(10, 70, 10), 'dirt')
    await game.console('isadmin restore Ola 1')
    await game.console('isadmin restore Ola 1 confirm')
    expect([dimensionOf(ola), ola.island.nameAt(at(10, 70, 10))]).toEqual(['the_nether', 'gold_block'])
    const back = await (await game.crash()).join('Ola')
    expect([dimensionOf(back), back.island.nameAt(at(10, 70, 10))]).toEqual(['the_nether', 'gold_block'])
  })
})

describe('the End', () => {
  test('is reached by command, stands as its template has it, is saved, and its portal leads home', async () => {
    const { game, ola } = await unlocked()
    const [adam, kuba] = [await game.member('Adam', ola), await game.visitor('Kuba', ola)]
    expect(await kuba.command('island end')).toEqual([expect.stringMatching(/no island yet/)])
    await adam.command('island end')
    await ola.command('island end')
    expect([dimensionOf(ola), ola.player.world === adam.player.world]).toEqual(['the_end', true])
    game.tick(20)
    const changed = game.types.template('the_end').blocks.filter(({ pos, block }) => ola.island.blockAt(pos) !== block)
    expect(changed.map(({ block }) => String(block))).toEqual([])
    buildFrame(ola.island)
    light(ola)
    expect(ola.island.world.countOf('nether_portal')).toBe(0)

    const again = await game.restart()
    const back = await again.join('Ola')
    expect([dimensionOf(back), back.island.nameAt(at(FOOT.x, 64, FOOT.z))]).toEqual(['the_end', 'obsidian'])
    again.tick(20)
    back.standAt(at(1.5, 64, -5.5))
    again.tick(2)
    expect(dimensionOf(back)).toBe('overworld')
  })

  test('makes end stone of lava and water, and grows chorus', async () => {
    const { game, ola } = await unlocked({ settings: { world: { randomTickSpeed: 1000 } } })
    await ola.command('island end')
    const { island } = ola
    island.fill(at(-31, 64, -31), at(-29, 66, -29), 'glass')
    island.set(at(-30, 66, -30), 'water')
    island.set(at(-30, 65, -30), 'lava[level=2]')
    expect(island.nameAt(at(-30, 65, -30))).toBe('end_stone')

    island.set(at(-20, 64, 20), 'end_stone')
    island.set(at(-20, 65, 20), 'chorus_flower')
    game.tick(150)
    const tree = () => island.census(at(-28, 65, 12), at(-12, 95, 28))
    expect(tree().chorus_plant).toBeGreaterThan(3)
    expect(tree().chorus_flower).toBeGreaterThan(0)
    expect(island.items()).toEqual({})
    island.set(at(-20, 64, 20), 'air')
    game.tick(20)
    expect(tree()).toEqual({})
  })
})
