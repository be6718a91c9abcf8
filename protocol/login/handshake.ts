import { GAME_VERSION, PROTOCOL_VERSION } from '../../data/index.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import { decode } from '../wire/codec.ts'
import { ProtocolError } from '../wire/reader.ts'
import { awaitLogin } from './login.ts'
import { answerLegacyPing, serveStatus } from './status.ts'

const STATUS = 1
const LOGIN = 2
const TRANSFER = 3

export function awaitHandshake(connection: Connection, frontEnd: FrontEnd): void {
  connection.intercept = (data) => answerLegacyPing(data, connection, frontEnd)
  connection.handler = (name, reader) => {
    if (name !== 'set_protocol') throw new ProtocolError(`${name} came out of turn`)
    const { protocolVersion, nextState } = decode('handshaking/set_protocol', reader)
    if (nextState === STATUS) return serveStatus(connection, frontEnd, protocolVersion)
    if (nextState !== LOGIN && nextState !== TRANSFER) throw new ProtocolError(`there is no intent ${nextState}`)
    connection.inbound = connection.outbound = 'login'
    connection.transferred = nextState === TRANSFER
    if (protocolVersion !== PROTOCOL_VERSION) connection.refuse('protocol-wrong-version', { version: GAME_VERSION })
    else awaitLogin(connection, frontEnd)
  }
}
