import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinPack, inMemory, loadGameData, withoutRecipes } from '../../recipes/index.ts'
import { Random, stackOf } from '../../world/index.ts'
import { craft, loadCleanly, memoryPack, shaped, shapeless } from './packs.ts'

let base
const full = () => (base ??= inMemory(builtinPack()))
const bare = () => withoutRecipes(full())
const oldPack = (recipes, more = {}) =>
  memoryPack('old', {
    ...Object.fromEntries(Object.entries(recipes).map(([id, json]) => [`data/minecraft/recipes/${id}.json`, json])),
    ...more,
  })
const TAGS = memoryPack('tags', { 'data/minecraft/tags/items/soil.json': { values: ['dirt', 'grass_path'] } })
const loadOne = (json) => loadGameData([TAGS, oldPack({ a: json })])

describe('an older recipe loads as its 26.1 form does', () => {
  const smithing = { type: 'smithing_transform', base: 'bow', addition: 'dirt', result: 'crossbow' }
  const trim = { type: 'smithing_trim', template: 'rib_armor_trim_smithing_template', base: 'bow', addition: 'dirt' }
  test.each([
    [
      shaped(['ab'], { a: { item: 'minecraft:chain' }, b: { tag: 'minecraft:soil' } }, { item: 'sign', count: 3 }),
      shaped(['ab'], { a: 'iron_chain', b: '#soil' }, { id: 'oak_sign', count: 3 }),
    ],
    [
      shapeless([[{ tag: 'soil' }, { item: 'dirt' }, { item: 'scute' }], [{ tag: 'soil' }], ['#soil', 'egg']], 'grass'),
      shapeless([['dirt', 'dirt_path', 'turtle_scute'], '#soil', ['dirt', 'dirt_path', 'egg']], 'short_grass'),
    ],
    [
      { type: 'smelting', ingredient: { item: 'cactus' }, result: 'cactus_green', category: 'building' },
      { type: 'smelting', ingredient: 'cactus', result: { id: 'green_dye' } },
    ],
    [
      { type: 'stonecutting', ingredient: { item: 'stone' }, result: 'stone_slab', count: 2 },
      { type: 'stonecutting', ingredient: 'stone', result: { id: 'stone_slab', count: 2 } },
    ],
    [{ type: 'smithing', base: { item: 'bow' }, addition: { item: 'dirt' }, result: { item: 'crossbow' } }, smithing],
    [{ ...smithing, template: [] }, smithing],
    [trim, { ...trim, pattern: 'rib' }],
    [{ ...shapeless(['dirt'], 'egg'), category: 'buliding' }, shapeless(['dirt'], 'egg')],
  ])('%#', (older, current) => {
    const [a, b] = [loadOne(older), loadOne(current)]
    expect([a.problems, b.problems, a.data.recipes.all.size]).toEqual([[], [], 1])
    expect(a.data.recipes.all).toEqual(b.data.recipes.all)
  })
})

test.each([
  [shapeless([{ item: 'drit' }], 'egg'), 'ingredients[0].item', 'unknown item "drit"; did you mean "dirt"?'],
  [shapeless([{ tag: 'soyl' }], 'egg'), 'ingredients[0].tag', 'unknown item tag "#soyl"; did you mean "#soil"?'],
  [shapeless([{ item: 'soil' }], 'egg'), 'ingredients[0].item', 'unknown item "soil"; did you mean "#soil"?'],
  [shapeless([[{ tag: 'soil' }, { item: 'snad' }]], 'egg'), 'ingredients[0][1].item', /"snad"; did you mean "sand"/],
  [shapeless([[{ item: 'sand' }, { tag: 'dirt' }]], 'egg'), 'ingredients[0][1].tag', /did you mean "dirt"/],
  [shapeless(['dirt'], { item: 'aple' }), 'result.item', /did you mean "apple"/],
  [{ type: 'stonecutting', ingredient: 'stone', result: 'aple', count: 1 }, 'result', /unknown item/],
  [{ type: 'stonecutting', ingredient: 'stone', result: 'apple', count: 0 }, 'count', />=1/],
])('an error names the field that the author wrote: %#', (json, field, cause) => {
  expect(loadOne(json).problems).toMatchObject([{ severity: 'error', field, cause: expect.stringMatching(cause) }])
})

