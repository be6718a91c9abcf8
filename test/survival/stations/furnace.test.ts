import { expect, test } from 'vitest'
import { expectConserved } from '../../support/conservation.ts'
import { atStation, NO_TIME_AWAY, pointsLying, put, SPOT, top } from './scene.ts'

/** The fire has burnt for one tick when this returns. */
async function burning(block, [input, inputs], [fuel, fuels]) {
  const scene = await atStation(block)
  scene.ola.useOn(SPOT)
  put(scene.ola, 0, input, inputs)
  put(scene.ola, 1, fuel, fuels)
  return scene
}

const isLit = (island) => island.blockAt(SPOT).flag('lit')

test.each([
  ['furnace', 'cobblestone', 'stone', 200, 1600],
  ['blast_furnace', 'raw_iron', 'iron_ingot', 100, 800],
  ['smoker', 'beef', 'cooked_beef', 100, 800],
])('a %s cooks eight %s with one coal', async (block, input, output, each, burn) => {
  const { game, ola, island } = await burning(block, [input, 9], ['coal', 1])
  expect(ola.client.window).toEqual({ menu: block, title: { translate: `container.${block}` } })
  expect([ola.client.values, isLit(island)]).toEqual([[burn, burn, 1, each], true])
  game.tick(each - 2)
  expect(top(ola, 3)).toEqual([`${input} 9`, null, null])
  expect(ola.client.values).toEqual([burn - each + 2, burn, each - 1, each])
  game.tick()
  expect(top(ola, 3)).toEqual([`${input} 8`, null, `${output} 1`])
  game.tick(burn - each)
  expect([top(ola, 3), isLit(island)]).toEqual([[`${input} 1`, null, `${output} 8`], true])
  game.tick()
  expect(isLit(island)).toBe(false)
  expect(ola.messages).toEqual([])
})

test('no fuel is spent on what the furnace cannot cook, or has no room for', async () => {
  const { game, ola, island } = await burning('smoker', ['cobblestone', 1], ['coal', 1])
  game.tick(5)
  expect([top(ola, 2), isLit(island)]).toEqual([['cobblestone 1', 'coal 1'], false])
  const items = ['beef', 'coal', 'baked_potato'].map((item) => ({ item, count: 1 }))
  island.set(SPOT, 'smoker', { items })
  ola.useOn(SPOT)
  game.tick(5)
  expect(isLit(island)).toBe(false)
  ola.click(2)
  expect(isLit(island)).toBe(true)
})

test('progress falls back without fuel, and starts again for another input', async () => {
  const { game, ola } = await burning('furnace', ['sand', 2], ['stick', 1])
  game.tick(99 + 10)
  expect(ola.client.values).toEqual([0, 100, 80, 200])
  put(ola, 1, 'coal')
  put(ola, 0, 'sand')
  expect(ola.client.values[2]).toBe(82)
  put(ola, 0, 'cobblestone')
  expect(ola.client.values[2]).toBe(1)
})

test('lava leaves one bucket, which a wet sponge fills', async () => {
  const { game, ola } = await burning('furnace', ['wet_sponge', 2], ['lava_bucket', 1])
  expect([top(ola, 3), ola.client.values[1]]).toEqual([['wet_sponge 2', 'bucket 1', null], 20_000])
  game.tick(400)
  expect(top(ola, 3)).toEqual([null, 'water_bucket 1', 'sponge 2'])
  await expectConserved(game)
})

test('each slot takes only its own, by click and by shift-click', async () => {
  const { ola } = await atStation('furnace')
  ola.useOn(SPOT)
  put(ola, 1, 'dirt')
  put(ola, 2, 'stone')
  put(ola, 1, 'coal', 1, { custom_data: { 'wyspa:item': 'enchanted_coal' } })
  expect(top(ola, 3)).toEqual([null, null, null])
  put(ola, 1, 'bucket', 5)
  expect([top(ola, 3), ola.client.cursor.count]).toEqual([[null, 'bucket 1', null], 4])
  ola.click({ type: 'shift', slot: 1 })
  expect(ola.client.slots[3].item).toBe('bucket')

  for (const item of ['dirt', 'oak_log', 'stick']) {
    ola.hold(item, 4)
    ola.click({ type: 'shift', slot: 30 })
  }
  expect(top(ola, 5)).toEqual(['oak_log 4', 'stick 3', null, 'bucket 1', 'dirt 4'])
})

