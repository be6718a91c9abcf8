import { z } from 'zod'
import { blockTypes } from '../../data/index.ts'
import { defineDataFile } from '../progression/data-file.ts'
import { type Fields, MAX_AMOUNT, type Reward } from '../progression/fields.ts'

/** Higher levels pay nothing, which bounds what is remembered of each player. */
export const LAST_PAID_LEVEL = 1000
/** So that a world full of one block still sums exactly. */
const MAX_POINTS = 1_000_000
const MINUTES_A_DAY = 24 * 60

const plainFormOf = (block: string) => block.replace(/^deepslate_(?=.*_ore$)|^.*_(?=shulker_box$)/, '')

/** Every block that is worth something, deepslate ores and dyed shulker boxes included. */
function valuesOf(listed: Readonly<Record<string, number>>): ReadonlyMap<string, number> {
  const all = blockTypes.map(({ name }) => [name, listed[name] ?? listed[plainFormOf(name)] ?? 0] as const)
  return new Map(all.filter(([, value]) => value > 0))
}

function schema({ amount, block, reward }: Fields) {
  const points = z.int().min(0).max(MAX_POINTS)
  const formula = z.strictObject({ base: amount.default(0), perLevel: amount.default(0) })
  const level = z
    .string()
    .refine(
      (key) => /^[1-9]\d*$/.test(key) && Number(key) >= 2 && Number(key) <= LAST_PAID_LEVEL,
      `expected a level from 2 to ${LAST_PAID_LEVEL}`,
    )
  return z
    .strictObject({
      blocks: z.record(block, points),
      team: z.strictObject({ points, activeMinutes: z.int().min(1).max(MINUTES_A_DAY) }),
      helpers: z.strictObject({ minionTier: points, petOwner: points }),
      rewards: z.strictObject({
        coins: formula,
        crystals: formula,
        items: z.record(level, reward.shape.items).default({}),
      }),
    })
    .transform((data) => ({ ...data, values: valuesOf(data.blocks) }))
}

export type PointsData = z.output<ReturnType<typeof schema>>

export const POINTS = defineDataFile<PointsData>({ name: 'points', schema })

export function rewardFor({ rewards }: PointsData, level: number): Reward {
  const amount = ({ base, perLevel }: typeof rewards.coins) => Math.min(base + perLevel * level, MAX_AMOUNT)
  return { coins: amount(rewards.coins), crystals: amount(rewards.crystals), items: rewards.items[level] ?? {} }
}
