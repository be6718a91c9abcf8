import { beforeAll, describe, expect, test } from 'vitest'
import { blockState } from '../../../data/index.ts'
import { spillItems } from '../../../survival/entities/drops.ts'
import { explode } from '../../../survival/fire/explosion.ts'
import { flammabilityOf } from '../../../survival/fire/flammability.ts'
import { above, at, NATURE, place } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { range } from './range.ts'

const HERE = at(0, 64, 0)
const FLOOR = [at(-10, 63, -10), at(10, 63, 10)]
const blast = (site, more) => explode(site.game, site.world, { at: at(0.5, 64, 0.5), power: 4, cause: NATURE, ...more })
/** Places too far apart for their fires to meet. */
const PLOTS = positionsBetween(at(0, 64, 0), at(14, 64, 14)).map(({ x, y, z }) => at(x * 6 - 42, y, z * 6 - 42))
const shareOf = (matches) => PLOTS.filter(matches).length / PLOTS.length

describe('an explosion', () => {
  const GROUND = [at(-6, 58, -6), at(6, 63, 6)]
  function crater(block, more) {
    const site = range()
    site.blocks.fill(...GROUND, block)
    blast(site, more)
    return { ...site, gone: 13 * 13 * 6 - site.blocks.census(...GROUND)[block] }
  }

  test('digs by blast resistance, and drops all that it breaks unless it decays', () => {
    const [dirt, stone, decayed] = [crater('dirt'), crater('stone'), crater('dirt', { decays: true })]
    expect(dirt.gone).toBeGreaterThan(40)
    expect(stone.gone).toBeLessThan(dirt.gone / 3)
    expect(crater('obsidian').gone).toBe(0)
    expect([dirt.blocks.items(), stone.blocks.items()]).toEqual([{ dirt: dirt.gone }, { cobblestone: stone.gone }])
    expect(Math.abs(decayed.blocks.items().dirt / decayed.gone - 0.25)).toBeLessThan(0.15)
    dirt.world.publish()
    expect(dirt.watcher.client.events.filter(({ kind }) => kind === 'explosion')).toMatchObject([{ radius: 4 }])
  })

  test('under water breaks nothing', () => {
    const site = range()
    site.blocks.fill(...FLOOR, 'dirt')
    site.blocks.set(HERE, 'water')
    blast(site)
    expect(site.blocks.census(...FLOOR)).toEqual({ dirt: 441 })
  })

  test('spills containers and drops two-part blocks exactly once, and a second one destroys no item', () => {
    const site = range()
    const { blocks } = site
    blocks.fill(...FLOOR, 'obsidian')
    blocks.set(at(1, 64, 0), 'chest', { items: [{ item: 'diamond', count: 7 }] })
    blocks.set(at(-1, 64, 0), 'shulker_box')
    site.nature((edit) =>
      edit.apply([
        place(at(0, 64, 1), blockState('oak_door', { half: 'lower' })),
        place(at(0, 65, 1), blockState('oak_door', { half: 'upper' })),
        place(at(0, 64, -1), blockState('red_bed', { part: 'foot' })),
        place(at(0, 64, -2), blockState('red_bed', { part: 'head' })),
      ]),
    )
    blast(site)
    blast(site)
    expect(blocks.items()).toEqual({ chest: 1, diamond: 7, shulker_box: 1, oak_door: 1, red_bed: 1 })
  })

  test('hurts and pushes by distance and cover', () => {
    const site = range()
    site.blocks.fill(...FLOOR, 'obsidian')
    site.blocks.fill(at(-2, 64, -2), at(-2, 66, 2), 'obsidian')
    const [open, covered, far] = [4.5, -3.5, 9].map((x) => site.dummy(at(x, 64, 0.5)))
    blast(site)
    expect([open.health, covered.health, far.health]).toEqual([100 - 22, 100 - 1, 100])
    expect([open.velocity.norm(), covered.velocity.norm()]).toEqual([expect.closeTo(0.5), 0])
    expect(open.velocity.x).toBeGreaterThan(0.4)
  })

  test('where the gate refuses, moves no block, TNT or item, and neither hurts nor pushes', () => {
    const site = range()
    site.blocks.fill(...FLOOR, 'dirt')
    site.blocks.set(at(1, 64, 0), 'tnt')
    site.nature((edit) => spillItems(site.game, edit, at(-1, 64, 0), [{ item: 'diamond', count: 1 }], false))
    const dummy = site.dummy(at(0.5, 64, 2.5))
    site.denied.add('blast').add('hurt')
    blast(site, { burns: true })
    expect(site.blocks.census(FLOOR[0], at(10, 66, 10))).toEqual({ dirt: 441, tnt: 1 })
    expect([site.blocks.entities('item')[0].velocity.x, dummy.health, dummy.velocity.norm()]).toEqual([0, 100, 0])
  })

  test('beyond four in a tick waits its turn', () => {
    const site = range()
    for (let i = 0; i < 10; i++) blast(site, { power: 1 })
    const seen = [0, 1, 1, 1].map((ticks) => {
      site.step(ticks)
      site.world.publish()
      return site.watcher.client.events.filter(({ kind }) => kind === 'explosion').length
    })
    expect([seen, site.world.entities.size]).toEqual([[4, 8, 10, 10], 1])
  })

  test('sets off TNT with a short fuse and the same cause', () => {
    const site = range()
    const cause = { kind: 'player', playerId: 'someone' }
    site.blocks.fill(...FLOOR, 'obsidian')
    site.blocks.fill(at(1, 64, -1), at(1, 64, 1), 'tnt')
    blast(site, { cause })
    const saved = site.blocks.entities('tnt').map((tnt) => tnt.save())
    expect(saved).toEqual(Array(3).fill({ cause, fuse: expect.toSatisfy((fuse) => fuse >= 10 && fuse < 30) }))
    site.step(30)
    expect(site.world.entities.size).toBe(1)
  })

  test('comes of using a bed in the Nether, and leaves fires', () => {
    const site = range({ dimension: 'the_nether' })
    site.blocks.fill(...FLOOR, 'obsidian')
    const bed = ['foot', 'head'].map((part, i) => place(at(0, 64, -i), blockState('red_bed', { part })))
    site.nature((edit) => edit.apply(bed))
    site.watcher.body.position.set(2.5, 64, 0.5)
    site.denied.add('hurt')
    site.click(HERE)
    expect(site.blocks.census(at(-10, 64, -10), at(10, 64, 10))).toEqual({ fire: expect.any(Number) })
    expect(site.blocks.items()).toEqual({})
  })
})

