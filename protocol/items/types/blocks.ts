/** Components about blocks: what an item places, and what it may be used on. */
import { blockType } from '../../../data/index.ts'
import { isList, isObject, readNbt } from '../../wire/nbt.ts'
import { asNbt, list, optional, orElse, spelled, struct, table } from '../shapes.ts'
import * as v from '../values.ts'
import { typedData } from './mobs.ts'
import { profile } from './profile.ts'

const stateValue = spelled(v.string(), (value) =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value,
)
const stateRange = struct({ min: optional(stateValue), max: optional(stateValue) })

const stateMatcher: v.Value = {
  tidy: (value, depth) => (isObject(value) ? stateRange : stateValue).tidy(value, depth),
  write: (writer, value) => (isObject(value) ? stateRange : stateValue).write(writer.bool(!isObject(value)), value),
  read: (reader, depth) => (reader.bool() ? stateValue : stateRange).read(reader, depth),
}

/** NBT written as a string stays on the stack, and is not sent. */
const sentNbt = optional(v.compound)
const nbtMatcher: v.Value = {
  ...sentNbt,
  tidy: (value, depth) => (typeof value === 'string' ? value : sentNbt.tidy(value, depth)),
  write: (writer, value) => sentNbt.write(writer, isObject(value) ? value : undefined),
}

/** Tests of a block entity's components stay on the stack. Clients get an empty list of them. */
const componentTests = orElse(
  v.leaf(
    v.objectOf,
    (writer) => writer.varint(0),
    (reader) => (reader.varint() === 0 ? {} : v.expected('no tests of components')),
  ),
  {},
)

const blockPredicate = struct({
  blocks: optional(v.entrySet('block')),
  state: optional(table(v.string(), stateMatcher)),
  nbt: nbtMatcher,
  components: componentTests,
  predicates: componentTests,
})

/** One is written bare. */
const blockPredicates = spelled(
  list(blockPredicate),
  (value) => (isList(value) ? value : [v.objectOf(value)]),
  (value) => (isList(value) && value.length === 1 ? value[0] : value),
)

const debugStickState = spelled(
  table(v.entry('block'), v.string()),
  (value) => value,
  (value) => {
    for (const [block, property] of Object.entries(v.objectOf(value))) {
      if (!blockType(block)?.properties.has(property as string)) v.expected(`a property of ${block}`)
    }
    return value
  },
)

const seed = v.leaf(
  (value) => v.integer(value, -(2 ** 63), 2 ** 63),
  (writer, value) => writer.i64(BigInt(value)),
  (reader) => Number(reader.i64()),
)

export const BLOCKS: Record<string, v.Value> = {
  block_state: table(v.string(), stateValue),
  block_entity_data: typedData('block_entity_type'),
  profile,
  can_place_on: blockPredicates,
  can_break: blockPredicates,
  debug_stick_state: asNbt(debugStickState),
  container_loot: asNbt(struct({ loot_table: v.identifier, seed: orElse(seed, 0) })),
  // A client has no use for the key's description, and would leave if it could not parse it.
  lock: v.leaf(v.objectOf, (writer) => writer.nbt({}), readNbt),
}
