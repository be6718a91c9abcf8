/** The player as a passenger. A client never gets off by itself: Shift is only reported. */
import { game } from '../facts/game.ts'
import { plus } from '../play/geometry.ts'
import { check } from '../violation.ts'
import { entityOf } from './entities.ts'

/** A player is attached this far above their feet, and by default to the top of the vehicle. */
const HIPS = 0.6

const isBoat = ({ type }) => /_(boat|raft)$/.test(type)

function mount(s, vehicle) {
  const hinted = (s.dismountHint = {})
  s.vehicle = vehicle
  s.position = plus(vehicle.position, { x: 0, y: game().entitiesByName[vehicle.type].height - HIPS, z: 0 })
  // In a boat the hint is true.
  if (isBoat(vehicle)) return
  s.afterRoundTrip(() => check(s.dismountHint !== hinted, 'dismount-hint', `on a ${vehicle.type}`))
}

export const riding = {
  rules: {
    passenger: 'a vehicle that takes no rider, or a teleport of a passenger, which the client ignores',
    'vehicle-move': 'a correction for a player who steers no boat, which the client ignores',
    'dismount-hint': 'a mount whose "Press Shift to dismount" is not overwritten by an action bar after it',
  },
  enter(s) {
    s.vehicle = s.dismountHint = undefined
  },
  play: {
    set_passengers(s, { entityId, passengers }) {
      const vehicle = entityOf(s, entityId)
      const riders = passengers.map((id) => entityOf(s, id))
      check(
        vehicle.type !== 'marker' && !riders.includes(vehicle),
        'passenger',
        `${riders.length} on a ${vehicle.type}`,
      )
      vehicle.passengers = riders
      if (!riders.includes(s.self)) s.vehicle = s.vehicle === vehicle ? undefined : s.vehicle
      else if (s.vehicle !== vehicle) mount(s, vehicle)
    },
    vehicle_move(s, { x, y, z, yaw }) {
      const { vehicle } = s
      check(vehicle && isBoat(vehicle) && vehicle.passengers[0] === s.self, 'vehicle-move', `on a ${vehicle?.type}`)
      Object.assign(vehicle, { position: { x, y, z }, yaw, corrections: (vehicle.corrections ?? 0) + 1 })
    },
    position: (s) => check(!s.vehicle, 'passenger', `a teleport while on a ${s.vehicle?.type}`),
    entity_destroy(s, { entityIds }) {
      if (entityIds.includes(s.vehicle?.id)) s.vehicle = undefined
    },
    system_chat(s, { isActionBar }) {
      if (isActionBar) s.dismountHint = undefined
    },
    action_bar(s) {
      s.dismountHint = undefined
    },
  },
}