test('an old result of more than a stack is cut to one', () => {
  const { data, problems } = loadOne(shapeless(['dirt'], { item: 'egg', count: 64 }))
  expect(problems).toMatchObject([{ severity: 'warning', field: 'result.count' }])
  expect(craft(data, 'dirt').result.count).toBe(16)
})

test.each([
  [{ enchantments: { levels: { sweeping: 2 } } }, { enchantments: { sweeping_edge: 2 } }],
  [
    { 'minecraft:dyed_color': { rgb: 255, show_in_tooltip: false }, unbreakable: { show_in_tooltip: true } },
    { dyed_color: 255, unbreakable: {}, tooltip_display: { hidden_components: ['dyed_color'] } },
  ],
  [
    { custom_name: '{"text":"It\'s 1b: red","italic":false}', item_name: '"Ruby"', lore: ['["",{"text":"a"}]', '[b]'] },
    { custom_name: { text: "It's 1b: red", italic: false }, item_name: 'Ruby', lore: [['', { text: 'a' }], '[b]'] },
  ],
  [
    { custom_model_data: 7, hide_tooltip: {} },
    { custom_model_data: { floats: [7] }, tooltip_display: { hide_tooltip: true } },
  ],
  [
    { custom_data: "{gem:1b, cut:{by:'Ola', at:[I;1,2]}, kind:ruby}" },
    { custom_data: { gem: 1, cut: { by: 'Ola', at: [1, 2] }, kind: 'ruby' } },
  ],
  [
    { bundle_contents: [{ id: 'scute', components: { custom_name: '"x"' } }] },
    { bundle_contents: [{ id: 'turtle_scute', components: { custom_name: 'x' } }] },
  ],
])('older components: %j', (components, expected) => {
  const { data } = loadOne(shapeless(['dirt'], { id: 'stick', components }))
  expect(craft(data, 'dirt').result.components).toEqual(expected)
})

test('older components end in a form that clients can be sent', () => {
  const modifier = { type: 'minecraft:generic.armor', uuid: [1, 2, 3, 4], name: 'a', amount: 1, operation: 'add_value' }
  const effects = [{ effect: { id: 'speed', duration: 20 }, probability: 0.5 }]
  const components = {
    attribute_modifiers: { modifiers: [modifier], show_in_tooltip: false },
    food: { nutrition: 1, saturation: 1, eat_seconds: 3, effects, using_converts_to: { id: 'bowl' } },
    fire_resistant: {},
    hide_additional_tooltip: {},
    equippable: { slot: 'head', model: 'iron' },
    jukebox_playable: { song: 'cat' },
    can_break: { predicates: [{ blocks: 'stone' }] },
    trim: { material: 'gold', pattern: 'rib', show_in_tooltip: true },
    written_book_content: { title: 't', author: 'a', pages: ['{"text":"one"}', { raw: '"two"' }] },
  }
  const pack = oldPack({ a: shapeless(['dirt'], { id: 'stick', components }) })
  const { data, problems } = loadGameData([pack], { components: canonicalComponents })
  expect(problems).toEqual([])
  expect(craft(data, 'dirt').result.components).toMatchObject({
    attribute_modifiers: [{ type: 'armor' }],
    consumable: { consume_seconds: 3 },
    equippable: { asset_id: 'iron' },
  })
})

test('a dropped tag still has its members, and may be added to', () => {
  const recipes = { a: shapeless([{ tag: 'music_discs' }], 'egg'), b: shapeless(['#carpets'], 'string') }
  const data = loadCleanly(
    bare(),
    oldPack(recipes, { 'data/minecraft/tags/items/carpets.json': { values: ['moss_carpet'] } }),
  )
  const made = ['music_disc_cat', 'red_carpet', 'moss_carpet'].map((item) => craft(data, item).result.item)
  expect(made).toEqual(['egg', 'string', 'string'])
})

