import { randomInt } from 'node:crypto'
import { fullId, registryId } from '../../data/index.ts'
import type { EquipmentSlot, SoundCategory, WorldEvent, WorldView } from '../../world/ports.ts'
import { begin, encode } from '../wire/codec.ts'
import { knownId } from '../wire/registries.ts'
import { IDENTIFIER, Writer } from '../wire/writer.ts'
import { visibleData } from './block-entities.ts'
import type { ChunkSender } from './chunk-sender.ts'
import { encodeLight } from './columns.ts'
import { encodeAppearance, encodeEquipment, encodeMove } from './entities.ts'
import { encodeMetadata } from './metadata.ts'

const LAVA_FIZZ = 1501
const BLOCK_BROKEN = 2001
const BREAK_STATUS: Record<EquipmentSlot, number> = {
  mainhand: 47,
  offhand: 48,
  head: 49,
  chest: 50,
  legs: 51,
  feet: 52,
}
const CATEGORIES: Record<SoundCategory, number> = { master: 0, block: 4, hostile: 5, neutral: 6, player: 7, ambient: 8 }

/** Whether a client is told. It is not about columns that it lacks, nor about what it has already shown by itself. */
export function concerns(event: WorldEvent, chunks: ChunkSender, ownId: number): boolean {
  switch (event.kind) {
    case 'blocks':
      return chunks.has(event.section.x, event.section.z)
    case 'blockEntity':
      return chunks.has(event.entity.pos.x >> 4, event.entity.pos.z >> 4)
    case 'light':
      return chunks.has(event.chunkX, event.chunkZ) && !chunks.hasAllNeighbours(event.chunkX, event.chunkZ)
    case 'cracks':
      return event.diggerId !== ownId && chunks.has(event.pos.x >> 4, event.pos.z >> 4)
    case 'blockAction':
    case 'blockBroken':
    case 'lavaFizzed':
      return chunks.has(event.pos.x >> 4, event.pos.z >> 4)
    case 'sound':
      return chunks.has(Math.floor(event.at.x) >> 4, Math.floor(event.at.z) >> 4)
    case 'entityAppeared':
    case 'entityMoved':
    case 'entityEquipment':
      return event.entity.id !== ownId
    case 'entityGone':
    case 'armSwung':
      return event.id !== ownId
    case 'entityVelocity':
    case 'entityTraits':
    case 'equipmentBroke':
    case 'itemCollected':
      return true
  }
}

export function encodeEvent(event: WorldEvent, world: WorldView): Buffer[] {
  switch (event.kind) {
    case 'blocks':
      return [encodeBlocks(event)]
    case 'blockEntity': {
      const { pos: location, type } = event.entity
      const nbtData = visibleData(event.entity)
      if (!nbtData) return []
      return [encode('play/tile_entity_data', { location, action: knownId('block_entity_type', type), nbtData })]
    }
    case 'light':
      return [encodeLight(world, event.chunkX, event.chunkZ)]
    case 'blockAction': {
      const { pos: location, action, value, block } = event
      return [
        encode('play/block_action', { location, byte1: action, byte2: Math.min(value, 255), blockId: block.type.id }),
      ]
    }
    case 'cracks': {
      const { diggerId: entityId, pos: location, stage: destroyStage } = event
      return [encode('play/block_break_animation', { entityId, location, destroyStage })]
    }
    case 'blockBroken':
      return [
        encode('play/world_event', {
          effectId: BLOCK_BROKEN,
          location: event.pos,
          data: event.block.id,
          global: false,
        }),
      ]
    case 'lavaFizzed':
      return [encode('play/world_event', { effectId: LAVA_FIZZ, location: event.pos, data: 0, global: false })]
    case 'sound':
      return [encodeSound(event)]
    case 'entityAppeared':
      return encodeAppearance(event.entity)
    case 'entityGone':
      return [encode('play/entity_destroy', { entityIds: [event.id] })]
    case 'entityMoved':
      return encodeMove(event)
    case 'entityVelocity':
      return [encode('play/entity_velocity', { entityId: event.entity.id, velocity: event.entity.velocity })]
    case 'entityTraits':
      return encodeMetadata(event.entity.id, event.entity.type, event.entity.traits())
    case 'entityEquipment':
      return encodeEquipment(event.entity.id, event.entity.equipment())
    case 'armSwung':
      return [encode('play/animation', { entityId: event.id, animation: event.hand === 'mainhand' ? 0 : 3 })]
    case 'equipmentBroke':
      return [encode('play/entity_status', { entityId: event.id, entityStatus: BREAK_STATUS[event.slot] })]
    case 'itemCollected': {
      const { id: collectedEntityId, collectorId: collectorEntityId, count: pickupItemCount } = event
      return [encode('play/collect', { collectedEntityId, collectorEntityId, pickupItemCount })]
    }
  }
}

function encodeBlocks({ section, cells, states }: WorldEvent & { kind: 'blocks' }): Buffer {
  const { x, y, z } = section
  if (cells.length === 1) {
    const cell = cells[0]!
    const location = { x: x * 16 + (cell & 15), y: y * 16 + (cell >> 8), z: z * 16 + ((cell >> 4) & 15) }
    return encode('play/block_change', { location, type: states[0]! })
  }
  const writer = begin('play/multi_block_change', 16 + cells.length * 4)
  writer.i32((x << 10) | ((z >> 12) & 0x3ff)).i32((z << 20) | (y & 0xfffff))
  writer.varint(cells.length)
  // Here the cell is x, z, y from the highest bits down.
  cells.forEach((cell, i) => writer.varlong((states[i]! << 12) | ((cell & 15) << 8) | (cell & 0xf0) | (cell >> 8)))
  return writer.finish()
}

/** A sound that the game does not have goes by name: a resource pack may define it. */
function encodeSound({ sound, category, at, volume, pitch }: WorldEvent & { kind: 'sound' }): Buffer {
  const id = registryId('sound_event', sound)
  if (id === undefined && !IDENTIFIER.test(sound)) throw new Error(`${sound} is not the id of a sound`)
  const holder =
    id === undefined ? new Writer().varint(0).string(fullId(sound)).bool(false) : new Writer().varint(id + 1)
  return encode('play/sound_effect', {
    sound: holder.finish(),
    soundCategory: CATEGORIES[category],
    x: Math.trunc(at.x * 8),
    y: Math.trunc(at.y * 8),
    z: Math.trunc(at.z * 8),
    volume,
    pitch,
    seed: BigInt(randomInt(2 ** 32)),
  })
}
