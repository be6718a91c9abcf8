import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { onStoneFloor } from '../../support/scene.ts'

const STATION = at(22, 100, 20)
const shown = ({ client }) => [...client.book.values()].map(({ listing }) => listing.recipeId)
const listingOf = (game, id) => game.data.recipes.listingsOf(id)[0].index
const text = (stack) => (stack ? `${stack.count} ${stack.item}` : '-')

/** Ola at an open station, or in her inventory, knowing every recipe. */
async function atStation(block, items) {
  const scene = await onStoneFloor()
  const { game, ola, island } = scene
  await game.console('recipe give Ola *')
  if (block) {
    island.set(STATION, block)
    ola.useOn(STATION, 'west')
  }
  for (const [item, count] of Object.entries(items)) ola.give(item, count)
  const pick = (id, all = false) => ola.act({ kind: 'placeRecipe', listing: listingOf(game, id), all })
  const grid = (size = 9) =>
    ola.client.slots
      .slice(1, 1 + size)
      .map(text)
      .join(', ')
  return { ...scene, pick, grid }
}

describe('unlocking', () => {
  test('picking up a log puts planks in the book, with a pop-up, and they stay after a restart', async () => {
    const { game, ola, island } = await onStoneFloor()
    expect(shown(ola)).toEqual(['crafting_table'])
    island.set(at(21, 100, 20), 'oak_log')
    ola.dig(at(21, 100, 20))
    game.tickUntil(() => ola.count('oak_log') === 1)
    expect(ola.client.book.get(listingOf(game, 'oak_planks'))).toMatchObject({ notify: true, highlight: true })
    ola.act({ kind: 'recipeSeen', listing: listingOf(game, 'oak_planks') })
    ola.act({ kind: 'bookSettings', book: 'furnace', open: true, filtering: true })
    ola.hold(null)

    const back = await (await game.restart()).join('Ola')
    expect(shown(back).sort()).toEqual(shown(ola).sort())
    expect(back.client.book.get(listingOf(game, 'oak_planks'))).toMatchObject({ notify: false, highlight: false })
    expect(back.client.book.get(listingOf(game, 'oak_wood')).highlight).toBe(true)
    expect(back.client.bookSettings).toMatchObject({
      furnace: { open: true, filtering: true },
      crafting: { open: false },
    })
  })

  test('stepping into water unlocks boats', async () => {
    const { game, ola, island } = await onStoneFloor()
    island.set(at(20, 100, 20), 'water')
    game.tick(4)
    expect(shown(ola)).toContain('oak_boat')
  })

  test('a recipe that was taken away is not granted again by its item, but is by using it', async () => {
    const { game, ola } = await onStoneFloor()
    ola.hold('oak_log', 2)
    game.tick()
    expect(await game.console('recipe take Ola minecraft:oak_planks')).toContain('Took 1 recipe from Ola.')
    for (const slot of [36, 1]) ola.click(slot)
    expect(shown(ola)).not.toContain('oak_planks')
    ola.click(0)
    expect(shown(ola)).toContain('oak_planks')
  })

  test('/recipe is for operators, gives no special recipe, and names what is wrong', async () => {
    const { game, ola } = await onStoneFloor({ client: { locale: 'pl_pl' } })
    await ola.command('recipe give Ola cake')
    expect(shown(ola)).not.toContain('cake')
    await game.console('op Ola')
    expect(await ola.command('recipe give @s cake')).toEqual(['Odblokowano 1 recepturę graczowi Ola.'])
    expect(await ola.command('recipe give @s cake')).toEqual(['Nie odblokowano żadnej nowej receptury.'])
    expect((await ola.command('recipe give @s caek')).join(' ')).toMatch(/Nie ma receptury "caek".*cake/)
    expect(ola.complete('/recipe give @s cak').matches).toContain('cake')
    await ola.command('recipe give @s *')
    expect([ola.client.book.size, shown(ola).includes('repair_item')]).toEqual([game.data.recipes.book.length, false])
    await ola.command('recipe take @s *')
    expect(shown(ola)).toEqual([])
  })

  test.each(['doLimitedCrafting', 'limited_crafting', 'minecraft:limited_crafting'])(
    '/gamerule %s true allows only unlocked recipes, and lasts',
    async (rule) => {
      const first = await onStoneFloor()
      await first.game.console(`gamerule ${rule} true`)
      const game = await first.game.restart()
      const ola = await game.join('Ola')
      ola.hold('oak_log')
      game.tick()
      await game.console('recipe take Ola *')
      for (const slot of [36, 1, 0]) ola.click(slot)
      expect([ola.client.status.limitedCrafting, ola.client.slots[0], ola.client.cursor]).toEqual([true, null, null])
      await game.console('recipe give Ola oak_planks')
      expect(text(ola.client.slots[0])).toBe('4 oak_planks')
    },
  )
})

