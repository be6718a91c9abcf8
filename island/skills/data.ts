import { z } from 'zod'
import { registryId } from '../../data/index.ts'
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

const earnings = z
  .partialRecord(z.enum(Object.keys(REGISTRIES) as Earning[]), z.record(z.string(), z.int().min(0).max(100_000)))
  .superRefine((deeds, context) => {
    for (const [deed, amounts] of Object.entries(deeds)) {
      const registry = REGISTRIES[deed as Earning]
      const unknown = Object.keys(amounts).filter(
        (key) => !/^[#*]/.test(key) && registryId(registry, key) === undefined,
      )
      for (const key of unknown) context.addIssue({ code: 'custom', path: [deed, key], message: `unknown ${registry}` })
    }
  })

const skill = ({ text, item }: Fields) =>
  z.strictObject({
    name: text,
    icon: item,
    bonus: perksSchema.extend({ loot: z.number().min(0).max(1).optional() }),
    earns: earnings,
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
