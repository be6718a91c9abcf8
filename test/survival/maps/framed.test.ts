import { expect, test } from 'vitest'
import { ItemFrame } from '../../../survival/decorations/item-frame.ts'
import { MAX_FRAMED_MAPS } from '../../../survival/maps/framed.ts'
import { at, NATURE, stackOf } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { drawn, seenMap } from './seen.ts'

const POST = at(2, 65, 2)

/** Ola has drawn map 0, and hung it up. */
async function gallery() {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.owner('Ola')
  ola.island.set(POST, 'stone')
  ola.hold('item_frame')
  ola.useOn(POST, 'up')
  const [frame] = ola.island.entities('item_frame')
  ola.hold('map')
  ola.useItem()
  await drawn(game)
  ola.useEntity(frame)
  await game.run(45)
  return { game, ola, frame }
}

test('an onlooker is sent a framed map once, with no marker, also after a restart', async () => {
  const { game, ola } = await gallery()
  const { pixels, painted, markers } = seenMap(ola)
  expect([ola.count('filled_map'), painted > 0]).toEqual([0, true])
  const again = await game.restart()
  const kuba = await again.visitor('Kuba', await again.join('Ola'))
  await again.run(100)
  expect([seenMap(kuba).pixels, seenMap(kuba).markers, kuba.client.maps.length]).toEqual([pixels, [], 1])
  expect(markers).toEqual([])
})

test('it follows a copy that is being drawn, whose carrier sees only their own marker', async () => {
  const { game, ola } = await gallery()
  const kuba = await game.visitor('Kuba', ola)
  await game.run(45)
  ola.island.set(at(10, 64, 10), 'gold_block')
  ola.hold('filled_map', 1, { map_id: 0 })
  await drawn(game)
  expect(seenMap(kuba).at(74, 74)).toMatch(/^gold/)
  expect([seenMap(kuba).markers.length, seenMap(ola).markers.length]).toEqual([0, 1])
})

test('it is not sent to another world, and leaves memory when nobody is near', async () => {
  const { game, ola } = await gallery()
  const { maps } = ola.player.game
  const stranger = await game.join('Kuba')
  const scaleAfter = async (change) => (change(), await game.run(45), maps.scaleOf(0))
  expect(await scaleAfter(() => ola.standAt(at(100, 65, 0)))).toBeUndefined()
  expect(await scaleAfter(() => ola.standAt(at(0, 65, 0)))).toBe(0)
  expect(await scaleAfter(() => (ola.client.connected = false))).toBeUndefined()
  expect(stranger.client.maps).toEqual([])
})

test('of a great wall only the nearest maps are sent, two a tick', async () => {
  const { game, ola } = await gallery()
  const { player, island, client } = ola
  const count = MAX_FRAMED_MAPS + 5
  island.fill(at(10, 0, 0), at(10, 200, 0), 'stone')
  for (let id = 1; id <= count; id++) {
    ola.hold('map')
    player.game.maps.useEmptyMap(player, 'mainhand')
    const side = id % 2 ? { z: 1, facing: 'south' } : { z: -1, facing: 'north' }
    const anchor = at(10, 66 + (id % 4 < 2 ? 1 : -1) * Math.ceil(id / 4), side.z)
    const item = player.inventory.held('mainhand')
    const frame = new ItemFrame(player.game, { stack: stackOf('item_frame'), anchor, ...side, item, rotation: 0 })
    player.world.edit(NATURE, (edit) => edit.spawn(frame))
  }
  player.inventory.setHeld('mainhand', null)
  for (let tick = 0; tick < 160; tick++) {
    const before = client.maps.length
    await game.run(1)
    expect(client.maps.length - before).toBeLessThanOrEqual(2)
  }
  const sent = new Set(client.maps.map(({ id }) => id))
  expect([sent.size, sent.has(1), sent.has(count)]).toEqual([MAX_FRAMED_MAPS, true, false])
})
