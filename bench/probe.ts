/** Preloaded into each server under test. It answers the message `usage` with a `Usage`, and dies with the benchmark. */
import { isMainThread } from 'node:worker_threads'

/** Of the whole process, with all its threads. */
export interface Usage {
  atMs: number
  cpuMs: number
  rssMiB: number
}

if (isMainThread) {
  process.on('message', (message) => {
    if (message !== 'usage') return
    const { user, system } = process.cpuUsage()
    const rssMiB = process.memoryUsage.rss() / 2 ** 20
    process.send!({ atMs: performance.now(), cpuMs: (user + system) / 1000, rssMiB } satisfies Usage)
  })
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
}
