import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isSpecial } from '../../recipes/index.ts'
import { builtinData, craft, loadCleanly, memoryPack, shaped, shapeless } from './packs.ts'

const made = (rows, width) => craft(builtinData(), rows, width)?.result
const withRecipes = (...recipes) =>
  loadCleanly(memoryPack('test', Object.fromEntries(recipes.map((json, i) => [`data/test/recipe/${i}.json`, json]))))

describe('built-in recipes', () => {
  test('a log makes four planks in any slot', () => {
    expect(made('oak_log', 2)).toEqual({ item: 'oak_planks', count: 4 })
    expect(made('//,,stripped_birch_wood')).toEqual({ item: 'birch_planks', count: 4 })
  })

  test('mixed planks make a crafting table, but not stairs', () => {
    expect(made('oak_planks,birch_planks/warped_planks,oak_planks', 2)?.item).toBe('crafting_table')
    expect(made('oak_planks/oak_planks,oak_planks/oak_planks,oak_planks,birch_planks')).toBeUndefined()
  })

  test('a shape may be moved or mirrored, but not turned over or added to', () => {
    expect(made('oak_planks,oak_planks/,stick/,stick')?.item).toBe('wooden_hoe')
    expect(made(',oak_planks,oak_planks/,stick/,stick')?.item).toBe('wooden_hoe')
    expect(made(',stick/,stick/oak_planks,oak_planks')).toBeUndefined()
    expect(made('oak_planks,oak_planks/,stick/dirt,stick')).toBeUndefined()
    expect(made('//')).toBeUndefined()
  })

  test('a cake leaves its buckets where the milk was', () => {
    const cake = craft(builtinData(), 'milk_bucket,milk_bucket,milk_bucket/sugar,blue_egg,sugar/wheat,wheat,wheat')
    const bucket = { item: 'bucket', count: 1 }
    expect(cake.recipe.id).toBe('cake')
    expect(cake.remainders).toEqual([bucket, bucket, bucket, null, null, null, null, null, null])
  })

  test("a suspicious stew carries its flower's effect", () => {
    expect(made('bowl,poppy/red_mushroom,brown_mushroom', 2).components).toEqual({
      suspicious_stew_effects: [{ id: 'night_vision', duration: 100 }],
    })
  })

  test('each of the 1,030 shaped and shapeless ones is what its own ingredients make', () => {
    const { recipes } = builtinData()
    const plain = [...recipes.all.values()].filter(({ type }) => type.startsWith('crafting_shape'))
    expect(plain).toHaveLength(1030)
    for (const { id, shape, ingredients } of plain) {
      const grid = (shape?.cells ?? ingredients).map((cell) => cell && { item: cell.items.at(-1), count: 5 })
      expect(recipes.craft(grid, shape?.width ?? 3, { allowed: (recipe) => !isSpecial(recipe) })?.recipe.id).toBe(id)
    }
  })
})

test('blank borders of a pattern do not count', () => {
  const data = withRecipes(shaped(['   ', ' x ', ' x '], { x: 'dirt' }, 'stone'))
  expect(craft(data, 'dirt/dirt', 2).result).toEqual({ item: 'stone', count: 1 })
})

test('result components get short keys, and none are left out', () => {
  const components = { 'minecraft:custom_name': 'Ola', '!minecraft:food': {}, damage: 2 }
  const data = withRecipes(
    shapeless(['dirt'], { id: 'apple', count: 2, components }),
    shapeless(['sand'], { id: 'apple', components: {} }),
  )
  expect(craft(data, 'dirt').result.components).toEqual({ custom_name: 'Ola', '!food': {}, damage: 2 })
  expect(craft(data, 'sand').result).toStrictEqual({ item: 'apple', count: 1 })
})

