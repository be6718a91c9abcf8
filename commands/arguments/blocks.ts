import {
  blockState,
  type BlockState,
  type BlockType,
  blockType,
  blockTypes,
  nearest,
  type Properties,
  type PropertyValue,
} from '../../data/index.ts'
import type { Argument, Context } from '../core/declare.ts'
import { Input } from '../core/input.ts'
import { matchingIds, startingWith } from '../core/matching.ts'
import { excerpt, ok, type Outcome, problem } from '../core/outcome.ts'
import { readId, unknownId } from './ids.ts'

const blockNames = () => blockTypes.map(({ name }) => name)
const tagsOf = ({ services }: Context) => services.game.data.tags.all.get('block')
const tagNames = (context: Context) => [...(tagsOf(context)?.keys() ?? [])]

/** The `[name=value,…]` after a block or tag, as written. Empty if there is none. */
function readPairs(input: Input): Outcome<Map<string, string>> {
  const pairs = new Map<string, string>()
  const malformed = problem('command-bad-properties', { text: excerpt(input.rest) })
  if (input.skip('[')) {
    while (!input.take(/\s*\]/y)) {
      const match = input.take(/\s*(\w+)\s*=\s*(["']?)(\w+)\2\s*(?:,|(?=\]))/y)
      if (!match) return malformed
      const name = match[1]!.toLowerCase()
      if (pairs.has(name)) return problem('command-repeated', { name: excerpt(name) })
      pairs.set(name, match[3]!.toLowerCase())
    }
  }
  return input.next === '{' ? problem('command-unsupported-block-data') : ok(pairs)
}

/** A block with only those properties that were written. */
function readBlock(input: Input): Outcome<{ type: BlockType; properties: Properties }> {
  const id = readId(input)
  const type = blockType(id)
  if (!type) return unknownId('command-unknown-block', id, blockNames())
  const pairs = readPairs(input)
  if (!pairs.ok) return pairs
  const properties: Record<string, PropertyValue> = {}
  for (const [property, written] of pairs.value) {
    const values = type.properties.get(property)
    if (!values) {
      const guess = nearest(property, [...type.properties.keys()])
      return problem('command-unknown-property', { block: id, property: excerpt(property) }, guess)
    }
    const value = values.find((each) => String(each) === written)
    if (value === undefined) {
      return problem('command-unknown-value', { property, value: excerpt(written), choices: values.join(', ') })
    }
    properties[property] = value
  }
  return ok({ type, properties })
}

function suggestBlock(typed: string): string[] {
  if (!typed.includes('[')) return matchingIds(typed, blockNames())
  const properties = blockType(readId(new Input(typed)))?.properties ?? []
  const settled = typed.slice(0, Math.max(typed.lastIndexOf('['), typed.lastIndexOf(',')) + 1)
  const unused = [...properties].filter(([name]) => !new RegExp(`\\b${name}=`).test(settled))
  const pairs = unused.flatMap(([name, values]) => values.map((value) => `${settled}${name}=${value}`))
  return startingWith(typed, pairs)
}

/** `oak_log[axis=x]`. Properties that are left out have their defaults. */
export function block<Name extends string>(name: Name): Argument<Name, BlockState> {
  return {
    name,
    shape: { parser: { type: 'block_state' } },
    read(input) {
      const read = readBlock(input)
      return read.ok ? ok(blockState(read.value.type.name, read.value.properties)) : read
    },
    suggest: suggestBlock,
  }
}

export type BlockFilter = (state: BlockState) => boolean

function filterOf(names: ReadonlySet<string>, wanted: readonly [string, PropertyValue][]): BlockFilter {
  return (state) =>
    names.has(state.name) &&
    wanted.every(([name, value]) => state.has(name) && String(state.properties[name]) === String(value))
}

/** A block or a `#tag`. Properties that are left out may have any value. */
export function blockFilter<Name extends string>(name: Name): Argument<Name, BlockFilter> {
  return {
    name,
    shape: { parser: { type: 'block_predicate' } },
    read(input, context) {
      if (!input.skip('#')) {
        const read = readBlock(input)
        return read.ok ? ok(filterOf(new Set([read.value.type.name]), Object.entries(read.value.properties))) : read
      }
      const tag = readId(input)
      const members = tagsOf(context)?.get(tag)
      if (!members) return unknownId('command-unknown-tag', tag, tagNames(context))
      const pairs = readPairs(input)
      return pairs.ok ? ok(filterOf(members, [...pairs.value])) : pairs
    },
    suggest: (typed, context) =>
      typed.startsWith('#')
        ? matchingIds(typed.slice(1), tagNames(context)).map((id) => `#${id}`)
        : suggestBlock(typed),
  }
}
