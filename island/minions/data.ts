import { z } from 'zod'
import { registryId } from '../../data/index.ts'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'
import { minionItems } from './items.ts'
import { TIERS } from './tiers.ts'

const MAX_TYPES = 64
const MAX_PRODUCTS = 5
const MAX_THRESHOLDS = 32

const JOBS = ['mine', 'dig', 'farm', 'chop', 'hunt', 'fish'] as const
export type Job = (typeof JOBS)[number]

const sized = (low: number, high: number) => (all: object) =>
  Object.keys(all).length >= low && Object.keys(all).length <= high

const typeSchema = (fields: Fields) =>
  z.strictObject({
    name: fields.text,
    job: z.enum(JOBS),
    /** Items an hour at tier I. */
    makes: z
      .record(fields.item, z.int().min(1).max(10_000))
      .refine(sized(1, MAX_PRODUCTS), `expected 1 to ${MAX_PRODUCTS} items`),
    looks: fields.item,
    head: fields.item,
    colour: z.string().regex(/^#[0-9a-f]{6}$/i, "expected a colour such as '#8a8a8a'"),
    bursts: fields.block.optional(),
    voice: z
      .string()
      .refine((sound) => registryId('sound_event', sound) !== undefined, 'unknown sound')
      .optional(),
  })

/** The bounds keep every product of the arithmetic below 2^53. */
function schema(fields: Fields) {
  const percent = z.int().min(1).max(1000)
  const hours = z.number().min(0.01).max(1000)
  const burns = { percent, hours }
  return z.strictObject({
    catchUpDays: z.number().min(0.01).max(30),
    slots: z.strictObject({ base: z.int().min(0).max(32), thresholds: z.array(z.int().min(1)).max(MAX_THRESHOLDS) }),
    tiers: z.strictObject({
      speedPercent: z.tuple([percent, percent]),
      storageHours: z.tuple([hours, hours]),
      priceHours: z.array(hours).length(TIERS - 1),
    }),
    plotsNeeded: z.int().min(1).max(24),
    types: z.record(fields.id, typeSchema(fields)).refine(sized(0, MAX_TYPES), `at most ${MAX_TYPES} types`),
    fuels: z.record(fields.item, z.strictObject(burns)),
    betterFuels: z.record(fields.id, z.strictObject({ name: fields.text, looks: fields.item, ...burns })),
    smelter: z.record(fields.item, fields.item),
    compactor: z
      .record(fields.item, z.strictObject({ into: fields.item, from: z.int().min(2).max(9) }))
      .refine((all) => Object.values(all).every(({ into }) => !(into in all)), 'nothing can be compacted twice'),
    sellEveryMinutes: z.int().min(1).max(1440),
  })
}

export type MinionData = z.infer<ReturnType<typeof schema>>
export type MinionType = MinionData['types'][string]

export const MINIONS = defineDataFile<MinionData>({ name: 'minions', schema, items: minionItems })
