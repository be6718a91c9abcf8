import type { State } from '../wire/layouts.ts'
import { ProtocolError, Reader } from '../wire/reader.ts'
import { Writer } from '../wire/writer.ts'

export type Sender = 'client' | 'server'

const LEFT_OUT = new Set([
  'encryption_begin',
  'login_plugin_response',
  'cookie_response',
  'store_cookie',
  'transfer',
  'chat_session_update',
])
const SIGNATURE_BYTES = 256
const ADD_PLAYER = 0x01

/** Copies the start of a packet without its secrets. What it leaves unread is copied as it is. */
type Rewrite = (from: Reader, to: Writer) => void

const copyProfile: Rewrite = (from, to) => {
  to.bytes(from.bytes(16)).string(from.string())
  const properties = from.varint()
  to.varint(properties)
  for (let i = 0; i < properties; i++) {
    to.string(from.string()).string(from.string()).bool(false)
    if (from.bool()) from.string()
  }
}

const REWRITES = new Map<string, Rewrite>(
  Object.entries({
    'client handshaking set_protocol'(from, to) {
      to.varint(from.varint()).string('localhost').i16(25565)
      from.string()
      from.i16()
    },
    'client play chat_message'(from, to) {
      to.string(from.string()).i64(from.i64()).i64(from.i64()).bool(false)
      if (from.bool()) from.bytes(SIGNATURE_BYTES)
    },
    'client play chat_command_signed'(from, to) {
      to.string(from.string()).i64(from.i64()).i64(from.i64()).varint(0)
      for (let signatures = from.varint(); signatures > 0; signatures--) {
        from.string()
        from.bytes(SIGNATURE_BYTES)
      }
    },
    'server login success': copyProfile,
    'server play player_info'(from, to) {
      const actions = from.u8()
      const players = from.varint()
      to.u8(actions).varint(players)
      if (!(actions & ADD_PLAYER)) return
      for (let i = 0; i < players; i++) {
        copyProfile(from, to)
        // Each other action that we send is one VarInt or boolean.
        for (let others = actions >> 1; others > 0; others >>= 1) if (others & 1) to.varint(from.varint())
      }
    },
  } satisfies Record<string, Rewrite>),
)

/** A packet's fields as they may be shared with others, still well-formed; undefined if none of it may be. */
export function withoutSecrets(sender: Sender, state: State, name: string, fields: Buffer): Buffer | undefined {
  if (LEFT_OUT.has(name)) return undefined
  const from = new Reader(fields)
  try {
    // Mods put anything at all on their own channels.
    if (name === 'custom_payload') return from.string() === 'minecraft:brand' ? fields : undefined
    const rewrite = REWRITES.get(`${sender} ${state} ${name}`)
    if (!rewrite) return fields
    const to = new Writer()
    rewrite(from, to)
    return to.bytes(from.rest()).finish()
  } catch (error) {
    if (error instanceof ProtocolError) return undefined
    throw error
  }
}
