import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { HOST } from './connection.ts'
import { Session } from './session.ts'
import { readPacket } from './wire/read.ts'

/** What the client sends is not on trial: a packet that cannot be read is passed on unobserved. */
function observeClient(session, bytes) {
  const attempt = (task) => {
    try {
      task()
    } catch {
      // Tests send bad input on purpose.
    }
  }
  attempt(() => {
    for (const payload of session.outbound.unwrap(bytes))
      attempt(() => {
        const { name, params } = readPacket(session.sendingState, 'toServer', payload)
        session.observe(name, params)
      })
  })
  session.notify('flush')
}

function refuseEncryption({ name }) {
  if (name === 'encryption_begin') throw new Error('strictProxy cannot read an online-mode connection')
}

/**
 * A loopback proxy that passes bytes through unchanged and applies the rules to what the server sends. Returns
 * `{ port, sessions, check, close }`; the last two throw the first violation. `now` is the clock of the silence rule,
 * which is off without one, since a server on a manual clock may rightly be quiet.
 */
export async function strictProxy(serverPort, { now = () => 0 } = {}) {
  const sessions = []
  const sockets = new Set()
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: HOST, port: serverPort, noDelay: true })
    const session = new Session(now)
    sessions.push(session)
    client.on('data', (bytes) => observeClient(session, bytes))
    server.on('data', (bytes) => session.state === 'handshaking' || session.receive(bytes, refuseEncryption))
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from)
      from.pipe(to)
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from))
    }
  })
  await once(listener.listen(0, HOST), 'listening')

  function check() {
    for (const session of sessions) {
      if (session.level && !session.batch) session.guard(() => session.notify('tickEnd'))
      if (session.level?.columns.size > 0) session.guard(() => session.notify('arrived'))
      if (session.failure) throw session.failure
    }
  }

  async function close() {
    for (const socket of sockets) socket.unpipe().end().resume()
    const impatience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), 1000)
    await new Promise((resolve) => listener.close(resolve))
    clearTimeout(impatience)
    for (const socket of sockets) socket.destroy()
    check()
  }

  return { port: listener.address().port, sessions, check, close }
}
