import { expect, onTestFinished, test, vi } from 'vitest'
import { registryEntries } from '../../data/index.ts'
import { GridIndex } from '../../recipes/crafting/grid-index.ts'
import { craftingSlots } from '../../survival/inventory/windows/crafting-slots.ts'
import { builtinData, loadCleanly, memoryPack, shapeless } from './packs.ts'

test('a lookup among ingredients that share an item finds them all, in work that is linear', () => {
  const items = registryEntries('item').slice(100, 500)
  const index = new GridIndex()
  const rod = { items: ['blaze_rod'] }
  for (const item of items) index.addShapeless([{ items: ['cobblestone', item] }, rod], item)
  const find = (...cells) => index.find({ width: cells.length, height: 1, cells })
  const probes = [vi.spyOn(Map.prototype, 'get'), vi.spyOn(Set.prototype, 'has')]
  const found = find('cobblestone', 'blaze_rod')
  const crowded = find('cobblestone', 'blaze_rod', 'cobblestone')
  const work = probes[0].mock.calls.length + probes[1].mock.calls.length
  for (const probe of probes) probe.mockRestore()
  expect([found.toSorted(), crowded]).toEqual([items.toSorted(), []])
  expect(work).toBeLessThan(20 * items.length)
  expect(find('blaze_rod', items[7])).toEqual([items[7]])
})

test('a grid is matched again only when its kinds, the data or what the player may craft change', () => {
  const { result, grid } = craftingSlots(2)
  let stacks = []
  let allowed = true
  for (const [index, slot] of grid.entries()) slot.get = () => stacks[index] ?? null
  const player = { game: { data: builtinData() }, recipeBook: { mayCraft: () => allowed } }
  const craft = vi.spyOn(builtinData().recipes, 'craft')
  onTestFinished(() => craft.mockRestore())
  const made = (...laid) => ((stacks = laid), result.get({ player })?.item)
  const logs = (count) => ({ item: 'oak_log', count })

  expect([made(logs(64)), made(logs(63)), craft.mock.calls.length]).toEqual(['oak_planks', 'oak_planks', 1])
  allowed = false
  expect(made(logs(63))).toBeUndefined()
  allowed = true
  expect(made(logs(63))).toBe('oak_planks')
  expect(made({ ...logs(63), components: { custom_data: { 'wyspa:item': 'log' } } })).toBeUndefined()
  const swords = (count) => ({ item: 'iron_sword', count, components: { damage: 200 } })
  expect([made(swords(1), swords(1)), made(swords(2), swords(1))]).toEqual(['iron_sword', undefined])
  expect(made(logs(63))).toBe('oak_planks')
  player.game.data = loadCleanly(
    memoryPack('egg', { 'data/my/recipe/egg.json': shapeless(['oak_log'], { id: 'egg' }) }),
  )
  expect(made(logs(63))).toBe('egg')
})

test('the book shows a custom ingredient as one of what its recipe makes', () => {
  const components = { item_name: 'Ruby', custom_data: { 'wyspa:item': 'my:ruby' } }
  const { recipes } = loadCleanly(
    memoryPack('gems', {
      'data/my/recipe/a.json': shapeless([{ 'wyspa:item': 'my:ruby' }, { 'wyspa:item': 'my:opal' }], { id: 'egg' }),
      'data/my/recipe/ruby.json': shapeless(['dirt'], { id: 'emerald', count: 4, components }),
    }),
  )
  expect(recipes.listingsOf('my:a')[0].display.ingredients.map(({ stack }) => stack)).toMatchObject([
    { item: 'emerald', count: 1, components },
    { item: 'knowledge_book', components: { item_name: 'my:opal' } },
  ])
})
