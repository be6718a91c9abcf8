import { isLiving, metadataField } from '../facts/metadata.ts'
import { STATUSES } from '../facts/statuses.ts'
import { itemOf } from '../items.ts'
import { plainText } from '../text.ts'
import { check, checkRange, fail } from '../violation.ts'
import { teleport } from './player.ts'
import { entryName } from './references.ts'

const EQUIPMENT_SLOTS = ['mainHand', 'offHand', 'feet', 'legs', 'chest', 'head', 'body', 'saddle']
const degrees = (angle) => (angle * 360) / 256

const newEntity = (id, uuid, type) => ({
  id,
  uuid,
  type,
  metadata: {},
  equipment: {},
  attributes: {},
  effects: {},
  statuses: [],
  hurts: [],
  yaw: 0,
  pitch: 0,
})

export const entityOf = (s, id) =>
  id === s.entityId ? s.self : (s.entities.get(id) ?? fail('entity-unknown', `there is no entity ${id}`))

export function livingEntity(s, id) {
  const entity = entityOf(s, id)
  check(isLiving(entity.type), 'entity-kind', `entity ${id} is a ${entity.type}, not a living thing`)
  return entity
}

function spawn(s, { entityId: id, objectUUID: uuid, type: typeId, x, y, z, yaw, pitch, headPitch, ...rest }) {
  const type = entryName(s, 'entity_type', typeId)
  check(id !== 0, 'entity-id', `a ${type} with entity id 0`)
  const twin = [s.self, ...s.entities.values()].find((other) => other.id === id || other.uuid === uuid)
  check(!twin, 'entity-id', `a ${type} with the id or UUID of ${twin?.type} ${twin?.id}`)
  check(type !== 'player' || s.players.has(uuid), 'player-unknown', `player ${uuid} is not in the player list`)
  if (type === 'falling_block') entryName(s, 'block_state', rest.objectData)
  const entity = { ...newEntity(id, uuid, type), headYaw: degrees(headPitch), velocity: rest.velocity }
  Object.assign(entity, { data: rest.objectData, name: s.players.get(uuid)?.name })
  teleport(entity, { x, y, z, yaw: degrees(yaw), pitch: degrees(pitch) })
  s.entities.set(id, entity)
  s.forgotten.delete(id)
  if (type === 'item')
    s.afterRoundTrip(() => check(!s.entities.has(id) || 'item' in entity.metadata, 'entity-invisible', `item ${id}`))
}

function move(s, { entityId, dX, dY, dZ, yaw, pitch }) {
  const entity = entityOf(s, entityId)
  const step = (from, delta) => (delta ? (Math.round(from * 4096) + delta) / 4096 : from)
  const { x, y, z } = entity.position ?? s.position
  entity.position = { x: step(x, dX), y: step(y, dY), z: step(z, dZ) }
  if (yaw !== undefined) Object.assign(entity, { yaw: degrees(yaw), pitch: degrees(pitch) })
}

function readable(s, type, value) {
  if (type === 'item_stack') return itemOf(value)
  if (type === 'optional_component') return value === undefined ? undefined : plainText(value)
  if (type === 'painting_variant') return value.data ?? entryName(s, type, value.variantId)
  return type.endsWith('_variant') ? entryName(s, type, value) : value
}

/** A body that has fallen stays down, which nobody notices if it goes within a few ticks. */
function expectRemoval(s, entity, roundTrips = 5) {
  if (s.entities.get(entity.id) !== entity) return
  check(roundTrips > 0, 'revived', `${entity.type} ${entity.id} has health again`)
  s.afterRoundTrip(() => expectRemoval(s, entity, roundTrips - 1))
}

function setMetadata(s, { entityId, metadata }) {
  const entity = entityOf(s, entityId)
  for (const { key, type, value } of metadata) {
    const field = metadataField(entity.type, key)
    check(field, 'metadata-index', `a ${entity.type} has no metadata index ${key}`)
    check(
      field.type === type,
      'metadata-type',
      `${entity.type} ${field.name} (${key}) is a ${field.type}, not a ${type}`,
    )
    if (type === 'pose') checkRange(value, 0, 17, 'the pose')
    if (field.name === 'health' && entity.metadata.health <= 0 && value > 0) expectRemoval(s, entity)
    entity.metadata[field.name] = readable(s, type, value)
  }
}

