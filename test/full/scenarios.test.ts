/** The scenarios of test/scenarios.test.ts that belong to no one feature. */
import { readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { entityType, itemTypes, packagePath } from '../../data/index.ts'
import { POINTS } from '../../island/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { act, isMob, MOBS, summonMob } from '../../survival/index.ts'
import { at, below, NATURE } from '../../world/index.ts'
import { coinsOf } from '../island/money-books.ts'
import { writeFiles } from '../recipes/zips.ts'
import { carried, expectSameBlocks } from '../socket/seen.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { onStoneFloor } from '../support/scene.ts'
import { cleanUp, tempFolder } from '../support/server-process.ts'
import { socketGame } from '../support/socket-game.ts'

const STILL = { settings: { world: { randomTickSpeed: 0 } } }
const CELL = at(22, 100, 20)
const HANDS = ['mainhand', 'offhand']
const holdCustom = ({ game, player }, id) => player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack(id))

test.each(['wyspa:minion/cobblestone/1', 'wyspa:incubator'])(
  'no click of any kind takes an icon from the menu of %s',
  async (id) => {
    const open = (who) => who.useEntity([...who.player.world.entities].find(({ type }) => type !== 'player'))
    const { game, ola, island } = await onStoneFloor(STILL)
    const kuba = await game.member('Kuba', ola, 'coOwner')
    holdCustom(ola, id)
    ola.useOn(below(CELL))
    const drag = (button, slot) =>
      ['start', 'add', 'end'].map((stage) => ({ type: 'drag', stage, button, slot: stage === 'add' ? slot : -999 }))
    const clicksOn = (slot) => [
      ...[0, 8, 'offhand'].map((key) => ({ type: 'swap', slot, with: key })),
      ...[false, true].flatMap((flag) => [
        { type: 'throw', slot, all: flag },
        { type: 'collect', slot, reverse: flag },
      ]),
      ...['left', 'right', 'middle'].flatMap((button) => drag(button, slot)),
      ...['left', 'right'].map((button) => ({ type: 'pick', slot, button })),
      ...['clone', 'shift'].map((type) => ({ type, slot })),
      { type: 'dropCursor', button: 'left' },
    ]
    const both = [ola, kuba]
    const belongings = (team) =>
      team.flatMap(({ player }) =>
        Object.values(player.inventory.save())
          .flat()
          .filter((stack) => stack?.item),
      )
    game.tick(20)
    open(ola)
    const slots = ola.icons.map(({ slot }) => slot)
    expect(slots.length).toBeGreaterThan(3)
    for (const slot of slots) {
      game.tick(5)
      for (const each of both) {
        each.closeWindow()
        open(each)
        expect(each.client.window).toBeDefined()
      }
      for (const each of both) each.send(...clicksOn(slot).map((click) => ({ kind: 'click', click })))
      await game.settle()
      const taker = both.find((each) => each.count(id) > 0)
      if (taker) {
        expect([belongings(both).length, taker.count(id)]).toEqual([1, 1])
        taker.closeWindow()
        for (let each = 0; each < 36; each++) taker.player.inventory.set(each, null)
        holdCustom(ola, id)
        game.tick(20)
        ola.useOn(below(CELL))
      }
      // What a minion has mined meanwhile is real.
      expect([belongings(both).filter(({ item }) => item !== 'cobblestone'), island.items()], `slot ${slot}`).toEqual([
        [],
        {},
      ])
      for (const { player } of both) for (let each = 0; each < 36; each++) player.inventory.set(each, null)
    }
    await expectConserved(game)
  },
)

