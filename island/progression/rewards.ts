import { z } from 'zod'
import { itemName, type Player } from '../../survival/index.ts'
import { inFullStacks, type Text } from '../../world/index.ts'
import { type IslandRecord, teamOf } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Reader } from './data-file.ts'
import type { Price, Reward } from './fields.ts'

/** Such as "500 coins + 10 crystals". */
export function describePrice(reader: Reader, { coins, crystals }: Price): string {
  const parts = [
    (coins > 0 || crystals === 0) && reader.translate('amount-coins', { coins }),
    crystals > 0 && reader.translate('amount-crystals', { crystals }),
  ]
  return parts.filter(Boolean).join(' + ')
}

/** Pays what quests and levels promise, and remembers for each player what they have had once. */
export class Rewards {
  private readonly paid

  constructor(private readonly sky: Skyblock) {
    this.paid = sky.accounts.section('rewards', z.object({ keys: z.array(z.string()).default([]) }))
  }

  /** For someone online. */
  hasHad(playerId: string, key: string): boolean {
    return this.paid.of(playerId).keys.includes(key)
  }

  /** Notes a one-time reward for the whole team, online or not, so that none of them is paid it again on another island. */
  remember(record: IslandRecord, key: string): void {
    for (const { id } of teamOf(record)) {
      this.sky.accounts.find(id, (account) => {
        if (account && !this.hasHad(id, key)) this.paid.update(id, ({ keys }) => ({ keys: [...keys, key] }))
      })
    }
  }

  /** Items that do not fit wait for room, and money beyond a purse's cap is not made. It tells the player nothing. */
  give(player: Player, island: IslandRecord, reward: Reward, why: { reason: string; detail: string }): void {
    const { money, items } = this.sky
    const [wallet, bank] = [{ playerId: player.id }, { island }]
    money.move({ ...why, by: player, to: wallet, coins: Math.min(reward.coins, money.room(wallet).coins) })
    money.move({ ...why, by: player, to: bank, crystals: Math.min(reward.crystals, money.room(bank).crystals) })
    for (const [id, count] of Object.entries(reward.items)) {
      for (const stack of inFullStacks(items.stack(id), count)) player.inventory.keep(stack)
    }
  }

  /** One line for the money, and one for each item. */
  describe(reader: Reader, reward: Reward): Text[] {
    const items = Object.entries(reward.items).map(([id, count]): Text => {
      const name = this.sky.realm.progression.items.get(id)?.name(reader) ?? itemName(this.sky.items.stack(id).item)
      return { text: `${count} × `, extra: [name] }
    })
    return reward.coins + reward.crystals > 0 ? [describePrice(reader, reward), ...items] : items
  }
}