test('special recipes without fields bring back what the game does', () => {
  const types = { dye: 'armordye', stew: 'suspiciousstew', box: 'shulkerboxcoloring', rocket: 'firework_rocket' }
  const recipes = Object.entries(types).map(([id, type]) => [id, { type: `crafting_special_${type}` }])
  const data = loadCleanly(bare(), oldPack(Object.fromEntries(recipes)))
  expect(craft(data, 'leather_boots,red_dye').result.components).toHaveProperty('dyed_color')
  expect(craft(data, 'bowl,poppy/red_mushroom,brown_mushroom').recipe.id).toBe('stew/suspicious_stew_from_poppy')
  expect(craft(data, 'shulker_box,lime_dye').result.item).toBe('lime_shulker_box')
  expect(craft(data, 'paper,gunpowder').result).toMatchObject({ item: 'firework_rocket', count: 3 })
  expect(craft(data, 'oak_log')).toBeUndefined()
})

test('a trim with a choice of templates takes its pattern from the one used', () => {
  const [template, base, addition] = ['trim_templates', 'trimmable_armor', 'trim_materials'].map((tag) => ({ tag }))
  const { recipes } = loadCleanly(bare(), oldPack({ a: { type: 'smithing_trim', template, base, addition } }))
  const { result } = recipes.smith(
    ...['vex_armor_trim_smithing_template', 'iron_boots', 'diamond'].map((i) => stackOf(i)),
  )
  expect(result.components.trim.pattern).toBe('vex')
})

test('an air result disables a recipe, also under a former id', () => {
  const off = { a: { result: 'air' }, b: shaped([], {}, { item: 'minecraft:air' }), c: shapeless([], { id: 'air' }) }
  const { data, packs } = loadGameData([full(), oldPack({ oak_planks: off.a, chain: off.b, armor_dye: off.c })])
  expect(packs[1]).toMatchObject({ recipes: 0, disabled: 3, problems: [] })
  expect(['oak_planks', 'iron_chain', 'leather_boots_dyed'].filter((id) => data.recipes.all.has(id))).toEqual([])
})

test.each([[{ item: 'grass_path' }], [{ items: ['dirt_path'] }], [{ tag: 'soil' }]])('advancements: %j', (item) => {
  const advancement = {
    criteria: { has: { trigger: 'minecraft:inventory_changed', conditions: { items: [item] } } },
    rewards: { recipes: ['minecraft:chain'] },
  }
  const pack = oldPack({ chain: shapeless(['dirt'], 'chain') }, { 'data/old/advancements/a.json': advancement })
  const { unlocks } = loadCleanly(TAGS, pack)
  expect(unlocks.byItems([stackOf('egg')])).toEqual([])
  expect(unlocks.byItems([stackOf('dirt_path')])).toEqual(['iron_chain'])
})

test('older loot tables', () => {
  const silk = { enchantments: [{ enchantment: 'minecraft:silk_touch', levels: { min: 1 } }] }
  const terms = [{ item: 'shears' }, { tag: 'tools' }, silk].map((predicate) => ({
    condition: 'match_tool',
    predicate,
  }))
  const entry = {
    type: 'item',
    name: 'minecraft:grass',
    conditions: [{ condition: 'minecraft:alternative', terms }],
    functions: [{ function: 'copy_name', source: 'block_entity' }],
  }
  const { loot } = loadCleanly(
    bare(),
    memoryPack('old', {
      'data/minecraft/loot_tables/blocks/grass.json': { pools: [{ rolls: 1, entries: [entry] }] },
      'data/old/loot_tables/chests/a.json': { pools: [{ rolls: 1, entries: [{ type: 'whatever' }] }] },
    }),
  )
  const components = { custom_name: 'Tuft' }
  const drops = (tool) => loot.blockDrops({ state: blockState('short_grass'), tool, components, random: new Random(1) })
  const silky = { ...stackOf('stick'), components: { enchantments: { silk_touch: 1 } } }
  for (const tool of [stackOf('shears'), stackOf('iron_axe'), silky]) {
    expect(drops(tool)).toEqual([{ item: 'short_grass', count: 1, components }])
  }
  expect(drops(stackOf('stick'))).toEqual([])
})
