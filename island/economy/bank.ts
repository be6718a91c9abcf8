import type { Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { BankLog } from './bank-log.ts'
import { openBank } from './bank-menu.ts'
import { accepted, reportDeed, walletOf } from './wallets.ts'

/** `all` is as much as there is and fits. */
export type Amount = number | 'all'

/** The bank of the island that a player's commands act on. Only coins go in and out by hand. */
export class Bank {
  private readonly log: BankLog

  constructor(private readonly sky: Skyblock) {
    this.log = new BankLog(sky)
  }

  open(player: Player, back?: () => void): void {
    const record = this.sky.islandFor(player)
    if (record) openBank(this.sky, player, record, back)
  }

  deposit(player: Player, amount: Amount): void {
    const coins = this.transfer(player, 'deposit', amount)
    if (coins > 0) reportDeed(this.sky, player, 'deposit', 'coins', coins)
  }

  withdraw(player: Player, amount: Amount): void {
    this.transfer(player, 'withdraw', amount)
  }

  showLog(player: Player, page = 1): void {
    const record = this.sky.islandFor(player)
    if (record) this.log.show(player, record, page)
  }

  /** Returns the coins that moved. */
  private transfer(player: Player, reason: 'deposit' | 'withdraw', amount: Amount): number {
    const { money } = this.sky
    const island = this.sky.islandFor(player, reason === 'deposit' ? 'bankDeposit' : 'bankWithdraw')
    if (!island) return 0
    const [wallet, bank] = [walletOf(player), { island }]
    const [from, to] = reason === 'deposit' ? [wallet, bank] : [bank, wallet]
    // If nothing can move, asking for one coin gives the reason.
    const coins = amount === 'all' ? Math.min(money.balance(from).coins, money.room(to).coins) || 1 : amount
    if (!accepted(player, money.move({ from, to, coins, reason, by: player }))) return 0
    player.say('good', `bank-${reason}-done`, { coins, left: money.balance(bank).coins })
    return coins
  }
}
