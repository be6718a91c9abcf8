import pg from 'pg'

export const CHANNEL = 'wyspa'
/** The payload that wakes every node. Any other is a node's id. */
export const EVERYONE = 'all'
const WAIT_MS = 1000

/** Listens on a connection of its own, and opens another if that one is lost. Rings in between are missed. */
export class Doorbell {
  #client: pg.Client | undefined
  #rung = false
  #answer: (() => void) | undefined

  constructor(private readonly config: pg.ClientConfig) {}

  /** One wait at a time. */
  async wait(nodeId: string): Promise<boolean> {
    this.#client ??= this.#listen(nodeId)
    if (!this.#rung) {
      let timer: NodeJS.Timeout | undefined
      await new Promise<void>((done) => (timer = setTimeout((this.#answer = done), WAIT_MS)))
      clearTimeout(timer)
    }
    const rung = this.#rung
    this.#rung = false
    return rung
  }

  async close(): Promise<void> {
    this.#answer?.()
    await this.#client?.end()
  }

  #listen(nodeId: string): pg.Client {
    const client = new pg.Client(this.config)
    const lost = () => {
      if (this.#client === client) this.#client = undefined
      client.end().catch(() => undefined)
    }
    client.on('error', lost).on('notification', ({ payload }) => {
      if (payload !== nodeId && payload !== EVERYONE) return
      this.#rung = true
      this.#answer?.()
    })
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(lost)
    return client
  }
}
