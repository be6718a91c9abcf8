/** What operators do to purses and inventories. All of it is logged. */
import { giveItem, type Player } from '../../survival/index.ts'
import { inFullStacks } from '../../world/index.ts'
import { type Admin, inLog, isInUse, isOnDuty } from '../history/admin.ts'
import { findIsland, type IslandTarget } from '../history/targets.ts'
import { decide, matters, tellBusy } from '../network.ts'
import type { Price } from '../progression/fields.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Purse } from './money.ts'
import { findWallet, walletOf } from './wallets.ts'

export const ADJUSTMENTS = ['give', 'take', 'set'] as const

interface Adjustment {
  readonly how: (typeof ADJUSTMENTS)[number]
  readonly amount: number
}

/** `name` is for the admin, and `logged` for the log. */
interface Holder {
  readonly purse: Purse
  readonly name: string
  readonly logged: string
}

/** Whether the balance changed. */
function adjust(sky: Skyblock, admin: Admin, holder: Holder, unit: keyof Price, { how, amount }: Adjustment): boolean {
  const { purse, name, logged } = holder
  const before = sky.money.balance(purse)[unit]
  const after = { give: before + amount, take: before - amount, set: amount }[how]
  const verdict = sky.money.move({
    ...(after < before ? { from: purse } : { to: purse }),
    [unit]: Math.abs(after - before),
    reason: 'admin',
    detail: admin.name,
    by: admin.player,
  })
  if (verdict.ok) {
    sky.realm.audit(`${admin.name} changed the ${unit} of ${logged} from ${before} to ${after}`)
    admin.say('good', `money-admin-${unit}`, { name, before, after })
  } else admin.say('bad', after < 0 ? 'money-admin-too-little' : 'money-admin-too-much', { name, before })
  return verdict.ok && after !== before
}

export function adjustCoins(sky: Skyblock, admin: Admin, playerName: string, adjustment: Adjustment): void {
  findWallet(sky, admin, playerName, ({ id, name }) => {
    const holder = { purse: walletOf({ id }), name, logged: `${name} (${id})` }
    const change = () => {
      const changed = isOnDuty(sky, admin) && adjust(sky, admin, holder, 'coins', adjustment)
      if (changed && id !== admin.player?.id) sky.money.news.adjusted(id)
    }
    decide(sky.realm, [matters.account({ id })], change, tellBusy(admin))
  })
}

export function adjustCrystals(sky: Skyblock, admin: Admin, target: IslandTarget, adjustment: Adjustment): void {
  findIsland(sky, admin, target, (island) => {
    const holder = { purse: { island }, name: island.name, logged: inLog(island) }
    const change = () =>
      isInUse(sky, admin, sky.directory.byId(island.id)!) && adjust(sky, admin, holder, 'crystals', adjustment)
    decide(sky.realm, [matters.record(island)], change, tellBusy(admin))
  })
}

/** `id` is one of the progression's custom items. */
export function giveCustomItem(sky: Skyblock, admin: Admin, player: Player, id: string, count: number): void {
  for (const stack of inFullStacks(sky.items.stack(id), count)) giveItem(player, stack)
  sky.realm.audit(`${admin.name} gave ${count} of ${id} to ${player.name} (${player.id})`)
  admin.say('good', 'money-admin-item', { name: player.name, item: id, count })
}
