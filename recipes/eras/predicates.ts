/** Tests of an item or a block, which loot tables and advancements share. */
import { shortId, type Json } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import { asTag, currentTag } from './ingredients.ts'
import { currentIds } from './names.ts'
import { eachOf, isObject, mapValues, without, type Notes, type Path } from './upgrade.ts'

/** `item` (to 1.16) and `tag` (to 1.20.4) become `items`; and likewise for blocks. */
export function upgradeSet(registry: 'item' | 'block', json: Json, path: Path, tags: Tags, notes: Notes): Json {
  if (!isObject(json)) return json
  const plural = `${registry}s`
  const field = [plural, registry, 'tag'].find((name) => json[name] !== undefined)
  if (!field) return json
  if (field !== plural) notes.moved([...path, plural], [...path, field])
  const written = json[field]!
  const isTag = typeof written === 'string' && (field === 'tag' || written.startsWith('#'))
  const set = isTag
    ? currentTag(tags, registry, asTag(written), [...path, field], notes)
    : currentIds(registry, written)
  return { ...without(json, field), [plural]: set }
}

/** Enchantments were a field of their own until 1.20.5, and each named one `enchantment` until 1.21. */
export function upgradeItemPredicate(written: Json, path: Path, tags: Tags, notes: Notes): Json {
  const json = upgradeSet('item', written, path, tags, notes)
  if (!isObject(json)) return json
  const enchanted = (list: Json, at: Path, origin: Path) =>
    eachOf(list, (test, index) => {
      if (!isObject(test) || test.enchantment === undefined) return test
      notes.moved([...at, index, 'enchantments'], [...origin, index, 'enchantment'])
      return { ...without(test, 'enchantment'), enchantments: currentIds('enchantment', test.enchantment) }
    })
  if (json.enchantments !== undefined && json.predicates === undefined) {
    const [at, origin] = [
      [...path, 'predicates', 'enchantments'],
      [...path, 'enchantments'],
    ]
    notes.moved(at, origin)
    return { ...without(json, 'enchantments'), predicates: { enchantments: enchanted(json.enchantments, at, origin) } }
  }
  if (!isObject(json.predicates)) return json
  const predicates = mapValues(json.predicates, (value, key) => {
    const at = [...path, 'predicates', key]
    return shortId(key) === 'enchantments' ? enchanted(value, at, at) : value
  })
  return { ...json, predicates }
}
