import type { Reader } from '../../wire/reader.ts'
import type { Pending } from '../inbox.ts'
import type { Session } from '../session.ts'

/** Runs when a packet arrives. It checks shape and range, throwing a ProtocolError, and returns what to queue. */
export type Decoder = (reader: Reader, session: Session) => Pending | void

/** By packet name. */
export type Decoders = Readonly<Record<string, Decoder>>
