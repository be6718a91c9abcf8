import type { IslandRecord } from '../ports.ts'
import { Payouts } from '../progression/payouts.ts'
import type { Prize } from '../progression/prize.ts'
import type { Skyblock } from '../skyblock.ts'
import { DAILY } from './data.ts'
import type { Journal } from './journal.ts'
import { tellPayments } from './voice.ts'

function prizeOf(journal: Journal, record: IslandRecord, key: string): Prize | undefined {
  const { all, perDay } = journal.data
  const quest = all.get(key)
  if (!quest) return undefined
  const { crystals, ...gift } = quest.reward
  return {
    bank: { coins: 0, crystals },
    gift,
    ration: quest.chain === DAILY ? { day: journal.dayOf(record), limit: perDay } : undefined,
    detail: ({ language }) => quest.name[language],
  }
}

/** A quest's crystals are the bank's, and the rest is one member's. Nobody has more dailies in a day than one island has. */
export const questPayouts = (sky: Skyblock, journal: Journal): Payouts =>
  new Payouts(sky, {
    name: 'quest',
    prize: (record, key) => prizeOf(journal, record, key),
    tell: (record, payments) => tellPayments(sky, record, payments),
  })
