import type { EntityTraits, EntityView, Equipment, EquipmentSlot, Point, WorldEvent } from '../../world/ports.ts'
import { encodeSeen } from '../items/stacks.ts'
import { begin, encode } from '../wire/codec.ts'
import { DIRECTIONS, knownId } from '../wire/registries.ts'
import { encodeMetadata } from './metadata.ts'

/** In the order of their ids. */
const EQUIPMENT_SLOTS: readonly EquipmentSlot[] = ['mainhand', 'offhand', 'feet', 'legs', 'chest', 'head']

/** Degrees as a signed byte, 256 to a turn. */
export const packAngle = (degrees: number): number => (Math.floor((degrees * 256) / 360) << 24) >> 24

/** A client places these by the block that they hang in. */
const HANGING = new Set(['item_frame', 'glow_item_frame', 'painting', 'leash_knot'])

function spawnPoint({ type, position }: EntityView, { origin }: EntityTraits): Point {
  if (!HANGING.has(type)) return position
  return origin ?? { x: Math.floor(position.x), y: Math.floor(position.y), z: Math.floor(position.z) }
}

/** The one number whose meaning depends on the type: a side, a block state or an owner. */
function spawnData(type: string, { facing, block, ownerId }: EntityTraits): number {
  const side = facing && DIRECTIONS.indexOf(facing)
  if (type === 'painting' && (side ?? 0) < 2) throw new Error('A painting that is not upright disconnects a client')
  return side ?? block?.id ?? ownerId ?? 0
}

/** Bundled, because a client discards a dropped item if it ticks before it knows the stack. */
export function encodeAppearance(entity: EntityView): Buffer[] {
  const { id, velocity } = entity
  const traits = entity.traits()
  const position = spawnPoint(entity, traits)
  const equipment = entity.equipment()
  const delimiter = begin('play/bundle_delimiter').finish()
  const spawn = encode('play/spawn_entity', {
    entityId: id,
    objectUUID: entity.uuid,
    type: knownId('entity_type', entity.type),
    x: position.x,
    y: position.y,
    z: position.z,
    velocity,
    pitch: packAngle(entity.pitch),
    yaw: packAngle(entity.yaw),
    headPitch: packAngle(entity.headYaw),
    objectData: spawnData(entity.type, traits),
  })
  const worn = EQUIPMENT_SLOTS.filter((slot) => equipment?.[slot])
  return [
    delimiter,
    spawn,
    ...encodeMetadata(id, entity.type, traits),
    ...encodeEquipment(id, equipment, worn),
    delimiter,
  ]
}

/** One packet, or none: a client refuses an empty list. */
export function encodeEquipment(id: number, equipment: Equipment | undefined, slots = EQUIPMENT_SLOTS): Buffer[] {
  if (!equipment || slots.length === 0) return []
  const writer = begin('play/entity_equipment').varint(id)
  for (const slot of slots) {
    const more = slot === slots.at(-1) ? 0 : 0x80
    writer.u8(EQUIPMENT_SLOTS.indexOf(slot) | more).bytes(encodeSeen(equipment[slot]))
  }
  return [writer.finish()]
}

/** In 4,096ths of a block. Both ends are rounded, as the client rounds them, so that errors do not add up. */
const delta = (from: number, to: number) => Math.round(to * 4096) - Math.round(from * 4096)

export function encodeMove({ entity, from, moved, turned, exact }: WorldEvent & { kind: 'entityMoved' }): Buffer[] {
  const { id, position, yaw, pitch, onGround } = entity
  const dx = delta(from.x, position.x)
  const dy = delta(from.y, position.y)
  const dz = delta(from.z, position.z)
  const packets: Buffer[] = []
  if (exact || Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz)) > 0x7fff) {
    const { x, y, z } = position
    const motion = { dx: entity.velocity.x, dy: entity.velocity.y, dz: entity.velocity.z }
    packets.push(encode('play/sync_entity_position', { entityId: id, x, y, z, ...motion, yaw, pitch, onGround }))
  } else {
    const writer = begin(!turned ? 'play/rel_entity_move' : moved ? 'play/entity_move_look' : 'play/entity_look', 16)
    writer.varint(id)
    if (moved || !turned) writer.i16(dx).i16(dy).i16(dz)
    if (turned) writer.u8(packAngle(yaw) & 0xff).u8(packAngle(pitch) & 0xff)
    packets.push(writer.bool(onGround).finish())
  }
  if (turned) {
    const head = begin('play/entity_head_rotation', 8).varint(id)
    packets.push(head.u8(packAngle(entity.headYaw) & 0xff).finish())
  }
  return packets
}
