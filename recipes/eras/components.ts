/** Item components as 1.20.5 to 1.21.4 wrote them. */
import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import { MAX_JSON_DEPTH } from '../packs/limits.ts'
import { isDeeperThan, parseJson } from '../packs/text.ts'
import { currentId, currentIds } from './names.ts'
import { eachOf, isList, isObject, withFields, without } from './upgrade.ts'

/** One token of SNBT that JSON spells otherwise: an array's type, a quoted string or a bare word, which may be a key. */
const SNBT_TOKEN = /\[\s*[BIL]\s*;|"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([\w.+-]+)(\s*:)?/gs
const SNBT_NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)[bslfd]?$/i
const MAX_EMBEDDED_LENGTH = 8192

/** The JSON or SNBT that a string holds. Undefined if it is neither. */
function embedded(text: string): Json | undefined {
  if (text.length > MAX_EMBEDDED_LENGTH) return undefined
  const asJson = (token: string, double?: string, single?: string, bare?: string, colon?: string): string => {
    if (double !== undefined) return token
    if (single !== undefined) return JSON.stringify(single.replace(/\\(['\\])/g, '$1'))
    if (bare === undefined) return '['
    if (colon) return `"${bare}":`
    const number = SNBT_NUMBER.exec(bare)?.[1]
    return number ? String(Number(number)) : /^(true|false)$/.test(bare) ? bare : `"${bare}"`
  }
  const parsed = parseJson(text.replace(SNBT_TOKEN, asJson))
  return parsed.ok && !isDeeperThan(parsed.json, MAX_JSON_DEPTH / 2) ? parsed.json : undefined
}

const isText = (json: Json | undefined) =>
  isObject(json) && ['text', 'translate', 'keybind', 'selector', 'score'].some((key) => key in json)

/** Text was JSON inside a string. A name such as `[Rare]` only looks like it. */
function text(json: Json): Json {
  if (typeof json !== 'string' || !/^\s*["[{]/.test(json)) return json
  const inner = embedded(json)
  return typeof inner === 'string' || isText(inner) || (isList(inner) && inner.some(isText)) ? inner! : json
}

/** The value that used to share an object with `show_in_tooltip`. */
const unwrap = (field: string) => (json: Json) => (isObject(json) && json[field] !== undefined ? json[field] : json)

function enchantments(json: Json): Json {
  const levels = unwrap('levels')(json)
  if (!isObject(levels)) return levels
  return Object.fromEntries(Object.entries(levels).map(([id, level]) => [currentId('enchantment', id), level]))
}

function modifier(json: Json, index: number): Json {
  if (!isObject(json) || typeof json.type !== 'string') return json
  const type = json.type.replace(/\b(generic|player|zombie)\./, '')
  return { ...without(json, 'uuid', 'name'), type, id: json.id ?? `modifier_${index}` }
}

const stack = (json: Json): Json =>
  withFields(json, {
    id: (id) => currentIds('item', id),
    components: (components) => (isObject(components) ? upgradeComponents(components) : components),
  })

function equippable(json: Json): Json {
  return isObject(json) && json.model !== undefined ? { ...without(json, 'model'), asset_id: json.model } : json
}

const page = (json: Json): Json => (isObject(json) ? withFields(json, { raw: text, filtered: text }) : text(json))

const UPGRADES = new Map<string, (json: Json) => Json>([
  ['custom_name', text],
  ['item_name', text],
  ['lore', (lines) => eachOf(lines, text)],
  ['written_book_content', (book) => withFields(book, { pages: (pages) => eachOf(pages, page) })],
  ['enchantments', enchantments],
  ['stored_enchantments', enchantments],
  ['dyed_color', unwrap('rgb')],
  ['jukebox_playable', unwrap('song')],
  ['can_break', unwrap('predicates')],
  ['can_place_on', unwrap('predicates')],
  ['attribute_modifiers', (json) => eachOf(unwrap('modifiers')(json), modifier)],
  ['custom_model_data', (json) => (typeof json === 'number' ? { floats: [json] } : json)],
  ['custom_data', (json) => (typeof json === 'string' ? (embedded(json) ?? json) : json)],
  ['container', (slots) => eachOf(slots, (slot) => withFields(slot, { item: stack }))],
  ['bundle_contents', (stacks) => eachOf(stacks, stack)],
  ['charged_projectiles', (stacks) => eachOf(stacks, stack)],
  ['use_remainder', stack],
  ['equippable', equippable],
])

/** What `hide_additional_tooltip` hid. */
const ADDITIONAL =
  `banner_patterns bundle_contents charged_projectiles container firework_explosion fireworks instrument
  map_id pot_decorations potion_contents written_book_content`.split(/\s+/)

/** Keys stay as they were written, unless their component is gone. */
export function upgradeComponents(components: JsonObject): JsonObject {
  const upgraded = new Map<string, Json>()
  const hidden = new Set<string>()
  let hideAll = false
  for (const [key, written] of Object.entries(components)) {
    const name = shortId(key)
    let value = written!
    if (name !== 'custom_data' && isObject(value) && 'show_in_tooltip' in value) {
      if (value.show_in_tooltip === false) hidden.add(name)
      value = without(value, 'show_in_tooltip')
    }
    if (name === 'hide_tooltip') hideAll = true
    else if (name === 'hide_additional_tooltip') ADDITIONAL.forEach((each) => hidden.add(each))
    else if (name === 'fire_resistant') upgraded.set('damage_resistant', { types: '#minecraft:is_fire' })
    else if (name === 'food' && isObject(value)) splitFood(key, value, upgraded)
    else upgraded.set(key, UPGRADES.get(name)?.(value) ?? value)
  }
  if (hideAll) upgraded.set('tooltip_display', { hide_tooltip: true })
  else if (hidden.size > 0) upgraded.set('tooltip_display', { hidden_components: [...hidden] })
  return Object.fromEntries(upgraded)
}

/** 1.21.2 moved eating out of `food`. */
function splitFood(key: string, food: JsonObject, components: Map<string, Json>): void {
  const { eat_seconds, effects, using_converts_to, ...rest } = food
  components.set(key, rest)
  if (using_converts_to !== undefined) components.set('use_remainder', stack(using_converts_to))
  if (eat_seconds === undefined && effects === undefined) return
  const applied = (json: Json): Json =>
    isObject(json)
      ? { type: 'apply_effects', effects: [json.effect ?? null], probability: json.probability ?? 1 }
      : json
  components.set('consumable', {
    consume_seconds: eat_seconds ?? 1.6,
    on_consume_effects: eachOf(effects ?? [], applied),
  })
}
