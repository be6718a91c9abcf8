/** The console over the network, in the protocol that vanilla speaks. Start at session.ts. */
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { setImmediate as turn } from 'node:timers/promises'
import { remoteSender } from '../../commands/index.ts'
import type { Attach, Hosting } from '../attachment.ts'
import { hostAndPort } from '../cli/failures.ts'
import { SettingsError } from '../settings/index.ts'
import { Doorkeeper } from './doorkeeper.ts'
import { serve } from './session.ts'

const MAX_CONNECTIONS = 64
const MAX_PER_ADDRESS = 8
const REPLY_MS = 10_000
const MAX_REPLY_LENGTH = 64 * 1024
const KEEP_ALIVE_MS = 60_000

/** What a command says later than its reply, as a sprint does, goes to the log. */
function run({ game, messages, log }: Hosting, line: string): Promise<string> {
  return new Promise((resolve) => {
    let reply: string | undefined = ''
    const sender = remoteSender(messages, (text) => {
      if (reply === undefined) log.info(`[Rcon] ${text}`)
      else if (reply.length <= MAX_REPLY_LENGTH) reply += reply ? `\n${text}` : text
    })
    const finish = () => {
      clearTimeout(timer)
      if (reply !== undefined) resolve(reply.length > MAX_REPLY_LENGTH ? `${reply}\n…` : reply)
      reply = undefined
    }
    const timer = setTimeout(finish, REPLY_MS).unref()
    game.tasks.follow(() => game.commands.run(sender, line), finish)
  })
}

export const attachRcon: Attach = async (hosting) => {
  const { settings, log } = hosting
  const { enableRcon, rconPassword, rconPort } = settings.server
  if (!enableRcon) return undefined
  if (rconPassword.trim() === '') {
    log.warn('RCON is NOT started, since it has no password. Set rcon.password in server.properties.')
    return undefined
  }
  const host = settings.server.rconHost || settings.server.host
  const doorkeeper = new Doorkeeper(rconPassword, () => performance.now())
  const addresses = new Map<Socket, string>()
  const options = { allowHalfOpen: true, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }
  const server = createServer(options, (socket) => {
    const address = socket.remoteAddress ?? ''
    socket.on('error', () => socket.destroy())
    if ([...addresses.values()].filter((each) => each === address).length >= MAX_PER_ADDRESS) {
      return void socket.destroy()
    }
    addresses.set(socket, address)
    socket.on('close', () => addresses.delete(socket))
    void serve(socket, address, { doorkeeper, log, run: (line) => run(hosting, line) })
  })
  server.maxConnections = MAX_CONNECTIONS
  try {
    await once(server.listen(rconPort, host || undefined), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    const why = code === 'EADDRINUSE' ? `port ${rconPort} is already in use` : message
    throw new SettingsError(`RCON cannot listen: ${why}. Change rcon.port or rcon.ip in server.properties.`)
  }
  server.on('error', (error) => log.warn(`RCON could not take a connection: ${error.message}`))
  const { address, port } = server.address() as AddressInfo
  log.info(`RCON running on ${hostAndPort(address, port)}`)

  return {
    port,
    async close() {
      // The reply to `stop` is written in this turn.
      await turn()
      for (const socket of addresses.keys()) socket.destroy()
      await new Promise((closed) => server.close(closed))
    },
  }
}
