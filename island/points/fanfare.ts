import type { Player } from '../../survival/index.ts'
import { at } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Payment } from '../progression/prize.ts'
import { describePrice } from '../progression/rewards.ts'
import type { Skyblock } from '../skyblock.ts'
import { teamHere } from '../teams/voice.ts'

/** Only that player sees and hears it, wherever they are. */
export function celebrate(player: Player, { name }: IslandRecord, level: number): void {
  const { client, body } = player
  player.say('good', 'level-reached', { island: name, level }, '/island level')
  client.showTitle({ text: player.translate('level-name', { level }), color: 'gold' }, name)
  const [sound, particle] = ['ui.toast.challenge_complete', 'totem_of_undying']
  client.see({ kind: 'sound', sound, category: 'master', at: body.eyes, volume: 0.7, pitch: 1 })
  client.see({ kind: 'particles', particle, at: body.eyes, spread: at(0.6, 0.6, 0.6), speed: 0.4, count: 60 })
}

export function tellPayments(sky: Skyblock, record: IslandRecord, payments: readonly Payment[]): void {
  for (const reader of teamHere(sky.realm, record)) tell(sky, reader, payments)
}

/** One line for all the money, and one for each item. */
function tell({ rewards }: Skyblock, reader: Player, payments: readonly Payment[]): void {
  const sum = (part: 'coins' | 'crystals') => payments.reduce((total, payment) => total + payment.bank[part], 0)
  const money = { coins: sum('coins'), crystals: sum('crystals') }
  if (money.coins + money.crystals > 0) {
    reader.say('good', 'level-paid', { amount: describePrice(reader, money) }, '/island bank')
  }
  for (const { gift, taker } of payments) {
    if (!taker) continue
    const lead = reader.translate(taker === reader ? 'level-item-yours' : 'level-item-theirs', { name: taker.name })
    for (const item of rewards.describe(reader, { ...gift, crystals: 0 })) {
      reader.client.showMessage({ text: `${lead} `, color: 'green', extra: [item] })
    }
  }
}
