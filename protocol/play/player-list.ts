import type { ListedPlayer } from '../../survival/ports.ts'
import { begin } from '../wire/codec.ts'
import { GAME_MODES } from './status-sync.ts'

const ACTIONS = { add: 0x01, gameMode: 0x04, listed: 0x08, latency: 0x10, order: 0x40, hat: 0x80 }
/** minecraft-data has the last two the wrong way round; with both set, clients built on it read the packet too. */
const UPDATE = ACTIONS.gameMode | ACTIONS.latency | ACTIONS.order | ACTIONS.hat
const ADD = UPDATE | ACTIONS.add | ACTIONS.listed

/** Keeps a packet within a frame even if every profile is as large as the session server may make it. */
const PLAYERS_PER_PACKET = 60

export function encodePlayerList(change: 'add' | 'update', players: readonly ListedPlayer[]): Buffer[] {
  const adding = change === 'add'
  const packets: Buffer[] = []
  for (let start = 0; start < players.length; start += PLAYERS_PER_PACKET) {
    const some = players.slice(start, start + PLAYERS_PER_PACKET)
    const writer = begin('play/player_info')
    writer.u8(adding ? ADD : UPDATE).varint(some.length)
    for (const { profile, gameMode, latency, showHat } of some) {
      writer.uuid(profile.id)
      if (adding) {
        writer.string(profile.name).varint(profile.properties.length)
        for (const { name, value, signature } of profile.properties) {
          writer.string(name).string(value)
          writer.bool(signature !== undefined)
          if (signature !== undefined) writer.string(signature)
        }
      }
      writer.varint(GAME_MODES.indexOf(gameMode))
      if (adding) writer.bool(true)
      writer.varint(Math.round(latency)).varint(0).bool(showHat)
    }
    packets.push(writer.finish())
  }
  return packets
}
