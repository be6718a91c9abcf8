import { type Button, frame, type Menu, MENU_WIDTH, type Player } from '../../survival/index.ts'
import { missingFor } from '../economy/bills.ts'
import { type IslandRecord, isLive } from '../ports.ts'
import type { Price } from '../progression/fields.ts'
import { describePrice } from '../progression/rewards.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Offer } from './offers.ts'
import { ReadingPause } from './reading-pause.ts'

const ROWS = 3

/** For anyone on the team to read. `offers` gives at most seven. */
export function offersMenu(
  sky: Skyblock,
  player: Player,
  { id }: IslandRecord,
  { title, offers }: { title: string; offers: (record: IslandRecord) => readonly Offer[] },
): Menu {
  const record = () => sky.directory.byId(id)!
  const pauses: ReadingPause[] = []

  function button({ icon, deal }: Offer, index: number): Button {
    if (!deal) return { icon }
    const pause = (pauses[index] ??= new ReadingPause(player))
    pause.show(termsOf(deal))
    const price = player.translate('offer-price', { price: describePrice(player, deal.price) })
    return {
      icon: { ...icon, lore: [...icon.lore, '', price], hint: hintFor(sky, player, record(), deal.price) },
      press() {
        const current = offers(record())[index]?.deal
        if (pause.allows(current && termsOf(current))) current?.buy()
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

function hintFor(sky: Skyblock, player: Player, record: IslandRecord, price: Price): string {
  if (!can(record, player.id, 'bankWithdraw')) return player.translate('offer-not-yours')
  const missing = missingFor(sky, record, price)
  if (missing.coins + missing.crystals === 0) return player.translate('offer-click')
  return player.translate('offer-missing', { missing: describePrice(player, missing) })
}
