import type { WorldEvent, WorldView } from '../../world/ports.ts'
import { begin, encode } from '../wire/codec.ts'
import { knownId } from '../wire/registries.ts'
import { visibleData } from './block-entities.ts'
import type { ChunkSender } from './chunk-sender.ts'
import { encodeLight } from './columns.ts'
import { encodeBlockCue, encodeEntityCue, encodeExplosion, encodeHurt, encodeParticles, encodeSound } from './cues.ts'
import { encodeAppearance, encodeEquipment, encodeMove } from './entities.ts'
import { encodeMetadata } from './metadata.ts'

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
    case 'blockCue':
      return event.cue === 'portalTravel' || chunks.has(event.pos.x >> 4, event.pos.z >> 4)
    case 'blockAction':
    case 'blockBroken':
    case 'lavaFizzed':
      return chunks.has(event.pos.x >> 4, event.pos.z >> 4)
    case 'sound':
    case 'particles':
    case 'explosion':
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
    case 'entityCue':
    case 'entityHurt':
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
      return [encodeBlockCue(event.kind, event.pos, event.block.id)]
    case 'lavaFizzed':
      return [encodeBlockCue(event.kind, event.pos, 0)]
    case 'blockCue':
      return [encodeBlockCue(event.cue, event.pos, event.data)]
    case 'particles':
      return [encodeParticles(event)]
    case 'explosion':
      return [encodeExplosion(event)]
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
      return [encodeEntityCue(event.id, event.slot)]
    case 'entityCue':
      return [encodeEntityCue(event.id, event.cue)]
    case 'entityHurt':
      return [encodeHurt(event)]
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
