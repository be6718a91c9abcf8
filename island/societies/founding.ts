import type { Player } from '../../survival/index.ts'
import { spendAllowance, withinAllowance } from '../lifecycle/allowance.ts'
import { newRecord } from '../lifecycle/new-record.ts'
import { decide, matters, tellBusy } from '../network.ts'
import { folded } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'

const LENGTH = { min: 3, max: 24 }
/** Latin letters only, so that no name passes for another by a lookalike from another script. */
const NAME = /^[\p{Script=Latin}\d]+([ _-][\p{Script=Latin}\d]+)*$/u

/** Founds a society and queues its island, which counts as one of the founder's islands of the day. */
export function found(sky: Skyblock, player: Player, typed: string): void {
  const name = typed.normalize('NFKC').trim().replace(/\s+/g, ' ')
  if (!mayFound(sky, player)) return
  const { length } = [...name]
  if (length < LENGTH.min || length > LENGTH.max || !NAME.test(name))
    return player.say('bad', 'society-bad-name', LENGTH)
  const needs = [matters.account(player), matters.societyName(folded(name))]
  decide(sky.realm, needs, () => foundIfFree(sky, player, name), tellBusy(player))
}

function foundIfFree(sky: Skyblock, player: Player, name: string): void {
  const { realm, directory, creation } = sky
  directory.findSociety(name, (namesake) => {
    if (!sky.isOnline(player) || !mayFound(sky, player)) return
    if (namesake !== 'none') {
      return player.say('bad', namesake === 'unreadable' ? 'society-name-unchecked' : 'society-name-taken', { name })
    }
    const record = newRecord(realm, player, { name, type: 'classic', society: { name, frozen: false } })
    directory.add(record)
    spendAllowance(sky, record)
    creation.enqueue(record, player.language)
    realm.audit(`${player.name} founded ${name} (${record.id})`)
    player.say('good', 'society-founded', { name })
  })
}

/** Tells the player why not. */
function mayFound(sky: Skyblock, player: Player): boolean {
  const own = sky.directory.of(player.id, 'society')
  if (own === 'unreadable') player.say('bad', 'island-unreadable')
  else if (own !== 'none') player.say('bad', 'society-already-in')
  else if (sky.accounts.of(player.id).rank !== 'vip') player.say('bad', 'society-needs-vip')
  else return withinAllowance(sky, player)
  return false
}
