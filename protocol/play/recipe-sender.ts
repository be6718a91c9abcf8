import type { GameData } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { stationsFrame, tagsFrame } from '../data-frames.ts'
import type { Tags } from '../options.ts'
import { frame } from '../wire/frames.ts'

/**
 * Sends tags and recipes in an order that a client can follow. It looks up an ingredient's tag as it decodes a packet,
 * but applies new tags later, on its main thread. That thread also answers pings, so recipes wait for such an answer.
 */
export class RecipeSender {
  private lastPing = 0
  /** Set while a ping is unanswered. */
  private held: { frames: Buffer[]; bytes: number } | undefined

  constructor(
    private readonly connection: Connection,
    private readonly client: { tags: Tags },
    /** Past this, what is held is sent without the answer. */
    private readonly maxHeldBytes: number,
  ) {}

  /** Drops what is still held of earlier data, so the whole book must follow. */
  showData(data: GameData): void {
    const { connection, client } = this
    const tags = data.tags.all
    const stations = stationsFrame(data, connection.threshold)
    if (tags !== client.tags) {
      connection.sendFrames(tagsFrame('play', tags, connection.threshold))
      const had = client.tags.get('item')
      client.tags = tags
      if (this.held || [...(tags.get('item')?.keys() ?? [])].some((name) => !had?.has(name))) {
        this.held = { frames: [], bytes: 0 }
        connection.send('play/ping', { id: ++this.lastPing })
      }
    }
    this.sendFrames(stations)
  }

  /** For the packets that change the book, which must stay in order. */
  send(packet: Buffer): void {
    this.sendFrames(frame(packet, this.connection.threshold))
  }

  answered(ping: number): void {
    if (ping === this.lastPing) this.release()
  }

  private sendFrames(frames: Buffer): void {
    if (!this.held) return this.connection.sendFrames(frames)
    this.held.frames.push(frames)
    this.held.bytes += frames.length
    if (this.held.bytes > this.maxHeldBytes) this.release()
  }

  private release(): void {
    for (const frames of this.held?.frames ?? []) this.connection.sendFrames(frames)
    this.held = undefined
  }
}
