import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

const pos = at(23, 100, 20)

test.each([
  ['oak_log', null, 60, { oak_log: 1 }],
  ['oak_log', 'wooden_axe', 30, { oak_log: 1 }],
  ['cobblestone', 'wooden_pickaxe', 30, { cobblestone: 1 }],
  ['cobblestone', 'stone_pickaxe', 15, { cobblestone: 1 }],
  ['cobblestone', null, 200, {}],
  ['stone', 'iron_pickaxe', 8, { cobblestone: 1 }],
  ['grass_block', null, 18, { dirt: 1 }],
  ['iron_ore', 'wooden_pickaxe', 150, {}],
  ['iron_ore', 'diamond_pickaxe', 12, { raw_iron: 1 }],
  ['obsidian', 'diamond_pickaxe', 188, { obsidian: 1 }],
  ['torch', null, 0, { torch: 1 }],
  ['bedrock', 'diamond_pickaxe', undefined, {}],
])('%s with %s takes %s ticks', async (block, tool, ticks, drops) => {
  const { ola, island } = await onStoneFloor()
  island.set(pos, block)
  ola.hold(tool)
  // `dig` counts from the tick after the first one, in which two ticks' worth is done: the click's and the tick's.
  const taken = ola.dig(pos)
  expect(taken && taken + 2).toBe(ticks)
  expect(island.items()).toEqual(drops)
})

test('a client that finishes on time is believed at once, and one that finishes early is put right', async () => {
  const { game, ola, island } = await onStoneFloor()
  for (const [wait, left] of [
    [58, 'air'],
    [20, 'oak_log'],
  ]) {
    island.set(pos, 'oak_log')
    ola.act({ kind: 'dig', stage: 'start', pos })
    game.tick(wait)
    ola.client.events.length = 0
    ola.act({ kind: 'dig', stage: 'finish', pos })
    expect(island.nameAt(pos)).toBe(left)
    expect(ola.client.events.find(({ kind }) => kind === 'blocks').states).toEqual([island.blockAt(pos).id])
  }
})

test('digging in the air or under water is five times slower', async () => {
  const { game, ola, island } = await onStoneFloor()
  island.set(pos, 'dirt')
  ola.act(
    { kind: 'move', onGround: false },
    { kind: 'dig', stage: 'start', pos },
    { kind: 'dig', stage: 'finish', pos },
  )
  expect(game.tickUntil(() => island.nameAt(pos) === 'air') + 2).toBe(75)
  island.set(pos, 'dirt')
  island.set(at(20, 101, 20), 'water')
  expect(ola.dig(pos) + 2).toBe(75)
})

test('digs that arrive together complete one after another; not one out of reach, nor one cancelled', async () => {
  const { game, ola, island } = await onStoneFloor()
  const row = [19, 20, 21].map((z) => at(22, 100, z))
  const far = at(27, 100, 20)
  for (const each of [...row, far, pos]) island.set(each, 'dirt')
  ola.act(...[...row, far].flatMap((each) => ['start', 'finish'].map((stage) => ({ kind: 'dig', stage, pos: each }))))
  const left = () => row.filter((each) => island.nameAt(each) === 'dirt').length
  expect([0, 14, 14, 14].map((ticks) => (game.tick(ticks), left()))).toEqual([3, 2, 1, 0])
  ola.act(...['start', 'cancel'].map((stage) => ({ kind: 'dig', stage, pos })))
  game.tick(100)
  expect([...row, far, pos].map((each) => island.nameAt(each))).toEqual(['air', 'air', 'air', 'dirt', 'dirt'])
})

test.each([
  ['wooden_pickaxe', 59],
  ['stone_pickaxe', 131],
  ['iron_pickaxe', 250],
])('a %s lasts %i blocks', async (tool, uses) => {
  const { ola, island } = await onStoneFloor()
  ola.hold(tool)
  let mined = 0
  for (; ola.held?.item === tool; mined++) {
    island.set(pos, 'netherrack')
    ola.dig(pos)
  }
  expect(mined).toBe(uses)
  expect(ola.client.events.filter(({ kind }) => kind === 'equipmentBroke')).toHaveLength(1)
})

test('creative mode breaks at once and drops nothing; adventure mode breaks nothing', async () => {
  const { ola, island } = await onStoneFloor()
  island.set(pos, 'obsidian')
  ola.player.setGameMode('adventure')
  expect(ola.dig(at(20, 99, 21))).toBeUndefined()
  ola.player.setGameMode('creative')
  expect([ola.dig(pos), island.items()]).toEqual([0, {}])
})

test('at the limit of entities a block stays, so that its drop is not lost', async () => {
  const { ola, island } = await onStoneFloor({ settings: { world: { maxEntities: 2 } } })
  island.fill(at(23, 100, 19), at(23, 100, 20), 'torch')
  expect([ola.dig(pos), ola.dig(at(23, 100, 19), 5)]).toEqual([0, undefined])
  expect(ola.messages.at(-1)).toMatch(/Too many items/)
})

test('with the button held, a client says "start" only once: after looking away, and for a block that forms again', async () => {
  const { game, ola, island } = await onStoneFloor()
  const dig = (stage) => ola.act({ kind: 'dig', stage, pos })
  island.set(pos, 'dirt')
  dig('start')
  dig('cancel')
  for (let round = 0; round < 3; round++) {
    game.tick(15)
    dig('finish')
    expect(island.nameAt(pos)).toBe('air')
    island.set(pos, 'dirt')
  }
  dig('finish')
  expect(island.nameAt(pos)).toBe('dirt')
})

test('a tool without durability does not wear', async () => {
  const { ola, island } = await onStoneFloor()
  island.set(pos, 'netherrack')
  ola.hold('wooden_pickaxe', 1, { '!max_damage': {} })
  ola.dig(pos)
  expect([island.nameAt(pos), ola.held.components]).toEqual(['air', { '!max_damage': {} }])
})

test.each(['crossbow', 'ender_eye'])('trying to use %s says once that it does nothing yet', async (item) => {
  const { ola } = await onStoneFloor()
  ola.hold(item)
  ola.useItem()
  ola.useItem()
  expect(ola.messages).toEqual([`This does not work on this server yet: item.minecraft.${item}`])
})
