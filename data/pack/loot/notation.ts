/** Short ways to write the parts of a loot table. Each gives plain JSON in the game's format. */
import type { Properties } from '../../blocks.ts'
import { fullId, type Json, type JsonObject } from '../../game-data.ts'

/** The blocks whose whole name fits one of the patterns, which have spaces between them, and their pools. */
export type LootRule = readonly [patterns: string, pools: (block: string) => readonly JsonObject[]]

export const condition = (name: string, fields?: JsonObject): JsonObject => ({ condition: fullId(name), ...fields })
export const modifier = (name: string, fields?: JsonObject): JsonObject => ({ function: fullId(name), ...fields })
const asText = (properties: Properties) =>
  Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, String(value)]))

/** Tables by id, each as its pools. */
export type LootTables = Readonly<Record<string, readonly JsonObject[]>>

const FORTUNE = 'minecraft:fortune'

export const toolIs = (items: string): JsonObject => condition('match_tool', { predicate: { items } })
export const SHEARS = toolIs('minecraft:shears')
export const SILK_TOUCH = condition('match_tool', {
  predicate: {
    predicates: { 'minecraft:enchantments': [{ enchantments: 'minecraft:silk_touch', levels: { min: 1 } }] },
  },
})
export const SHEARS_OR_SILK_TOUCH = condition('any_of', { terms: [SHEARS, SILK_TOUCH] })
export const SURVIVES = condition('survives_explosion')
export const BY_ENTITY = condition('entity_properties', { entity: 'this', predicate: {} })
export const not = (term: JsonObject): JsonObject => condition('inverted', { term })
export const chance = (probability: number): JsonObject => condition('random_chance', { chance: probability })
/** One chance for each level of Fortune, from none. */
export const luck = (...chances: number[]): JsonObject => condition('table_bonus', { enchantment: FORTUNE, chances })
export const stateIs = (block: string, properties: Properties): JsonObject =>
  condition('block_state_property', { block: fullId(block), properties: asText(properties) })
export const neighbourIs = (offsetY: number, block: string, properties: Properties): JsonObject =>
  condition('location_check', { offsetY, predicate: { block: { blocks: fullId(block), state: asText(properties) } } })

export const DECAY = modifier('explosion_decay')
export const count = (amount: Json): JsonObject => modifier('set_count', { count: amount })
export const add = (amount: number): JsonObject => modifier('set_count', { count: amount, add: true })
export const range = (min: number, max: number): JsonObject => ({ type: 'minecraft:uniform', min, max })
export const between = (min: number, max: number): JsonObject => count(range(min, max))
export const outOf = (n: number, p: number): JsonObject => count({ type: 'minecraft:binomial', n, p })
export const limit = (ends: { min?: number; max?: number }): JsonObject => modifier('limit_count', { limit: ends })
export const copying = (...components: string[]): JsonObject =>
  modifier('copy_components', { source: 'block_entity', include: components.map(fullId) })
export const copyingState = (block: string, ...properties: string[]): JsonObject =>
  modifier('copy_state', { block: fullId(block), properties })

const bonus = (formula: string, parameters?: JsonObject) =>
  modifier('apply_bonus', { enchantment: FORTUNE, formula: fullId(formula), parameters })
export const FORTUNE_MULTIPLIES = bonus('ore_drops')
export const FORTUNE_SEEDS = bonus('binomial_with_bonus_count', { extra: 3, probability: 4 / 7 })
export const fortuneAdds = (perLevel = 1): JsonObject => bonus('uniform_bonus_count', { bonusMultiplier: perLevel })

export function item(name: string, ...functions: JsonObject[]): JsonObject {
  return { type: 'minecraft:item', name: fullId(name), functions: functions.length > 0 ? functions : undefined }
}

export const table = (id: string): JsonObject => ({ type: 'minecraft:loot_table', value: fullId(id) })

/** `quality` is added to the weight for each point of luck. */
export const weighted = (weight: number, entry: JsonObject, quality?: number): JsonObject => ({
  ...entry,
  weight,
  quality,
})

/** A test of the mob or the hook that the table is rolled for. */
export const itIs = (predicate: JsonObject): JsonObject => condition('entity_properties', { entity: 'this', predicate })

/** The first of the entries whose conditions hold. */
export const firstOf = (...children: JsonObject[]): JsonObject => ({ type: 'minecraft:alternatives', children })

/** Puts conditions on an entry or a function. */
export const when = (conditions: JsonObject[], part: JsonObject): JsonObject => ({ ...part, conditions })

/** A pool that is rolled once, if the conditions hold. */
export function pool(entry: JsonObject, ...conditions: JsonObject[]): JsonObject {
  return { rolls: 1, entries: [entry], conditions: conditions.length > 0 ? conditions : undefined }
}

/** A pool that picks one of the entries by weight. */
export const oneOf = (...entries: JsonObject[]): JsonObject => ({ rolls: 1, entries })

/** A pool that is rolled several times. */
export const times = (min: number, max: number, once: JsonObject): JsonObject => ({ ...once, rolls: range(min, max) })

/** The block itself for Silk Touch, and otherwise the first of the entries that applies. */
export const silkTouchOr = (block: string, ...entries: JsonObject[]): JsonObject[] => [
  pool(firstOf(when([SILK_TOUCH], item(block)), ...entries)),
]

/** Functions that make the count follow a property, which runs from 1 to `most`. */
export const countFrom = (block: string, property: string, most: number): JsonObject[] =>
  Array.from({ length: most - 1 }, (_, i) => when([stateIs(block, { [property]: i + 2 })], count(i + 2)))

/** One of the block for each face that it covers. */
export function perFace(block: string): JsonObject {
  const faces = ['down', 'up', 'north', 'south', 'west', 'east']
  return item(block, count(0), ...faces.map((face) => when([stateIs(block, { [face]: true })], add(1))), DECAY)
}
