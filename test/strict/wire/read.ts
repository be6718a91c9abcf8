/** Reads packets by their layouts and, unlike protodef, refuses whatever the game's decoders refuse. */
import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { check, fail } from '../violation.ts'
import { FIXED, Reader, uuidOf } from './bytes.ts'
import { caseOf, fieldAt, layoutOf } from './layouts.ts'
import { plainNbt, readNbt } from './nbt.ts'

class PacketReader extends Reader {
  scopes = []
  /** Every text, identifier, registry id and item stack met, as `{ kind, value, registry? }`. */
  references = []

  constructor(buffer, types) {
    super(buffer)
    this.types = types
  }

  read(type) {
    const [kind, args] = typeof type === 'string' ? [type] : type
    if (kind in FIXED) {
      const value = this.fixed(kind)
      if (Number.isNaN(value)) fail('packet-value', `NaN before offset ${this.offset}`)
      return value
    }
    if (kind in READERS) return READERS[kind](this, args)
    const value = this.read(this.types[kind])
    return kind === 'Slot' ? this.note('stack', value) : value
  }

  note(kind, value, registry) {
    this.references.push({ kind, value, registry })
    return value
  }

  count({ count, countType }) {
    const length = countType ? this.read(countType) : typeof count === 'number' ? count : fieldAt(this.scopes, count)
    if (length < 0 || length > this.remaining)
      fail('packet-short', `${length} elements announced, ${this.remaining} bytes left`)
    return length
  }

  registryId(registry, value) {
    return registry ? this.note('id', value, registry) : value
  }
}

function readLpVec3(r) {
  const first = r.byte()
  if (first === 0) return { x: 0, y: 0, z: 0 }
  const packed = first + r.byte() * 256 + r.fixed('u32') * 65536
  const scale = (first & 3) + (first & 4 ? (r.varint() >>> 0) * 4 : 0)
  const axis = (shift) => (Math.min(Math.floor(packed / 2 ** shift) % 32768, 32766) / 16383 - 1) * scale
  return { x: axis(3), y: axis(18), z: axis(33) }
}

const READERS = {
  void: () => undefined,
  bool: (r) => r.byte() !== 0,
  varint: (r) => r.varint(),
  varlong: (r) => r.varlong(),
  UUID: (r) => uuidOf(r.bytes(16)),
  lpVec3: readLpVec3,
  buffer: (r, args) => r.bytes(r.count(args)),
  longs: (r) => r.bytes(r.varint() * 8),
  restBuffer: (r) => r.bytes(r.remaining),
  anonOptionalNbt: readNbt,
  anonymousNbt: (r) => readNbt(r) ?? fail('nbt', 'an end tag where a value is required'),
  text: (r) => r.note('text', plainNbt(r.read('anonymousNbt'))),
  identifier: (r) => r.note('identifier', r.read('string')),
  itemTag: (r) => r.note('tag', r.read('identifier'), 'item'),
  registryId: (r, registry) => r.registryId(registry, r.varint()),
  registryName: (r, registry) => r.note('name', r.read('identifier'), registry),
  option: (r, type) => (r.byte() ? r.read(type) : undefined),
  switch: (r, args) => r.read(caseOf(args, r.scopes)),
  array: (r, args) => Array.from({ length: r.count(args) }, () => r.read(args.type)),
  pstring(r, { max = 32767 }) {
    const bytes = r.bytes(r.varint())
    check(isUtf8(bytes), 'packet-value', 'a string that is not UTF-8')
    const text = bytes.toString()
    check(text.length <= max, 'packet-value', `a string of ${text.length} characters, more than ${max}`)
    return text
  },
  container(r, fields) {
    const values = {}
    r.scopes.push(values)
    for (const { name, type, anon } of fields) {
      const value = r.read(type)
      if (anon) Object.assign(values, value)
      else values[name] = value
    }
    return r.scopes.pop()
  },
  mapper(r, { type, mappings }) {
    const id = r.read(type)
    return mappings[id] ?? fail('unknown-id', `${id} is none of ${Object.values(mappings).slice(0, 3).join(', ')} ...`)
  },
  bitfield(r, fields) {
    let left = fields.reduce((sum, field) => sum + field.size, 0)
    const bits = BigInt(`0x${r.bytes(left / 8).toString('hex')}`)
    const take = ({ size, signed }) =>
      Number(BigInt[signed ? 'asIntN' : 'asUintN'](size, bits >> BigInt((left -= size))))
    return Object.fromEntries(fields.map((field) => [field.name, take(field)]))
  },
  bitflags(r, { type, flags }) {
    const bits = r.read(type)
    return Object.fromEntries(flags.map((flag, bit) => [flag, ((bits >> bit) & 1) === 1]))
  },
  entityMetadataLoop(r, { endVal, type }) {
    const entries = []
    while (r.buffer[r.offset] !== endVal) entries.push(r.read(type))
    r.skip(1)
    return entries
  },
  topBitSetTerminatedArray(r, { type }) {
    check(r.remaining > 0, 'equipment', 'an empty equipment list')
    const entries = []
    do entries.push(r.read(type))
    while (entries.at(-1).slot < 0)
    return entries.map((entry) => ({ ...entry, slot: entry.slot & 127 }))
  },
  registryEntryHolder(r, { baseName, otherwise, registry }) {
    const id = r.varint()
    return id === 0 ? { [otherwise.name]: r.read(otherwise.type) } : { [baseName]: r.registryId(registry, id - 1) }
  },
  registryEntryHolderSet(r, { base, otherwise, registry }) {
    const size = r.varint()
    if (size === 0) return { [base.name]: r.note('tag', r.read('identifier'), registry) }
    const length = r.count({ count: size - 1 })
    return { [otherwise.name]: Array.from({ length }, () => r.registryId(registry, r.varint())) }
  },
}

export function packetName(state, direction, payload) {
  const id = new Reader(payload).varint()
  return layoutOf(state, direction).names.get(id) ?? fail('packet-unknown', `no packet has id ${id} in ${state}`)
}

/** Long packets that are the same on most joins. Equal bytes share one result, which nobody may change. */
const REPEATED = new Set(['registry_data', 'tags'])
const REMEMBERED_LIMIT = 500
const remembered = new Map()

/** Decodes a whole payload. Text is plain objects and strings, other NBT is tags, 64-bit integers are bigints. */
export function readPacket(state, direction, payload) {
  const name = packetName(state, direction, payload)
  if (!REPEATED.has(name)) return decode(state, direction, name, payload)
  const key = `${state} ${direction} ${createHash('sha1').update(payload).digest('base64')}`
  if (remembered.size >= REMEMBERED_LIMIT) remembered.clear()
  if (!remembered.has(key)) remembered.set(key, decode(state, direction, name, payload))
  return remembered.get(key)
}

function decode(state, direction, name, payload) {
  const { types, bodies } = layoutOf(state, direction)
  const reader = new PacketReader(payload, types)
  reader.varint()
  const params = reader.read(bodies[name]) ?? {}
  check(reader.remaining === 0, 'packet-leftover', `${reader.remaining} bytes left over`)
  return { name, params, references: reader.references }
}
