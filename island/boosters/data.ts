import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const BOOSTER_KINDS = ['farming', 'spawners', 'experience', 'flight', 'mining', 'drops'] as const
export type BoosterKind = (typeof BOOSTER_KINDS)[number]

const MAX_HOURS = 30 * 24

function schema({ price }: Fields) {
  const terms = { minutes: z.int().min(1), price }
  const multiplying = z.strictObject({ ...terms, factor: z.number().min(1).max(16) }).optional()
  return z
    .strictObject({
      maxHours: z.int().min(1).max(MAX_HOURS),
      flightWarnings: z.array(z.int().min(1).max(3600)).max(10),
      boosters: z.strictObject({
        farming: multiplying,
        spawners: multiplying,
        experience: multiplying,
        flight: z.strictObject(terms).optional(),
        mining: z.strictObject({ ...terms, level: z.int().min(1).max(10) }).optional(),
        drops: multiplying,
      }),
    })
    .refine(({ maxHours, boosters }) => Object.values(boosters).every(({ minutes }) => minutes <= maxHours * 60), {
      path: ['maxHours'],
      error: 'a booster lasts longer than this, so it could never be bought',
    })
}

export type BoostersData = z.output<ReturnType<typeof schema>>

export const BOOSTERS = defineDataFile<BoostersData>({ name: 'boosters', schema })
