import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { drawn, seenMap } from './seen.ts'

async function mapper() {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.owner('Ola')
  ola.hold('map')
  ola.useItem()
  await drawn(game)
  return { game, ola }
}

test('the island is drawn in the middle of a void, and scale 0 covers -64 to 63', async () => {
  const { game, ola } = await mapper()
  const first = seenMap(ola)
  expect(first.pixels.some((pixel) => pixel >> 2 === 1)).toBe(true)
  expect(first.painted).toBeLessThan(100)
  ola.island.set(at(-64, 64, -64), 'gold_block')
  ola.island.set(at(63, 64, 63), 'lapis_block')
  await drawn(game)
  const map = seenMap(ola)
  expect([map.at(0, 0), map.at(127, 127), map.painted]).toEqual(['gold bright', 'lapis bright', first.painted + 2])
})

test('land is lit from the north, water darkens with depth, and glass is looked through', async () => {
  const { game, ola } = await mapper()
  ola.island.fill(at(20, 50, 20), at(30, 64, 30), 'stone')
  ola.island.set(at(21, 65, 22), 'stone')
  ola.island.set(at(21, 80, 25), 'glass')
  ola.island.set(at(24, 64, 24), 'water')
  ola.island.fill(at(26, 59, 24), at(26, 64, 24), 'water')
  ola.island.fill(at(28, 52, 24), at(28, 64, 24), 'water')
  ola.island.set(at(24, 64, 28), 'oak_slab[type=bottom,waterlogged=true]')
  ola.island.set(at(26, 64, 28), 'oak_slab[type=top,waterlogged=true]')
  await drawn(game)
  const block = (x, z) => seenMap(ola).at(x + 64, z + 64)
  expect([21, 22, 23, 25].map((z) => block(21, z))).toEqual([
    'stone plain',
    'stone bright',
    'stone dark',
    'stone plain',
  ])
  expect([24, 26, 28].map((x) => block(x, 24))).toEqual(['water bright', 'water plain', 'water dark'])
  expect([block(24, 28), block(26, 28)]).toEqual(['water bright', 'wood plain'])
})

test('only what changed is sent, to every copy, and only while one is held', async () => {
  const { game, ola } = await mapper()
  const kuba = await game.join('Kuba')
  kuba.hold('filled_map', 1, { map_id: 0 })
  await drawn(game)
  expect(seenMap(kuba).pixels).toEqual(seenMap(ola).pixels)

  ola.act({ kind: 'selectSlot', slot: 1 })
  ola.client.maps.length = kuba.client.maps.length = 0
  ola.island.set(at(30, 64, 10), 'gold_block')
  await drawn(game)
  expect([ola.client.maps, kuba.client.maps]).toEqual([[], []])
  ola.act({ kind: 'selectSlot', slot: 0 })
  await drawn(game)
  for (const { client } of [ola, kuba]) {
    expect(client.maps.map(({ patch }) => patch)).toMatchObject([{ x: 94, y: 74, width: 1, height: 1 }])
  }
  ola.island.set(at(30, 64, 10), 'air')
  await drawn(game)
  expect(seenMap(ola).at(94, 74)).toBe('void')
})

test('markers show those in its world who carry it, but no spectator to others', async () => {
  const { game, ola } = await mapper()
  const kuba = await game.visitor('Kuba', ola)
  kuba.hold('filled_map', 1, { map_id: 0 })
  ola.standAt(at(2.5, 65, -1.5), { yaw: -90 })
  kuba.standAt(at(100, 65, 0))
  await drawn(game)
  const arrow = { type: 'player', x: 5, y: -3, rotation: 12 }
  expect(seenMap(ola).markers).toEqual([arrow, { type: 'player_off_map', x: 127, y: 0, rotation: 0 }])
  kuba.player.setGameMode('spectator')
  await drawn(game)
  expect([seenMap(ola).markers, seenMap(kuba).markers.length]).toEqual([[arrow], 2])
  await ola.quit()
  await drawn(game)
  expect(seenMap(kuba).markers.length).toBe(1)
})

test('each extension is a new map, on which a small island still shows, up to scale 4', async () => {
  const { game, ola } = await mapper()
  const seen = []
  for (let id = 0; id < 5; id++) {
    ola.hold('filled_map', 2, { map_id: id, custom_name: 'Dom', map_post_processing: 'scale' })
    await drawn(game)
    const now = Math.min(id + 1, 4)
    expect(ola.held).toEqual({ item: 'filled_map', count: 2, components: { map_id: now, custom_name: 'Dom' } })
    const { scale, at: pixel } = seenMap(ola, now)
    seen.push([scale, pixel(64 >> scale, 64 >> scale) !== 'void'])
  }
  expect(seen).toEqual([1, 2, 3, 4, 4].map((scale) => [scale, true]))
  const again = await game.restart()
  const back = await again.join('Ola')
  back.player.inventory.set(20, { item: 'filled_map', count: 1, components: { map_id: 0 } })
  await drawn(again)
  expect([0, 4].map((id) => seenMap(back, id).scale)).toEqual([0, 4])
})