describe('a visitor, with each hand, empty and with a bucket', () => {
  function useWithAll(kuba, entity) {
    for (const hand of HANDS) {
      for (const item of [null, 'bucket', 'water_bucket']) {
        const stack = item && { item, count: 1 }
        kuba.player.inventory.setHeld(hand, stack)
        kuba.player.rightClicks.interrupt()
        act(kuba.player, { kind: 'useEntity', entityId: entity.id, hand, at: at(0, entity.height / 2, 0) })
        expect(kuba.player.inventory.held(hand), `${item} on ${entity.type}`).toBe(stack)
        kuba.player.inventory.setHeld(hand, null)
        kuba.player.screen.close()
      }
    }
  }

  test('changes no mob of the registry by using it', async () => {
    const { game, ola, island } = await onStoneFloor(STILL)
    const kuba = await game.visitor('Kuba', ola)
    for (const type of MOBS.keys()) {
      expect(summonMob(ola.player.game, island.world, type, at(22.5, 100, 20.5)).ok, type).toBe(true)
      const [mob] = island.entities(type)
      // A merchant lays out its offers for the first who asks, and visitors may trade.
      ola.useEntity(mob)
      ola.closeWindow()
      const before = mob.save()
      useWithAll(kuba, mob)
      expect([mob.save(), island.items(), kuba.player.body.vehicle ?? null], type).toEqual([before, {}, null])
      island.world.edit(NATURE, (edit) => edit.despawn(mob))
    }
    await expectConserved(game)
  })

  test('changes no other entity that an item puts down, by using or by hitting it', async () => {
    const { game, ola, island } = await onStoneFloor(STILL)
    const kuba = await game.visitor('Kuba', ola)
    const placeable = itemTypes.map(({ name }) => name).filter((name) => entityType(name) && !MOBS.has(name))
    const tried = []
    for (const id of [...placeable, 'wyspa:minion/cobblestone/1']) {
      holdCustom(ola, id)
      ola.useOn(below(CELL))
      if (ola.held) ola.useItem(at(22.5, 100, 20.5))
      ola.hold(null)
      for (const entity of [...island.world.entities].filter((each) => !isMob(each) && each.type !== 'player')) {
        const before = entity.save()
        useWithAll(kuba, entity)
        for (let hit = 0; hit < 10; hit++) act(kuba.player, { kind: 'attack', entityId: entity.id })
        expect([entity.save(), island.entities(entity.type).includes(entity)], id).toEqual([before, true])
        tried.push(entity.type)
        // A minion stays, since only picking it up takes its points away.
        if (before.custom !== 'minion') island.world.edit(NATURE, (edit) => edit.despawn(entity))
      }
      island.set(CELL, 'air')
    }
    expect(tried).toEqual(expect.arrayContaining(['item_frame', 'armor_stand', 'oak_boat', 'bamboo_chest_raft']))
    await expectConserved(game)
  })

  test('takes nothing from the generator, and their client is put right', async () => {
    const server = await socketGame(STILL)
    const ola = await server.owner('Ola')
    const kuba = await server.visitor('Kuba', ola)
    const world = server.worldOf(ola)
    const [lava, water, stone] = [at(0, 64, 0), at(1, 64, 1), at(1, 64, 0)]
    world.set(lava, 'lava')
    world.set(water, 'oak_stairs[facing=north,waterlogged=true]')
    world.set(stone, 'air')
    await server.console('give Kuba bucket')
    await server.run(60)
    const states = () => [lava, water, stone].map((pos) => String(world.blockAt(pos)))
    const before = states()
    for (const hand of ['main_hand', 'off_hand']) {
      for (const pos of [lava, water]) {
        await kuba.lookAt(at(pos.x + 0.5, pos.y + 0.85, pos.z + 0.5))
        await kuba.useItem({ hand })
        await kuba.useOn(pos, { hand })
      }
      await kuba.swapHands()
    }
    await kuba.dig(stone)
    expect([world.nameAt(stone), states(), carried(kuba)]).toEqual(['cobblestone', before, ['1 bucket']])
    expect(kuba.messages.at(-1)).toMatch(/cannot/)
    expectSameBlocks(server, kuba, at(-3, 62, -3), at(3, 66, 3))
    await expectConserved(server.game)
  })
})

