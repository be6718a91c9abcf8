import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { FIRST_SCREEN_MAP_ID, MAP_INDEX_KEY, MapCounter } from '../../../survival/maps/index.ts'
import { blankPicture, decodePicture, encodePicture } from '../../../survival/maps/picture.ts'
import { at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { drawn, seenMap } from './seen.ts'

const idsOf = ({ player }) => player.inventory.save().inventory.flatMap((stack) => stack?.components?.map_id ?? [])

async function mapper(options) {
  const game = await testGame()
  const ola = await game.owner('Ola', options)
  ola.hold('map', 3)
  ola.useItem()
  await drawn(game)
  return { game, ola }
}

test('an empty map is used up, except in creative mode', async () => {
  const { ola } = await mapper()
  ola.player.setGameMode('creative')
  ola.useItem()
  expect([ola.count('map'), idsOf(ola)]).toEqual([2, [0, 1]])
})

test('a picture outlasts a restart, and is in memory only while somebody has it', async () => {
  const { game, ola } = await mapper()
  ola.act({ kind: 'swapHands' }, { kind: 'selectSlot', slot: 1 })
  await drawn(game)
  ola.act({ kind: 'selectSlot', slot: 5 })
  const again = await game.restart()
  const back = await again.join('Ola')
  await drawn(again)
  expect(seenMap(back).painted).toBeGreaterThan(0)
  expect(seenMap(back).pixels).toEqual(seenMap(ola).pixels)
  const { maps } = back.player.game
  expect(maps.scaleOf(0)).toBe(0)
  back.player.inventory.set(1, null)
  again.tick()
  expect(maps.scaleOf(0)).toBeUndefined()
  back.hold('filled_map', 1, { map_id: 0 })
  await drawn(again)
  expect(maps.scaleOf(0)).toBe(0)
  await back.quit()
  expect(maps.scaleOf(0)).toBeUndefined()
})

test.each([0, 10, 45])('a crash %i ticks after making a map neither loses one nor repeats an id', async (ticks) => {
  const { game, ola } = await mapper()
  await game.run(45)
  ola.useItem()
  await game.run(ticks)
  const back = await (await game.crash()).join('Ola')
  for (let i = 0; i < 2; i++) back.useItem()
  expect([back.count('map'), idsOf(back).sort()]).toEqual([0, [0, 1, 2]])
})

test('a visitor maps the island and changes nothing; the lobby can be mapped too', async () => {
  const { game, ola } = await mapper()
  const blocks = () => ola.island.census(at(-8, 56, -8), at(8, 76, 8))
  const before = blocks()
  const ewa = await game.join('Ewa')
  const kuba = await game.visitor('Kuba', ola)
  for (const guest of [kuba, ewa]) {
    guest.hold('map')
    guest.useItem()
  }
  await drawn(game)
  expect([blocks(), ola.island.items(), kuba.messages]).toEqual([before, {}, []])
  expect(seenMap(kuba, 1).painted).toBeGreaterThan(0)
  expect(seenMap(ewa, 2).painted).toBeGreaterThan(seenMap(kuba, 1).painted)
})

test('odd and unknown ids show nothing', async () => {
  const { game, ola } = await mapper()
  ola.player.inventory.set(1, null)
  ola.client.maps.length = 0
  for (const id of [7, -1, 0.5, '0', null, FIRST_SCREEN_MAP_ID]) {
    ola.hold('filled_map', 1, { map_id: id, map_post_processing: 'scale' })
    await drawn(game)
    expect([ola.client.maps, ola.held.components.map_id]).toEqual([[], id])
  }
})

test.each([
  ['en_us', /Map #0 could not be read/, /no room for another map/],
  ['pl_pl', /odczytać mapy #0/, /miejsca na kolejną mapę/],
])('a damaged map is left alone, and ids run out (%s)', async (locale, unreadable, noRoom) => {
  const { game, ola } = await mapper()
  const { documents } = ola.player.game
  documents.save('map/0', () => ({ pixels: 'torn' }))
  documents.save(MAP_INDEX_KEY, () => ({ nextId: FIRST_SCREEN_MAP_ID }))
  const again = await game.restart()
  const back = await again.join('Ola', { locale })
  await drawn(again)
  back.useItem()
  back.act({ kind: 'selectSlot', slot: 1 })
  await again.run(45)
  expect(back.messages.slice(-2)).toEqual([expect.stringMatching(unreadable), expect.stringMatching(noRoom)])
  expect([back.client.maps, back.count('map'), idsOf(back)]).toEqual([[], 2, [0]])
  expect(await again.storage.document('map/0')).toEqual({ pixels: 'torn' })
})

test('saved pictures and the index are checked', () => {
  const picture = blankPicture('lobby', 1, at(-65, 0, 191))
  const saved = encodePicture(picture)
  expect(decodePicture(saved)).toEqual({ ...picture, west: -320, north: -64 })
  const packed = (length, fill) => deflateSync(Buffer.alloc(length, fill)).toString('base64')
  for (const pixels of ['AAAA', packed(100, 0), packed(1_000_000, 0), packed(128 * 128, 255)]) {
    expect(decodePicture({ ...saved, pixels })).toBeUndefined()
  }
  expect(decodePicture({ ...saved, scale: 5 })).toBeUndefined()
  expect(() => new MapCounter(undefined, { nextId: -1 })).toThrow(/list of maps is damaged/)
})

test('a map extended at a crafting table costs one map and eight paper', async () => {
  const { game, ola } = await mapper()
  ola.hold('paper', 8)
  ola.island.set(at(0, 67, 0), 'crafting_table')
  ola.useOn(at(0, 67, 0))
  const [paper, map] = [37, 38]
  const round = [1, 2, 3, 4, 6, 7, 8, 9].map((slot) => ({ type: 'pick', slot, button: 'right' }))
  for (const click of [map, 5, paper, ...round, { type: 'shift', slot: 0 }]) ola.click(click)
  await drawn(game)
  expect([ola.count('paper'), ola.count('filled_map'), idsOf(ola), seenMap(ola, 1).scale]).toEqual([0, 1, [1], 1])
})
