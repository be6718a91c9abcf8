import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { listenerOf } from '../network.ts'
import { MAX_AMOUNT } from '../progression/fields.ts'
import type { Skyblock } from '../skyblock.ts'

/** What further payers send is told as one sum. */
const MAX_PAYERS = 5

const schema = z.object({
  payers: z.array(z.object({ name: z.string(), coins: z.int().min(0) })).default([]),
  others: z.int().min(0).default(0),
  adjusted: z.boolean().default(false),
})

const plus = (sum: number, coins: number) => Math.min(MAX_AMOUNT, sum + coins)

/** Tells a player what others did to their wallet: at once, or when they next join. Their account must be in memory. */
export class WalletNews {
  private readonly untold

  constructor(private readonly sky: Skyblock) {
    this.untold = sky.accounts.section('walletNews', schema)
    sky.joined.on((player) => this.tellUntold(player))
  }

  paid(playerId: string, name: string, coins: number): void {
    const player = listenerOf(this.sky.realm, playerId)
    if (player) return player.say('good', 'money-received', { name, coins })
    this.untold.update(playerId, ({ payers, others }) => {
      const rest = payers.filter((each) => each.name !== name)
      if (rest.length >= MAX_PAYERS) return { others: plus(others, coins) }
      return { payers: [...rest, { name, coins: plus(payers.find((each) => each.name === name)?.coins ?? 0, coins) }] }
    })
  }

  /** By an operator. */
  adjusted(playerId: string): void {
    const player = listenerOf(this.sky.realm, playerId)
    if (player) player.say('hint', 'money-adjusted', { coins: this.sky.money.balance({ playerId }).coins })
    else this.untold.update(playerId, () => ({ adjusted: true }))
  }

  private tellUntold(player: Player): void {
    const { payers, others, adjusted } = this.untold.of(player.id)
    if (payers.length === 0 && !adjusted) return
    this.untold.update(player.id, () => schema.parse({}))
    for (const payment of payers) player.say('good', 'money-received-away', payment)
    if (others > 0) player.say('good', 'money-received-others', { coins: others })
    if (adjusted) this.adjusted(player.id)
  }
}