describe('points equal a recount after every step of 100 times', () => {
  const [FROM, TO] = [at(21, 99, 18), at(25, 104, 22)]
  const mine = (ola, pos) => (ola.hold('netherite_pickaxe'), expect(ola.dig(pos)).toBeDefined())
  const until = ({ game, island }, name) => game.tickUntil(() => island.nameAt(CELL) === name, 2000)
  const put = (ola, item, pos) => (ola.hold(item), ola.useOn(pos))

  function withPricedSlabsAndIce() {
    const shipped = readFileSync(packagePath('data/progression', 'points.yml'), 'utf8')
    onTestFinished(cleanUp)
    return writeFiles(tempFolder(), {
      'progression/points.yml': shipped.replace('  dirt: 1', '$&\n  stone_slab: 3\n  ice: 7'),
    })
  }

  /** Each has a scene to set, and then steps that leave the named block in the cell. */
  test.each([
    [
      'merging and breaking slabs',
      () => {},
      [
        ['stone_slab', (ola) => put(ola, 'stone_slab', below(CELL))],
        [
          'stone_slab',
          (ola) => (put(ola, 'stone_slab', CELL), expect(ola.island.blockAt(CELL).properties.type).toBe('double')),
        ],
        ['air', (ola) => mine(ola, CELL)],
      ],
    ],
    [
      'falling sand',
      () => {},
      [
        ['air', (ola) => (ola.island.set({ ...CELL, y: 103 }, 'sand'), ola.game.tick(4))],
        ['sand', (ola) => until(ola, 'sand')],
        ['air', (ola) => mine(ola, CELL)],
      ],
    ],
    [
      'melting ice',
      (island) => island.set(at(22, 101, 20), 'glowstone'),
      [
        ['ice', (ola) => ola.island.set(CELL, 'ice')],
        ['water', (ola) => until(ola, 'water')],
      ],
    ],
    [
      'mining a generator',
      (island) => {
        island.set(at(23, 100, 20), 'lava')
        island.set(at(22, 100, 21), 'oak_stairs[facing=north,waterlogged=true]')
      },
      [
        ['cobblestone', (ola) => until(ola, 'cobblestone')],
        ['air', (ola) => mine(ola, CELL)],
      ],
    ],
  ])('%s', async (name, setScene, steps) => {
    const { game, ola, island } = await onStoneFloor({
      dir: withPricedSlabsAndIce(),
      settings: { world: { randomTickSpeed: name === 'melting ice' ? 500 : 0 } },
    })
    const { values } = loadProgression(game.options.dir, () => {}).of(POINTS)
    const recount = ({ island }) =>
      Object.entries(island.census(FROM, TO)).reduce((sum, [block, count]) => sum + count * (values.get(block) ?? 0), 0)
    const pointsOf = (who) => who.game.parts.skyblock.points.current(who.game.recordOf(who)).points.blocks
    // The starter island's plants would grow.
    island.fill(at(-4, 50, -4), at(4, 76, 4), 'air')
    island.fill(at(21, 100, 19), at(24, 100, 22), 'glass')
    island.set(CELL, 'air')
    setScene(island)
    game.tick()
    const elsewhere = pointsOf(ola) - recount(ola)
    const seen = new Set()
    for (let time = 0; time < 100; time++) {
      for (const [block, step] of steps) {
        step(ola)
        expect([island.nameAt(CELL), pointsOf(ola)]).toEqual([block, elsewhere + recount(ola)])
        seen.add(pointsOf(ola))
      }
    }
    const back = await (await game.restart()).join('Ola')
    expect(pointsOf(back)).toBe(elsewhere + recount(back))
    expect(seen.size).toBeGreaterThan(1)
    await expectConserved(back.game)
  })
})

test.each(['Ola', 'constructor', '__proto__'])(
  'coins follow the UUID when a newcomer takes the name %s',
  async (name) => {
    const game = await testGame()
    const first = await game.join(name)
    const { id } = first.player
    game.fund(first, { wallet: 100 })
    await first.quit()
    const renamed = await game.join('Renamed', { id })
    const newcomer = await game.join(name, { id: '0a1b2c3d-0000-4000-8000-00000000000b' })
    await renamed.command(`pay ${name} 30`)
    const again = await game.restart()
    const back = [await again.join('Renamed', { id }), await again.join(name, { id: newcomer.client.profile.id })]
    expect(back.map(coinsOf)).toEqual([70, 30])
    await expectConserved(again)
  },
)
