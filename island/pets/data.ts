import { z } from 'zod'
import { describeBonus, perksSchema } from '../progression/bonus.ts'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const PET_ITEM = 'wyspa:pet/'
/** One page of the menu. */
const MAX_KINDS = 28

const kind = ({ text }: Fields) =>
  z.strictObject({ name: text, entity: z.enum(['wolf', 'cat', 'bee', 'fox', 'rabbit', 'parrot']), bonus: perksSchema })

export type PetKind = z.infer<ReturnType<typeof kind>>

export const PETS = defineDataFile({
  name: 'pets',
  schema: (fields) =>
    z
      .record(fields.id, kind(fields))
      .transform((kinds) => new Map(Object.entries(kinds)))
      .refine(({ size }) => size <= MAX_KINDS, `at most ${MAX_KINDS} pets`),
  items: (kinds) =>
    Array.from(kinds, ([id, { name, entity, bonus }]) => ({
      id: PET_ITEM + id,
      looks: `${entity}_spawn_egg`,
      glows: true,
      name: (reader) => reader.translate('pet-item', { pet: name[reader.language] }),
      lore: (reader) => [...describeBonus(reader, bonus), reader.translate('pet-item-about')],
    })),
})
