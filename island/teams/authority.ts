/** Who may do what to whom. A record passed to a use case only names the team: it is read afresh here. */
import type { Player } from '../../survival/index.ts'
import { type IslandRecord, isLive, type Person } from '../ports.ts'
import { can, isOnTeam, lists, outranks, roleOf } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { tell } from './voice.ts'

/** A `manager` may invite, kick and ban. Only that need is not met in a frozen society. */
type Need = 'member' | 'manager' | 'owner'

/** A name as typed, or someone picked from a menu. */
export type Target = string | Person

/** The team as it is now, if it still exists and the player is on it. */
export function teamNow({ directory }: Skyblock, playerId: string, { id }: { id: string }): IslandRecord | undefined {
  const record = directory.byId(id)
  return record && isLive(record) && isOnTeam(record, playerId) ? record : undefined
}

export const manages = (record: IslandRecord, playerId: string): boolean =>
  isOnTeam(record, playerId) && can(record, playerId, 'manageTeam')

export const isAbove = (record: IslandRecord, playerId: string, otherId: string): boolean =>
  outranks(record.kind, roleOf(record, playerId), roleOf(record, otherId))

/** The team as it is now, if the player is still online and meets the need there. If they do not, they are told. */
export function authorised(sky: Skyblock, player: Player, team: IslandRecord, need: Need): IslandRecord | undefined {
  if (!sky.isOnline(player)) return undefined
  const record = teamNow(sky, player.id, team)
  if (!record) tell(player, 'bad', 'team-not-yours', team)
  else if (need === 'owner' && record.ownerId !== player.id) tell(player, 'bad', 'team-owner-only', record)
  else if (need !== 'manager' || sky.permits(player, record, 'manageTeam')) return record
  return undefined
}

interface Act {
  readonly player: Player
  readonly team: IslandRecord
  readonly need: Need
  readonly target: Target
  /** The list that the target must be on, and the message if they are not. Without it, anyone who has played will do. */
  readonly among?: { list(record: IslandRecord): readonly Person[]; readonly otherwise: string }
}

/**
 * Finds the target, who is never the player, and calls back if the player is authorised both before and after. A name
 * means whoever has it now, or else whoever the list knows by it.
 */
export function actOn(sky: Skyblock, act: Act, then: (target: Person, record: IslandRecord) => void): void {
  const { player, team, need, target, among } = act
  const name = typeof target === 'string' ? target : target.name
  const finish = (found: Person | undefined) => {
    const record = authorised(sky, player, team, need)
    if (!record) return
    const list = among?.list(record)
    const byOldName = typeof target === 'string' ? list?.find(isNamed(name)) : undefined
    const person = !list || (found && lists(list, found.id)) ? found : byOldName
    if ((person ?? found)?.id === player.id) player.say('bad', 'team-not-yourself')
    else if (person) then({ id: person.id, name: person.name }, record)
    else tell(player, 'bad', among?.otherwise ?? 'team-unknown-player', record, { name })
  }
  if (typeof target !== 'string') finish(target)
  else if (authorised(sky, player, team, need)) sky.realm.findPlayer(name, finish)
}

export const isNamed =
  (name: string) =>
  (person: Person): boolean =>
    person.name.toLowerCase() === name.toLowerCase()

export const without = <T extends Person>(people: readonly T[], { id }: { id: string }): T[] =>
  people.filter((each) => each.id !== id)
