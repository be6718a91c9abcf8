import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Call } from './calls.ts'
import { reasonOf, StorageError } from './errors.ts'
import type { Reply, Request } from './worker.ts'

/** The old generation keeps Node's limit: a checkpoint too large for a lower one could never be saved. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 }

/** The storage thread, seen from the main one. If it dies its open calls reject, and the next call starts another. */
export class StorageThread {
  readonly #file: string
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>()
  #worker: Worker | undefined
  #lastId = 0

  constructor(file: string) {
    this.#file = file
  }

  async call(call: Call): Promise<unknown> {
    if (call.method !== 'close') return this.#send(call)
    const worker = this.#worker
    if (!worker) return undefined
    return this.#send(call).finally(() => worker.terminate())
  }

  #send(call: Call): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const worker = (this.#worker ??= this.#start())
      const id = ++this.#lastId
      worker.postMessage({ id, call } satisfies Request)
      this.#waiting.set(id, { resolve, reject })
    })
  }

  #start(): Worker {
    // Node runs only compiled code in a worker, so a caller that runs from source borrows the build's.
    const script = join(createRequire(import.meta.url).resolve('wyspa/package.json'), '../dist/storage/worker.js')
    if (!existsSync(script)) throw new StorageError(`${script} is missing. Run "npm run build".`)
    const worker = new Worker(script, { workerData: this.#file, execArgv: [], resourceLimits })
    let failure: unknown
    worker.on('message', (reply: Reply) => this.#settle(reply))
    worker.on('error', (error) => (failure = error))
    worker.on('exit', (code) => {
      this.#worker = undefined
      const problem = `The storage thread stopped: ${failure ? reasonOf(failure) : `exit code ${code}`}`
      for (const id of [...this.#waiting.keys()]) this.#settle({ id, problem })
    })
    return worker
  }

  #settle(reply: Reply): void {
    const caller = this.#waiting.get(reply.id)
    this.#waiting.delete(reply.id)
    if ('value' in reply) caller?.resolve(reply.value)
    else caller?.reject('problem' in reply ? new StorageError(reply.problem) : reply.bug)
  }
}
