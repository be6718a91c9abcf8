import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { brief, carried, entitiesOf } from './seen.ts'
import { workshop } from './workshop.ts'

const top = (client, size) => client.window.slots.slice(0, size).map(brief)

test('a hopper fills a dispenser under open windows, and a lever locks the one and fires the other', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const [DISPENSER, HOPPER, LEVER] = [at(1, 65, 3), at(1, 66, 3), at(2, 66, 3)]
  const world = server.worldOf(c)
  world.set(DISPENSER, 'dispenser[facing=south]')
  world.set(at(2, 65, 3), 'stone')
  world.set(LEVER, 'lever[face=floor]')
  world.set(HOPPER, 'hopper')
  await shop.give('arrow 6')
  await c.useOn(HOPPER)
  await c.click(shop.slotOf('arrow'), { mode: 'shift' })
  await server.run(60)
  expect([top(c, 5), carried(c)]).toEqual([Array(5).fill(null), []])
  await c.closeWindow()
  await c.useOn(LEVER)
  await server.run(5)
  expect([String(c.blockAt(HOPPER).properties.enabled), entitiesOf(c, 'arrow').length]).toEqual(['false', 1])

  const again = await shop.restart()
  await again.useOn(DISPENSER)
  expect(top(again, 9)).toEqual(['5 arrow', ...Array(8).fill(null)])
  await again.click(0, { mode: 'shift' })
  expect(carried(again)).toEqual(['5 arrow'])
})

test('a brewing stand shows its bottles and bars, and its lingering potion is seen as a cloud', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const STAND = at(1, 65, 3)
  server.worldOf(c).set(STAND, 'brewing_stand')
  await shop.give('splash_potion[potion_contents={potion:"swiftness"}]', 'dragon_breath', 'blaze_powder')
  await c.useOn(STAND)
  for (const item of ['splash_potion', 'blaze_powder', 'dragon_breath'])
    await c.click(shop.slotOf(item), { mode: 'shift' })
  await server.run(100)
  const [left, fuel] = c.windowValues
  expect([left > 0 && left <= 300, fuel, String(c.blockAt(STAND).properties.has_bottle_0)]).toEqual([true, 19, 'true'])

  const again = await shop.restart()
  await again.useOn(STAND)
  await shop.server.run(300)
  expect([top(again, 5), again.windowValues]).toEqual([
    ['1 lingering_potion', null, null, '1 glass_bottle', null],
    [0, 19],
  ])
  await again.click(0, { mode: 'swap', button: again.selectedSlot })
  await again.closeWindow()
  await again.look(0, 90)
  await again.useItem()
  await shop.server.run(25)
  expect(entitiesOf(again, 'area_effect_cloud')).toHaveLength(1)
  expect(again.received('entity_effect')).not.toEqual([])
})
