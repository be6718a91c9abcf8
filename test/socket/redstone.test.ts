import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { expectSameBlocks } from './seen.ts'
import { workshop } from './workshop.ts'

const [LEVER, DUST, REPEATER, PISTON, BLOCK] = [10, 11, 12, 13, 14].map((x) => at(x, 71, 10))

test('a player builds a piston with a lever, dust and a repeater, and it works after a restart in mid-move', async () => {
  const shop = await workshop()
  let { c } = shop
  shop.server.worldOf(c).fill(at(7, 70, 8), at(17, 70, 13), 'stone')
  shop.server.playerOf(c).teleport({ ...at(12.5, 71, 12.5), yaw: 0, pitch: 0 })
  const parts = { lever: LEVER, redstone: DUST, repeater: REPEATER, sticky_piston: PISTON, gold_block: BLOCK }
  for (const [item, { x, z }] of Object.entries(parts)) {
    await shop.server.console(`give Ola ${item}`)
    // A repeater points away from the player, and a piston at them.
    await c.walkTo([x + (item === 'sticky_piston' ? 3.5 : -1.5), 71, 11.5])
    await c.useOn([x, 70, z], { face: 'up' })
  }
  const seen = () => [13, 14, 15].map((x) => c.blockAt(x, 71, 10).name)
  const strokes = () => c.received('block_action').map(({ byte1, byte2 }) => [byte1, byte2])

  await c.useOn(LEVER)
  await shop.server.run(6)
  expect([c.blockAt(DUST).properties.power, seen()]).toEqual([15, ['sticky_piston', 'piston_head', 'gold_block']])
  expect([strokes(), c.sounds.slice(-2)]).toEqual([[[0, 5]], ['block.lever.click', 'block.piston.extend']])

  const world = shop.server.worldOf(c)
  world.set(LEVER, 'lever[face=floor]')
  shop.server.game.tickUntil(() => world.nameAt(PISTON) === 'moving_piston', 5)
  await shop.server.game.parts.shutDown()
  c = await shop.restart()
  await shop.server.run(6)
  expect(seen()).toEqual(['sticky_piston', 'gold_block', 'air'])

  // The repeater makes this a pulse of two ticks, too short for the block to land.
  for (const powered of [true, false]) shop.server.worldOf(c).set(LEVER, `lever[face=floor,powered=${powered}]`)
  await shop.server.run(12)
  expect([strokes().map(([action]) => action), seen()]).toEqual([
    [0, 2],
    ['sticky_piston', 'air', 'gold_block'],
  ])
  expectSameBlocks(shop.server, c, at(8, 70, 8), at(17, 73, 13))
})