function attributeValue({ value, modifiers }) {
  const amounts = (operation) => modifiers.filter((m) => m.operation === operation).map((m) => m.amount)
  const sum = (operation) => amounts(operation).reduce((total, amount) => total + amount, 0)
  for (const { operation } of modifiers) checkRange(operation, 0, 2, "a modifier's operation")
  return amounts(2).reduce((total, amount) => total * (1 + amount), (value + sum(0)) * (1 + sum(1)))
}

function playStatus(s, { entityId, entityStatus }) {
  const { type, statuses } = entityOf(s, entityId)
  const [name, suits] = STATUSES.get(entityStatus) ?? []
  check(suits?.(type), 'entity-status', `status ${entityStatus} for a ${type}`)
  statuses.push(name)
}

/** The causes' ids are one higher than their own, and the client may lack them. */
function hurt(s, { entityId, sourceTypeId, sourceCauseId, sourceDirectId }) {
  const [attackerId, directId] = [sourceCauseId, sourceDirectId].map((id) => (id === 0 ? undefined : id - 1))
  livingEntity(s, entityId).hurts.push({ type: entryName(s, 'damage_type', sourceTypeId), attackerId, directId })
}

const exists = (s, { entityId }) => entityOf(s, entityId)
const jump = (s, params) => teleport(entityOf(s, params.entityId), params)

export const entities = {
  rules: {
    'entity-id': 'entity id 0, or an id or UUID that is in use',
    'entity-unknown': 'a packet about an entity that the client does not have',
    'entity-kind': 'a packet for living things about another kind of entity',
    'entity-invisible': 'a dropped item that is never told its stack',
    'entity-status': 'a status that the entity does not act on',
    'metadata-index': 'a metadata index that the entity does not have',
    'metadata-type': 'metadata of the wrong type for its index',
    equipment: 'an empty equipment list or an unknown slot',
  },
  state: () => ({ entities: new Map(), forgotten: new Set() }),
  enter(s, { newLevel }) {
    s.self = newEntity(s.entityId, s.uuid, 'player')
    if (!newLevel) return
    s.forgotten = new Set(s.entities.keys())
    s.entities.clear()
  },
  play: {
    spawn_entity: spawn,
    entity_destroy(s, { entityIds }) {
      for (const id of entityIds)
        check(s.entities.delete(id) || s.forgotten.delete(id), 'entity-unknown', `there is no entity ${id} to remove`)
    },
    rel_entity_move: move,
    entity_move_look: move,
    entity_look: move,
    sync_entity_position: jump,
    entity_teleport: jump,
    entity_head_rotation(s, { entityId, headYaw }) {
      entityOf(s, entityId).headYaw = degrees(headYaw)
    },
    entity_velocity(s, { entityId, velocity }) {
      entityOf(s, entityId).velocity = velocity
    },
    entity_metadata: setMetadata,
    entity_equipment(s, { entityId, equipments }) {
      const { equipment } = livingEntity(s, entityId)
      for (const { slot, item } of equipments)
        equipment[EQUIPMENT_SLOTS[slot] ?? fail('equipment', `there is no slot ${slot}`)] = itemOf(item)
    },
    entity_update_attributes(s, { entityId, properties }) {
      const { attributes } = livingEntity(s, entityId)
      for (const property of properties) attributes[entryName(s, 'attribute', property.key)] = attributeValue(property)
    },
    entity_status: playStatus,
    hurt_animation: exists,
    damage_event: hurt,
    animation(s, { entityId, animation }) {
      check([0, 2, 3, 4, 5].includes(animation), 'unknown-id', `there is no animation ${animation}`)
      const { type } = animation < 4 ? livingEntity(s, entityId) : entityOf(s, entityId)
      check(animation !== 2 || type === 'player', 'entity-kind', `a ${type} cannot leave a bed`)
    },
    collect(s, { collectedEntityId, collectorEntityId, pickupItemCount }) {
      entityOf(s, collectedEntityId)
      livingEntity(s, collectorEntityId)
      checkRange(pickupItemCount, 1, 99, 'the number of items picked up')
    },
  },
}