describe('against brute force', () => {
  const ITEMS = ['dirt', 'sand', 'stone', 'clay']
  const ingredient = fc.subarray(ITEMS, { minLength: 1 })
  const pick = (choices, n) => choices[n % choices.length]
  const slots = (items) => items.map((item) => item && { item, count: 1 })

  const assignable = (ingredients, items) =>
    ingredients.length === 0
      ? items.length === 0
      : items.some(
          (item, i) => ingredients[0].includes(item) && assignable(ingredients.slice(1), items.toSpliced(i, 1)),
        )

  test('shapeless matching, with ingredients that overlap', () => {
    const outcomes = { found: 0, none: 0 }
    const cases = fc.integer({ min: 1, max: 9 }).chain((size) => {
      const sized = (each) => fc.array(each, { minLength: size, maxLength: size })
      return fc.tuple(
        fc.array(sized(ingredient), { minLength: 1, maxLength: 3 }),
        sized(fc.constantFrom(...ITEMS)).chain((items) =>
          fc.shuffledSubarray([...items, ...Array(9 - size).fill(null)], { minLength: 9 }),
        ),
      )
    })
    const agrees = ([recipes, grid]) => {
      const data = withRecipes(...recipes.map((ingredients) => shapeless(ingredients, 'apple')))
      const first = recipes.findIndex((ingredients) => assignable(ingredients, grid.filter(Boolean)))
      outcomes[first < 0 ? 'none' : 'found']++
      expect(data.recipes.craft(slots(grid), 3)?.recipe.id).toBe(first < 0 ? undefined : `test:${first}`)
    }
    fc.assert(fc.property(cases, agrees), { seed: 1, numRuns: 300 })
    expect(Math.min(outcomes.found, outcomes.none)).toBeGreaterThan(50)
  })

  test('shaped matching, at every offset and in both hands', () => {
    const outcomes = { found: 0, none: 0 }
    const nine = (each) => fc.array(each, { minLength: 9, maxLength: 9 })
    const drawing = nine(fc.option(ingredient, { freq: 2 })).filter((cells) => cells.some(Boolean))

    /** The drawing flipped and moved, or undefined if part of it would leave the grid. */
    function placed(cells, { dx, dy, flip }) {
      const moved = Array(9).fill(null)
      for (const [i, cell] of cells.entries()) {
        const [x, y] = [(flip ? 2 - (i % 3) : i % 3) + dx, Math.floor(i / 3) + dy]
        if (cell && (x < 0 || x > 2 || y < 0 || y > 2)) return undefined
        if (cell) moved[y * 3 + x] = cell
      }
      return moved
    }
    const offsets = [-2, -1, 0, 1, 2]
    const moves = offsets.flatMap((dx) => offsets.flatMap((dy) => [true, false].map((flip) => ({ dx, dy, flip }))))

    const agrees = (cells, choices, move, spoiled) => {
      const pattern = [0, 3, 6].map((row) => [0, 1, 2].map((x) => (cells[row + x] ? row + x : ' ')).join(''))
      const key = Object.fromEntries([...cells.entries()].filter(([, cell]) => cell))
      const placements = moves.map((each) => placed(cells, each)).filter(Boolean)
      const grid = pick(placements, move).map((cell, i) => cell && pick(cell, choices[i]))
      if (spoiled) grid[spoiled.at] = spoiled.item
      const fits = placements.some((each) => each.every((cell, i) => (cell ? cell.includes(grid[i]) : !grid[i])))
      outcomes[fits ? 'found' : 'none']++
      expect(withRecipes(shaped(pattern, key, 'apple')).recipes.craft(slots(grid), 3) !== undefined).toBe(fits)
    }
    const spoiling = fc.option(fc.record({ at: fc.nat(8), item: fc.constantFrom(null, ...ITEMS) }))
    fc.assert(fc.property(drawing, nine(fc.nat()), fc.nat(), spoiling, agrees), { seed: 1, numRuns: 200 })
    expect(Math.min(outcomes.found, outcomes.none)).toBeGreaterThan(40)
  })
})
