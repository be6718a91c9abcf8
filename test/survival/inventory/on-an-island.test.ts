import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { key, left, shift, toss } from './examples.ts'

const CHEST = at(20, 65, 20)
const diamonds = (count) => ({ item: 'diamond', count })

async function islandWithChest() {
  const game = await testGame()
  const ola = await game.owner('Ola')
  ola.island.fill(at(18, 64, 18), at(24, 64, 24), 'stone')
  ola.island.set(CHEST, 'chest', { items: [diamonds(9)] })
  ola.standAt(at(20.5, 65, 22.5))
  return { game, ola }
}

test('a visitor can neither open a chest nor take from it', async () => {
  const { game, ola } = await islandWithChest()
  const kuba = await game.visitor('Kuba', ola)
  kuba.useOn(CHEST)
  for (const click of [left(0), shift(0), key(0, 0), toss(0, true)]) kuba.click(click)
  expect([kuba.client.window, kuba.count('diamond'), kuba.messages.length]).toEqual([undefined, 0, 1])
  expect([ola.island.dataAt(CHEST), ola.island.items()]).toEqual([{ items: [diamonds(9)] }, {}])
})

test('after a crash, what was on the cursor exists once', async () => {
  const { game, ola } = await islandWithChest()
  ola.useOn(CHEST)
  ola.click({ type: 'pick', slot: 0, button: 'right' })
  await game.run(60)
  const again = await (await game.crash()).join('Ola')
  expect([again.count('diamond'), again.island.dataAt(CHEST).items[0]]).toEqual([5, diamonds(4)])
})

test('mining an open chest closes it and spills it', async () => {
  const { ola } = await islandWithChest()
  ola.useOn(CHEST)
  ola.dig(CHEST)
  expect([ola.client.window, ola.island.items()]).toEqual([undefined, { chest: 1, diamond: 9 }])
})
