import { describe, expect, test } from 'vitest'
import { at, NATURE } from '../../../world/index.ts'
import { drawn, seenMap } from '../../survival/maps/seen.ts'
import { dummy, setSky, spawn } from '../../survival/mobs/scene.ts'
import { sounds, top } from '../../survival/stations/scene.ts'
import { carried, item, lay, put, pyramid, restarted, shift, SPOT, using } from '../../survival/enchanting/scene.ts'

describe('a loom', () => {
  const layer = (pattern, color = 'red') => ({ pattern, color })

  test('weaves the chosen pattern on each banner, keeps the pattern item, and the work outlasts a restart', async () => {
    const scene = await using('loom')
    const { ola } = scene
    put(ola, 0, 'white_banner', 2)
    put(ola, 1, 'red_dye', 3)
    ola.pressButton(32)
    expect([ola.client.values, ola.client.slots[3]]).toEqual([[-1], null])
    ola.pressButton(4)
    expect(ola.client.values).toEqual([4])
    shift(ola, 3)
    shift(ola, 39)
    put(ola, 2, 'creeper_banner_pattern')
    shift(ola, 3)
    expect(carried((await restarted(scene)).ola)).toEqual([
      item('white_banner', { banner_patterns: [layer('stripe_bottom')] }),
      item('creeper_banner_pattern'),
      item('white_banner', { banner_patterns: [layer('stripe_bottom'), layer('creeper')] }),
    ])
  })

  test('stops at six layers', async () => {
    const { ola } = await using('loom')
    put(ola, 0, 'white_banner', 1, { banner_patterns: Array(6).fill(layer('cross')) })
    put(ola, 1, 'red_dye')
    put(ola, 2, 'skull_banner_pattern')
    expect(top(ola, 4)).toEqual(['white_banner 1', 'red_dye 1', 'skull_banner_pattern 1', null])
  })
})

test('a cartography table copies, locks and widens maps, which outlast a restart', async () => {
  const scene = await using('cartography_table')
  const { game, ola, island } = scene
  ola.closeWindow()
  ola.hold('map')
  ola.useItem()
  await drawn(game)
  ola.hold(null)
  async function chart(id, addition, hotbar) {
    ola.useOn(SPOT)
    put(ola, 0, 'filled_map', 1, { map_id: id })
    put(ola, 1, addition)
    await game.settle()
    game.tick()
    ola.click({ type: 'swap', slot: 2, with: hotbar })
    await game.settle()
    return ola.player.inventory.get(hotbar)
  }
  expect(await chart(0, 'map', 1)).toEqual(item('filled_map', { map_id: 0 }, 2))
  expect(await chart(0, 'glass_pane', 0)).toEqual(item('filled_map', { map_id: 1 }))
  expect(await chart(0, 'paper', 2)).toEqual(item('filled_map', { map_id: 2 }))
  expect(await chart(1, 'paper', 5)).toBeNull()
  island.fill(at(10, 99, 10), at(40, 99, 40), 'gold_block')

  const again = await restarted(scene)
  await drawn(again.game)
  expect(seenMap(again.ola, 1).painted).toBeGreaterThan(900)
  expect(seenMap(again.ola, 1).pixels).toEqual(seenMap(ola, 0).pixels)
  const told = (id) => again.ola.client.maps.find((update) => update.id === id)
  expect([told(1).locked, told(2).locked, told(2).scale]).toEqual([true, false, 1])
})

describe('a beacon', () => {
  const effectsOf = ({ player }) =>
    Object.fromEntries(player.body.effects.shown.map((each) => [each.effect, each.amplifier]))

  test('takes one payment for a power that its pyramid allows, and shines on after a restart', async () => {
    const scene = await using('beacon')
    const { game, ola, island } = scene
    pyramid(island, 2)
    ola.setBeacon('speed')
    lay(ola, 0, item('coal'))
    put(ola, 0, 'emerald', 2)
    for (const power of ['strength', 'regeneration', 'poison', null]) ola.setBeacon(power)
    expect([ola.client.values, ola.count('emerald')]).toEqual([[2, null, null], 2])
    ola.setBeacon('resistance', 'regeneration')
    game.tick(2)
    expect([ola.client.values, ola.count('emerald'), effectsOf(ola)]).toEqual([
      [2, 'resistance', null],
      1,
      { resistance: 0 },
    ])

    const again = await restarted(scene)
    again.game.tick(400)
    expect(effectsOf(again.ola)).toEqual({ resistance: 0 })
    again.island.set(at(20, 98, 23), 'stone')
    again.game.tick(80)
    expect(sounds(again.ola)).toContain('block.beacon.ambient')
    again.island.set(at(20, 120, 23), 'stone')
    again.game.tick(260)
    expect(effectsOf(again.ola)).toEqual({})
  })

  test('is not set by someone who may open it but not chests, who keeps the payment', async () => {
    const { game, ola, island } = await using('beacon')
    pyramid(island, 1)
    game.change(ola, { permissions: { 'visitor.interact': true } })
    const kuba = await game.visitor('Kuba', ola)
    kuba.useOn(SPOT)
    put(kuba, 0, 'diamond')
    kuba.setBeacon('speed')
    expect([kuba.client.values, kuba.count('diamond'), kuba.warnings.length]).toEqual([[1, null, null], 1, 1])
  })

  test('with four tiers gives a second power within 50 blocks, through glass', async () => {
    const { game, ola, island } = await using('beacon')
    const [near, far] = [await game.visitor('Kuba', ola), await game.visitor('Ala', ola)]
    near.standAt(at(-29.5, 100, 23))
    far.standAt(at(-31, 100, 23))
    pyramid(island, 4)
    island.set(at(20, 105, 23), 'red_stained_glass')
    for (const second of ['haste', 'regeneration']) {
      put(ola, 0, 'iron_ingot')
      ola.setBeacon('haste', second)
      game.tick(2)
    }
    expect([effectsOf(near), effectsOf(far)]).toEqual([{ haste: 1, regeneration: 0 }, {}])
  })
})

