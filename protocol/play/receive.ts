import type { Reader } from '../wire/reader.ts'
import type { Decoder } from './decoders/decoder.ts'
import { ACTIONS } from './decoders/actions.ts'
import { BOOKS } from './decoders/books.ts'
import { CHAT } from './decoders/chat.ts'
import { HOUSEKEEPING } from './decoders/housekeeping.ts'
import { INVENTORY } from './decoders/inventory.ts'
import { MOVEMENT } from './decoders/movement.ts'
import type { Session } from './session.ts'

const DECODERS = new Map<string, Decoder>(
  Object.entries({ ...HOUSEKEEPING, ...MOVEMENT, ...ACTIONS, ...INVENTORY, ...BOOKS, ...CHAT }),
)

/** Turns a packet of the play state into a queued intent. A packet without a decoder is skipped unread. */
export function receive(session: Session, name: string, reader: Reader): void {
  const size = reader.remaining
  const pending = DECODERS.get(name)?.(reader, session)
  if (pending && !session.inbox.add(pending, size)) session.connection.refuse('protocol-too-many-packets')
}
