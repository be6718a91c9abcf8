/** What levels and quests say of their rewards, so that one rule can pay them. */
import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Reader } from './data-file.ts'
import type { Price, Reward } from './fields.ts'
import type { Ration } from './receipts.ts'

/** For one member's wallet and inventory. */
export type Gift = Omit<Reward, 'crystals'>

export interface Prize {
  readonly bank: Price
  readonly gift: Gift
  readonly ration?: Ration | undefined
  /** What it is for, as the ledger and the messages name it. */
  detail(reader: Reader): string
}

/** What was paid of a prize at one time. A part that was not paid is empty. */
export interface Payment extends Pick<Prize, 'bank' | 'gift' | 'detail'> {
  readonly taker: Player | undefined
}

export interface PrizeSource {
  /** Saves refer to it, and it is the ledger's reason. */
  readonly name: string
  /** Undefined while the data does not name it. */
  prize(record: IslandRecord, id: string): Prize | undefined
  /** Whether `announce` has anything to say. */
  hasNews?(record: IslandRecord): boolean
  /** Before anything is paid, with the members who are online. */
  announce?(record: IslandRecord, present: readonly Player[]): void
  tell(record: IslandRecord, payments: readonly Payment[]): void
}

export const NO_MONEY: Price = { coins: 0, crystals: 0 }
export const NO_GIFT: Gift = { coins: 0, items: {} }

export const isNothing = ({ coins, crystals = 0, items = {} }: Pick<Price, 'coins'> & Partial<Reward>): boolean =>
  coins + crystals + Object.keys(items).length === 0

/** Both parts together, to be shown. */
export const wholeOf = ({ bank, gift }: Pick<Prize, 'bank' | 'gift'>): Reward => ({
  coins: bank.coins + gift.coins,
  crystals: bank.crystals,
  items: gift.items,
})