describe('fire', () => {
  function firesOn(block, options) {
    const site = range(options)
    for (const pos of PLOTS) {
      site.blocks.set(pos, block)
      site.blocks.set(above(pos), 'fire')
    }
    site.world.publish()
    return { ...site, burning: () => shareOf((pos) => site.blocks.nameAt(above(pos)) === 'fire') }
  }

  test.each([
    ['oak_planks', 5, 20, true],
    ['stripped_cherry_log', 5, 5, true],
    ['white_wool', 30, 60, true],
    ['hay_block', 60, 20, false],
    ['short_grass', 60, 100, true],
    ['chest', 0, 0, true],
    ['crimson_planks', 0, 0, false],
    ['moss_carpet', 0, 0, false],
    ['stone_slab', 0, 0, false],
  ])('%s catches at %i and burns at %i', (name, catches, burns, tinder) => {
    expect(flammabilityOf(blockState(name))).toEqual({ catches, burns, tinder })
  })

  test('dies on stone, sooner in rain, and never on netherrack', () => {
    const [dry, wet, endless] = ['stone', 'stone', 'netherrack'].map((block) => firesOn(block))
    wet.conditions.weather = endless.conditions.weather = 'rain'
    for (const site of [dry, wet]) site.step(40)
    expect(dry.burning()).toBe(1)
    expect(Math.abs(wet.burning() - 0.8)).toBeLessThan(0.08)
    dry.step(1400)
    endless.step(200)
    expect([dry.burning(), endless.burning()]).toEqual([0, 1])
  })

  test('in its first tick takes the wool under it 24 times in 100, and spreads to each cell over hay 4 times', () => {
    const site = firesOn('white_wool')
    site.step(39)
    expect(Math.abs(shareOf((pos) => site.blocks.nameAt(pos) !== 'white_wool') - 0.24)).toBeLessThan(0.08)

    const field = range()
    field.blocks.fill(at(-44, 63, -44), at(44, 63, 44), 'hay_block')
    for (const pos of PLOTS) field.blocks.set(pos, 'fire')
    field.step(39)
    const ring = (pos) => field.blocks.census(at(pos.x - 1, 64, pos.z - 1), at(pos.x + 1, 64, pos.z + 1)).fire - 1
    const spread = PLOTS.reduce((sum, pos) => sum + (ring(pos) || 0), 0) / (PLOTS.length * 8)
    expect(Math.abs(spread - 0.04)).toBeLessThan(0.015)
  })

  test('stands still while nobody is near', () => {
    const site = firesOn('white_wool')
    site.world.dismiss(site.watcher.body)
    site.step(200)
    expect([site.burning(), shareOf((pos) => site.blocks.nameAt(pos) === 'white_wool')]).toEqual([1, 1])
  })

  test('lights TNT, and spares the leaves that hold the promised sapling', () => {
    const site = range()
    site.blocks.set(at(0, 63, 0), 'netherrack')
    site.blocks.set(HERE, 'fire')
    site.denied.add('blast')
    const leaves = blockState('oak_leaves', { persistent: true })
    site.nature((edit) => edit.apply([place(at(-1, 64, 0), leaves, { mark: 'sure_sapling' })]))
    site.blocks.set(at(1, 64, 0), 'tnt')
    while (site.blocks.nameAt(at(1, 64, 0)) === 'tnt' && site.world.age < 1000) site.step(1)
    expect(site.blocks.entities('tnt')).toHaveLength(1)
    site.step(2000)
    expect(site.blocks.nameAt(at(-1, 64, 0))).toBe('oak_leaves')
  })

  test.each([
    ['fire', 1, true],
    ['soul_fire', 2, true],
    ['campfire', 1, false],
    ['soul_campfire', 2, false],
    ['campfire[lit=false]', 0, false],
  ])('%s hurts by %i', (block, harm, ignites) => {
    const site = range()
    site.blocks.set(at(0, 63, 0), block === 'soul_fire' ? 'soul_soil' : 'stone')
    site.blocks.set(HERE, block)
    const dummy = site.dummy(at(0.5, 64.44, 0.5))
    site.step(1)
    expect([100 - dummy.health, dummy.fireTicks > 0]).toEqual([harm, ignites])
  })

  test.each([
    ['oak_planks', true],
    ['stone', false],
  ])('from lava in a basin of %s: %s', (bank, lights) => {
    const site = range({ randomTickSpeed: 4096 })
    site.blocks.fill(at(-1, 63, -1), at(1, 64, 1), bank)
    site.blocks.set(HERE, 'lava')
    site.step(15)
    expect('fire' in site.blocks.census(at(-3, 65, -3), at(3, 66, 3))).toBe(lights)
  })
})

