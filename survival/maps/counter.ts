import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { Documents } from '../game.ts'
import { FIRST_SCREEN_MAP_ID } from './ids.ts'

/** The document that holds the next free id. Each map is the document `map/<id>`. */
export const MAP_INDEX_KEY = 'maps'

/** Where new maps get their ids. */
export interface MapIds {
  /** Undefined if there is none to be had just now. */
  readonly next: number | undefined
  useNext(): void
  /** False if no map can have it yet. */
  mayBeUsed(id: number): boolean
}

const savedIndex = z.object({ nextId: z.int().min(0).max(FIRST_SCREEN_MAP_ID) })

/** For a lone server. A new map's item, its picture and the next id go into one checkpoint, so no crash repeats an id. */
export class MapCounter implements MapIds {
  next: number

  /** `saved` is the document at `MAP_INDEX_KEY`. Throws if it is damaged. */
  constructor(
    private readonly documents: Documents,
    saved: JsonObject | undefined,
  ) {
    const index = savedIndex.safeParse(saved ?? { nextId: 0 })
    if (index.error) throw new Error(`The saved list of maps is damaged: ${z.prettifyError(index.error)}`)
    this.next = index.data.nextId
  }

  useNext(): void {
    this.next++
    this.documents.save(MAP_INDEX_KEY, () => ({ nextId: this.next }))
  }

  mayBeUsed(id: number): boolean {
    return id < this.next
  }
}
