/** What upgrades and boosters share: something that the island's bank pays for. */
import type { Icon, Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import type { Price } from '../progression/fields.ts'
import { describePrice } from '../progression/rewards.ts'

export interface Offer {
  readonly icon: Icon & { readonly name: string; readonly lore: readonly Text[] }
  /** Absent when there is nothing more to buy. */
  readonly deal?:
    | {
        readonly price: Price
        /** Tells this purchase from the next one of its kind. */
        readonly step: number
        readonly command: string
        buy(): void
      }
    | undefined
}

export function tellOffer(player: Player, { icon, deal }: Offer): void {
  player.client.showMessage({ text: icon.name, color: 'yellow' })
  for (const line of icon.lore) player.client.showMessage({ text: '', color: 'gray', extra: [line] })
  if (!deal) return
  player.say('plain', 'offer-price', { price: describePrice(player, deal.price) })
  player.say('hint', 'offer-type', { command: deal.command }, deal.command)
}
