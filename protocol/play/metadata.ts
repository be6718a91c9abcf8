import type { EntityTraits } from '../../world/ports.ts'
import { encodeSeen } from '../items/stacks.ts'
import { begin } from '../wire/codec.ts'
import { Writer } from '../wire/writer.ts'

export const METADATA_TYPES = { byte: 0, int: 1, item_stack: 7, block_pos: 10, pose: 20, humanoid_arm: 42 }

const POSES = { standing: 0, swimming: 3, crouching: 5 }

interface Field {
  readonly index: number
  readonly type: keyof typeof METADATA_TYPES
  /** The entity types that have it; all of them if absent. A field of the wrong type disconnects a client. */
  readonly of?: readonly string[]
  /** Undefined if the entity lacks the trait. */
  encode(traits: EntityTraits): Uint8Array | undefined
}

const byte = (value: number | undefined) => (value === undefined ? undefined : Uint8Array.of(value))

function sharedFlags({ sneaking, sprinting, invisible, pose }: EntityTraits): number | undefined {
  if ((sneaking ?? sprinting ?? invisible) === undefined) return undefined
  return (sneaking ? 0x02 : 0) | (sprinting ? 0x08 : 0) | (pose === 'swimming' ? 0x10 : 0) | (invisible ? 0x20 : 0)
}

export const METADATA_FIELDS: readonly Field[] = [
  { index: 0, type: 'byte', encode: (traits) => byte(sharedFlags(traits)) },
  { index: 6, type: 'pose', encode: ({ pose }) => byte(pose && POSES[pose]) },
  { index: 8, type: 'item_stack', of: ['item'], encode: ({ item }) => item && encodeSeen(item) },
  {
    index: 8,
    type: 'block_pos',
    of: ['falling_block'],
    encode: ({ origin }) => origin && new Writer().position(origin).finish(),
  },
  {
    index: 8,
    type: 'int',
    of: ['experience_orb'],
    encode: ({ experience }) => (experience === undefined ? undefined : new Writer(5).varint(experience).finish()),
  },
  {
    index: 15,
    type: 'humanoid_arm',
    of: ['player'],
    encode: ({ leftHanded }) => (leftHanded === undefined ? undefined : byte(leftHanded ? 0 : 1)),
  },
  { index: 16, type: 'byte', of: ['player'], encode: ({ skinParts }) => byte(skinParts) },
]

/** One packet, or none if there is nothing to say. */
export function encodeMetadata(id: number, type: string, traits: EntityTraits): Buffer[] {
  const writer = begin('play/entity_metadata').varint(id)
  const empty = writer.length
  for (const field of METADATA_FIELDS) {
    const value = (field.of?.includes(type) ?? true) ? field.encode(traits) : undefined
    if (value) writer.u8(field.index).varint(METADATA_TYPES[field.type]).bytes(value)
  }
  return writer.length > empty ? [writer.u8(0xff).finish()] : []
}
