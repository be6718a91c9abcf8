/** The hashes that stand for item components in a click: CRC32C over the component's codec form. */
import { game, once } from '../facts/game.ts'
import { DYES } from '../facts/registries.ts'
import { itemOf } from '../items.ts'
import { STYLE_FLAGS } from '../text.ts'
import { fixed } from '../wire/bytes.ts'
import { ARRAYS, NUMBERS } from '../wire/nbt.ts'

const table = once(() =>
  Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0)
    return crc
  }),
)

export const crc32c = (bytes) => ~bytes.reduce((crc, byte) => (crc >>> 8) ^ table()[(crc ^ byte) & 255], -1) >>> 0

const MARKERS = {
  byte: 6,
  short: 7,
  int: 8,
  long: 9,
  float: 10,
  double: 11,
  byteArray: 14,
  intArray: 16,
  longArray: 18,
}

const little = (type, value) => fixed(type, value).reverse()
const hash = (...parts) => crc32c(Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : Buffer.of(part)))))
const nested = (hashes) => Buffer.concat(hashes.map((value) => little('u32', value)))

const number = (type) => (value) => hash(MARKERS[type], little(NUMBERS[type], value))
const int = number('int')
const boolean = (value) => hash(13, value ? 1 : 0)
const string = (value) => hash(12, little('i32', value.length), Buffer.from(value, 'utf16le'))
const list = (hashes) => hash(4, nested(hashes), 5)

/** From `[key, hash of value]` pairs. */
function map(entries) {
  const pairs = entries.map(([key, value]) => [string(key), value]).sort((a, b) => a[0] - b[0] || a[1] - b[1])
  return hash(2, nested(pairs.flat()), 3)
}

function nbt({ type, value }) {
  if (type in NUMBERS) return number(type)(value)
  if (type in ARRAYS) return hash(MARKERS[type], ...value.map((n) => little(ARRAYS[type], n)), MARKERS[type] + 1)
  if (type === 'string') return string(value)
  return type === 'list' ? list(value.map(nbt)) : map([...value].map(([key, tag]) => [key, nbt(tag)]))
}

function textField(key, value) {
  if (STYLE_FLAGS.includes(key)) return boolean(value)
  if (key === 'color') return string(value[0] === '#' ? value.toUpperCase() : value)
  if (typeof value === 'number') return int(value)
  return Array.isArray(value) ? list(value.map((part) => textField('', part))) : text(value)
}

/** The game hashes a component as it would write it again: unstyled text is a bare string. */
function text(value) {
  if (typeof value === 'string') return string(value)
  if (Array.isArray(value)) {
    const first = typeof value[0] === 'string' ? { text: value[0] } : value[0]
    return text(value.length === 1 ? first : { ...first, extra: [...(first.extra ?? []), ...value.slice(1)] })
  }
  const fields = Object.entries(value).filter(([key]) => key !== 'type')
  if (fields.length === 1 && 'text' in value) return string(value.text)
  return map(fields.map(([key, field]) => [key, textField(key, field)]))
}

const fullId = (id) => (id.includes(':') ? id : `minecraft:${id}`)
const identifier = (id) => string(fullId(id))
const unit = () => map([])
const enchantments = (data, s) =>
  map(data.enchantments.map(({ id, level }) => [fullId(s.registry('enchantment')[id]), int(level)]))

const float = number('float')
const entry = (s, registry, id) => identifier(s.registry(registry)[id])

/** A field that is false or undefined is at its default, which the game leaves out. */
const record = (fields) => map(Object.entries(fields).filter(([, value]) => value !== false && value !== undefined))
const anyOf = (values, hasher) => values.length > 0 && list(values.map(hasher))
const unless = (fallback, value, hasher) => value !== fallback && hasher(value)
const flag = (on) => on && boolean(true)
const page = (hasher) => (data) =>
  record({ raw: hasher(data.content), filtered: unless(undefined, data.filteredContent, hasher) })

const explosion = ({ shape, colors, fadeColors, hasTrail, hasTwinkle }) =>
  record({
    ...{ shape: string(shape), colors: anyOf(colors, int), fade_colors: anyOf(fadeColors, int) },
    ...{ has_trail: flag(hasTrail), has_twinkle: flag(hasTwinkle) },
  })

const effect = (s, { id, details }) =>
  record({
    id: entry(s, 'mob_effect', id),
    amplifier: unless(0, details.amplifier, number('byte')),
    duration: unless(0, details.duration, int),
    ambient: flag(details.ambient),
    show_particles: unless(true, details.showParticles, boolean),
    show_icon: boolean(details.showIcon),
  })

