import { connect } from 'node:net'
import { fileURLToPath } from 'node:url'
import { cpuPercent } from './measure.ts'
import { Server } from './server.ts'
import { walk } from './walk.ts'

const SECONDS = { warmUp: 3, walk: 10 }
/** As long as a framed `position`. */
const MOVE = Buffer.alloc(28)

/** The share of a core that floor-main.ts takes while so many players walk. */
export async function floorCpuPercent(players: number): Promise<number> {
  const server = new Server({ args: [fileURLToPath(new URL('floor-main.js', import.meta.url))] }, [])
  const port = await Promise.race([server.port, server.failure])
  const sockets = Array.from({ length: players }, () => connect({ host: '127.0.0.1', port, noDelay: true }))
  const walkers = sockets.map((socket) => ({ placed: [0, 0, 0] as const, moveTo: () => void socket.write(MOVE) }))
  try {
    await walk(walkers, SECONDS.warmUp)
    const before = await server.usage()
    await walk(walkers, SECONDS.walk)
    return cpuPercent(before, await server.usage())
  } finally {
    for (const socket of sockets) socket.destroy()
    await server.stop()
  }
}
