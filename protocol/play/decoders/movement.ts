import type { Intent } from '../../../survival/ports.ts'
import { decode } from '../../wire/codec.ts'
import { oneOf } from '../../wire/reader.ts'
import type { Pending } from '../inbox.ts'
import type { Session } from '../session.ts'
import { ABILITIES, GAME_MODES } from '../status-sync.ts'
import type { Decoder, Decoders } from './decoder.ts'

const LEAVE_BED = 0
const START_SPRINTING = 1
const STOP_SPRINTING = 2
const OPEN_INVENTORY = 5

export const within = (limit: number, value: number): number => Math.min(Math.max(value, -limit), limit)

/** A client's yaw keeps counting as it turns; this gives -180 to 180, and a pitch from -90 to 90. */
export function lookOf(yaw: number, pitch: number): { yaw: number; pitch: number } {
  return { yaw: Math.abs(yaw) <= 180 ? yaw : (((yaw % 360) + 540) % 360) - 180, pitch: within(90, pitch) }
}

/** Clamped as the game clamps them. */
const pointOf = (x: number, y: number, z: number) => ({ x: within(3e7, x), y: within(2e7, y), z: within(3e7, z) })

/** A move counts if no teleport was unconfirmed when it came, and none has been sent since. */
function unlessStale({ teleports, inbox }: Session, intent: Intent): Pending | undefined {
  const { confirmed } = teleports
  if (confirmed === teleports.sent && !inbox.crowded) return () => (confirmed === teleports.sent ? intent : undefined)
}

/** Read by hand: these are most of all packets. */
const move =
  (hasPosition: boolean, hasLook: boolean): Decoder =>
  (reader, session) => {
    const position = hasPosition ? pointOf(reader.f64(), reader.f64(), reader.f64()) : undefined
    const look = hasLook ? lookOf(reader.f32(), reader.f32()) : undefined
    const intent: Intent = { kind: 'move', position, look, onGround: (reader.u8() & 1) !== 0 }
    reader.end()
    return unlessStale(session, intent)
  }

export const MOVEMENT: Decoders = {
  position: move(true, false),
  position_look: move(true, true),
  look: move(false, true),
  flying: move(false, false),

  vehicle_move(reader, session) {
    const { x, y, z, yaw, pitch, onGround } = decode('play/vehicle_move', reader)
    return unlessStale(session, { kind: 'moveVehicle', pose: { ...pointOf(x, y, z), ...lookOf(yaw, pitch) }, onGround })
  },

  // A client that steers sends this every tick.
  steer_boat(reader, { inbox }) {
    const { leftPaddle: left, rightPaddle: right } = decode('play/steer_boat', reader)
    return inbox.crowded ? undefined : { kind: 'paddle', left, right }
  },

  teleport_confirm(reader, { teleports }) {
    const { teleportId } = decode('play/teleport_confirm', reader)
    if (teleportId > teleports.confirmed && teleportId <= teleports.sent) teleports.confirmed = teleportId
  },

  player_input(reader) {
    const { inputs } = decode('play/player_input', reader)
    const held = (bit: number) => (inputs & (1 << bit)) !== 0
    const directions = { forward: held(0), backward: held(1), left: held(2), right: held(3) }
    return { kind: 'keys', keys: { ...directions, jump: held(4), sneak: held(5), sprint: held(6) } }
  },

  entity_action(reader, { teleports, status }) {
    const { actionId } = decode('play/entity_action', reader)
    if (actionId === LEAVE_BED) return { kind: 'leaveBed' }
    if (actionId === OPEN_INVENTORY) return { kind: 'openVehicle' }
    const sprinting = actionId === START_SPRINTING
    if (!sprinting && actionId !== STOP_SPRINTING) return undefined
    const { confirmed } = teleports
    return () => {
      // The client's next player stands still, and does not say so.
      if (confirmed < teleports.arrival) return undefined
      status.attributes.sprinting = sprinting
      return { kind: 'sprint', sprinting }
    }
  },

  abilities(reader, { status }) {
    const flying = (decode('play/abilities', reader).flags & ABILITIES.flying) !== 0
    return () => {
      status.believed.flying = flying
      return { kind: 'fly', flying }
    }
  },

  change_gamemode: (reader) => ({
    kind: 'changeGameMode',
    mode: oneOf(GAME_MODES, decode('play/change_gamemode', reader).mode),
  }),
}
