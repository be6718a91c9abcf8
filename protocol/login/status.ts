/** The server list. */
import { GAME_VERSION, PROTOCOL_VERSION } from '../../data/index.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import { decode } from '../wire/codec.ts'
import { ProtocolError } from '../wire/reader.ts'

const MAX_RESPONSE_LENGTH = 32_767
const MAX_MOTD_LENGTH = 1024
const MAX_SAMPLE = 12

export function serveStatus(connection: Connection, frontEnd: FrontEnd, clientVersion: number): void {
  let answered = false
  connection.inbound = connection.outbound = 'status'
  connection.handler = (name, reader) => {
    if (name === 'ping') {
      connection.send('status/ping', decode('status/ping', reader))
      return connection.close()
    }
    reader.end()
    if (answered) throw new ProtocolError('the status was asked for twice')
    answered = true
    connection.send('status/server_info', { response: describe(connection, frontEnd, clientVersion) })
  }
}

function describe(connection: Connection, { host, options }: FrontEnd, clientVersion: number): string {
  const { motd, online, sample, icon } = host.status()
  // Monitoring tools send -1 or 0 for "any version".
  const mismatched = clientVersion > 0 && clientVersion !== PROTOCOL_VERSION
  const status = {
    version: { name: GAME_VERSION, protocol: PROTOCOL_VERSION },
    players: {
      max: options.maxPlayers,
      online,
      sample: sample.slice(0, MAX_SAMPLE).map(({ id, name }) => ({ id, name })),
    },
    description: {
      text: mismatched
        ? connection.message('protocol-pick-version', { version: GAME_VERSION })
        : motd.slice(0, MAX_MOTD_LENGTH),
    },
    enforcesSecureChat: false,
  }
  const full = JSON.stringify({ ...status, favicon: icon && `data:image/png;base64,${icon.toString('base64')}` })
  return full.length <= MAX_RESPONSE_LENGTH ? full : JSON.stringify(status)
}

/**
 * Answers the pings from before 1.7: `FE` (to 1.3), `FE 01` (1.4 and 1.5) and `FE 01 FA ...` (1.6). Anything else that
 * begins with `FE` is the length of a long modern handshake. Only tools still send these, so they get the usual motd.
 */
export function answerLegacyPing(data: Buffer, connection: Connection, { host, options }: FrontEnd): boolean {
  if (data[0] !== 0xfe || (data[1] ?? 0x01) !== 0x01 || (data[2] ?? 0xfa) !== 0xfa) return false
  const { motd, online } = host.status()
  const line = motd.slice(0, 200).replace(/[\0\n]/g, ' ')
  const answer =
    data.length === 1
      ? [line.replace(/§.?/g, ''), online, options.maxPlayers].join('§')
      : ['§1', 127, GAME_VERSION, line, online, options.maxPlayers].join('\0')
  const header = Buffer.of(0xff, answer.length >> 8, answer.length & 0xff)
  connection.close(Buffer.concat([header, Buffer.from(answer, 'utf16le').swap16()]))
  return true
}
