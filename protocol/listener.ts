import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { Connection } from './connection.ts'
import type { FrontEnd } from './front-end.ts'
import { Authenticator } from './login/authenticator.ts'
import { ConfigurationFrames } from './login/configuration-frames.ts'
import { awaitHandshake } from './login/handshake.ts'
import type { GameHost, Listener, ListenOptions } from './options.ts'
import { SharedFrames } from './play/shared-frames.ts'
import { Recorder } from './record/recorder.ts'
import { Seats } from './seats.ts'

/** Rejects with the system's error if the port cannot be had (EADDRINUSE) or the record folder cannot be made. */
export async function listen(options: ListenOptions, host: GameHost): Promise<Listener> {
  if (options.velocitySecret === '') throw new Error('The Velocity secret is empty, so anyone could sign a login')
  let configuration: ConfigurationFrames | undefined
  const frontEnd: FrontEnd = {
    options,
    host,
    authenticator: new Authenticator(options.sessionServer, options.log),
    get configuration() {
      return (configuration ??= new ConfigurationFrames(options.compressionThreshold))
    },
    frames: new SharedFrames(options.compressionThreshold),
  }
  const recorder = options.recordDir === undefined ? undefined : new Recorder(options.recordDir, options.log)
  const seats = new Seats(options.limits)
  const connections = new Set<Connection>()

  const server = createServer({ noDelay: true }, (socket) => {
    const address = socket.remoteAddress
    const seat = seats.take()
    // Behind a proxy everyone has its address, until the login brings their own.
    if (address === undefined || !seat || (options.velocitySecret === undefined && !seat.assign(address))) {
      seat?.release()
      options.log.debug({ address }, 'Refused a connection over the limit')
      socket.destroy()
      return
    }
    const connection = new Connection(socket, address, seat, options, recorder?.begin())
    connections.add(connection)
    socket.on('close', () => {
      connections.delete(connection)
      seat.release()
    })
    awaitHandshake(connection, frontEnd)
  })
  server.listen(options.port, options.host)
  await once(server, 'listening')
  server.on('error', (error) => options.log.error({ err: error }, 'Could not accept a connection'))

  const keepAlives = setInterval(() => {
    for (const connection of connections) connection.stepKeepAlive()
  }, 1000)

  async function close() {
    clearInterval(keepAlives)
    const closed = once(server.close(), 'close')
    for (const connection of connections) connection.kick(connection.message('protocol-closing'))
    await closed
    await recorder?.close()
  }
  let closing: Promise<void> | undefined
  return { port: (server.address() as AddressInfo).port, close: () => (closing ??= close()) }
}
