import { z } from 'zod'
import type { Random } from '../../world/index.ts'
import { variants, within } from '../packs/fields.ts'
import { rangeField } from '../types/common.ts'

/** The largest number that a table may name, and the most items that one entry can drop. */
export const MAX_AMOUNT = 4096

export type Amount = (random: Random) => number

export const realField = z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT)
export const wholeField = realField.transform(Math.round)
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

const binomial = z.object({ n: wholeField, p: chanceField }).transform(
  ({ n, p }): Amount =>
    (random) =>
      successes(random, n, p),
)

const typed = variants<Amount>('type', {
  constant: z.object({ value: wholeField }).transform(({ value }) => constant(value)),
  uniform: z.object({ min: wholeField, max: wholeField }).transform(
    ({ min, max }): Amount =>
      (random) =>
        min < max ? random.int(min, max) : min,
  ),
  binomial,
})

const typedFraction = variants<Amount>('type', {
  constant: z.object({ value: realField }).transform(({ value }) => constant(value)),
  uniform: z.object({ min: realField, max: realField }).transform(
    ({ min, max }): Amount =>
      (random) =>
        min < max ? min + random.float() * (max - min) : min,
  ),
  binomial,
})

/** A number, or a provider whose `type` is `uniform` unless it says otherwise. */
const numberOr = (plain: z.ZodType<number>, provider: z.ZodType<Amount>): z.ZodType<Amount> =>
  z.union(
    [
      plain.transform(constant),
      z
        .looseObject({ type: z.string().default('uniform') })
        .transform((json, context) => within(context, provider, json)),
    ],
    { error: 'expected a number or a number provider' },
  )

/** Gives whole numbers. */
export const amountField = numberOr(wholeField, typed)
export const fractionField = numberOr(realField, typedFraction)

/** One of the options, by weight. Undefined if none has any. */
export function byWeight<T extends { readonly weight: number }>(options: readonly T[], random: Random): T | undefined {
  const total = options.reduce((sum, { weight }) => sum + weight, 0)
  if (total === 0) return undefined
  if (options.length === 1) return options[0]
  let roll = random.int(1, total)
  return options.find(({ weight }) => (roll -= weight) <= 0)
}

/** A number, or `{min, max}` with either end left open. */
export const limitsField = rangeField(-MAX_AMOUNT, MAX_AMOUNT)