function template(data, s) {
  const { name, count, components, removed } = itemOf(data)
  const patch = [
    ...Object.entries(components).map(([type, value]) => [fullId(type), hashComponent(type, value, s) >>> 0]),
    ...removed.map((type) => [`!${fullId(type)}`, unit()]),
  ]
  return record({ id: identifier(name), count: unless(1, count, int), components: patch.length > 0 && map(patch) })
}

const HASHERS = {
  ...{ dye: string, potion_duration_scale: float, map_decorations: nbt, firework_explosion: explosion },
  use_remainder: template,
  fireworks: ({ flightDuration, explosions }) =>
    record({ flight_duration: unless(0, flightDuration, number('byte')), explosions: anyOf(explosions, explosion) }),
  potion_contents: ({ potionId, customColor, customEffects, customName }, s) =>
    record({
      potion: unless(undefined, potionId, (id) => entry(s, 'potion', id)),
      custom_color: unless(undefined, customColor, int),
      custom_effects: anyOf(customEffects, (each) => effect(s, each)),
      custom_name: unless(undefined, customName, string),
    }),
  suspicious_stew_effects: ({ effects }, s) =>
    list(
      effects.map((each) =>
        record({ id: entry(s, 'mob_effect', each.effect), duration: unless(160, each.duration, int) }),
      ),
    ),
  food: ({ nutrition, saturationModifier, canAlwaysEat }) =>
    record({ nutrition: int(nutrition), saturation: float(saturationModifier), can_always_eat: flag(canAlwaysEat) }),
  banner_patterns: ({ layers }, s) =>
    list(
      layers.map(({ pattern, colorId }) =>
        record({ pattern: entry(s, 'banner_pattern', pattern.patternId), color: string(DYES[colorId]) }),
      ),
    ),
  trim: ({ material, pattern }, s) =>
    record({
      material: entry(s, 'trim_material', material.materialId),
      pattern: entry(s, 'trim_pattern', pattern.patternId),
    }),
  provides_trim_material: ({ materialId }, s) => entry(s, 'trim_material', materialId),
  pot_decorations: ({ decorations }, s) => list(decorations.map((id) => entry(s, 'item', id))),
  writable_book_content: ({ pages }) => record({ pages: anyOf(pages, page(string)) }),
  written_book_content: ({ rawTitle, filteredTitle, author, generation, pages, resolved }) =>
    record({
      ...{ title: page(string)({ content: rawTitle, filteredContent: filteredTitle }), author: string(author) },
      ...{ generation: unless(0, generation, int), pages: anyOf(pages, page(text)), resolved: flag(resolved) },
    }),
  container: ({ contents }, s) =>
    list(contents.flatMap((item, slot) => (item ? [record({ slot: int(slot), item: template(item, s) })] : []))),
  bundle_contents: ({ contents }, s) => list(contents.map((item) => template(item, s))),
  ...{ damage: int, max_damage: int, max_stack_size: int, repair_cost: int, dyed_color: int, map_color: int },
  ...{ map_id: int, custom_name: text, item_name: text, rarity: string, base_color: string, custom_data: nbt },
  ...{ unbreakable: unit, glider: unit, enchantment_glint_override: boolean, item_model: identifier },
  ...{ enchantments, stored_enchantments: enchantments },
  profile: ({ name }) => map([['name', string(name)]]),
  lore: (lines) => list(lines.map(text)),
  block_state: ({ properties }) => map(properties.map(({ name, value }) => [name, string(value)])),
  tooltip_display: ({ hideTooltip, hiddenComponents }) =>
    map([
      ...(hideTooltip ? [['hide_tooltip', boolean(true)]] : []),
      ...(hiddenComponents.length > 0 ? [['hidden_components', list(hiddenComponents.map(identifier))]] : []),
    ]),
}

export function hashComponent(type, data, session) {
  if (!HASHERS[type]) throw new Error(`Teach test/strict/play/hashes.ts to hash the component ${type}`)
  return HASHERS[type](data, session) | 0
}

export function hashedStack(item, session) {
  if (!item) return undefined
  return {
    itemId: game().itemsByName[item.name].id,
    itemCount: item.count,
    // The game drops a map's post-processing as the result is taken, before it hashes anything.
    components: Object.entries(item.components)
      .filter(([type]) => type !== 'map_post_processing')
      .map(([type, data]) => ({
        type,
        hash: hashComponent(type, data, session),
      })),
    removeComponents: item.removed.map((type) => ({ type })),
  }
}
