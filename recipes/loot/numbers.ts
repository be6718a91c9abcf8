import { z } from 'zod'
import type { Random } from '../../world/index.ts'
import { variants, within } from '../packs/fields.ts'
import { rangeField } from '../types/common.ts'

/** The largest number that a table may name, and the most items that one entry can drop. */
export const MAX_AMOUNT = 4096

/** Gives a whole number. */
export type Amount = (random: Random) => number

export const wholeField = z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT).transform(Math.round)
export const chanceField = z.number().min(0)

export function successes(random: Random, tries: number, chance: number): number {
  let count = 0
  for (let i = 0; i < tries; i++) if (random.chance(chance)) count++
  return count
}

const constant =
  (value: number): Amount =>
  () =>
    value

const typed = variants<Amount>('type', {
  constant: z.object({ value: wholeField }).transform(({ value }) => constant(value)),
  uniform: z.object({ min: wholeField, max: wholeField }).transform(
    ({ min, max }): Amount =>
      (random) =>
        min < max ? random.int(min, max) : min,
  ),
  binomial: z.object({ n: wholeField, p: chanceField }).transform(
    ({ n, p }): Amount =>
      (random) =>
        successes(random, n, p),
  ),
})

/** A number, or a provider whose `type` is `uniform` unless it says otherwise. */
export const amountField: z.ZodType<Amount> = z.union(
  [
    wholeField.transform(constant),
    z.looseObject({ type: z.string().default('uniform') }).transform((json, context) => within(context, typed, json)),
  ],
  { error: 'expected a number or a number provider' },
)

/** A number, or `{min, max}` with either end left open. */
export const limitsField = rangeField(-MAX_AMOUNT, MAX_AMOUNT)