describe('on an island', () => {
  const SPOT = at(22, 100, 20)
  const UNDER = at(22, 99, 20)
  let game, ola, kuba, island

  beforeAll(async () => {
    ;({ game, ola, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } }))
    kuba = await game.visitor('Kuba', ola)
  })

  test.each([
    ['stone', 'air', false, 'fire'],
    ['soul_sand', 'air', false, 'soul_fire'],
    ['stone', 'candle', false, 'lit=true'],
    ['stone', 'candle_cake', true, 'lit=true'],
    ['stone', 'campfire[lit=false]', true, 'lit=true'],
    ['stone', 'tnt', false, 'air'],
  ])('%s under %s, sneaking %s: only the owner lights it', (ground, block, sneak, expected) => {
    for (const item of ['flint_and_steel', 'fire_charge']) {
      island.set(SPOT, 'air')
      island.set(UNDER, ground)
      island.set(SPOT, block)
      const before = island.blockAt(SPOT)
      const strike = (who) => {
        who.hold(item)
        who.sneak(sneak)
        who.useOn(block === 'air' ? UNDER : SPOT)
        who.sneak(false)
      }
      strike(kuba)
      expect([island.blockAt(SPOT), kuba.held, island.entities('tnt')]).toEqual([before, { item, count: 1 }, []])
      strike(ola)
      expect(String(island.blockAt(SPOT))).toContain(expected)
      expect(ola.held).toEqual(item === 'fire_charge' ? null : { item, count: 1, components: { damage: 1 } })
      for (const tnt of island.entities('tnt')) island.world.dismiss(tnt)
    }
  })

  test('the owner alone punches fire out and snuffs candles; water does too', () => {
    for (const who of [ola, kuba]) who.hold(null)
    island.set(SPOT, 'fire')
    expect([kuba.dig(SPOT, 1), ola.dig(SPOT, 1)]).toEqual([undefined, 0])
    island.set(SPOT, 'candle[lit=true]')
    const litAfter = (who) => (who.useOn(SPOT), island.blockAt(SPOT).flag('lit'))
    expect([litAfter(kuba), litAfter(ola)]).toEqual([true, false])
    island.set(SPOT, 'candle[lit=true,waterlogged=true]')
    expect(island.blockAt(SPOT).flag('lit')).toBe(false)
    island.set(SPOT, 'air')
  })

  test('fire clings to the side of wood but not of stone, and goes with it', () => {
    ola.hold('flint_and_steel')
    const [wall, side] = [at(22, 102, 20), at(21, 102, 20)]
    island.set(wall, 'stone')
    ola.useOn(wall, 'west')
    expect([island.nameAt(side), ola.held.components]).toEqual(['air', undefined])
    island.set(wall, 'oak_planks')
    ola.useOn(wall, 'west')
    expect(island.blockAt(side).properties).toMatchObject({ east: true, west: false, up: false })
    island.set(wall, 'air')
    expect(island.nameAt(side)).toBe('air')
  })

  test('no fire is lit or spreads beyond the build area', () => {
    island.fill(at(60, 99, 18), at(63, 99, 22), 'stone')
    island.fill(at(63, 100, 18), at(63, 102, 22), 'hay_block')
    ola.standAt(at(61.5, 100, 20.5))
    ola.hold('fire_charge')
    ola.useOn(at(63, 101, 20), 'east')
    expect(ola.count('fire_charge')).toBe(1)
    island.fill(at(63, 103, 18), at(63, 103, 22), 'fire')
    for (let i = 0; i < 20; i++) {
      game.tick(20)
      expect(island.census(at(64, 98, 16), at(65, 106, 24))).toEqual({})
    }
    expect(island.census(at(63, 100, 18), at(63, 102, 22)).hay_block).toBeLessThan(15)
  })

  test("a creeper's blast breaks blocks only while the island allows explosions", () => {
    const pos = at(12, 100, 12)
    island.set(pos, 'dirt')
    const left = [false, true].map((explosions) => {
      game.change(ola, { explosions })
      blast({ game: ola.player.game, world: island.world }, { at: at(12.5, 101.5, 12.5), power: 1 })
      return island.nameAt(pos)
    })
    game.change(ola, { explosions: false })
    expect(left).toEqual(['dirt', 'air'])
  })

  test('a lit fuse and its cause outlast a restart, and the blast leaves the blocks alone', async () => {
    ola.standAt(at(20.5, 100, 20.5))
    island.set(SPOT, 'tnt')
    ola.hold('flint_and_steel')
    ola.useOn(SPOT)
    ola.standAt(at(35.5, 100, 35.5))
    game.tick(30)
    const again = await game.restart()
    const back = await again.join('Ola')
    const { fuse, cause } = back.island.entities('tnt')[0].save()
    expect([fuse > 35 && fuse <= 50, cause]).toEqual([true, back.player.cause])
    expect(again.tickUntil(() => back.island.entities('tnt').length === 0)).toBe(fuse)
    expect(back.client.events.filter(({ kind }) => kind === 'explosion')).toHaveLength(1)
    expect(back.island.census(at(10, 99, 10), at(40, 99, 40))).toEqual({ stone: 961 })
  })
})
