import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { fakeGame, glassWorld, STATUS } from './fake-game.ts'

const join = async () => (await fakeGame()).join()
const listingOf = (id) => builtinGameData().recipes.listingsOf(id)[0]
const quiet = (listing) => ({ listing, notify: false, highlight: false })

async function opened(menu, ownSlots) {
  const joined = await join()
  joined.client.openWindow(menu, 'Station')
  joined.client.showSlots(Array(ownSlots + 36).fill(null), null)
  await joined.c.sync()
  return joined
}

describe('the recipe book', () => {
  test('a client reads every built-in listing, and what the stations take', async () => {
    const { c, client } = await join()
    const { recipes } = builtinGameData()
    const listings = [...recipes.all.keys()].flatMap((id) => recipes.listingsOf(id))
    client.showGameData(builtinGameData())
    client.showRecipes(listings.map(quiet), true)
    await c.sync()
    expect(c.book.size).toBe(listings.length)
    expect(c.book.get(listingOf('wooden_hoe').index)).toMatchObject({
      ...{ type: 'crafting_shaped', width: 2, height: 3, category: 'crafting_equipment', station: 'crafting_table' },
      result: { name: 'wooden_hoe', count: 1 },
      requirements: [expect.arrayContaining(['oak_planks']), expect.anything(), ['stick'], ['stick']],
    })
    expect(c.recipesFor('glass')).toMatchObject([{ type: 'furnace', duration: 200, experience: Math.fround(0.1) }])
    expect(new Set([...c.book.values()].map(({ category }) => category)).size).toBe(13)
    expect(c.recipesFor('tipped_arrow')[0].slots[4]).toEqual(['lingering_potion'])
    expect(c.propertySets.get('furnace_input')).toContain('sand')
    expect(c.stonecutter.map(({ result }) => result.name)).toEqual(
      recipes.stonecutting.map(({ result }) => result.item),
    )
    await c.close()
  })

  test('a large book comes in several packets, of which the first replaces', async () => {
    const { c, client } = await join()
    client.showRecipes([{ listing: { ...listingOf('stick'), index: 99_999 }, notify: true, highlight: true }], false)
    await c.sync()
    expect(c.book.get(99_999)).toMatchObject({ notification: true, highlight: true })
    const chest = listingOf('chest')
    client.showRecipes(
      Array.from({ length: 2000 }, (_, index) => quiet({ ...chest, index })),
      true,
    )
    client.hideRecipes([{ index: 5 }])
    await c.sync()
    expect(
      c
        .received('recipe_book_add')
        .map(({ replace }) => replace)
        .slice(1, 3),
    ).toEqual([true, false])
    expect([c.book.size, c.book.has(5), c.book.has(99_999)]).toEqual([1999, false, false])
    client.showRecipes([], true)
    await c.sync()
    expect(c.book.size).toBe(0)
    await c.close()
  })

  test('tags are sent again only when they are new', async () => {
    const { c, client } = await join()
    const data = builtinGameData()
    const items = new Map(data.tags.all.get('item')).set('pack:gems', new Set(['emerald']))
    const reloaded = { ...data, tags: { all: new Map(data.tags.all).set('item', items) } }
    for (const each of [data, reloaded, reloaded]) client.showGameData(each)
    await c.sync()
    expect(c.packets.filter(({ state, name }) => state === 'play' && name === 'tags')).toHaveLength(1)
    expect(c.tags.get('item').get('pack:gems')).toEqual(['emerald'])
    await c.close()
  })

  test('clicks and settings become intents, and a ghost shows in the open window', async () => {
    const { c, client, intents } = await opened('crafting', 10)
    await c.placeRecipe(7, { all: true })
    await c.placeRecipe(8, { windowId: 0 })
    await c.seeRecipe(7)
    await c.setBookSettings('blast_furnace', { open: true })
    expect(intents).toEqual([
      { kind: 'placeRecipe', listing: 7, all: true },
      { kind: 'recipeSeen', listing: 7 },
      { kind: 'bookSettings', book: 'blast_furnace', open: true, filtering: false },
    ])
    const settings = { ...c.bookSettings, smoker: { open: false, filtering: true } }
    client.showBookSettings(settings)
    client.showGhostRecipe(listingOf('chest'))
    await c.sync()
    expect([c.bookSettings, c.ghost.result.name]).toEqual([settings, 'chest'])
    await c.close()
  })

  test('a flood of clicks is thinned', async () => {
    const { c, intents } = await join()
    for (let i = 0; i < 600; i++) c.send('craft_recipe_request', { windowId: 0, recipeId: 1, makeAll: false })
    await c.sync()
    expect(intents.length).toBeGreaterThanOrEqual(200)
    expect(intents.length).toBeLessThan(600)
    await c.close()
  })
})

