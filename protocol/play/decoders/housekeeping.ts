import { takePreferences } from '../../preferences.ts'
import { decode } from '../../wire/codec.ts'
import type { Decoders } from './decoder.ts'

export const HOUSEKEEPING: Decoders = {
  tick_end: (reader) => reader.end(),

  keep_alive: (reader, { connection }) => connection.keepAlive.answered(decode('play/keep_alive', reader).keepAliveId),

  // Read by hand, because an honest client's rate can be infinite.
  chunk_batch_received(reader, { chunks }) {
    const rate = reader.bytes(4).readFloatBE()
    reader.end()
    chunks.batchReceived(rate)
  },

  ping_request(reader, { pings }) {
    const { id } = decode('play/ping_request', reader)
    return () => void pings.push(id)
  },

  pong(reader, { recipes, pacer }) {
    const { id } = decode('play/pong', reader)
    recipes.answered(id)
    pacer.answered(id)
  },

  settings(reader, session) {
    session.preferences = takePreferences(session.connection, decode('play/settings', reader))
    return () => {
      session.chunks.setViewDistance(session.preferences.viewDistance)
      return { kind: 'options' }
    }
  },

  player_loaded(reader) {
    reader.end()
    return { kind: 'loaded' }
  },
}
