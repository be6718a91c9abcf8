import { isDeepStrictEqual } from 'node:util'
import { itemType, itemTypes, type Json, type JsonObject, shortId } from '../../data/index.ts'
import { type ItemStack, maxStackOf, stackOf, typeOf } from '../../world/index.ts'
import type { Argument } from '../core/declare.ts'
import type { Input } from '../core/input.ts'
import { matchingIds } from '../core/matching.ts'
import { excerpt, ok, type Outcome, problem } from '../core/outcome.ts'
import { readId, unknownId } from './ids.ts'
import { readEntries, readSnbt, stuck } from './snbt.ts'

const itemNames = () => itemTypes.map(({ name }) => name).filter((name) => name !== 'air')

/** The components and fields that hold booleans, which SNBT may also write as `0b` and `1b`. */
const BOOLEANS = new Set([
  ...['enchantment_glint_override', 'hide_tooltip', 'can_always_eat', 'flags', 'has_trail', 'has_twinkle'],
  ...['ambient', 'show_particles', 'show_icon', 'bold', 'italic', 'underlined', 'strikethrough', 'obfuscated'],
])

function withBooleans(key: string, value: Json): Json {
  if (typeof value === 'number') return BOOLEANS.has(shortId(key)) ? value !== 0 : value
  if (typeof value !== 'object' || value === null || shortId(key) === 'custom_data') return value
  if (Array.isArray(value)) return value.map((each: Json) => withBooleans(key, each))
  return Object.fromEntries(
    Object.entries(value as JsonObject).map(([name, each]) => [name, withBooleans(name, each!)]),
  )
}

function readComponent(input: Input, seen: Set<string>): Outcome<[string, Json]> {
  const match = input.take(/(!?)\s*([\w:./-]+)\s*/y)
  if (!match) return stuck(input, 'command-data-expected-name')
  const name = shortId(match[2]!.toLowerCase())
  if (seen.has(name)) return problem('command-repeated', { name: excerpt(name) })
  seen.add(name)
  if (match[1]) return ok([`!${name}`, {}])
  if (!input.skip('=')) return stuck(input, 'command-data-expected', '=')
  const value = readSnbt(input)
  return value.ok ? ok([name, withBooleans(name, value.value)]) : value
}

function wearsOutAndStacks(stack: ItemStack): boolean {
  const { max_damage: set, '!max_damage': removed } = stack.components ?? {}
  return (set !== undefined || (typeOf(stack).maxDamage > 0 && !removed)) && maxStackOf(stack) > 1
}

/** `diamond_sword[damage=5,!food]`, as a stack of one that every client can be shown. */
export function item<Name extends string>(name: Name): Argument<Name, ItemStack> {
  return {
    name,
    shape: { parser: { type: 'item_stack' } },
    read(input, { services }) {
      const id = readId(input)
      if (id === 'air') return problem('command-air-item')
      if (!itemType(id)) return unknownId('command-unknown-item', id, itemNames())
      const seen = new Set<string>()
      const entries = input.skip('[') ? readEntries(input, ']', () => readComponent(input, seen)) : ok([])
      if (!entries.ok) return entries
      if (input.next === '{') return problem('command-old-item-data')

      const canonical = services.canonicalComponents(Object.fromEntries(entries.value), id)
      if (!canonical.ok) return problem('command-bad-component', { reason: excerpt(canonical.problem, 200) })
      const { components } = canonical
      if (Object.keys(components).length === 0) return ok(stackOf(id))
      const stack = { ...stackOf(id), components }
      return wearsOutAndStacks(stack) ? problem('command-stackable-tool') : ok(stack)
    },
    suggest: (typed) => matchingIds(typed, itemNames()),
  }
}

export type ItemFilter = (stack: ItemStack) => boolean

/** `*`, a `#tag`, or an item with any components that it must have. */
export function itemFilter<Name extends string>(name: Name): Argument<Name, ItemFilter> {
  const one = item(name)
  return {
    name,
    shape: { parser: { type: 'item_predicate' } },
    read(input, context) {
      if (input.skip('*')) return ok(() => true)
      if (input.skip('#')) {
        const [tag, tags] = [readId(input), context.services.game.data.tags.all.get('item')]
        const members = tags?.get(tag)
        if (!members) return unknownId('command-unknown-item-tag', tag, [...(tags?.keys() ?? [])])
        return ok((stack) => members.has(stack.item))
      }
      const read = one.read(input, context)
      if (!read.ok) return read
      const wanted = Object.entries(read.value.components ?? {})
      return ok(
        ({ item, components }) =>
          item === read.value.item && wanted.every(([key, value]) => isDeepStrictEqual(components?.[key], value)),
      )
    },
    suggest: (typed, context) => one.suggest(typed, context),
  }
}
