import type { Player } from '../../survival/index.ts'
import type { Verdict } from '../../world/index.ts'
import type { Admin } from '../history/admin.ts'
import type { Person } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'

type Asker = Pick<Admin, 'say'>

export const walletOf = ({ id }: { id: string }) => ({ playerId: id })

export const coinsOf = ({ money }: Skyblock, person: Person): number => money.balance(walletOf(person)).coins

/** Unlike `player.accept`, it explains every refusal, however soon after the last. */
export function accepted(asker: Asker, verdict: Verdict): boolean {
  if (!verdict.ok) asker.say('bad', `refusal-${verdict.reason}`)
  return verdict.ok
}

/** For a trade that quests may count. */
export function reportDeed(
  { realm }: Skyblock,
  player: Player,
  deed: 'buy' | 'sell' | 'deposit',
  what: string,
  count: number,
): void {
  if (player.gameMode === 'survival' || player.gameMode === 'adventure')
    realm.game.report({ kind: 'deed', deed, player, what, count })
}

/** Brings into memory the wallet of someone who has played here. If that fails, the asker is told. */
export function findWallet(sky: Skyblock, asker: Asker, name: string, then: (holder: Person) => void): void {
  sky.realm.findPlayer(name, (person) => {
    if (!person) return asker.say('bad', 'money-unknown-player', { name })
    sky.accounts.find(person.id, (account) => {
      if (account) then(person)
      else asker.say('bad', 'money-account-damaged', { name: person.name })
    })
  })
}

export function showBalance(sky: Skyblock, player: Player): void {
  player.say('plain', 'money-balance', { coins: coinsOf(sky, player) })
}

export function pay(sky: Skyblock, payer: Player, name: string, coins: number): void {
  const { money } = sky
  findWallet(sky, payer, name, (payee) => {
    if (!sky.isOnline(payer)) return
    if (payee.id === payer.id) return payer.say('bad', 'money-pay-self')
    const why = { reason: 'pay', detail: payee.name, by: payer }
    if (!accepted(payer, money.move({ ...why, from: walletOf(payer), to: walletOf(payee), coins }))) return
    payer.say('good', 'money-paid', { name: payee.name, coins })
    money.news.paid(payee.id, payer.name, coins)
  })
}
