/** The item components that can be sent and received. To support another, add its line to COMPONENTS. */
import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import { componentNames } from '../wire/layouts.ts'
import { isList, isObject } from '../wire/nbt.ts'
import { oneOf, Reader } from '../wire/reader.ts'
import { Writer } from '../wire/writer.ts'
import * as v from './values.ts'

/** Items within items. */
const MAX_NESTING = 8

export const DYES =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ')

let names: readonly string[] | undefined
const typeNames = () => (names ??= componentNames())

const componentType: v.Value = {
  write(writer, value) {
    const id = typeof value === 'string' ? typeNames().indexOf(shortId(value)) : -1
    writer.varint(id >= 0 ? id : v.expected('a known component'))
  },
  read: (reader) => oneOf(typeNames(), reader.varint()),
}

const nestedPatch: v.Value = {
  write(writer, value = {}, depth) {
    if (depth >= MAX_NESTING) v.expected(`items nested at most ${MAX_NESTING} deep`)
    writePatch(writer, isObject(value) ? value : v.expected('an object'), depth + 1)
  },
  read(reader, depth) {
    if (depth >= MAX_NESTING) v.expected(`items nested at most ${MAX_NESTING} deep`)
    return readPatch(reader, depth + 1)
  },
}

const nestedItem = v.spelled(
  v.struct({ id: v.entry('item'), count: v.orElse(v.varint(1, 99), 1), components: nestedPatch }),
  (value) => {
    const stack = typeof value === 'string' ? { id: value } : value
    const isAir = isObject(stack) && typeof stack.id === 'string' && shortId(stack.id) === 'air'
    return isAir ? v.expected('an item other than air') : stack
  },
)

/** JSON lists the filled slots; the wire has every slot up to the last filled one. */
const container: v.Value = {
  write(writer, value, depth) {
    const slots: (Json | undefined)[] = []
    for (const each of isList(value) ? value : v.expected('a list')) {
      const { slot, item } = isObject(each) ? each : v.expected('a slot and an item')
      slots[v.integer(slot, 0, 255)] = item ?? v.expected('a slot and an item')
    }
    writer.varint(slots.length)
    for (const item of slots) v.optional(nestedItem).write(writer, item, depth)
  },
  read(reader, depth) {
    const slots = Array.from({ length: reader.count(256) }, () => v.optional(nestedItem).read(reader, depth))
    return slots.flatMap((item, slot) => (item === undefined ? [] : [{ slot, item }]))
  },
}

/** A number, or red, green and blue from 0 to 1. */
const color = v.spelled(v.int, (value) =>
  isList(value) && value.length === 3
    ? value.reduce<number>((rgb, part) => rgb * 256 + v.integer(Math.floor(Number(part) * 255), 0, 255), 0)
    : value,
)

/** The effect that a stronger one hides, which only an entity's own effects have. */
const noHiddenEffect: v.Value = {
  write: (writer, value) => writer.bool(value === undefined ? false : v.expected('no hidden effect')),
  read: (reader) => (reader.bool() ? v.expected('no hidden effect') : undefined),
}

const effect = v.struct({
  id: v.entry('mob_effect'),
  amplifier: v.orElse(v.varint(0, 255), 0),
  duration: v.orElse(v.varint(-1), 0),
  ambient: v.orElse(v.bool, false),
  show_particles: v.orElse(v.bool, true),
  show_icon: v.orElse(v.bool, true),
  hidden_effect: noHiddenEffect,
})

const explosion = v.struct({
  shape: v.choice(['small_ball', 'large_ball', 'star', 'creeper', 'burst']),
  colors: v.orElse(v.list(v.int), []),
  fade_colors: v.orElse(v.list(v.int), []),
  has_trail: v.orElse(v.bool, false),
  has_twinkle: v.orElse(v.bool, false),
})

const potionContents = v.struct({
  potion: v.optional(v.entry('potion')),
  custom_color: v.optional(v.int),
  custom_effects: v.orElse(v.list(effect), []),
  custom_name: v.optional(v.string),
})

const enchantments = v.table(v.entry('enchantment'), v.varint(1, 255))

