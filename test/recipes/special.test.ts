import { describe, expect, test } from 'vitest'
import { builtinData, loadCleanly, memoryPack } from './packs.ts'

const stack = (item, components?, count = 1) => ({ item, count, ...(components && { components }) })
const slots = (cells) => cells.map((cell) => (typeof cell === 'string' ? stack(cell) : cell))
const craft = (cells, context?) => builtinData().recipes.craft(slots(cells), 3, context)
const made = (...cells) => craft(cells)?.result
const around = (centre, item) => Array(9).fill(item).with(4, centre)
const custom = (item, more?) => stack(item, { custom_data: { 'wyspa:item': 'relic' }, ...more })

describe('dyeing', () => {
  const colour = (...cells) => made(...cells)?.components.dyed_color

  test('one dye gives its own colour, and the armour keeps the rest', () => {
    expect(made(stack('leather_boots', { damage: 3 }), 'red_dye')).toStrictEqual(
      stack('leather_boots', { damage: 3, dyed_color: 0xb02e26 }),
    )
  })

  test('colours mix to their mean, at their mean brightness', () => {
    // (176, 46, 38) and (60, 68, 170) average (118, 57, 104), which is then scaled by 173 / 118.
    expect(colour('wolf_armor', 'red_dye', 'blue_dye')).toBe((173 << 16) | (83 << 8) | 152)
    expect(colour(stack('wolf_armor', { dyed_color: 0xb02e26 }), 'blue_dye')).toBe(0xad5398)
  })

  test("a dye's component overrides its item", () => {
    expect(colour('leather_boots', stack('red_dye', { dye: 'blue' }))).toBe(0x3c44aa)
    expect(made('leather_boots', stack('red_dye', { '!dye': {} }))).toBeUndefined()
  })

  test('takes one target and nothing but dyes', () => {
    expect(made('leather_boots', 'leather_boots', 'red_dye')).toBeUndefined()
    expect(made('leather_boots', 'red_dye', 'dirt')).toBeUndefined()
    expect(made('iron_boots', 'red_dye')).toBeUndefined()
  })
})

describe('transmuting', () => {
  test('a shulker box keeps its contents, and cannot take the colour that it has', () => {
    const container = [{ slot: 2, item: { id: 'diamond', count: 5 } }]
    expect(made('lime_dye', stack('red_shulker_box', { container }))).toStrictEqual(
      stack('lime_shulker_box', { container }),
    )
    expect(made('red_dye', 'red_shulker_box')).toBeUndefined()
    expect(made('bundle', 'red_dye', 'red_dye')).toBeUndefined()
  })

  test('a map is copied once for each empty one', () => {
    const map = stack('filled_map', { map_id: 7 })
    expect(made(map, 'map')).toStrictEqual({ ...map, count: 2 })
    expect(made(...around(map, 'map'))).toStrictEqual({ ...map, count: 9 })
    expect(made(map, map, 'map')).toBeUndefined()
  })

  test("the result's own components win, and a result too large for a slot is not made", () => {
    const recipe = {
      type: 'crafting_transmute',
      input: 'stick',
      material: 'dirt',
      material_count: { min: 2 },
      add_material_count_to_result: true,
      result: { id: 'egg', count: 13, components: { custom_name: 'New' } },
    }
    const { recipes } = loadCleanly(memoryPack('test', { 'data/test/recipe/a.json': recipe }))
    const stick = stack('stick', { custom_name: 'Old', rarity: 'epic' })
    const from = (dirt) => recipes.craft(slots([stick, ...Array(dirt).fill('dirt')]), 3)?.result
    expect([1, 3, 4].map(from)).toStrictEqual([
      undefined,
      stack('egg', { custom_name: 'New', rarity: 'epic' }, 16),
      undefined,
    ])
  })
})

