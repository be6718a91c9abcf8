/** All that the web may know of islands and players. Whatever is not built here cannot be shown. */
import { type IslandQuery, type IslandRecord, levelOf, teamOf, totalPoints, worldIdOf } from '../../island/index.ts'
import type { ChunkRecord } from '../../world/index.ts'
import type { Hosting } from '../attachment.ts'
import { Turns } from './turns.ts'

/** The lists are read again after this long. */
const FRESH_MS = 5000
/** Reads share the database's thread with checkpoints, so only one is sent at a time. */
const MAX_READS = 128
const MAX_ROWS = 100

export interface RankingRow {
  readonly place: number
  readonly name: string
  readonly owner: string
  readonly level: number
  readonly points: number
  /** Only of a public island. */
  readonly id?: string
}

export interface PublicIsland {
  readonly id: string
  readonly name: string
  readonly owner: string
  readonly level: number
  readonly points: number
  readonly teamSize: number
  readonly visits: number
  readonly rating: { readonly average: number; readonly votes: number }
  /** From the listener's root. */
  readonly pictures: { readonly small: string; readonly large: string }
}

export interface PangRow {
  readonly place: number
  readonly name: string
  readonly score: number
  readonly level: number
}

const isPublic = ({ kind, status, access }: IslandRecord) =>
  kind === 'player' && status === 'ready' && access === 'public'

const rowOf = (record: IslandRecord) => ({
  name: record.name,
  owner: record.ownerName,
  level: levelOf(record),
  points: totalPoints(record),
})

function publicView(record: IslandRecord): PublicIsland {
  const { id, visits, rating } = record
  return {
    id,
    ...rowOf(record),
    teamSize: teamOf(record).length,
    visits,
    rating: { average: Math.round((rating.stars / Math.max(1, rating.votes)) * 10) / 10, votes: rating.votes },
    pictures: { small: `islands/${id}/small.png`, large: `islands/${id}/large.png` },
  }
}

export class Listings {
  private readonly reads = new Turns('reads', MAX_READS)
  private readonly top = this.remembered(() => this.read({ by: 'top', limit: MAX_ROWS }))
  private readonly open = this.remembered(() => this.read({ by: 'public', search: '', limit: MAX_ROWS }))
  /** Undefined if Pang's ranking cannot be read, which the game has logged. */
  readonly pang = this.remembered(() => this.readPang())

  constructor(private readonly hosting: Hosting) {}

  async ranking(): Promise<RankingRow[]> {
    return (await this.top()).map((record, i) => ({
      place: i + 1,
      ...rowOf(record),
      ...(this.isShown(record) && { id: record.id }),
    }))
  }

  /** Most points first. `search` is a part of an island's name or its owner's. */
  async publicIslands(search = ''): Promise<PublicIsland[]> {
    const records = await (search ? this.read({ by: 'public', search, limit: MAX_ROWS }) : this.open())
    return records.filter((record) => this.isShown(record)).map(publicView)
  }

  /** Undefined alike for an island that is not public and for one that does not exist. */
  async publicIsland(id: string): Promise<PublicIsland | undefined> {
    const [record] = await this.read({ by: 'ids', ids: [id] })
    return record && this.isShown(record) ? publicView(record) : undefined
  }

  /** The overworld as last saved. Undefined unless the island was still public after that. */
  async blocksOf(id: string): Promise<readonly ChunkRecord[] | undefined> {
    const saved = await this.reads.take(() => this.hosting.storage.world(worldIdOf({ id })))
    return (await this.publicIsland(id)) && saved?.chunks
  }

  close(): Promise<void> {
    return this.reads.close()
  }

  /** Memory is asked too, so that closing an island hides it at once. */
  private isShown(saved: IslandRecord): boolean {
    return isPublic(saved) && isPublic(this.hosting.game.skyblock.directory.byId(saved.id) ?? saved)
  }

  private async read(query: IslandQuery): Promise<readonly IslandRecord[]> {
    return (await this.reads.take(() => this.hosting.storage.islands(query))).records
  }

  private readPang(): Promise<PangRow[] | undefined> {
    const { tasks, pang } = this.hosting.game
    return new Promise((resolve) =>
      tasks.nextTick(() =>
        pang.top((runs) =>
          resolve(runs?.map(({ name, score, board }, i) => ({ place: i + 1, name, score, level: board }))),
        ),
      ),
    )
  }

  private remembered<T>(read: () => Promise<T>): () => Promise<T> {
    let last: { at: number; value: Promise<T> } | undefined
    return () => {
      const at = this.hosting.game.timings.now()
      if (!last || at - last.at >= FRESH_MS) last = { at, value: read() }
      return last.value
    }
  }
}
