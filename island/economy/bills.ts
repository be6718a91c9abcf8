/** Paying for something out of an island's bank. */
import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Price } from '../progression/fields.ts'
import { describePrice } from '../progression/rewards.ts'
import type { Skyblock } from '../skyblock.ts'

/** Takes the price from the bank. If the player may not, or it is not there, they are told. */
export function payFromBank(
  sky: Skyblock,
  player: Player,
  island: IslandRecord,
  bill: Price & { reason: string; detail: string },
): boolean {
  if (!sky.permits(player, island, 'bankWithdraw')) return false
  const verdict = sky.money.move({ ...bill, from: { island }, by: player })
  if (verdict.ok) return true
  player.say('bad', `refusal-${verdict.reason}`)
  player.say('hint', 'offer-missing', { missing: describePrice(player, missingFor(sky, island, bill)) }, '/island bank')
  return false
}

export function missingFor({ money }: Skyblock, island: IslandRecord, { coins, crystals }: Price): Price {
  const has = money.balance({ island })
  return { coins: Math.max(0, coins - has.coins), crystals: Math.max(0, crystals - has.crystals) }
}
