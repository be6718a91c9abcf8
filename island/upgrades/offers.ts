/** What upgrades and boosters share: a window of things that the island's bank pays for, and the same in the chat. */
import { type Button, frame, type Icon, type Menu, MENU_WIDTH, type Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { type IslandRecord, isLive, teamOf } from '../ports.ts'
import type { Price } from '../progression/fields.ts'
import { describePrice } from '../progression/rewards.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

/** A click buys only what has been on show for this long, which outlasts a double click. */
const READING_TICKS = 15
const ROWS = 3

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

export const onlineTeam = ({ realm }: Skyblock, record: IslandRecord): Player[] =>
  teamOf(record).flatMap(({ id }) => realm.onlinePlayer(id) ?? [])

export function tellOffer(player: Player, { icon, deal }: Offer): void {
  player.client.showMessage({ text: icon.name, color: 'yellow' })
  for (const line of icon.lore) player.client.showMessage({ text: '', color: 'gray', extra: [line] })
  if (!deal) return
  player.say('plain', 'offer-price', { price: describePrice(player, deal.price) })
  player.say('hint', 'offer-type', { command: deal.command }, deal.command)
}

/** For anyone on the team to read. `offers` gives at most seven. */
export function offersMenu(
  sky: Skyblock,
  player: Player,
  { id }: IslandRecord,
  { title, offers }: { title: string; offers: (record: IslandRecord) => readonly Offer[] },
): Menu {
  const record = () => sky.directory.byId(id)!
  const shown: { terms: string; since: number }[] = []

  function button({ icon, deal }: Offer, index: number): Button {
    if (!deal) return { icon }
    const terms = termsOf(deal)
    if (shown[index]?.terms !== terms) shown[index] = { terms, since: player.ticks }
    const { since } = shown[index]
    const price = player.translate('offer-price', { price: describePrice(player, deal.price) })
    return {
      icon: { ...icon, lore: [...icon.lore, '', price], hint: hintFor(sky, player, record(), deal.price) },
      press() {
        const current = offers(record())[index]?.deal
        if (current && termsOf(current) === terms && player.ticks - since >= READING_TICKS) current.buy()
        else player.say('hint', 'offer-unread')
      },
    }
  }

  return {
    title,
    rows: ROWS,
    stillAllowed: () => isLive(record()) && isOnTeam(record(), player.id),
    buttons() {
      const all = offers(record())
      const bank = describePrice(player, sky.money.balance({ island: record() }))
      return {
        ...frame(player, ROWS, () => sky.settings.openMain(player)),
        4: { icon: { item: 'gold_ingot', name: player.translate('offer-bank'), lore: [bank] } },
        ...Object.fromEntries(all.map((offer, index) => [slotOf(index, all.length), button(offer, index)])),
      }
    },
  }
}

const termsOf = ({ command, step, price }: NonNullable<Offer['deal']>) => JSON.stringify([command, step, price])

/** In the middle of the second row. An even number leave a gap at its centre. */
function slotOf(index: number, count: number): number {
  const gap = count % 2 === 0 && index >= count / 2 ? 1 : 0
  return MENU_WIDTH + 4 - Math.floor(count / 2) + index + gap
}

function missingFor({ money }: Skyblock, island: IslandRecord, { coins, crystals }: Price): Price {
  const has = money.balance({ island })
  return { coins: Math.max(0, coins - has.coins), crystals: Math.max(0, crystals - has.crystals) }
}

function hintFor(sky: Skyblock, player: Player, record: IslandRecord, price: Price): string {
  if (!can(record, player.id, 'bankWithdraw')) return player.translate('offer-not-yours')
  const missing = missingFor(sky, record, price)
  if (missing.coins + missing.crystals === 0) return player.translate('offer-click')
  return player.translate('offer-missing', { missing: describePrice(player, missing) })
}