const COMPONENTS = new Map<string, v.Value>(
  Object.entries({
    custom_data: v.compound,
    max_stack_size: v.varint(1, 99),
    max_damage: v.varint(1),
    damage: v.varint(),
    unbreakable: v.struct({}),
    repair_cost: v.varint(),
    custom_name: v.text,
    item_name: v.text,
    item_model: v.identifier,
    lore: v.list(v.text),
    rarity: v.choice(['common', 'uncommon', 'rare', 'epic']),
    tooltip_display: v.struct({
      hide_tooltip: v.orElse(v.bool, false),
      hidden_components: v.orElse(v.list(componentType), []),
    }),
    custom_model_data: v.struct({
      floats: v.orElse(v.list(v.float), []),
      flags: v.orElse(v.list(v.bool), []),
      strings: v.orElse(v.list(v.string), []),
      colors: v.orElse(v.list(color), []),
    }),
    enchantments,
    stored_enchantments: enchantments,
    enchantment_glint_override: v.bool,
    food: v.struct({ nutrition: v.varint(), saturation: v.float, can_always_eat: v.orElse(v.bool, false) }),
    glider: v.struct({}),
    dyed_color: color,
    potion_contents: v.spelled(potionContents, (value) => (typeof value === 'string' ? { potion: value } : value)),
    potion_duration_scale: v.float,
    suspicious_stew_effects: v.list(v.struct({ id: v.entry('mob_effect'), duration: v.orElse(v.varint(-1), 160) })),
    ominous_bottle_amplifier: v.varint(0, 4),
    container,
    bundle_contents: v.list(nestedItem, 64),
    charged_projectiles: v.list(nestedItem, 64),
    fireworks: v.struct({
      flight_duration: v.orElse(v.varint(0, 255), 0),
      explosions: v.orElse(v.list(explosion), []),
    }),
    firework_explosion: explosion,
    trim: v.struct({ material: v.holder('trim_material'), pattern: v.holder('trim_pattern') }),
    instrument: v.holder('instrument'),
    'painting/variant': v.holder('painting_variant'),
    banner_patterns: v.list(v.struct({ pattern: v.holder('banner_pattern'), color: v.choice(DYES) })),
    base_color: v.choice(DYES),
    pot_decorations: v.list(v.entry('item'), 4),
    block_state: v.table(v.string, v.string),
  }),
)

/** Names the component that cannot be sent or held. */
export class ComponentError extends Error {
  constructor(
    readonly component: string,
    cause: unknown,
  ) {
    super(`${component}: ${cause instanceof Error ? cause.message : String(cause)}`)
  }
}

function about<T>(component: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new ComponentError(component, error)
  }
}

function valueOf(name: string): v.Value {
  const value = COMPONENTS.get(name)
  if (!value) throw new RangeError(typeNames().includes(name) ? 'not supported' : 'unknown component')
  return value
}

/** Writes how a stack differs from its item's defaults. Throws a ComponentError. */
export function writePatch(writer: Writer, components: JsonObject, depth = 0): void {
  const keys = Object.keys(components).filter((key) => components[key] !== undefined)
  const removed = keys.filter((key) => key.startsWith('!'))
  writer.varint(keys.length - removed.length).varint(removed.length)
  for (const key of keys.filter((key) => !key.startsWith('!'))) {
    about(key, () => {
      const value = valueOf(shortId(key))
      componentType.write(writer, key, depth)
      value.write(writer, components[key], depth)
    })
  }
  for (const key of removed) about(key, () => componentType.write(writer, key.slice(1), depth))
}

/**
 * The reverse of `writePatch`; undefined if nothing differs. The creative inventory puts a length before each value
 * of the outermost stack, which `maxSizedBytes` announces and limits. Throws a ComponentError for a bad value.
 */
export function readPatch(reader: Reader, depth = 0, maxSizedBytes?: number): JsonObject | undefined {
  const added = reader.count(typeNames().length)
  const removed = reader.count(typeNames().length)
  const start = reader.offset
  const entries: [string, Json | undefined][] = []
  for (let i = 0; i < added; i++) {
    const name = oneOf(typeNames(), reader.varint())
    const source = maxSizedBytes === undefined ? reader : new Reader(reader.bytes(reader.varint()))
    about(name, () => {
      if (reader.offset - start > (maxSizedBytes ?? Infinity)) throw new RangeError('too large')
      entries.push([name, valueOf(name).read(source, depth)])
      if (source !== reader) source.end()
    })
  }
  for (let i = 0; i < removed; i++) entries.push([`!${oneOf(typeNames(), reader.varint())}`, {}])
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

export function encodePatch(components: JsonObject): Buffer {
  const writer = new Writer()
  writePatch(writer, components)
  return writer.finish()
}
