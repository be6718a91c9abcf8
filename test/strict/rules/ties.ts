/** What ties an entity to a block or to another entity: the spawn packet's data, leads and fishing lines. */
import { hasField } from '../facts/metadata.ts'
import { check } from '../violation.ts'
import { entityOf } from './entities.ts'

const SIDES = ['down', 'up', 'north', 'south', 'west', 'east']
const HANGING = /item_frame$|^painting$/

const find = (s, id) => (id === s.entityId ? s.self : s.entities.get(id))

function face(entity, side) {
  const lowest = entity.type === 'painting' ? 2 : 0
  check(side >= lowest && side < SIDES.length, 'spawn-data', `a ${entity.type} that faces side ${side}`)
  entity.facing = SIDES[side]
}

function spawned(s, { entityId, objectData }) {
  const entity = s.entities.get(entityId)
  if (HANGING.test(entity.type)) {
    const place = Object.values(entity.position)
    check(place.every(Number.isInteger), 'spawn-data', `a ${entity.type} at ${place}, which is not a block`)
    face(entity, objectData)
  }
  if (entity.type !== 'fishing_bobber') return
  check(find(s, objectData)?.type === 'player', 'spawn-data', `a bobber whose owner ${objectData} is no known player`)
}

/** A lead keeps the very entity that it was tied to, even when another with the same id has taken its place. */
function checkLeads(s) {
  for (const { id, holder } of s.entities.values())
    check(!holder || holder === find(s, holder.id), 'lead', `the lead of ${id} ends at ${holder?.id}, who has gone`)
}

export const ties = {
  rules: {
    'spawn-data': 'a frame or painting with no block or side to hang on, or a bobber without its player',
    lead: 'a lead on what cannot have one, or one that is left tied to an entity that has gone',
  },
  tickEnd: checkLeads,
  play: {
    spawn_entity: spawned,
    entity_metadata(s, { entityId, metadata }) {
      const entity = entityOf(s, entityId)
      const side = metadata.find(({ type }) => type === 'direction')
      if (side && HANGING.test(entity.type)) face(entity, side.value)
    },
    attach_entity(s, { entityId, vehicleId }) {
      const entity = entityOf(s, entityId)
      check(hasField(entity.type, 'mob_flags') || /_(boat|raft)$/.test(entity.type), 'lead', `one on a ${entity.type}`)
      entity.holder = vehicleId === 0 ? undefined : entityOf(s, vehicleId)
    },
  },
}