test('a map is extended up to scale 4, if the game knows it', () => {
  const grid = around(stack('filled_map', { map_id: 7 }), 'paper')
  const at = (scale) => craft(grid, { mapScale: (id) => (id === 7 ? scale : undefined) })?.result
  expect(at(3)).toStrictEqual(stack('filled_map', { map_id: 7, map_post_processing: 'scale' }))
  expect([at(4), at(undefined), made(...grid)]).toEqual([undefined, undefined, undefined])
})

test('tipped arrows stack however the potion was written', () => {
  for (const potion_contents of ['minecraft:poison', { potion: 'poison', custom_effects: [] }]) {
    expect(made(...around(stack('lingering_potion', { potion_contents }), 'arrow'))).toStrictEqual(
      stack('tipped_arrow', { potion_contents: { potion: 'poison' } }, 8),
    )
  }
  expect(made(...around('arrow', 'arrow').with(0, 'lingering_potion'))).toBeUndefined()
})

test('a pot lists its sides as back, left, right and front; four bricks make a plain one', () => {
  const pot = (back, left, right, front) => made(null, back, null, left, null, right, null, front, null)
  const sides = ['angler_pottery_sherd', 'brick', 'skull_pottery_sherd', 'heart_pottery_sherd']
  expect(pot(...sides)).toStrictEqual(stack('decorated_pot', { pot_decorations: sides }))
  expect(pot('brick', 'brick', 'brick', 'brick')).toStrictEqual(stack('decorated_pot'))
})

describe('banners', () => {
  const layers = (count) => ({ banner_patterns: Array(count).fill({ pattern: 'cross', color: 'blue' }) })

  test('a copy leaves the original in the grid', () => {
    const { result, remainders } = craft(['red_banner', stack('red_banner', layers(6), 4)])
    expect(result).toStrictEqual(stack('red_banner', layers(6)))
    expect(remainders).toStrictEqual([null, stack('red_banner', layers(6))])
  })

  test('need one blank and one patterned banner of a colour, with at most six patterns', () => {
    const patterned = stack('red_banner', layers(1))
    for (const other of ['blue_banner', patterned]) expect(made(patterned, other)).toBeUndefined()
    expect(made('red_banner', 'red_banner')).toBeUndefined()
    expect(made('red_banner', stack('red_banner', layers(7)))).toBeUndefined()
  })

  test('a shield without patterns takes a banner, which is used up', () => {
    const { result, remainders } = craft([stack('shield', { damage: 9 }), stack('lime_banner', layers(2))])
    expect(result).toStrictEqual(stack('shield', { damage: 9, base_color: 'lime', ...layers(2) }))
    expect(remainders).toEqual([null, null])
    expect(made(result, 'red_banner')).toBeUndefined()
    expect(made('shield', 'red_banner')).toStrictEqual(stack('shield', { base_color: 'red' }))
  })
})

test('a book is copied twice over and no further, and stays', () => {
  const book = (more, count?) =>
    stack('written_book', { written_book_content: { title: 'T', author: 'Ola', ...more } }, count)
  const { result, remainders } = craft(['writable_book', book({}), 'writable_book'])
  expect(result).toStrictEqual(book({ generation: 1 }, 2))
  expect(remainders).toStrictEqual([null, book({}), null])
  expect(made(result, 'writable_book')).toStrictEqual(book({ generation: 2 }))
  expect(made(book({ generation: 2 }), 'writable_book')).toBeUndefined()
  expect(made('written_book', 'writable_book')).toBeUndefined()
})

