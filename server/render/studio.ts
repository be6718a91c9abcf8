import { once } from 'node:events'
import { setImmediate as turn } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { packagePath } from '../../data/index.ts'
import type { Size } from './camera.ts'
import { type ChunkBlocks, isInReach } from './scene.ts'
import type { Order } from './worker.ts'

const GIVE_UP_SECONDS = 60
const IDLE_MS = 30_000

/** Draws on a thread of its own, which exists only while there is work. One picture at a time: callers take turns. */
export class Studio {
  private worker: Worker | undefined
  private idle: NodeJS.Timeout | undefined
  private readonly closed = new AbortController()

  /** Rejects if the drawing throws, takes too long or is cut short by `close`. The next one then gets a new thread. */
  async draw(chunks: readonly ChunkBlocks[], size: Size): Promise<Uint8Array> {
    this.closed.signal.throwIfAborted()
    clearTimeout(this.idle)
    // Node runs only compiled code in a worker, so a caller that runs from source borrows the build's.
    const worker = (this.worker ??= new Worker(packagePath('dist/server/render/worker.js'), { execArgv: [] }))
    const late = AbortSignal.timeout(GIVE_UP_SECONDS * 1000)
    try {
      const drawn = once(worker, 'message', { signal: AbortSignal.any([late, this.closed.signal]) })
      const [[png]] = await Promise.all([drawn as Promise<[Uint8Array]>, send(worker, chunks, size)])
      this.idle = setTimeout(() => void this.dismiss(), IDLE_MS)
      return png
    } catch (error) {
      await this.dismiss()
      throw late.aborted ? new Error(`it took over ${GIVE_UP_SECONDS} s`) : error
    }
  }

  close(): Promise<void> {
    this.closed.abort()
    return this.dismiss()
  }

  private async dismiss(): Promise<void> {
    const { worker } = this
    clearTimeout(this.idle)
    this.worker = undefined
    await worker?.on('error', () => {}).terminate()
  }
}

/** A chunk at a time, so that copying a large island never holds up a tick. */
async function send(worker: Worker, chunks: readonly ChunkBlocks[], size: Size): Promise<void> {
  for (const { x, z, sections } of chunks.filter(isInReach)) {
    worker.postMessage({ chunk: { x, z, sections } } satisfies Order)
    await turn()
  }
  worker.postMessage({ size } satisfies Order)
}
