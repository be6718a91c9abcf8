import { z } from 'zod'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields, Localised, Reward } from '../progression/fields.ts'
import { type Goal, goalSchema } from './goal.ts'

export const TUTORIAL = 'tutorial'
export const DAILY = 'daily'

/** As many as the window's rows show. */
const [MAX_CHAINS, MAX_PER_DAY] = [14, 7]
const MAX_CHAIN_LENGTH = 56
const MAX_POOL = 200

export interface Quest {
  /** `<chain>/<id>`, which saves refer to. */
  readonly key: string
  /** A chain's id, `TUTORIAL` or `DAILY`. */
  readonly chain: string
  readonly name: Localised
  readonly icon: string
  readonly task: Localised
  readonly hint?: Localised | undefined
  readonly goal: Goal
  readonly reward: Reward
  readonly points: number
}

export interface Chain {
  readonly id: string
  readonly name: Localised
  readonly icon: string
  readonly quests: readonly Quest[]
}

export interface QuestsData {
  readonly tutorial: Chain
  readonly chains: readonly Chain[]
  readonly perDay: number
  readonly pool: readonly (Quest & { readonly fromLevel: number })[]
  /** Every quest and daily, by key. */
  readonly all: ReadonlyMap<string, Quest>
}

const keyed = <T>(chain: string, quests: Record<string, T>) =>
  Object.entries(quests).map(([id, quest]) => ({ ...quest, chain, key: `${chain}/${id}` }))

function schema(fields: Fields): z.ZodType<QuestsData> {
  const { id, text, item } = fields
  const upTo = <T>(limit: number, entry: z.ZodType<T>) =>
    z.record(id, entry).refine((all) => Object.keys(all).length <= limit, `at most ${limit}`)
  const quest = z.strictObject({
    name: text,
    icon: item,
    task: text,
    hint: text.optional(),
    goal: goalSchema(fields),
    reward: fields.reward.prefault({}),
    points: z.int().min(0).max(10_000_000).default(0),
  })
  const step = quest.refine(({ goal }) => goal.kind !== 'handIn', 'a step completes by itself, so it cannot take items')
  const daily = quest
    .extend({ fromLevel: z.int().min(1).default(1) })
    .refine(({ goal }) => goal.kind === 'deed' || goal.kind === 'handIn', 'a daily needs a deed or a handIn')
  const chain = (entry: typeof quest) =>
    z.strictObject({ name: text, icon: item, quests: upTo(MAX_CHAIN_LENGTH, entry) })
  return z
    .strictObject({
      tutorial: chain(step),
      chains: upTo(MAX_CHAINS, chain(quest)).refine(
        (all) => !(TUTORIAL in all || DAILY in all),
        `no chain can be called ${TUTORIAL} or ${DAILY}`,
      ),
      dailies: z.strictObject({ perDay: z.int().min(0).max(MAX_PER_DAY), pool: upTo(MAX_POOL, daily) }),
    })
    .transform((file) => {
      const tutorial = { ...file.tutorial, id: TUTORIAL, quests: keyed(TUTORIAL, file.tutorial.quests) }
      const chains = Object.entries(file.chains).map(([id, each]) => ({ ...each, id, quests: keyed(id, each.quests) }))
      const pool = keyed(DAILY, file.dailies.pool)
      const quests = [...tutorial.quests, ...chains.flatMap((each) => each.quests), ...pool]
      const all = new Map(quests.map((each) => [each.key, each]))
      return { tutorial, chains, perDay: file.dailies.perDay, pool, all }
    })
}

export const QUESTS = defineDataFile<QuestsData>({ name: 'quests', schema })
