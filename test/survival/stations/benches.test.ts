import { describe, expect, test } from 'vitest'
import { atStation, put, sounds, SPOT, top } from './scene.ts'

const press = (who, button) => who.act({ kind: 'windowButton', button })

async function opened(block) {
  const scene = await atStation(block)
  scene.ola.useOn(SPOT)
  return scene
}

describe('the stonecutter', () => {
  test('cuts what the pressed button shows, for as long as the input is the same item', async () => {
    const { ola } = await opened('stonecutter')
    expect(ola.client.window.menu).toBe('stonecutter')
    put(ola, 0, 'cobblestone', 2)
    for (const button of [-1, 3, 1e9]) press(ola, button)
    expect([top(ola, 2), ola.client.values]).toEqual([['cobblestone 2', null], [-1]])
    const offered = [2, 1, 0].map((button) => (press(ola, button), top(ola, 2)[1]))
    expect(offered).toEqual(['cobblestone_wall 1', 'cobblestone_stairs 1', 'cobblestone_slab 2'])
    ola.click(1)
    expect([top(ola, 2), ola.client.values]).toEqual([['cobblestone 1', 'cobblestone_slab 2'], [0]])
    ola.click(1)
    expect(ola.client.cursor).toEqual({ item: 'cobblestone_slab', count: 4 })
    put(ola, 0, 'cobblestone')
    expect([top(ola, 2), ola.client.values]).toEqual([['cobblestone 1', null], [-1]])
  })

  test('a shift-click fills the input, and another cuts all of it with one sound', async () => {
    const { ola } = await opened('stonecutter')
    for (const item of ['dirt', 'cobblestone']) {
      ola.hold(item, 40)
      ola.click({ type: 'shift', slot: 29 })
    }
    expect(top(ola, 3)).toEqual(['cobblestone 40', null, 'dirt 40'])
    press(ola, 0)
    ola.click({ type: 'shift', slot: 1 })
    expect([ola.count('cobblestone_slab'), ola.count('cobblestone')]).toEqual([80, 0])
    expect(sounds(ola)).toEqual(['ui.stonecutter.take_result'])
  })

  test('does not cut a custom item', async () => {
    const { ola } = await opened('stonecutter')
    put(ola, 0, 'cobblestone', 1, { custom_data: { 'wyspa:item': 'enchanted_cobblestone' } })
    press(ola, 0)
    expect(top(ola, 2)).toEqual(['cobblestone 1', null])
  })
})

describe('the smithing table', () => {
  test('upgrades a tool and keeps its components', async () => {
    const { ola } = await opened('smithing_table')
    const components = { damage: 7, custom_name: 'Mine' }
    for (const held of [
      ['netherite_ingot', 2],
      ['diamond_axe', 1, components],
      ['netherite_upgrade_smithing_template'],
    ]) {
      ola.hold(...held)
      ola.click({ type: 'shift', slot: 31 })
    }
    expect([ola.client.window.menu, ola.client.values]).toEqual(['smithing', [0]])
    ola.click(3)
    expect(ola.client.cursor).toEqual({ item: 'netherite_axe', count: 1, components })
    expect([top(ola, 4), sounds(ola)]).toEqual([[null, null, 'netherite_ingot 1', null], ['block.smithing_table.use']])
  })

  test('trims armour, and shows an error for the trim that it has', async () => {
    const { ola } = await opened('smithing_table')
    put(ola, 0, 'coast_armor_trim_smithing_template', 2)
    put(ola, 1, 'iron_boots')
    put(ola, 2, 'emerald', 2)
    ola.click(3)
    expect(JSON.stringify(ola.client.cursor.components.trim)).toMatch(/emerald.*coast/)
    ola.click(1)
    expect([top(ola, 4)[3], ola.client.values]).toEqual([null, [1]])
  })

  test('its slots refuse what no recipe takes there', async () => {
    const { ola } = await opened('smithing_table')
    for (const [slot, item] of ['emerald', 'dirt', 'iron_boots', 'iron_boots'].entries()) put(ola, slot, item)
    expect(top(ola, 4)).toEqual([null, null, null, null])
  })
})

test.each([
  ['stonecutter', 0, 'stone'],
  ['smithing_table', 2, 'emerald'],
])('what is in a %s comes back after a close, a restart and a crash', async (block, slot, item) => {
  let { game, ola } = await opened(block)
  put(ola, slot, item, 5)
  ola.closeWindow()
  expect(ola.held).toEqual({ item, count: 5 })
  for (const end of ['restart', 'crash']) {
    ola.useOn(SPOT)
    ola.click({ type: 'swap', slot, with: 0 })
    expect(ola.held).toBeNull()
    await game.run(45)
    game = await game[end]()
    ola = await game.join('Ola')
    expect([ola.held, ola.count(item)]).toEqual([{ item, count: 5 }, 5])
  }
})

test.each(['furnace', 'blast_furnace', 'smoker', 'stonecutter', 'smithing_table', 'campfire', 'campfire[lit=false]'])(
  'a visitor can do nothing with a %s',
  async (block) => {
    const { game, ola, island } = await atStation(block)
    const kuba = await game.visitor('Kuba', ola)
    const before = [island.blockAt(SPOT), island.dataAt(SPOT)]
    for (const item of ['beef', 'iron_shovel', 'flint_and_steel', 'fire_charge']) {
      kuba.hold(item)
      kuba.useOn(SPOT)
      expect([kuba.held, kuba.client.window]).toEqual([{ item, count: 1 }, undefined])
    }
    expect([island.blockAt(SPOT), island.dataAt(SPOT)]).toEqual(before)
    expect(kuba.messages).toEqual([kuba.player.translate('refusal-cannot-use')])
  },
)
