/** The entry point of the drawing thread. It gets an island's chunks one by one, and then the size to draw them at. */
import { setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import type { Size } from './camera.ts'
import { drawIsland } from './picture.ts'
import type { ChunkBlocks } from './scene.ts'

export type Order = { chunk: ChunkBlocks } | { size: Size }

const NICENESS = 10

try {
  // Linux gives each thread a priority of its own. Elsewhere this would slow the game too.
  if (process.platform === 'linux') setPriority(NICENESS)
} catch {
  // The process already runs at a lower priority than that.
}

const chunks: ChunkBlocks[] = []
parentPort?.on('message', (order: Order) => {
  if ('chunk' in order) chunks.push(order.chunk)
  else parentPort?.postMessage(drawIsland(chunks.splice(0), order.size))
})
