/** Components of books, maps and compasses. */
import { isList, isObject } from '../../wire/nbt.ts'
import { anyOf, asNbt, list, optional, orElse, spelled, struct, table } from '../shapes.ts'
import * as v from '../values.ts'

/** Bare, unless it also has a version for players with the chat filter on. */
const filterable = (inner: v.Value) =>
  spelled(
    struct({ raw: inner, filtered: optional(inner) }),
    (value) => (isObject(value) && value.raw !== undefined ? value : { raw: value }),
    (value) => (v.objectOf(value).filtered === undefined ? v.objectOf(value).raw : value),
  )

/** Bits of x, y and z. */
const POSITION_BITS = [26, 12, 26]

const position = v.leaf(
  (value) => {
    if (!isList(value) || value.length !== 3) v.expected('three coordinates')
    return POSITION_BITS.map((bits, axis) => v.integer(value[axis], -(2 ** (bits - 1)), 2 ** (bits - 1) - 1))
  },
  (writer, [x, y, z]) => writer.position({ x: x!, y: y!, z: z! }),
  (reader) => {
    const packed = reader.i64()
    return [packed >> 38n, packed, packed >> 12n].map((bits, axis) => Number(BigInt.asIntN(POSITION_BITS[axis]!, bits)))
  },
)

const decoration = struct({ type: v.entry('map_decoration_type'), x: v.double, z: v.double, rotation: v.float() })

export const WRITING: Record<string, v.Value> = {
  writable_book_content: struct({ pages: anyOf(filterable(v.string(1024)), 100) }),
  written_book_content: struct({
    title: filterable(v.string(32)),
    author: v.string(),
    generation: orElse(v.varint(0, 3), 0),
    pages: anyOf(filterable(v.text), 1024),
    resolved: orElse(v.bool, false),
  }),
  recipes: asNbt(list(v.identifier, 1024)),
  map_id: v.varint(),
  map_decorations: asNbt(table(v.string(), decoration)),
  map_post_processing: v.choice('lock scale'),
  lodestone_tracker: struct({
    target: optional(struct({ dimension: v.identifier, pos: position })),
    tracked: orElse(v.bool, true),
  }),
}
