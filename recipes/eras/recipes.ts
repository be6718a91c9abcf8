import { itemType, shortId, type Json, type JsonObject } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import { upgradeComponents } from './components.ts'
import { membersOf, upgradeIngredient } from './ingredients.ts'
import { noteMisspellings } from './misspellings.ts'
import { currentId } from './names.ts'
import { predecessorOf, successorsOfType } from './specials.ts'
import { eachOf, isList, isObject, mapValues, without, type Notes, type Path } from './upgrade.ts'

/** The fields, of any type, that hold one ingredient. */
const INGREDIENTS = new Set(
  `ingredient input material target dye source back left right front banner shell fuel star trail twinkle map
  template base addition`.split(/\s+/),
)
/** What a special recipe's file could hold while it had no fields of its own. */
const COMMON_FIELDS = ['category', 'group', 'show_notification', 'wyspa:locked']
const FIELDS = new Set([
  ...`type result count pattern key ingredients shapes experience cookingtime material_count
  add_material_count_to_result allowed_generations`.split(/\s+/),
  ...COMMON_FIELDS,
  ...INGREDIENTS,
])
const RESULT_FIELDS = new Set(['id', 'item', 'count', 'components', 'nbt'])
const COOKING = new Set(['smelting', 'blasting', 'smoking', 'campfire_cooking'])
const TRIM_TEMPLATE = /^(\w+)_armor_trim_smithing_template$/

const isAir = (id: Json | undefined) => typeof id === 'string' && shortId(id) === 'air'

/** Whether the file is there only to switch off the recipe with its id. Nothing else in it counts then. */
export function disablesRecipe(json: Json): boolean {
  const result = isObject(json) ? json.result : undefined
  return isAir(isObject(result) ? (result.id ?? result.item) : result)
}

/** The 26.1 recipes that a file stands for, by id: nearly always one, but an old special recipe may be many or none. */
export function upgradeRecipe(id: string, written: Json, tags: Tags, notes: Notes): Map<string, Json> {
  if (!isObject(written)) return new Map([[id, written]])
  const json = withoutNulls(written)
  noteMisspellings(json, FIELDS, [], notes)
  if (typeof json.type !== 'string') return new Map([[id, json]])
  const special = oldSpecial(id, json.type, json)
  if (special) return special

  const type = shortId(json.type) === 'smithing' ? 'smithing_transform' : shortId(json.type)
  if ((json.count ?? 1) !== 1 && !(type === 'stonecutting' && typeof json.result === 'string')) {
    notes.add('warning', ['count'], 'ignored here; write "result": {"id": …, "count": …}')
  }
  const ingredient = (value: Json, ...path: Path) => upgradeIngredient(value, path, tags, notes)
  // In 1.20 an empty list or air stood for a slot that stays empty.
  const isEmpty = (slot: Json | undefined) => (isList(slot) ? slot.length === 0 : isObject(slot) && isAir(slot.item))
  const empty = type === 'smithing_transform' ? ['template', 'addition'].filter((slot) => isEmpty(json[slot])) : []

  const recipe = mapValues(without(json, ...empty), (value, key) => {
    if (key === 'type') return type === shortId(value as string) ? value : type
    if (key === 'result') return upgradeResult(value, type === 'stonecutting' ? json.count : undefined, notes)
    if (key === 'category') return knownCategory(value, type)
    if (key === 'ingredients') return eachOf(value, (each, index) => ingredient(each, key, index))
    if (key === 'key' || key === 'shapes') {
      return isObject(value) ? mapValues(value, (each, name) => ingredient(each, key, name)) : value
    }
    return INGREDIENTS.has(key) ? ingredient(value, key) : value
  })
  return (type === 'smithing_trim' && trimsOf(id, recipe, tags)) || new Map([[id, recipe]])
}

/** Generators write null for a field that they mean to leave out. */
const withoutNulls = (json: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(json).filter(([, value]) => value !== null))

function oldSpecial(id: string, type: string, json: JsonObject): Map<string, Json> | undefined {
  const successors = successorsOfType(type)
  if (!successors) return undefined
  const [first = {}] = successors.values()
  const ownFields = Object.keys(without(first, 'type', ...COMMON_FIELDS))
  const typeLivesOn = typeof first.type === 'string' && shortId(first.type) === shortId(type)
  if (typeLivesOn && ownFields.some((field) => field in json)) return undefined
  const locked = 'wyspa:locked' in json ? { 'wyspa:locked': json['wyspa:locked'] } : {}
  // The game's own file replaces its successors. Any other adds to them.
  const idOf = (name: string) => (predecessorOf(name) === id ? name : successors.size === 1 ? id : `${id}/${name}`)
  return new Map([...successors].map(([name, recipe]) => [idOf(name), { ...recipe, ...locked }]))
}

/** Before 1.21.5 the template implied the pattern, so a choice of templates is one recipe for each. */
function trimsOf(id: string, recipe: JsonObject, tags: Tags): Map<string, Json> | undefined {
  const { template, pattern } = recipe
  if (pattern !== undefined || template === undefined) return undefined
  const isTag = typeof template === 'string' && template.startsWith('#')
  const templates = isTag ? [...(membersOf(tags, 'item', template) ?? [])] : isList(template) ? template : [template]
  const trims = templates.flatMap((item) => {
    const name = typeof item === 'string' ? TRIM_TEMPLATE.exec(shortId(item))?.[1] : undefined
    return name
      ? [[templates.length > 1 ? `${id}/${name}` : id, { ...recipe, template: item, pattern: name }] as const]
      : []
  })
  return trims.length > 0 ? new Map(trims) : undefined
}

/** `outerCount` is where a stonecutter recipe had its count before 1.20.5. */
function upgradeResult(json: Json, outerCount: Json | undefined, notes: Notes): Json {
  if (typeof json === 'string') {
    const id = currentId('item', json)
    if (outerCount === undefined) return id
    notes.moved(['result', 'id'], ['result'])
    notes.moved(['result', 'count'], ['count'])
    return { id, count: withinStack(id, outerCount, ['count'], notes) }
  }
  if (!isObject(json)) return json
  noteMisspellings(json, RESULT_FIELDS, ['result'], notes)
  const isOld = json.id === undefined && json.item !== undefined
  const written = isOld ? json.item : json.id
  const id = typeof written === 'string' ? currentId('item', written) : written
  if (isOld) notes.moved(['result', 'id'], ['result', 'item'])
  if (json.nbt !== undefined) notes.add('warning', ['result', 'nbt'], 'ignored, as in the game; use components')
  return {
    id,
    count:
      (isOld && !json.components ? withinStack(id, json.count, ['result', 'count'], notes) : json.count) ?? undefined,
    components: isObject(json.components) ? upgradeComponents(json.components) : (json.components ?? undefined),
  }
}

/** Before 1.20.5 a result could be more than a stack. */
function withinStack(id: Json | undefined, count: Json | undefined, path: Path, notes: Notes): Json | undefined {
  const type = typeof id === 'string' ? itemType(shortId(id)) : undefined
  if (!type || typeof count !== 'number' || count <= type.maxStack) return count
  notes.add('warning', path, `${type.name} stacks only to ${type.maxStack}, so that many are made`)
  return type.maxStack
}

/** The game takes any other category as misc without a word, and real packs rely on that. */
function knownCategory(category: Json, type: string): Json {
  const known = COOKING.has(type) ? ['food', 'blocks'] : ['building', 'redstone', 'equipment']
  return typeof category === 'string' && known.includes(category) ? category : 'misc'
}
