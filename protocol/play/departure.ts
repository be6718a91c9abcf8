/** The two ways to another server: the game's own transfer, and a word to the proxy. */
import type { Transfer } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { MAX_TICKET_BYTES, TICKET_COOKIE } from '../login/ticket.ts'
import { Writer } from '../wire/writer.ts'

/** Velocity's own rule is looser, but in ASCII Java's `writeUTF` is a length and the bytes. */
const SERVER_NAME = /^[ -~]{1,255}$/

/** A client takes both packets at any time after configuration, even before it has a world. */
export function sendTransfer(connection: Connection, { host, port, ticket }: Transfer): void {
  const value = Buffer.from(ticket)
  if (value.length > MAX_TICKET_BYTES) throw new Error(`A ticket has ${value.length} bytes, over ${MAX_TICKET_BYTES}`)
  if (!(port >= 1 && port <= 0xffff) || !host) throw new Error(`${host}:${port} is no address to transfer to`)
  connection.send('play/store_cookie', { key: TICKET_COOKIE, value })
  connection.send('play/transfer', { host, port })
  connection.release()
}

export function sendConnect(connection: Connection, serverName: string): void {
  if (!SERVER_NAME.test(serverName)) throw new Error(`A server's name must be 1 to 255 ASCII characters: ${serverName}`)
  const data = new Writer()
  for (const word of ['Connect', serverName]) data.i16(word.length).bytes(Buffer.from(word))
  connection.send('play/custom_payload', { channel: 'bungeecord:main', data: data.finish() })
  connection.flush()
}