describe('an ender chest', () => {
  test('shows each player their own items in any chest, and a crash neither loses nor doubles them', async () => {
    const scene = await using('ender_chest')
    const { game, ola, island } = scene
    const kuba = await game.member('Kuba', ola)
    ola.give('diamond', 7)
    await game.run(25)
    shift(ola, 54)
    put(ola, 26, 'dirt', 3)
    kuba.useOn(SPOT)
    expect([top(ola, 1), top(kuba, 1), ola.count('diamond')]).toEqual([['diamond 7'], [null], 0])
    island.set(SPOT, 'air')
    island.set(SPOT, 'ender_chest')
    await game.run(25)
    expect([ola.client.window, island.items()]).toEqual([undefined, {}])

    const back = (await restarted(scene, 'crash')).ola
    back.useOn(SPOT)
    expect([top(back, 27).filter(Boolean), back.client.slots[26].item, back.count('diamond')]).toEqual([
      ['diamond 7', 'dirt 3'],
      'dirt',
      0,
    ])
  })

  test('holds at most 1 MiB of writing, and stays shut under a solid block', async () => {
    const { ola, island } = await using('ender_chest')
    const heavy = { writable_book_content: { pages: Array(100).fill('ż'.repeat(1000)) } }
    for (let slot = 0; slot < 6; slot++) put(ola, slot, 'writable_book', 1, heavy)
    expect([top(ola, 27).filter(Boolean).length, ola.count('writable_book')]).toEqual([5, 1])
    expect(ola.warnings).toEqual([expect.stringContaining('ender chest cannot hold')])
    ola.closeWindow()
    island.set(at(20, 101, 23), 'stone')
    ola.useOn(SPOT, 'north')
    expect(ola.client.window).toBeUndefined()
  })
})

