import { z } from 'zod'
import { registryId, shortId } from '../../data/index.ts'
import { perksSchema } from '../progression/bonus.ts'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

/** The registry that each deed's names and tags belong to. */
export const REGISTRIES = {
  mine: 'block',
  harvest: 'block',
  kill: 'entity_type',
  breed: 'entity_type',
  shear: 'entity_type',
  fish: 'item',
  craft: 'item',
  smelt: 'item',
} as const
export type Earning = keyof typeof REGISTRIES

/** One row of the menu. */
const MAX_SKILLS = 7

/** An id, a `#tag` or `*`, in any letter case and with or without `minecraft:`. */
function keyOf(fields: Fields, registry: (typeof REGISTRIES)[Earning]) {
  const mob = z.string().refine((id) => registryId('entity_type', id) !== undefined, 'unknown mob')
  const id = { block: fields.block, item: fields.anyItem, entity_type: mob }[registry]
  return z.string().transform((written, context) => {
    const key = written.trim().toLowerCase()
    if (key === '*') return key
    if (key.startsWith('#')) return `#${shortId(key.slice(1))}`
    const { data, error } = id.safeParse(shortId(key))
    if (error) context.addIssue(error.issues[0]!.message)
    return data ?? z.NEVER
  })
}

function earnings(fields: Fields) {
  const amounts = (deed: Earning) => z.record(keyOf(fields, REGISTRIES[deed]), z.int().min(0).max(100_000)).optional()
  const deeds = Object.keys(REGISTRIES) as Earning[]
  return z.strictObject(Object.fromEntries(deeds.map((deed) => [deed, amounts(deed)])))
}

const skill = (fields: Fields) =>
  z.strictObject({
    name: fields.text,
    icon: fields.item,
    bonus: perksSchema.extend({ loot: z.number().min(0).max(1).optional() }),
    earns: earnings(fields),
  })

export type Skill = z.infer<ReturnType<typeof skill>>

export const SKILLS = defineDataFile({
  name: 'skills',
  schema: (fields) =>
    z
      .strictObject({
        'first-level': z.int().min(1).max(1_000_000),
        growth: z.number().min(0).max(3),
        'max-level': z.int().min(1).max(200),
        'coins-per-level': z.int().min(0).max(1_000_000),
        skills: z
          .record(fields.id, skill(fields))
          .refine((all) => Object.keys(all).length <= MAX_SKILLS, `at most ${MAX_SKILLS} skills`),
      })
      .transform((file) => {
        let total = 0
        return {
          skills: new Map(Object.entries(file.skills)),
          coinsPerLevel: file['coins-per-level'],
          /** The experience in all that level 1 takes, then level 2, and so on. */
          thresholds: Array.from(
            { length: file['max-level'] },
            (_, n) => (total += Math.round(file['first-level'] * (n + 1) ** file.growth)),
          ),
        }
      }),
})
