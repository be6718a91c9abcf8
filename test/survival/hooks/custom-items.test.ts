import { expect, test } from 'vitest'
import { at, withComponent } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { spawn } from '../mobs/scene.ts'
import { put } from '../stations/scene.ts'

const SPOT = at(20, 100, 22)
const NEAR = at(21.5, 100, 21.5)
const CUSTOM = { custom_data: { 'wyspa:item': 'mine:token' } }
const NAMED = { custom_name: 'mine:token' }

const onBlock = (block) => (ola) => {
  ola.island.set(SPOT, block)
  ola.useOn(SPOT)
}
const onMob = (type, state) => (ola) => ola.useEntity(spawn(ola, type, NEAR, state))
const inWindow = (block, slot) => (ola) => {
  const stack = ola.held
  ola.hold(null)
  if (block) onBlock(block)(ola)
  put(ola, slot, stack.item, 1, stack.components)
  ola.player.inventory.setHeld('mainhand', ola.player.inventory.get(41))
  ola.player.inventory.set(41, null)
  ola.closeWindow()
}

/** Each of these uses up or changes the plain item in the hand. */
const USES = [
  ['chest', 'placed', onBlock('stone')],
  ['wheat', 'composted', onBlock('composter')],
  ['beef', 'grilled', onBlock('campfire')],
  ['poppy', 'potted', onBlock('flower_pot')],
  ['candle', 'put on a cake', onBlock('cake')],
  [
    'red_dye',
    'put on a sign',
    (ola) => {
      ola.island.set(SPOT, 'oak_sign', Object.fromEntries(['front', 'back'].map((side) => [side, WRITTEN])))
      ola.useOn(SPOT)
    },
  ],
  ['shears', 'used to carve', onBlock('pumpkin')],
  ['coal', 'burnt', inWindow('furnace', 1)],
  ['iron_helmet', 'worn by a click', inWindow(undefined, 5)],
  ['iron_boots', 'put on', (ola) => ola.useItem()],
  ['golden_apple', 'eaten', (ola) => ola.useItemFor(35)],
  ['snowball', 'thrown', (ola) => ola.useItem(at(0, 110, 0))],
  ['writable_book', 'signed', (ola) => ola.act({ kind: 'editBook', slot: 0, pages: ['a'], title: 'A' })],
  [
    'arrow',
    'shot',
    (ola) => {
      ola.player.inventory.setHeld('offhand', { item: 'bow', count: 1 })
      ola.useItemFor(10, at(0, 110, 0), 'offhand')
      ola.player.inventory.setHeld('offhand', null)
    },
  ],
  ['wheat', 'fed', onMob('cow')],
  ['bucket', 'filled with milk', onMob('cow')],
  ['lead', 'tied', onMob('pig')],
  ['lime_dye', 'put on a sheep', onMob('sheep')],
  ['shears', 'used on a sheep', onMob('sheep')],
  ['name_tag', 'used to name', onMob('pig')],
  ['cow_spawn_egg', 'used on a cow', onMob('cow')],
  ['totem_of_undying', 'spent', ({ player }) => player.body.hurtByNature(player.world, 'generic', 100)],
]
const WRITTEN = { lines: ['a', '', '', ''], color: 'black', glowing: false }

test('a custom item does nothing that the item underneath does, and a renamed one does it all', async () => {
  const { game, ola, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
  ola.act({ kind: 'loaded' })
  for (const [item, how, use] of USES) {
    for (const components of [NAMED, { ...NAMED, ...CUSTOM }]) {
      island.fill(SPOT, at(20, 101, 22), 'air')
      for (const entity of [...island.world.entities]) if (entity !== ola.player.body) island.world.dismiss(entity)
      for (const slot of [36, 39]) ola.player.inventory.set(slot, null)
      ola.hold(item, 1, components)
      const before = ola.held
      game.tick(11)
      use(ola)
      const same = JSON.stringify(ola.held) === JSON.stringify(before)
      expect(same, `${item} ${how}`).toBe(components !== NAMED)
    }
  }
})

test('animals follow only plain food, and a meal ends when a custom item takes its place', async () => {
  const { game, ola } = await onStoneFloor()
  for (const components of [CUSTOM, undefined]) {
    const cow = spawn(ola, 'cow', at(28.5, 100, 20.5))
    ola.hold('wheat', 1, components)
    game.tick(50)
    expect(cow.position.x < 24).toBe(!components)
  }
  ola.hold('golden_apple')
  ola.player.inventory.setHeld('offhand', { item: 'golden_apple', count: 1, components: CUSTOM })
  ola.useItem()
  ola.act({ kind: 'swapHands' })
  game.tick(40)
  expect(ola.count('golden_apple')).toBe(2)
})

test('a creative client’s dressed stack is stored bare, and an operator’s own words stay', async () => {
  const { game, ola } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
  const { player } = ola
  player.setGameMode('creative')
  const bare = game.parts.skyblock.items.stack('wyspa:minion/cobblestone/1')
  player.inventory.set(9, bare)
  game.tick()
  const dressed = ola.client.slots[9]
  expect(dressed.components.item_name).toBeDefined()
  const own = withComponent({ item: 'paper', count: 1, components: CUSTOM }, 'item_name', 'Token')
  ola.act(
    ...[
      [10, dressed],
      [-1, dressed],
      [11, own],
    ].map(([slot, stack]) => ({ kind: 'creativeSlot', slot, stack })),
  )
  const [thrown] = ola.island.entities('item')
  expect([player.inventory.get(10), thrown.stack, player.inventory.get(11)]).toEqual([bare, bare, own])
})
