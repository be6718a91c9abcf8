/** Preloaded into the server under a soak. At SIGUSR2 it collects garbage and prints its memory. */
import { isMainThread } from 'node:worker_threads'

let asked = 0
if (isMainThread) {
  process.on('SIGUSR2', () => {
    globalThis.gc()
    const { heapUsed, external, rss } = process.memoryUsage()
    console.log(`Memory ${++asked}: ${heapUsed} ${external} ${rss}`)
  })
}
