import { createHash } from 'node:crypto'
import { PICTURE_SIZES, type PictureSize, Studio } from '../render/index.ts'
import type { Listings } from './listings.ts'
import { Busy } from './reply.ts'
import { Turns } from './turns.ts'

/** A picture that is asked for when older than this is drawn again. So is one that failed. */
const FRESH_MS = 5 * 60_000
const MAX_WAITING = 32
const MAX_KEPT_BYTES = 32 * 1024 * 1024
/** What an entry counts for besides its picture. */
const ENTRY_BYTES = 1024

export interface Picture {
  readonly png: Uint8Array
  readonly etag: string
}

interface Entry {
  readonly at: number
  readonly picture: Picture | 'failed'
}

const bytesOf = ({ picture }: Entry) => ENTRY_BYTES + (picture === 'failed' ? 0 : picture.png.length)

/** Pictures of islands: drawn when asked for, one at a time, and kept until there is no room. */
export class Gallery {
  drawn = 0
  private readonly studio = new Studio()
  private readonly turns = new Turns('pictures', MAX_WAITING)
  /** The least recently asked for first. */
  private readonly kept = new Map<string, Entry>()
  private readonly drawing = new Map<string, Promise<Entry | undefined>>()
  private bytes = 0
  private closed = false

  constructor(
    private readonly listings: Pick<Listings, 'blocksOf'>,
    private readonly now: () => number,
    private readonly warn: (line: string) => void,
  ) {}

  get waiting(): number {
    return this.turns.waiting
  }

  /** An old picture is given at once while its successor is drawn. The caller checks that the island may be shown. */
  async pictureOf(id: string, size: PictureSize): Promise<Entry['picture'] | undefined> {
    const key = `${id} ${size}`
    const entry = this.kept.get(key)
    if (!entry) return (await this.order(key, id, size))?.picture
    this.keep(key, entry)
    // If the queue is full, the next request tries again.
    if (this.now() - entry.at >= FRESH_MS) this.order(key, id, size).catch(() => {})
    return entry.picture
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.all([this.turns.close(), this.studio.close()])
  }

  private order(key: string, id: string, size: PictureSize): Promise<Entry | undefined> {
    let order = this.drawing.get(key)
    if (order) return order
    order = this.turns
      .take(async () => {
        const picture = await this.draw(id, size)
        return picture && this.keep(key, { at: this.now(), picture })
      })
      .finally(() => this.drawing.delete(key))
    this.drawing.set(key, order)
    return order
  }

  private async draw(id: string, size: PictureSize): Promise<Entry['picture'] | undefined> {
    try {
      const chunks = await this.listings.blocksOf(id)
      if (!chunks) return undefined
      const png = await this.studio.draw(chunks, PICTURE_SIZES[size])
      this.drawn++
      return { png, etag: `"${createHash('sha256').update(png).digest('base64url')}"` }
    } catch (error) {
      if (this.closed) throw new Busy('the server is stopping')
      if (error instanceof Busy) throw error
      this.warn(`Could not draw island ${id}: ${(error as Error).message}`)
      return 'failed'
    }
  }

  private keep(key: string, entry: Entry): Entry {
    this.forget(key)
    this.kept.set(key, entry)
    this.bytes += bytesOf(entry)
    for (const oldest of this.kept.keys()) {
      if (this.bytes <= MAX_KEPT_BYTES) break
      this.forget(oldest)
    }
    return entry
  }

  private forget(key: string): void {
    const entry = this.kept.get(key)
    if (entry) this.bytes -= bytesOf(entry)
    this.kept.delete(key)
  }
}