describe("a window's values", () => {
  test('are sent where they differ, within 16 bits', async () => {
    const { c, client } = await opened('furnace', 3)
    client.showWindowValues([10, 1600, 0, 70_000])
    client.showWindowValues([9, 1600, 0, 70_000])
    await c.sync()
    expect([c.windowValues, c.received('craft_progress_bar').length]).toEqual([[9, 1600, 0, 32_767], 5])
    await c.close()
  })

  test("undo a stonecutter's button that the game ignores", async () => {
    const { c, client, intents } = await opened('stonecutter', 2)
    client.showSlots(Array(38).fill(null).with(1, { item: 'stone_slab', count: 2 }), null)
    client.showWindowValues([1])
    await c.sync()
    await c.clickButton(4)
    await c.clickButton(5, { windowId: 77 })
    expect(intents).toEqual([{ kind: 'windowButton', button: 4 }])
    expect([c.windowValues, c.window.get(1).name]).toEqual([[1], 'stone_slab'])
    await c.close()
  })
})

test('experience, limited crafting and creative reach are sent, and again in a new world', async () => {
  const { c, client, player } = await join()
  const experience = { level: 7, progress: 0.5, total: 101 }
  const status = { ...STATUS, gameMode: 'creative', experience, limitedCrafting: true }
  const seen = () => [c.experience, c.limitedCrafting, c.self.attributes]
  const expected = [experience, true, { ...STATUS.attributes, block_interaction_range: 5, entity_interaction_range: 5 }]
  client.showStatus(status)
  await c.sync()
  expect(seen()).toEqual(expected)
  const pose = { x: 8.5, y: 65, z: 8.5, yaw: 0, pitch: 0 }
  client.enterWorld({ world: glassWorld('next'), entityId: player.entityId, pose, spawn: { x: 0, y: 0, z: 0 }, status })
  client.showSlots(player.slots, null)
  await c.waitForWorld('wyspa:lobby')
  expect(seen()).toEqual(expected)
  client.showStatus({ ...STATUS, experience })
  await c.sync()
  expect(seen()).toEqual([
    experience,
    false,
    { ...STATUS.attributes, block_interaction_range: 4.5, entity_interaction_range: 3 },
  ])
  await c.close()
})

test('an experience orb has its size', async () => {
  const { c, client } = await join()
  const entity = {
    ...{ id: 50, uuid: '00000000-0000-4000-8000-000000000050', type: 'experience_orb', yaw: 0, pitch: 0 },
    ...{ position: { x: 1, y: 65, z: 1 }, velocity: { x: 0, y: 0, z: 0 }, onGround: true },
    ...{ traits: () => ({ experience: 307 }), equipment: () => undefined },
  }
  client.see({ kind: 'entityAppeared', entity })
  await c.sync()
  expect(c.entities.get(50).metadata).toEqual({ value: 307 })
  await c.close()
})

test('a map keeps what an update leaves out, and a patch outside it is never sent', async () => {
  const game = await fakeGame()
  const { c, client } = await game.join()
  const map = { id: 4, scale: 2, locked: false }
  const markers = [{ type: 'player', x: -128, y: 127, rotation: 15 }]
  const patch = { x: 125, y: 1, width: 3, height: 2, pixels: Uint8Array.of(4, 5, 6, 7, 8, 9) }
  client.showMap({ ...map, markers })
  client.showMap({ ...map, patch })
  client.showMap({ ...map, patch: { ...patch, x: 126 } })
  await c.sync()
  expect(c.maps.get(4)).toMatchObject({ ...map, markers })
  expect([...c.maps.get(4).pixels.subarray(2 * 128 + 124, 3 * 128)]).toEqual([0, 7, 8, 9])
  expect(game.errors.splice(0)).toHaveLength(1)
  await c.close()
})

const layer = { pattern: 'rhombus', color: 'cyan' }
const sherds = ['brick', 'angler_pottery_sherd', 'brick', 'brick']

test('block entities show what is drawn, and nothing else', async () => {
  const { c, client } = await join()
  const beef = { item: 'beef', count: 1, components: { item_model: 'cod', custom_data: { secret: 1 } } }
  const cases = [
    [
      'campfire',
      'campfire',
      { items: [null, beef], times: [0, 5] },
      { Items: [{ Slot: 1, id: 'beef', count: 1, components: { item_model: 'cod' } }] },
    ],
    [
      'red_banner',
      'banner',
      { components: { banner_patterns: Array(20).fill(layer) } },
      { patterns: Array(16).fill(layer) },
    ],
    ['red_banner', 'banner', { components: { banner_patterns: [{ pattern: 'nonsense' }] } }, {}],
    ['decorated_pot', 'decorated_pot', { components: { pot_decorations: sherds, lore: ['secret'] } }, { sherds }],
    ['spawner', 'mob_spawner', { mob: 'zombie', delay: 5 }, { SpawnData: { entity: { id: 'minecraft:zombie' } } }],
    ['spawner', 'mob_spawner', { mob: 'yeti' }, {}],
    ['player_head', 'skull', { components: { profile: 'Notch' } }, { profile: { name: 'Notch' } }],
  ]
  const pos = { x: 0, y: 64, z: 0 }
  for (const [block, type, data, visible] of cases) {
    client.see({ kind: 'blocks', section: { x: 0, y: 4, z: 0 }, cells: [0], states: [blockState(block).id] })
    client.see({ kind: 'blockEntity', entity: { pos, type, data } })
    await c.sync()
    expect(c.blockEntityAt(pos)).toEqual({ type, data: visible })
  }
  await c.close()
})
