import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import { upgradeComponents } from './components.ts'
import { upgradeMobLoot } from './mob-loot.ts'
import { currentIds } from './names.ts'
import { upgradeItemPredicate, upgradeSet } from './predicates.ts'
import { eachOf, isList, isObject, mapValues, withFields, type Notes, type Path } from './upgrade.ts'

/** The fields under which a table has more pools, entries, conditions or functions. */
const NESTED = new Set(['pools', 'entries', 'children', 'conditions', 'terms', 'term', 'functions'])

/** The component that each field of a block entity became in 1.20.5. */
const COMPONENTS = new Map(
  Object.entries({
    Items: 'container',
    Lock: 'lock',
    LootTable: 'container_loot',
    Patterns: 'banner_patterns',
    Bees: 'bees',
    SkullOwner: 'profile',
    CustomName: 'custom_name',
    note_block_sound: 'note_block_sound',
    sherds: 'pot_decorations',
  }),
)

const idOf = (json: Json | undefined) => (typeof json === 'string' ? shortId(json) : undefined)

export function upgradeLoot(json: Json, tags: Tags, notes: Notes, path: Path = []): Json {
  if (isList(json)) return json.map((each, index) => upgradeLoot(each, tags, notes, [...path, index]))
  if (!isObject(json)) return json
  const node = mapValues(json, (value, key) => {
    const at = [...path, key]
    if (NESTED.has(key)) return upgradeLoot(value, tags, notes, at)
    if (key === 'value' && idOf(json.type) === 'loot_table')
      return upgradeLoot(currentIds('loot_table', value), tags, notes, at)
    if (key === 'components' && idOf(json.function) === 'set_components' && isObject(value))
      return upgradeComponents(value)
    if (key === 'tag' && idOf(json.function) === 'set_custom_data')
      return upgradeComponents({ custom_data: value }).custom_data!
    if (key === 'block' || key === 'enchantment') return currentIds(key, value)
    if (key === 'name' && idOf(json.type) === 'item') return currentIds('item', value)
    if (key === 'condition' && idOf(value) === 'alternative') return 'any_of'
    if (key !== 'predicate') return value
    if (idOf(json.condition) === 'match_tool') return upgradeItemPredicate(value, at, tags, notes)
    return withFields(value, { block: (block) => upgradeSet('block', block, [...at, 'block'], tags, notes) })
  })
  // Until 1.20.5 another table was given by `name`, and lore was appended unless it said `replace`.
  if (idOf(node.type) === 'loot_table' && node.value === undefined && node.name !== undefined) {
    notes.moved([...path, 'value'], [...path, 'name'])
    return { ...node, value: currentIds('loot_table', node.name) }
  }
  if (idOf(node.function) === 'set_lore' && node.replace === true) return { mode: 'replace_all', ...node }
  const include = copiedBy(node)
  return include
    ? { function: 'copy_components', source: 'block_entity', include, conditions: node.conditions }
    : upgradeMobLoot(node)
}

/** What a function of before 1.20.5 copied from the block entity. Undefined for any other function. */
function copiedBy(node: JsonObject): string[] | undefined {
  const name = idOf(node.function)
  if (name === 'copy_name' && node.source === 'block_entity') return ['custom_name']
  if (name === 'copy_nbt' && node.source === 'block_entity') {
    const sources = eachOf(node.ops ?? [], (op) => (isObject(op) ? (op.source ?? null) : null))
    return isList(sources) ? sources.flatMap((source) => COMPONENTS.get(idOf(source) ?? '') ?? []) : undefined
  }
  const [entry] = isList(node.entries) ? node.entries : []
  return name === 'set_contents' && isObject(entry) && idOf(entry.name) === 'contents' ? ['container'] : undefined
}
