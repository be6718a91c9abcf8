import type { Hand, Intent } from '../../../survival/ports.ts'
import type { BlockPos } from '../../../world/ports.ts'
import { decode } from '../../wire/codec.ts'
import { atMost, oneOf, ProtocolError } from '../../wire/reader.ts'
import { DIRECTIONS } from '../../wire/registries.ts'
import { NOT_CHAT } from '../../wire/text.ts'
import { MAX_SIGN_LINE } from '../block-entities.ts'
import type { Pending } from '../inbox.ts'
import type { Session } from '../session.ts'
import type { Decoders } from './decoder.ts'
import { lookOf, within } from './movement.ts'

const HANDS: readonly Hand[] = ['mainhand', 'offhand']
const DIG_ACTIONS = ['start', 'cancel', 'finish', 'dropStack', 'dropOne', 'release', 'swapHands', 'stab'] as const
const CLIENT_COMMANDS = ['respawn', 'statistics', 'gameRules'] as const
/** Blocks from an entity's position. */
const MAX_HIT_OFFSET = 16
const FORMATTING = new RegExp(`§[0-9a-fk-or]|${NOT_CHAT.source}`, 'gi')

const blockPos = ({ x, y, z }: BlockPos): BlockPos => ({ x, y, z })

/**
 * An intent that is passed over if it was meant for a world that the player has since left. Either way, its sequence
 * number is acknowledged, and what the client may have predicted for that hand is checked.
 */
function inWorld(
  session: Session,
  intent: Intent,
  { sequence, hand }: { sequence?: number; hand?: Hand } = {},
): Pending {
  if (sequence !== undefined && sequence < 0) throw new ProtocolError('a sequence number is negative')
  const { confirmed } = session.teleports
  return () => {
    session.sequence = Math.max(session.sequence, sequence ?? -1)
    if (hand) session.windows.usedHand(hand, session.status.believed.heldSlot ?? 0)
    return confirmed >= session.teleports.arrival ? intent : undefined
  }
}

export const ACTIONS: Decoders = {
  block_dig(reader, session) {
    const { status, location, sequence } = decode('play/block_dig', reader)
    const action = oneOf(DIG_ACTIONS, status)
    switch (action) {
      case 'start':
      case 'cancel':
      case 'finish':
        return inWorld(session, { kind: 'dig', stage: action, pos: blockPos(location) }, { sequence })
      case 'dropStack':
      case 'dropOne':
        return inWorld(session, { kind: 'dropHeld', all: action === 'dropStack' }, { hand: 'mainhand' })
      case 'swapHands':
        return { kind: 'swapHands' }
      case 'release':
        return inWorld(session, { kind: 'releaseItem' }, { sequence })
      case 'stab':
        return undefined
    }
  },

  block_place(reader, session) {
    const packet = decode('play/block_place', reader)
    const hand = oneOf(HANDS, packet.hand)
    // A shape may reach half a block beyond its cell.
    const near = (offset: number) => (Math.abs(offset - 0.5) <= 1 ? offset : 0.5 + within(1, offset - 0.5))
    const cursor = { x: near(packet.cursorX), y: near(packet.cursorY), z: near(packet.cursorZ) }
    const face = oneOf(DIRECTIONS, packet.direction)
    const intent: Intent = { kind: 'useOn', hand, pos: blockPos(packet.location), face, cursor }
    return inWorld(session, intent, { sequence: packet.sequence, hand })
  },

  use_item(reader, session) {
    const { sequence, rotation, ...packet } = decode('play/use_item', reader)
    const hand = oneOf(HANDS, packet.hand)
    return inWorld(session, { kind: 'useItem', hand, ...lookOf(rotation.x, rotation.y) }, { sequence, hand })
  },

  arm_animation: (reader) => ({ kind: 'swing', hand: oneOf(HANDS, decode('play/arm_animation', reader).hand) }),

  attack: (reader, session) => inWorld(session, { kind: 'attack', entityId: decode('play/attack', reader).entityId }),

  use_entity(reader, session) {
    const { target: entityId, location, ...packet } = decode('play/use_entity', reader)
    const hand = oneOf(HANDS, packet.hand)
    const near = (offset: number) => within(MAX_HIT_OFFSET, offset)
    const at = { x: near(location.x), y: near(location.y), z: near(location.z) }
    return inWorld(session, { kind: 'useEntity', entityId, hand, at }, { hand })
  },

  client_command(reader) {
    const command = oneOf(CLIENT_COMMANDS, decode('play/client_command', reader).actionId)
    return command === 'respawn' ? { kind: 'respawn' } : undefined
  },

  pick_item_from_block: (reader, session) =>
    inWorld(session, { kind: 'pickBlock', pos: blockPos(decode('play/pick_item_from_block', reader).position) }),

  update_sign(reader, session) {
    const { location, isFrontText, text1, text2, text3, text4 } = decode('play/update_sign', reader)
    const lines = [text1, text2, text3, text4].map((line) => atMost(MAX_SIGN_LINE, line).replace(FORMATTING, ''))
    return inWorld(session, { kind: 'editSign', pos: blockPos(location), front: isFrontText, lines })
  },
}
