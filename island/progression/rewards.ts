import { itemName } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Reader } from './data-file.ts'
import type { Price, Reward } from './fields.ts'
import { Lessons } from './lessons.ts'
import { Receipts } from './receipts.ts'

/** Such as "500 coins + 10 crystals". */
export function describePrice(reader: Pick<Reader, 'translate'>, { coins, crystals }: Price): string {
  const parts = [
    (coins > 0 || crystals === 0) && reader.translate('amount-coins', { coins }),
    crystals > 0 && reader.translate('amount-crystals', { crystals }),
  ]
  return parts.filter(Boolean).join(' + ')
}

/** What the rewards of quests and levels share. payouts.ts has the rule by which they are paid. */
export class Rewards {
  readonly receipts: Receipts
  readonly lessons: Lessons

  constructor(private readonly sky: Skyblock) {
    this.receipts = new Receipts(sky)
    this.lessons = new Lessons(sky)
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
