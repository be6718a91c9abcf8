import { z } from 'zod'
import type { Json, JsonObject } from '../../../data/index.ts'
import type { Documents } from '../../../survival/index.ts'
import { runSchema } from '../core/index.ts'
import type { Save, Saves } from '../screens/index.ts'

const MAX_SAVES = 8

const shelfSchema = z.object({ version: z.literal(1), saves: z.array(z.custom<Json>()) })
const saveSchema = z.object({ id: z.string().min(1), savedAt: z.number(), ranked: z.boolean(), run: runSchema })

export const savesKey = (playerId: string): string => `pang/saves/${playerId}`

/** One player's saves, which are one document. A damaged save is not listed, and is written back as it was found. */
export class SaveShelf implements Saves {
  readonly limit = MAX_SAVES
  /** What is wrong with each damaged save, for the log. */
  readonly problems: string[] = []
  private saves: readonly Save[] = []
  private readonly damaged: Json[] = []

  /** Throws if the document as a whole is damaged, or of a later version. */
  constructor(
    private readonly documents: Documents,
    private readonly key: string,
    saved: JsonObject = { version: 1, saves: [] },
  ) {
    const shelf = shelfSchema.safeParse(saved)
    if (shelf.error) throw new Error(z.prettifyError(shelf.error))
    for (const entry of shelf.data.saves) {
      const { data, error } = saveSchema.safeParse(entry)
      if (data) this.saves = [...this.saves, data]
      else {
        this.damaged.push(entry)
        this.problems.push(z.prettifyError(error))
      }
    }
  }

  list(): readonly Save[] {
    return this.saves
  }

  put(save: Save): void {
    this.store([...this.without(save.id), save])
  }

  delete(id: string): void {
    this.store(this.without(id))
  }

  private without(id: string): Save[] {
    return this.saves.filter((save) => save.id !== id)
  }

  private store(saves: readonly Save[]): void {
    this.saves = saves
    const document = { version: 1, saves: [...saves, ...this.damaged] }
    this.documents.save(this.key, () => JSON.parse(JSON.stringify(document)) as JsonObject)
  }
}