describe('clicking a recipe', () => {
  test('lays one set, then one more, and with shift all that there is', async () => {
    const { ola, pick, grid } = await atStation('crafting_table', { oak_planks: 10, stick: 64 })
    pick('wooden_hoe')
    expect(grid()).toBe('1 oak_planks, 1 oak_planks, -, -, 1 stick, -, -, 1 stick, -')
    expect(text(ola.client.slots[0])).toBe('1 wooden_hoe')
    pick('wooden_hoe')
    expect(grid(2)).toBe('2 oak_planks, 2 oak_planks')
    for (const all of [true, false]) pick('wooden_hoe', all)
    expect(grid()).toBe('5 oak_planks, 5 oak_planks, -, -, 5 stick, -, -, 5 stick, -')
    pick('stick')
    expect(grid()).toBe('-, 1 oak_planks, -, -, 1 oak_planks, -, -, -, -')
  })

  test('mixes the members of a tag, and keeps to the inventory’s 2 x 2', async () => {
    const { ola, pick, grid } = await atStation(undefined, { oak_planks: 1, birch_planks: 3, cobblestone: 8 })
    pick('furnace')
    expect([grid(4), ola.client.ghost]).toEqual(['-, -, -, -', undefined])
    pick('crafting_table')
    expect(text(ola.client.slots[0])).toBe('1 crafting_table')
  })

  test('shows a ghost and clears the grid when something is missing, and spends nothing named', async () => {
    const { ola, pick, grid } = await atStation('crafting_table', { oak_planks: 3 })
    ola.player.inventory.add({ item: 'stick', count: 2, components: { custom_name: 'Wand' } })
    pick('oak_button')
    pick('wooden_pickaxe')
    expect([grid(5), ola.client.ghost.recipeId, ola.count('oak_planks')]).toEqual([
      '-, -, -, -, -',
      'wooden_pickaxe',
      3,
    ])
  })

  test('fills a furnace’s input, with that furnace’s recipes only', async () => {
    const { island, pick } = await atStation('blast_furnace', { raw_iron: 5 })
    pick('iron_ingot_from_smelting_raw_iron', true)
    expect(island.dataAt(STATION).items?.[0] ?? null).toBeNull()
    pick('iron_ingot_from_blasting_raw_iron', true)
    expect(text(island.dataAt(STATION).items[0])).toBe('5 raw_iron')
  })

  test('does nothing for a recipe that the player does not know', async () => {
    const { game, ola, pick, grid } = await atStation(undefined, { oak_log: 1 })
    game.tick()
    await game.console('recipe take Ola oak_planks')
    pick('oak_planks')
    ola.act({ kind: 'placeRecipe', listing: 1e6, all: false })
    expect(grid(4)).toBe('-, -, -, -')
  })

  test('cake from the book leaves one bucket for each of milk', async () => {
    const { ola, pick } = await atStation('crafting_table', { milk_bucket: 6, sugar: 4, egg: 2, wheat: 6 })
    for (let cakes = 0; cakes < 2; cakes++) {
      pick('cake', true)
      ola.click({ type: 'shift', slot: 0 })
    }
    expect(['cake', 'bucket', 'milk_bucket'].map((item) => ola.count(item))).toEqual([2, 6, 0])
    await expectConserved(ola.game)
  })

  test('never makes, loses or drops an item, at any fullness', async () => {
    const { ola, island, pick } = await atStation('crafting_table', {})
    const items = ['oak_planks', 'birch_planks', 'stick', 'milk_bucket', 'egg', 'wheat', 'sugar', 'coal', 'dirt']
    const recipes = ['stick', 'chest', 'cake', 'torch', 'wooden_pickaxe', 'bread', 'oak_button', 'hay_block']
    const stack = fc.record({ item: fc.constantFrom(...items), count: fc.constantFrom(1, 2, 3, 15, 63, 64) })
    const slots = (count) =>
      fc
        .nat(4)
        .chain((freq) =>
          fc.array(fc.option(stack, { freq: [1, 2, 5, 40, 1e6][freq] }), { minLength: count, maxLength: count }),
        )
    const picks = fc.array(fc.tuple(fc.constantFrom(...recipes), fc.boolean()), { minLength: 1, maxLength: 6 })
    const limit = (item) => ({ milk_bucket: 1, egg: 16 })[item] ?? 64
    const { inventory } = ola.player
    fc.assert(
      fc.property(slots(36), slots(9), picks, (pockets, grid, clicks) => {
        const put = (slot, given) =>
          inventory.set(slot, given && { ...given, count: Math.min(given.count, limit(given.item)) })
        pockets.forEach((given, slot) => put(slot, given))
        grid.forEach((given, slot) => put(42 + slot, given))
        const before = items.map((item) => ola.count(item))
        for (const [id, all] of clicks) pick(id, all)
        expect([items.map((item) => ola.count(item)), island.items()]).toEqual([before, {}])
        expect(ola.client.slots.filter((slot) => slot && (slot.count < 1 || slot.count > limit(slot.item)))).toEqual([])
      }),
      { seed: 5, numRuns: 400 },
    )
  })
})
