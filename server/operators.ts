import { join } from 'node:path'
import { z } from 'zod'
import { ListFile, type ListFormat, overlaid, textField, uuidField } from './lists/list-file.ts'
import { yesOrNo } from './settings/kinds.ts'

export interface Operator {
  /** A UUID, with dashes, in lower case. */
  readonly id: string
  readonly name: string
  /** 0 to 4. */
  readonly level: number
}

type Listed = { operator: Operator; bypassesPlayerLimit: boolean }

const GRANTED_LEVEL = 4

const FORMAT: ListFormat<Listed> = {
  needs: '"uuid", "name" and "level"',
  keyOf: ({ operator }) => operator.id,
  schema: z
    .object({
      uuid: uuidField,
      name: textField,
      // As in vanilla, a value may be quoted, and an entry without a level grants nothing.
      level: z
        .literal([0, 1, 2, 3, 4, '0', '1', '2', '3', '4'], { error: 'must be a whole number from 0 to 4' })
        .default(0),
      bypassesplayerlimit: z.union([z.boolean(), yesOrNo.schema], { error: 'must be true or false' }).default(false),
    })
    .transform(({ uuid: id, name, level, bypassesplayerlimit: bypassesPlayerLimit }) => ({
      operator: { id, name, level: Number(level) },
      bypassesPlayerLimit,
    })),
}

/** Who is an operator, kept in vanilla's ops.json. A change that cannot be kept throws a `SettingsError`. */
export class Operators {
  private constructor(private readonly file: ListFile<Listed>) {}

  /** A missing file means no operators. Throws a `SettingsError` for a broken one. */
  static load(dir: string): Operators {
    return new Operators(new ListFile(join(dir, 'ops.json'), FORMAT))
  }

  static inMemory(): Operators {
    return new Operators(new ListFile(undefined, FORMAT))
  }

  /** 0 for anyone who is not listed. */
  levelOf(id: string): number {
    return this.file.rows.get(id)?.value.operator.level ?? 0
  }

  bypassesPlayerLimit(id: string): boolean {
    return this.file.rows.get(id)?.value.bypassesPlayerLimit ?? false
  }

  list(): Operator[] {
    return [...this.file.rows.values()].map(({ value }) => value.operator)
  }

  /** Gives level 4. False if the player is an operator already, at any level above 0. */
  grant({ id, name }: { id: string; name: string }): boolean {
    return this.file.change((rows) => {
      if (this.levelOf(id) > 0) return false
      const [level, bypassesPlayerLimit] = [GRANTED_LEVEL, this.bypassesPlayerLimit(id)]
      const fields = overlaid(rows.get(id), { uuid: id, name, level, bypassesPlayerLimit })
      rows.set(id, { value: { operator: { id, name, level }, bypassesPlayerLimit }, fields })
      return true
    })
  }

  /** False if the player was not listed. */
  revoke(id: string): boolean {
    return this.file.change((rows) => rows.delete(id))
  }
}
