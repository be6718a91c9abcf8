/** Reads and writes the components of stacks, whose values may be any JSON that a pack or a command gave them. */
import { isDeepStrictEqual } from 'node:util'
import { dyes, shortId, withoutDefaults, type Dye, type Json, type JsonObject } from '../../data/index.ts'
import { componentOf, stackOf, type ItemStack } from '../../world/index.ts'

type Value = Json | undefined

export const objectOf = (value: Value): JsonObject | undefined =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : undefined

export const listOf = (value: Value): readonly Json[] => (Array.isArray(value) ? (value as readonly Json[]) : [])

export const numberOf = (value: Value): number | undefined => (typeof value === 'number' ? value : undefined)

/** What the stack dyes things, by its `dye` component. */
export function dyeOf(stack: ItemStack): Dye | undefined {
  const name = componentOf(stack, 'dye', /^(.+)_dye$/.exec(stack.item)?.[1])
  return typeof name === 'string' ? dyes.get(name) : undefined
}

/** One way of writing a value. It leaves alone what it does not understand. */
type Spelling = (value: Value) => Value

const id: Spelling = (value) => (typeof value === 'string' ? shortId(value) : value)
const each =
  (spelling: Spelling): Spelling =>
  (value) =>
    Array.isArray(value) ? listOf(value).map((entry) => spelling(entry) ?? null) : value
const unless =
  (standard: Json, spelling?: Spelling): Spelling =>
  (value) =>
    isDeepStrictEqual(value, standard) ? undefined : spelling ? spelling(value) : value

function entries(respell: (key: string, value: Value) => [string, Value]): Spelling {
  return (value) => {
    const object = objectOf(value)
    if (!object) return value
    const respelled = Object.entries(object).map(([key, field]) => respell(key, field))
    return Object.fromEntries(respelled.filter(([, field]) => field !== undefined))
  }
}

function fields(spellings: Readonly<Record<string, Spelling>>): Spelling {
  const byKey = new Map(Object.entries(spellings))
  return entries((key, value) => [key, byKey.has(key) ? byKey.get(key)!(value) : value])
}

const levels = entries((key, level) => [shortId(key), level])
const explosion = fields({
  colors: unless([]),
  fade_colors: unless([]),
  has_trail: unless(false),
  has_twinkle: unless(false),
})
const potion = fields({ potion: id, custom_effects: unless([], each(fields({ id }))) })

const respell = fields({
  enchantments: levels,
  stored_enchantments: levels,
  potion_contents: (value) => potion(typeof value === 'string' ? { potion: value } : value),
  suspicious_stew_effects: each(fields({ id, duration: unless(160) })),
  banner_patterns: each(fields({ pattern: id })),
  pot_decorations: each(id),
  trim: fields({ material: id, pattern: id }),
  firework_explosion: explosion,
  fireworks: fields({ flight_duration: unless(0), explosions: unless([], each(explosion)) }),
  written_book_content: fields({ generation: unless(0) }),
  dyed_color: (value) =>
    listOf(value).length === 3
      ? listOf(value).reduce<number>((rgb, part) => rgb * 256 + Math.floor(Number(part) * 255), 0)
      : value,
})

/**
 * A stack with these components, written the one way that lets equal items stack: short keys and ids, and nothing
 * that only repeats a default. Each patch overrides those before it, where `!name` removes a component.
 */
export function stackWith(item: string, count: number, ...patches: (JsonObject | undefined)[]): ItemStack {
  const plain = stackOf(item, count)
  const merged = new Map<string, Json>()
  for (const [key, value] of patches.flatMap((patch) => Object.entries(patch ?? {}))) {
    if (value === undefined) continue
    const removes = key.startsWith('!')
    const name = shortId(removes ? key.slice(1) : key)
    merged.delete(removes ? name : `!${name}`)
    merged.set(removes ? `!${name}` : name, value)
  }
  if (merged.size === 0) return plain
  const components = withoutDefaults(item, objectOf(respell(Object.fromEntries(merged)))!)
  return Object.keys(components).length > 0 ? { ...plain, components } : plain
}

/** A recipe's result with components added. */
export const resultWith = ({ item, count, components }: ItemStack, added: JsonObject): ItemStack =>
  stackWith(item, count, components, added)

/** A recipe's result that keeps the components of `source`, except where the result has its own. */
export const inheriting = (result: ItemStack, source: ItemStack, count = result.count): ItemStack =>
  stackWith(result.item, count, source.components, result.components)
