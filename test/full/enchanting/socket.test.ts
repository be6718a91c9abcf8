import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { pyramid } from '../../survival/enchanting/scene.ts'
import { brief, carried } from '../../socket/seen.ts'
import { workshop } from '../../socket/workshop.ts'

const BLOCK = at(1, 65, 1)

async function open({ c, server }, block) {
  await c.closeWindow()
  server.worldOf(c).set(BLOCK, block)
  await c.sync()
  await c.useOn(BLOCK)
}

const held = ({ c, server }) => server.playerOf(c).inventory.save().inventory.filter(Boolean)

test('a pickaxe is enchanted, given a book and a name, and ground clean', async () => {
  const shop = await workshop()
  const { c, server } = shop
  await server.console('xp add Ola 30 levels')
  await open(shop, 'enchanting_table')
  await shop.lay(['iron_pickaxe', 'lapis_lazuli'])
  const [level, , , , clue, , , clueLevel] = c.windowValues
  expect([c.window.type, c.windowValues.length, level > 0]).toEqual(['enchantment', 10, true])
  await c.clickButton(0)
  expect([c.window.slots[1], c.experience.level, c.windowValues[4]]).toEqual([null, 29, -1])
  await open(shop, 'anvil')
  expect(held(shop)[0].components.enchantments[c.registry('enchantment')[clue]]).toBe(clueLevel)

  await shop.lay(['iron_pickaxe', 'enchanted_book[stored_enchantments={efficiency:4}]'])
  c.send('name_item', { name: 'Żelazko' })
  await c.sync()
  expect([c.windowValues, c.tooltip(2).name]).toEqual([[5], 'Żelazko'])
  await c.click(2, { mode: 'swap', button: 0 })
  expect([c.experience.level, c.window.slots.slice(0, 3)]).toEqual([24, [null, null, null]])

  const again = await shop.restart()
  expect(again.attributes.mining_efficiency).toBe(17)
  await open(shop, 'grindstone')
  await shop.lay(['iron_pickaxe'])
  await shop.take(2)
  expect(held(shop)).toEqual([{ item: 'iron_pickaxe', count: 1, components: { custom_name: 'Żelazko' } }])
})

test('the loom, the cauldron, the cartography table, the beacon and the ender chest', async () => {
  const shop = await workshop()
  const { c, server } = shop
  await open(shop, 'loom')
  await shop.lay(['white_banner', 'red_dye'])
  await c.clickButton(13)
  const [{ pattern }] = (await shop.take(3)).components.banner_patterns.layers
  expect(c.registry('banner_pattern')[pattern.patternId]).toBe('cross')
  await shop.hold('white_banner')
  await open(shop, 'water_cauldron[level=1]')
  expect([c.blockAt(BLOCK).name, c.heldItem.components]).toEqual(['cauldron', {}])

  await shop.emptyPockets()
  await shop.give('map')
  await c.useItem()
  await open(shop, 'cartography_table')
  await server.game.settle()
  await shop.lay(['filled_map', 'glass_pane'])
  expect((await shop.take(2)).components.map_id).toBe(1)

  pyramid(server.worldOf(c), 1, BLOCK)
  await open(shop, 'beacon')
  await shop.lay(['gold_ingot'])
  const haste = c.registry('mob_effect').indexOf('haste')
  c.send('set_beacon_effect', { primary_effect: haste })
  await server.run(0)
  await c.ticks(2)
  expect([c.windowValues, c.window.slots[0], 'haste' in c.effects]).toEqual([[1, haste + 1, 0], null, true])

  await open(shop, 'ender_chest')
  await c.click(shop.slotOf('filled_map'), { mode: 'shift' })
  const again = await shop.restart()
  await again.useOn(BLOCK)
  expect([brief(again.window.slots[0]), carried(again)]).toEqual(['1 filled_map', []])
})
