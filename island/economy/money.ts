import { z } from 'zod'
import { ALLOWED, refuse, type Verdict } from '../../world/index.ts'
import { decides, matters } from '../network.ts'
import { bankKey, type IslandRecord, type LedgerRow, type Person } from '../ports.ts'
import { MAX_AMOUNT, type Price } from '../progression/fields.ts'
import { Signal } from '../signal.ts'
import type { Skyblock } from '../skyblock.ts'
import { WalletNews } from './wallet-news.ts'

/** A player's wallet, which holds only coins, or an island's bank. The account or the record must be in memory. */
export type Purse = { readonly playerId: string } | { readonly island: IslandRecord }

export interface Movement extends Partial<Price> {
  /** Without `from` the money is made, and without `to` it is spent. */
  readonly from?: Purse
  readonly to?: Purse
  /** One word that the message `ledger-<reason>` explains, and what it was about, such as an item's id. */
  readonly reason: string
  readonly detail?: string
  /** The player who asked for it. */
  readonly by?: Person | undefined
}

/** Several servers that pay into one purse at once can take it past the cap. */
const amount = z.int().min(0).default(0)
const matterOf = (purse: Purse) =>
  'playerId' in purse ? matters.account({ id: purse.playerId }) : matters.record(purse.island)
const keyOf = (purse: Purse | undefined) =>
  purse && ('playerId' in purse ? `player/${purse.playerId}` : bankKey(purse.island.id))

/** The only way in which coins and crystals move. Each movement is whole, and has one ledger row. */
export class Money {
  readonly moved = new Signal<[row: LedgerRow]>()
  readonly news: WalletNews
  private readonly wallets
  private readonly banks

  constructor(private readonly sky: Skyblock) {
    this.wallets = sky.accounts.section('wallet', z.object({ coins: amount }))
    this.banks = sky.directory.section('bank', z.object({ coins: amount, crystals: amount }))
    this.news = new WalletNews(sky)
    this.moved.on((row) => sky.realm.saveMovement(row))
  }

  balance(purse: Purse): Price {
    return 'playerId' in purse ? { ...this.wallets.of(purse.playerId), crystals: 0 } : this.banks.of(purse.island)
  }

  /** How much more it can hold. */
  room(purse: Purse): Price {
    const { coins, crystals } = this.balance(purse)
    const left = (held: number) => Math.max(0, MAX_AMOUNT - held)
    return { coins: left(coins), crystals: 'playerId' in purse ? 0 : left(crystals) }
  }

  /** Changes nothing. Any server may pay into a purse, but only the one with the say over it may take from it. */
  check({ from, to, coins = 0, crystals = 0 }: Movement): Verdict {
    if (![coins, crystals].every((part) => Number.isSafeInteger(part) && part >= 0))
      throw new Error(`Cannot move ${coins} coins and ${crystals} crystals`)
    if (from && !decides(this.sky.realm, matterOf(from))) return refuse('network-busy')
    const [has, fits] = [from && this.balance(from), to && this.room(to)]
    if (has && has.coins < coins) return refuse('playerId' in from! ? 'no-coins' : 'no-bank-coins')
    if (has && has.crystals < crystals) return refuse('no-crystals')
    return fits && (fits.coins < coins || fits.crystals < crystals) ? refuse('purse-full') : ALLOWED
  }

  move(movement: Movement): Verdict {
    const { from, to, coins = 0, crystals = 0, reason, detail, by } = movement
    const verdict = this.check(movement)
    if (!verdict.ok || coins + crystals === 0) return verdict
    if (from) this.add(from, -coins, -crystals)
    if (to) this.add(to, coins, crystals)
    const [at, why] = [this.sky.realm.clock.now(), { reason, detail, by: by?.name, byId: by?.id }]
    this.moved.emit({ at, from: keyOf(from), to: keyOf(to), coins, crystals, ...why })
    return verdict
  }

  private add(purse: Purse, coins: number, crystals: number): void {
    if ('playerId' in purse) this.wallets.update(purse.playerId, (now) => ({ coins: now.coins + coins }))
    else this.banks.update(purse.island, (now) => ({ coins: now.coins + coins, crystals: now.crystals + crystals }))
  }
}
