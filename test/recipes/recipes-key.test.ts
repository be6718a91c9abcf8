import { describe, expect, test } from 'vitest'
import { dyes, itemTypes, shortId } from '../../data/index.ts'
import { dyeOf, stackWith } from '../../recipes/types/components.ts'
import { hasAnswerKeys, readAnswerKey, vanillaFiles } from '../support/answer-keys.ts'
import { builtinData, builtinFiles, vanillaData } from './packs.ts'

/** A recipe as text in which the order of fields, of an ingredient's items or of shapeless ingredients, does not count. */
const described = (recipe) =>
  JSON.stringify(recipe, (key, value) => {
    if (key === 'ingredients') return value.map(described).sort()
    if (key === 'items' || value instanceof Set) return [...value].sort()
    return value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value
  })

/** What grants which recipes, however the criteria are named, ordered or split. */
function triggers({ criteria, requirements, rewards }) {
  const spelled = (name) => {
    const { trigger, conditions = {} } = criteria[name]
    const [first, ...more] = conditions.items ?? []
    if (!first || more.length > 0) return JSON.stringify([trigger, conditions])
    return [first.items].flat().map((items) => JSON.stringify([trigger, { ...conditions, items: { ...first, items } }]))
  }
  const lists = (requirements ?? Object.keys(criteria).map((name) => [name])).map((any) => any.flatMap(spelled).sort())
  return JSON.stringify([lists, rewards])
}

function differences(ours, theirs, describe) {
  const text = (all, id) => all.has(id) && describe(all.get(id)).replace(/minecraft:|\\|"/g, '')
  return [...new Set([...ours.keys(), ...theirs.keys()])]
    .filter((id) => text(ours, id) !== text(theirs, id))
    .map((id) => `${id}: ${text(ours, id)} but the game has ${text(theirs, id)}`)
}

describe.skipIf(!hasAnswerKeys)("the built-in recipes beside the game's", () => {
  test('all 1,515 agree in every field', async () => {
    const theirs = (await vanillaData()).recipes.all
    expect(theirs.size).toBe(1515)
    expect(new Set([...theirs.values()].map(({ type }) => type)).size).toBe(21)
    expect(differences(builtinData().recipes.all, theirs, described)).toEqual([])
  })

  test('all 1,492 advancements agree in id, triggers and rewards', async () => {
    const among = (files) =>
      new Map(
        [...files].flatMap(([path, json]) => {
          const id = /advancement\/(recipes\/[\w/]+)/.exec(path)?.[1]
          return id ? [[id, json]] : []
        }),
      )
    const theirs = among(await vanillaFiles())
    expect(theirs.size).toBe(1492)
    expect(differences(among(builtinFiles()), theirs, triggers)).toEqual([])
  })

  test('each item unlocks the same recipes', async () => {
    const theirs = (await vanillaData()).unlocks
    const granted = (unlocks) =>
      itemTypes.map(({ name }) =>
        unlocks
          .byItems([{ item: name, count: 1 }])
          .sort()
          .join(),
      )
    expect(granted(builtinData().unlocks)).toEqual(granted(theirs))
  })

  test('dyes have the same colours', () => {
    const theirs = readAnswerKey('tables/dye-colors-26.2.json')
    expect([...dyes.values()]).toEqual(
      theirs.map((dye) => ({ name: dye.name, tint: dye.texture_diffuse_color, firework: dye.firework_color })),
    )
  })

  test("items' own dyes, trim materials and defaults are the same", () => {
    const touched =
      /:(max_stack_size|max_damage|damage|repair_cost|enchantments|banner_patterns|potion_contents|fireworks|pot_decorations)$/
    const [template, base] = ['eye_armor_trim_smithing_template', 'iron_boots'].map((item) => ({ item, count: 1 }))
    for (const [id, components] of Object.entries(readAnswerKey('item-components-26.1.json'))) {
      const stack = { item: shortId(id), count: 1 }
      const trim = builtinData().recipes.smith(template, base, stack)?.result.components.trim
      expect(trim && `minecraft:${trim.material}`).toBe(components['minecraft:provides_trim_material'])
      expect(dyeOf(stack)?.name).toBe(components['minecraft:dye'])
      const defaults = Object.fromEntries(Object.entries(components).filter(([name]) => touched.test(name)))
      expect(stackWith(stack.item, 1, defaults)).toEqual(stack)
    }
  })
})
