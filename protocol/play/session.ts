import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import type { Tags } from '../options.ts'
import type { Preferences } from '../preferences.ts'
import { RateLimit } from '../rate-limit.ts'
import { ChunkSender } from './chunk-sender.ts'
import { FramePacer } from './frame-pacer.ts'
import { Inbox } from './inbox.ts'
import { RecipeSender } from './recipe-sender.ts'
import { StatusSync } from './status-sync.ts'
import { Windows } from './windows.ts'

/** What the two directions of one connection share during play. */
export class Session {
  readonly inbox = new Inbox()
  readonly chunks: ChunkSender
  readonly windows: Windows
  readonly status: StatusSync
  readonly recipes: RecipeSender
  readonly pacer: FramePacer
  readonly rates = {
    chat: new RateLimit(2, 20),
    command: new RateLimit(20, 200),
    complete: new RateLimit(20, 100),
    placeRecipe: new RateLimit(20, 200),
    editBook: new RateLimit(1, 20),
  }
  /** Ids count up from 1: the latest sent, the one that brought the player into this world, and the latest confirmed. */
  readonly teleports = { sent: 0, arrival: 0, confirmed: 0 }
  /** The highest sequence number taken since the last acknowledgement, or -1. */
  sequence = -1
  /** The pings taken since the last flush. */
  readonly pings: bigint[] = []

  constructor(
    readonly connection: Connection,
    { frames, options }: FrontEnd,
    public preferences: Preferences,
    /** Those that the client has. */
    public tags: Tags,
  ) {
    this.chunks = new ChunkSender(connection, frames.columns, options.viewDistance)
    this.chunks.setViewDistance(preferences.viewDistance)
    this.windows = new Windows(connection, this, options.limits.unsentBytes)
    this.pacer = new FramePacer(connection)
    this.status = new StatusSync(connection)
    this.recipes = new RecipeSender(connection, this, options.limits.unsentBytes)
  }

  /** Told that it has finished eating or drinking, a client takes the item and adds the food by itself. */
  finishedUsing(): void {
    this.windows.usedHand('mainhand', this.heldSlot)
    this.windows.usedHand('offhand', this.heldSlot)
    this.status.believed.food = undefined
  }

  get heldSlot(): number {
    return this.status.believed.heldSlot ?? 0
  }
}
