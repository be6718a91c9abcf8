import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Log } from '../log.ts'
import type { Doorkeeper } from './doorkeeper.ts'
import { BadPacket, encodePacket, encodeReply, type Packet, readPackets, TYPE } from './packets.ts'

const LOGIN_MS = 10_000
const REFUSED = -1

export interface SessionOptions {
  readonly doorkeeper: Doorkeeper
  readonly log: Log
  /** Resolves to the command's replies. */
  run(line: string): Promise<string>
}

/** One connection: a password, then commands, each answered before the next is read. Never rejects. */
export async function serve(socket: Socket, address: string, options: SessionOptions): Promise<void> {
  const { doorkeeper, log } = options
  const deadline = setTimeout(() => socket.destroy(), LOGIN_MS).unref()
  const send = (bytes: Buffer) => new Promise((sent) => socket.write(bytes, sent))
  let admitted = false

  const logIn = async ({ type, body }: Packet): Promise<boolean> => {
    clearTimeout(deadline)
    if (type !== TYPE.login) return false
    while (!socket.destroyed) {
      const verdict = doorkeeper.check(address, body)
      if (verdict === false) log.warn(`RCON got a wrong password from ${address}`)
      if (typeof verdict === 'boolean') return verdict
      await sleep(verdict.wait, undefined, { ref: false })
    }
    return false
  }

  try {
    for await (const packet of readPackets(socket)) {
      const { id, type, body } = packet
      if (socket.destroyed) break
      if (!admitted || type === TYPE.login) {
        admitted = await logIn(packet)
        await send(encodePacket({ id: admitted ? id : REFUSED, type: TYPE.verdict, body: Buffer.alloc(0) }))
        if (!admitted) break
      } else if (type === TYPE.command) await send(encodeReply(id, await options.run(body.toString())))
      // Clients send one of these after a command, to find the end of a long reply.
      else await send(encodeReply(id, `Unknown request ${(type >>> 0).toString(16)}`))
    }
  } catch (err) {
    // Strangers' noise and broken connections are not worth a line.
    if (admitted && err instanceof BadPacket) log.warn(`RCON hung up on ${address}: ${err.message}`)
  } finally {
    clearTimeout(deadline)
    socket.destroy()
  }
}
