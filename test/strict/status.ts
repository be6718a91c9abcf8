import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { Connection, HOST } from './connection.ts'
import { check } from './violation.ts'
import { fixed } from './wire/bytes.ts'

/** Asks as the server list does, ping included, and returns the parsed JSON. Takes the options of `join`. */
export async function status(port, options = {}) {
  const connection = new Connection({ ...options, port })
  try {
    connection.handshake(1)
    connection.send('ping_start')
    await connection.until(() => connection.status, { what: 'the status' })
    const time = BigInt(Date.now())
    connection.send('ping', { time })
    const pong = await connection.until(() => connection.received('ping')[0], { what: 'the pong' })
    check(pong.time === time, 'status', `pinged with ${time}, answered with ${pong.time}`)
    return connection.status
  } finally {
    connection.destroy()
  }
}

const utf16 = (text) => Buffer.concat([fixed('u16', text.length), Buffer.from(text, 'utf16le').swap16()])

/** Asks as a 1.6 client does. Returns `{ protocol, version, motd, online, max }`. */
export async function legacyPing(port) {
  const socket = connect({ host: HOST, port, timeout: 20_000 })
  socket.on('timeout', () => socket.destroy(new Error('Timed out waiting for the legacy ping')))
  const details = Buffer.concat([Buffer.of(78), utf16(HOST), fixed('i32', port)])
  socket.write(Buffer.concat([Buffer.of(0xfe, 1, 0xfa), utf16('MC|PingHost'), fixed('u16', details.length), details]))
  const reply = await buffer(socket)
  const whole = reply.length >= 3 && reply[0] === 0xff && reply.length === 3 + 2 * reply.readUInt16BE(1)
  check(whole, 'status', `not a legacy kick packet: ${reply.toString('hex')}`)
  const fields = reply.subarray(3).swap16().toString('utf16le').split('\0')
  const [marker, protocol, version, motd, online, max] = fields
  check(marker === '§1' && fields.length === 6, 'status', `a legacy answer with the fields ${fields}`)
  return { protocol: Number(protocol), version, motd, online: Number(online), max: Number(max) }
}
