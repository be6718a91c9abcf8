/** The part of the conversation in which the player sits down and gets up, and the ways to get it wrong. */
import { game } from '../facts/game.ts'
import { add, before, drop, patch } from './bends.ts'
import { IDS, spawn } from './creatures.ts'

const CHAIR = 20
const BOAT = 920
const seat = (...passengers) => ['set_passengers', { entityId: CHAIR, passengers }]
const NOWHERE = { x: 0, y: 65, z: 0, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {} }
const isChair = (p) => p.entityId === CHAIR

const AT = { x: 0.5, y: 65.6, z: 0.5 }
const board = (...passengers) => ['set_passengers', { entityId: BOAT, passengers }]
const CORRECTION = ['vehicle_move', { ...AT, yaw: 0, pitch: 0 }]

export function riding() {
  const [name, chair] = spawn(CHAIR, 'item_display')
  const [, boat] = spawn(BOAT, 'oak_boat')
  const rowing = [[name, { ...boat, ...AT }], board(IDS.self), CORRECTION, board()]
  return [[name, { ...chair, ...AT }], seat(IDS.self), seat(), ...rowing]
}

export const RIDING_MUTATIONS = [
  ['entity-unknown', 'a vehicle', drop('spawn_entity', isChair)],
  ['entity-unknown', 'a rider', patch('set_passengers', { passengers: [99] })],
  ['passenger', 'on a marker', patch('spawn_entity', { type: game().entitiesByName.marker.id }, isChair)],
  ['passenger', 'teleported', before('action_bar', seat(IDS.self), ['position', { teleportId: 9, ...NOWHERE }])],
  ['vehicle-move', 'on foot', add(CORRECTION)],
  ['dismount-hint', 'the action bar came first', add(seat(IDS.self))],
]