describe('a cauldron', () => {
  const WATER = item('potion', { potion_contents: { potion: 'water' } })
  const water = (level) => `water_cauldron[level=${level}]`
  const cross = { pattern: 'cross', color: 'red' }
  const container = [{ slot: 0, item: { id: 'dirt', count: 2 } }]

  test('takes and gives buckets and bottles, and washes', async () => {
    const { ola, island } = await using('cauldron')
    for (const [before, held, after, left, reading] of [
      ['cauldron', item('water_bucket'), water(3), item('bucket'), 3],
      [water(1), item('lava_bucket'), 'lava_cauldron', item('bucket'), 3],
      ['lava_cauldron', item('bucket'), 'cauldron', item('lava_bucket'), 0],
      ['powder_snow_cauldron[level=3]', item('bucket'), 'cauldron', item('powder_snow_bucket'), 0],
      [water(2), item('bucket'), water(2), item('bucket'), 2],
      [water(1), item('glass_bottle'), 'cauldron', WATER, 0],
      ['cauldron', WATER, water(1), item('glass_bottle'), 1],
      [water(3), WATER, water(3), WATER, 3],
      ['lava_cauldron', item('glass_bottle'), 'lava_cauldron', item('glass_bottle'), 3],
      [
        water(3),
        item('leather_boots', { dyed_color: 255, damage: 4 }),
        water(2),
        item('leather_boots', { damage: 4 }),
        2,
      ],
      [water(3), item('leather_boots'), water(3), item('leather_boots'), 3],
      [water(3), item('blue_banner', { banner_patterns: [cross] }), water(2), item('blue_banner'), 2],
      [water(3), item('red_shulker_box', { container }), water(2), item('shulker_box', { container }), 2],
    ]) {
      island.set(SPOT, before)
      ola.hold(held.item, 1, held.components)
      ola.useOn(SPOT)
      const state = island.blockAt(SPOT)
      expect([String(state), ola.held, ola.player.game.behaviourOf(state).reading({ state })]).toEqual([
        after,
        left,
        reading,
      ])
    }
  })

  test('fills from dripstone, also while the island is unloaded, and from rain under the open sky', async () => {
    const scene = await using('cauldron')
    const pots = [30, 34].map((x) => at(x, 100, 30))
    for (const [{ x, z }, fluid] of [
      [pots[0], 'lava'],
      [pots[1], 'water'],
    ]) {
      scene.island.fill(at(x - 1, 104, z - 1), at(x + 1, 105, z + 1), 'stone')
      scene.island.set(at(x, 105, z), fluid)
      scene.island.set(at(x, 103, z), 'pointed_dripstone[vertical_direction=down]')
      scene.island.set(at(x, 100, z), 'cauldron')
    }
    const game = await scene.game.restart({
      now: scene.game.now + 6 * 3_600_000,
      settings: { world: { randomTickSpeed: 3 } },
    })
    const ola = await game.join('Ola')
    const { island } = ola
    const states = () => [...pots, SPOT].map((pos) => String(island.blockAt(pos)))
    game.tick(40)
    expect(states()).toEqual(['lava_cauldron', water(3), 'cauldron'])

    island.set(pots[0], 'cauldron')
    island.set(pots[1], 'cauldron')
    island.set(at(34, 105, 30), 'air')
    await game.console('op Ola')
    await ola.command('weather rain')
    island.world.edit(NATURE, (edit) => {
      for (let turn = 0; turn < 1000; turn++) {
        for (const pos of [...pots, SPOT]) {
          const [state, { game, world }] = [island.blockAt(pos), ola.player]
          game.behaviourOf(state).randomTick({ game, world, edit, pos, state })
        }
      }
    })
    expect(states()).toEqual(['lava_cauldron', 'cauldron', water(3)])
  })

  test('gathers powder snow in a cold biome, and a comparator follows its level', async () => {
    const { game, ola, island } = await using('cauldron')
    island.set(at(21, 100, 23), 'comparator[facing=west]')
    island.set(at(22, 100, 23), 'redstone_wire')
    game.change(ola, { biome: 'snowy_plains' })
    setSky(island, { weather: { kind: 'rain', until: 1e6 } })
    const powers = new Set()
    for (let turn = 0; turn < 600 && !powers.has(3); turn++) {
      const [state, { game: rules, world }] = [island.blockAt(SPOT), ola.player]
      world.edit(NATURE, (edit) => rules.behaviourOf(state).randomTick({ game: rules, world, edit, pos: SPOT, state }))
      game.tick(4)
      powers.add(island.blockAt(at(22, 100, 23)).number('power'))
    }
    expect([[...powers], island.nameAt(SPOT)]).toEqual([[0, 1, 2, 3], 'powder_snow_cauldron'])
  })

  test('puts out a mob in its water, and burns one in its lava', async () => {
    const { game, ola, island } = await using(water(2))
    const body = spawn(ola, dummy({ type: 'pig', category: 'animal' }), at(20.5, 100.25, 23.5))
    body.ignite(200)
    game.tick(2)
    expect([body.fireTicks, String(island.blockAt(SPOT))]).toEqual([0, water(1)])
    island.set(SPOT, 'lava_cauldron')
    game.tickUntil(() => body.fireTicks > 0, 40)
    expect([body.health, body.fireTicks > 0]).toEqual([16, true])
  })
})

test('members work every station, and visitors none', async () => {
  const { game, ola, island } = await using('stone')
  const [member, visitor] = [await game.member('Ala', ola), await game.visitor('Kuba', ola)]
  for (const block of [
    'enchanting_table',
    'anvil',
    'grindstone',
    'loom',
    'cartography_table',
    'beacon',
    'ender_chest',
  ]) {
    island.set(SPOT, block)
    for (const who of [ola, member, visitor]) who.useOn(SPOT)
    expect([block, ...[ola, member, visitor].map(({ client }) => client.window !== undefined)]).toEqual([
      block,
      true,
      true,
      false,
    ])
  }
  island.set(SPOT, 'lava_cauldron')
  for (const who of [visitor, member]) {
    who.hold('bucket')
    who.useOn(SPOT)
  }
  expect([visitor.held.item, member.held.item]).toEqual(['bucket', 'lava_bucket'])

  island.set(SPOT, 'anvil')
  member.useOn(SPOT)
  put(member, 0, 'diamond')
  game.change(ola, { members: [] })
  game.tick(2)
  expect([member.client.window, member.count('diamond')]).toEqual([undefined, 1])
})