describe('fireworks', () => {
  const red = { shape: 'small_ball', colors: [0xb3312c] }
  const star = (firework_explosion) => stack('firework_star', { firework_explosion })

  test('a star has its dyes in order, and one shape, trail and twinkle at most', () => {
    expect(made('gunpowder', 'red_dye')).toStrictEqual(star(red))
    expect(made('blue_dye', 'gunpowder', 'red_dye', 'zombie_head', 'diamond', 'glowstone_dust')).toStrictEqual(
      star({ shape: 'creeper', colors: [0x253192, 0xb3312c], has_trail: true, has_twinkle: true }),
    )
    for (const extra of [['feather', 'gold_nugget'], ['diamond', 'diamond'], ['gunpowder'], ['dirt']]) {
      expect(made('gunpowder', 'red_dye', ...extra)).toBeUndefined()
    }
  })

  test('new fading colours replace the old', () => {
    expect(made(star({ ...red, fade_colors: [1] }), 'white_dye', 'black_dye')).toStrictEqual(
      star({ ...red, fade_colors: [0xf0f0f0, 0x1e1b1b] }),
    )
    expect(made(star(red), star(red), 'white_dye')).toBeUndefined()
  })

  test('a rocket flies by its gunpowder and carries its stars', () => {
    expect(made('paper', 'gunpowder', star(red), 'gunpowder', star(red))).toStrictEqual(
      stack('firework_rocket', { fireworks: { flight_duration: 2, explosions: [red, red] } }, 3),
    )
    expect(made('paper', 'gunpowder')).toStrictEqual(stack('firework_rocket', undefined, 3))
    expect(made('paper', ...Array(4).fill('gunpowder'))).toBeUndefined()
    expect(made('paper', 'paper', 'gunpowder')).toBeUndefined()
  })
})

describe('repair', () => {
  const pick = (components) => stack('iron_pickaxe', components)

  test('adds both lives and 5%, up to a new item', () => {
    expect(made(pick({ damage: 200 }), null, pick({ damage: 220 }))).toStrictEqual(pick({ damage: 250 - 50 - 30 - 12 }))
    expect(made(pick({ damage: 5 }), pick({ damage: 5 }))).toStrictEqual(stack('iron_pickaxe'))
    expect(made(pick({ damage: 990, max_damage: 1000 }), pick({ damage: 240 }))).toStrictEqual(
      pick({ max_damage: 1000, damage: 930 }),
    )
  })

  test('keeps curses and nothing else', () => {
    const cursed = pick({ custom_name: 'Old', enchantments: { 'minecraft:vanishing_curse': 1, efficiency: 5 } })
    expect(made(cursed, 'iron_pickaxe')).toStrictEqual(pick({ enchantments: { vanishing_curse: 1 } }))
  })

  test('needs exactly two of one item that wears out', () => {
    expect(made('iron_pickaxe', 'iron_axe')).toBeUndefined()
    expect(made('iron_pickaxe', 'iron_pickaxe', 'iron_pickaxe')).toBeUndefined()
    expect(made('dirt', 'dirt')).toBeUndefined()
  })
})

test('no built-in recipe takes a custom item', () => {
  const grids = [
    [custom('oak_log')],
    [custom('iron_pickaxe'), 'iron_pickaxe'],
    [custom('leather_boots'), 'red_dye'],
    ['leather_boots', 'red_dye', custom('red_dye')],
    ['paper', 'gunpowder', custom('firework_star')],
    [custom('shield'), 'red_banner'],
    around('lingering_potion', custom('arrow')),
  ]
  for (const grid of grids) expect(made(...grid)).toBeUndefined()
})

test('components of the wrong shape never throw', () => {
  const names =
    'dyed_color dye banner_patterns written_book_content firework_explosion potion_contents map_id damage max_damage enchantments'
  const grids = [
    ['leather_boots', 'red_dye'],
    ['red_banner', 'shield'],
    ['written_book', 'writable_book'],
    ['firework_star', 'red_dye'],
    ['bow', 'bow'],
    around('lingering_potion', 'arrow'),
  ]
  for (const value of [null, 'x', -1, [], [null], ['a', {}, []], { constructor: 1 }]) {
    const components = Object.fromEntries(names.split(' ').map((name) => [name, value]))
    for (const grid of grids) expect(() => made(...grid.map((item) => stack(item, components)))).not.toThrow()
  }
})
