import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

/** A little over 1 MiB. */
const heavy = { item: 'saddle', count: 1, components: { custom_data: { text: 'x'.repeat(2 ** 20) } } }
const BARREL = at(22, 100, 20)
const REFUSAL = 'There is no room for more books or full boxes here.'

test('a chunk takes 8 MiB of items, also after a restart, and gives them back', async () => {
  const { game, island } = await onStoneFloor()
  island.set(at(25, 100, 25), 'barrel', { items: Array(6).fill(heavy) })
  island.set(BARREL, 'barrel')
  const ola = await (await game.restart()).join('Ola')
  for (const slot of [0, 1]) ola.player.inventory.set(slot, heavy)
  ola.useOn(BARREL, 'west')
  for (const slot of [54, 55]) ola.click({ type: 'shift', slot })
  expect([ola.count('saddle'), ola.warnings]).toEqual([1, [REFUSAL]])
  ola.click({ type: 'shift', slot: 0 })
  expect(ola.count('saddle')).toBe(2)
})

test('an inventory takes 4 MiB, from containers or the ground, and so does the ground', async () => {
  const { game, ola, island } = await onStoneFloor()
  island.set(BARREL, 'barrel', { items: Array(7).fill(heavy) })
  ola.look(0, 90)
  ola.useOn(BARREL, 'west')
  for (let slot = 0; slot < 7; slot++) ola.click({ type: 'shift', slot })
  for (let slot = 3; slot < 7; slot++) ola.click({ type: 'throw', slot, all: true })
  game.tick(100)
  expect([ola.count('saddle'), island.items(), island.dataAt(BARREL).items.filter(Boolean).length]).toEqual([
    3,
    { saddle: 3 },
    1,
  ])
})
