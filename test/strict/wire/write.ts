/** Writes packets by their layouts. A missing field or an unknown name throws instead of becoming 0. */
import { FIXED, fixed, prefixed, uuidBytes, varint, varlong } from './bytes.ts'
import { caseOf, layoutOf } from './layouts.ts'
import { toNbt, writeNbt } from './nbt.ts'

const MAY_BE_ABSENT = new Set(['void', 'option', 'switch', 'anonOptionalNbt'])

class PacketWriter {
  parts = []
  scopes = []

  constructor(types) {
    this.types = types
  }

  write(type, value) {
    const [kind, args] = typeof type === 'string' ? [type] : type
    if (!(kind in FIXED || kind in WRITERS)) return this.write(this.types[kind], value)
    if (value === undefined && !MAY_BE_ABSENT.has(kind)) throw new Error(`missing ${kind}`)
    const bytes = kind in FIXED ? fixed(kind, value) : WRITERS[kind](value, args, this)
    if (bytes) this.parts.push(bytes)
  }
}

function writeLpVec3({ x, y, z }) {
  const largest = Math.max(...[x, y, z].map(Math.abs))
  if (largest < 1 / 32766) return Buffer.of(0)
  const scale = Math.ceil(largest)
  const axis = (value, shift) => Math.round((value / scale + 1) * 16383) * 2 ** shift
  const packed = (scale & 3) + (scale > 3 ? 4 : 0) + axis(x, 3) + axis(y, 18) + axis(z, 33)
  const head = [Buffer.of(packed % 256, Math.floor(packed / 256) % 256), fixed('u32', Math.floor(packed / 65536))]
  return Buffer.concat(scale > 3 ? [...head, varint(scale >> 2)] : head)
}

const writeString = (value) => prefixed(Buffer.from(value))

const WRITERS = {
  void: () => undefined,
  bool: (value) => Buffer.of(value ? 1 : 0),
  varint,
  varlong,
  registryId: varint,
  UUID: uuidBytes,
  lpVec3: writeLpVec3,
  pstring: writeString,
  identifier: writeString,
  itemTag: writeString,
  registryName: writeString,
  restBuffer: (value) => value,
  buffer: (value, { countType }) => (countType ? prefixed(value) : value),
  longs: (value) => Buffer.concat([varint(value.length / 8), value]),
  anonOptionalNbt: writeNbt,
  anonymousNbt: writeNbt,
  text: (value) => writeNbt(toNbt(value)),
  switch: (value, args, w) => w.write(caseOf(args, w.scopes), value),
  option(value, type, w) {
    const present = value !== undefined && value !== null
    w.write('bool', present)
    if (present) w.write(type, value)
  },
  array(values, { countType, type }, w) {
    if (countType) w.write(countType, values.length)
    for (const value of values) w.write(type, value)
  },
  container(values, fields, w) {
    w.scopes.push(values)
    for (const { name, type, anon } of fields) {
      try {
        w.write(type, anon ? values : values[name])
      } catch (error) {
        throw anon ? error : new Error(`${name}: ${error.message}`, { cause: error })
      }
    }
    w.scopes.pop()
  },
  mapper(value, { type, mappings }, w) {
    const id = typeof value === 'number' ? value : Object.keys(mappings).find((key) => mappings[key] === value)
    if (id === undefined) throw new Error(`unknown name ${value}`)
    w.write(type, Number(id))
  },
  bitfield(values, fields) {
    const add = (bits, { name, size }) => (bits << BigInt(size)) | BigInt.asUintN(size, BigInt(values[name] ?? 0))
    const digits = fields.reduce((sum, field) => sum + field.size, 0) / 4
    return Buffer.from(fields.reduce(add, 0n).toString(16).padStart(digits, '0'), 'hex')
  },
  bitflags(values, { type, flags }) {
    const bits = flags.reduce((sum, flag, bit) => sum + (values[flag] ? 2 ** bit : 0), 0)
    return fixed(type, bits)
  },
  entityMetadataLoop(entries, { endVal, type }, w) {
    for (const entry of entries) w.write(type, entry)
    return Buffer.of(endVal)
  },
  topBitSetTerminatedArray(entries, { type }, w) {
    entries.forEach((entry, i) => w.write(type, { ...entry, slot: entry.slot - (i < entries.length - 1 ? 128 : 0) }))
  },
  registryEntryHolder(value, { baseName, otherwise }, w) {
    if (baseName in value) return varint(value[baseName] + 1)
    w.write('varint', 0)
    w.write(otherwise.type, value[otherwise.name])
  },
  registryEntryHolderSet(value, { base, otherwise }) {
    if (base.name in value) return Buffer.concat([varint(0), writeString(value[base.name])])
    const ids = value[otherwise.name]
    return Buffer.concat([ids.length + 1, ...ids].map((id) => varint(id)))
  },
}

/** The payload of a packet: its id and body. */
export function writePacket(state, direction, name, params = {}) {
  const { types, ids, bodies } = layoutOf(state, direction)
  if (!ids.has(name)) throw new Error(`There is no packet ${name} in ${state} ${direction}`)
  const writer = new PacketWriter(types)
  writer.write('varint', ids.get(name))
  writer.write(bodies[name], params)
  return Buffer.concat(writer.parts)
}
