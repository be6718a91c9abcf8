/** Whose head a skull is. */
import { isList, isObject } from '../../wire/nbt.ts'
import { anyOf, optional, spelled, struct } from '../shapes.ts'
import * as v from '../values.ts'

const UUID = /^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i

/** Four ints, as the game writes one; the usual hex is accepted too. */
const uuid = v.leaf(
  (value) => {
    if (isList(value) && value.length === 4) return value.map((part) => v.int.tidy(part, 0) as number)
    if (typeof value !== 'string' || !UUID.test(value)) v.expected('a UUID')
    const bytes = Buffer.from(value.replaceAll('-', ''), 'hex')
    return [0, 4, 8, 12].map((at) => bytes.readInt32BE(at))
  },
  (writer, parts) => parts.forEach((part) => writer.i32(part)),
  (reader) => Array.from({ length: 4 }, () => reader.i32()),
)

const name = v.string(16, /^[!-~]*$/)

/** A list, or an object of lists of values by name. */
const properties = spelled(
  anyOf(struct({ name: v.string(64), value: v.string(), signature: optional(v.string(1024)) }), 16),
  (value) =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, all]) =>
          (isList(all) ? all : [all]).map((one) => ({ name: key, value: one })),
        )
      : value,
)

const skin = {
  texture: optional(v.identifier),
  cape: optional(v.identifier),
  elytra: optional(v.identifier),
  model: optional(v.choice('wide slim')),
}
const partial = struct({ name: optional(name), id: optional(uuid), properties, ...skin })
const complete = struct({ id: uuid, name, properties, ...skin })

export const profile: v.Value = {
  tidy: (value, depth) => partial.tidy(typeof value === 'string' ? { name: value } : value, depth),
  write(writer, value) {
    const isComplete = v.objectOf(value).name !== undefined && v.objectOf(value).id !== undefined
    const layout = isComplete ? complete : partial
    layout.write(writer.bool(isComplete), value)
  },
  read: (reader, depth) => (reader.bool() ? complete : partial).read(reader, depth),
}