test('a custom item is not cooked as the item that it looks like', async () => {
  const { game, ola } = await atStation('furnace')
  ola.useOn(SPOT)
  put(ola, 0, 'cobblestone', 1, { custom_data: { 'wyspa:item': 'enchanted_cobblestone' } })
  put(ola, 1, 'coal')
  game.tick(210)
  expect(top(ola, 3)).toEqual(['cobblestone 1', 'coal 1', null])
})

test('taking any of the output pays all the experience, once', async () => {
  const { game, ola } = await burning('blast_furnace', ['raw_gold', 4], ['coal', 1])
  game.tick(400)
  expect(ola.player.experience.total).toBe(0)
  ola.click({ type: 'pick', slot: 2, button: 'right' })
  game.tick(60)
  expect(ola.player.experience.total).toBe(4)
  ola.click({ type: 'shift', slot: 2 })
  game.tick(60)
  expect([ola.player.experience.total, ola.count('gold_ingot'), ola.client.slots[38].count]).toEqual([4, 4, 2])
})

test('a fraction of a point is paid by chance', async () => {
  const { ola, island } = await atStation('air')
  const recipe = ola.player.game.data.recipes.cook('smelting', { item: 'raw_iron', count: 1 })
  for (let i = 0; i < 300; i++) {
    island.set(SPOT, 'furnace', { used: [{ recipe: recipe.id, times: 1 }] })
    island.set(SPOT, 'air')
  }
  expect(pointsLying(island)).toBeGreaterThan(180)
  expect(pointsLying(island)).toBeLessThan(240)
})

test('breaking it spills the items and the experience, and closes its window', async () => {
  const { game, ola, island } = await burning('blast_furnace', ['raw_gold', 5], ['coal', 2])
  game.tick(250)
  island.set(SPOT, 'air')
  island.set(SPOT, 'blast_furnace')
  expect([island.items(), pointsLying(island)]).toEqual([{ raw_gold: 3, coal: 1, gold_ingot: 2 }, 2])
  game.tick()
  expect(ola.client.window).toBeUndefined()
})

test('a burning furnace writes nothing between its events, and one at rest has no tick', async () => {
  const { game, ola, island } = await burning('furnace', ['sand', 1], ['oak_planks', 1])
  const data = island.dataAt(SPOT)
  game.tick(198)
  expect(island.dataAt(SPOT)).toBe(data)
  game.tick(110)
  ola.player.world.markUnsaved()
  expect(ola.player.world.capture().world.ticks).toEqual([])
})

test('progress and stored experience survive a restart', async () => {
  const { game, island } = await burning('furnace', ['raw_gold', 3], ['coal', 1])
  const lit = island.world.age - 1
  game.tick(330)
  const again = await game.restart(NO_TIME_AWAY)
  const ola = await again.join('Ola')
  ola.useOn(SPOT)
  const burnt = ola.player.world.age - lit
  expect(burnt).toBeGreaterThan(331)
  expect(ola.client.values).toEqual([1601 - burnt, 1600, burnt - 200, 200])
  ola.closeWindow()
  again.tick(600 - burnt)
  ola.island.set(SPOT, 'air')
  expect([ola.island.items(), pointsLying(ola.island)]).toEqual([{ gold_ingot: 3 }, 3])
})

test('a crash takes at most two seconds of progress', async () => {
  const { game } = await burning('furnace', ['sand', 1], ['coal', 1])
  await game.run(170)
  const again = await game.crash(NO_TIME_AWAY)
  const ola = await again.join('Ola')
  ola.useOn(SPOT)
  expect(ola.client.values[2]).toBeGreaterThan(130)
  again.tick(70)
  expect(top(ola, 3)).toEqual([null, null, 'glass 1'])
})
