import { z } from 'zod'
import type { Json, JsonObject } from '../../data/index.ts'

/** The parts of a record or an account that single features own. Each is checked when its holder is read. */
export class Sections {
  private readonly schemas = new Map<string, z.ZodType>()

  /** The schema must accept `{}`, which stands for a section that was never written, and give plain JSON. */
  define<T extends JsonObject>(name: string, schema: z.ZodType<T>): (holder: Readonly<Record<string, unknown>>) => T {
    if (this.schemas.has(name)) throw new Error(`Two features keep a section called ${name}`)
    this.schemas.set(name, schema)
    const empty = schema.parse({})
    return (holder) => (holder[name] as T | undefined) ?? empty
  }

  /** With defaults filled in. Sections that this version does not know are kept. Throws, naming the field. */
  checked(holder: Readonly<Record<string, unknown>>): Record<string, Json> {
    const entries = Object.entries(holder).map(([name, value]) => {
      const result = this.schemas.get(name)?.safeParse(value)
      if (result?.error) throw new Error(`${name}: ${z.prettifyError(result.error)}`)
      return [name, result ? result.data : value]
    })
    return Object.fromEntries(entries) as Record<string, Json>
  }
}

/** One feature's state, in every island's record or in every account. `Key` is the record, or the player's id. */
export interface Section<Key, T> {
  of(key: Key): T
  update(key: Key, change: (current: T) => Partial<T>): void
}
