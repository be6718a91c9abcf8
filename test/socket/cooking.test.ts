import { expect, test } from 'vitest'
import { brief, carried, entitiesOf } from './seen.ts'
import { STATIONS, workshop } from './workshop.ts'

test('a furnace shows its fire and progress, leaves one bucket, and pays experience', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const kuba = await server.visitor('Kuba', c)
  const lit = () => [c, kuba].map((client) => String(client.blockAt(STATIONS.furnace).properties.lit))
  await shop.give('raw_gold 8', 'lava_bucket')
  await shop.open('furnace')
  await c.click(shop.slotOf('raw_gold'), { mode: 'shift' })
  expect([c.windowValues, lit()]).toEqual([
    [0, 0, 0, 200],
    ['false', 'false'],
  ])
  await c.click(shop.slotOf('lava_bucket'), { mode: 'shift' })
  await server.run(50)
  await c.sync()
  const [burnLeft, burnTotal, cooked, cookTotal] = c.windowValues
  // The tick that lights the fuel also cooks.
  expect([burnLeft + cooked, burnTotal, cookTotal, lit()]).toEqual([20_001, 20_000, 200, ['true', 'true']])
  expect(cooked).toBeGreaterThanOrEqual(50)

  await c.closeWindow()
  await server.run(1600)
  await shop.open('furnace')
  expect(c.window.slots.slice(0, 3).map(brief)).toEqual([null, '1 bucket', '8 gold_ingot'])
  await server.travel(kuba, '/lobby')
  for (const slot of [1, 2]) await c.click(slot, { mode: 'shift' })
  await server.run(60)
  expect(carried(c).sort()).toEqual(['1 bucket', '8 gold_ingot'])

  // A point for each ingot, in orbs of 7 and 1. The first level takes 7 points and the second 9.
  const orbs = c.received('spawn_entity').filter(({ type }) => c.registry('entity_type')[type] === 'experience_orb')
  expect([orbs.length, c.received('collect').length, entitiesOf(c, 'experience_orb')]).toEqual([2, 2, []])
  const experience = { level: 1, progress: expect.closeTo(1 / 9), total: 8 }
  expect(c.experience).toEqual(experience)
  const again = await shop.restart()
  expect([again.experience, String(again.blockAt(STATIONS.furnace).properties.lit)]).toEqual([experience, 'true'])
})

test('a campfire shows its food to those present and those who come later, until it is done', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const drawn = (client) => client.blockEntityAt(STATIONS.campfire).data.Items.map(({ Slot, id }) => `${Slot} ${id}`)
  await shop.give('cod 1', 'kelp 5')
  await c.useOn(STATIONS.campfire)
  await server.run(300)
  await shop.hold('kelp')
  for (let i = 0; i < 4; i++) await c.useOn(STATIONS.campfire)
  const kuba = await server.visitor('Kuba', c)
  for (const client of [c, kuba]) expect(drawn(client)).toEqual(['0 cod', '1 kelp', '2 kelp', '3 kelp'])
  expect(carried(c)).toEqual(['2 kelp'])
  await server.run(300)
  expect(drawn(kuba)).toEqual(['1 kelp', '2 kelp', '3 kelp'])
  await server.run(300)
  expect(drawn(kuba)).toEqual([])
})
