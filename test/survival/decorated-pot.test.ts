import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

test.each([
  [null, { decorated_pot: 1 }],
  ['iron_pickaxe', { brick: 3, heart_pottery_sherd: 1 }],
])('a pot mined with %s drops %j', async (tool, drops) => {
  const { ola, island } = await onStoneFloor()
  ola.hold('decorated_pot', 1, { pot_decorations: ['brick', 'heart_pottery_sherd', 'brick', 'brick'] })
  ola.useOn(at(23, 99, 20))
  ola.hold(tool)
  ola.dig(at(23, 100, 20))
  expect(island.items()).toEqual(drops)
})
