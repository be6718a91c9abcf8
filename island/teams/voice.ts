import type { MessageArgs } from '../../data/index.ts'
import type { Player, Tone } from '../../survival/index.ts'
import { type Listener, listenerOf } from '../network.ts'
import { type IslandKind, type IslandRecord, type Role, teamOf } from '../ports.ts'
import { roleKey } from '../protection/roles.ts'
import type { Realm } from '../realm.ts'

/** The command under which each kind of team is managed. */
export const ROOTS: Readonly<Record<IslandKind, string>> = { player: '/island', society: '/society' }

export const titleOf = ({ society, name }: IslandRecord): string => society?.name ?? name

export const roleName = (reader: Listener, kind: IslandKind, role: Role): string =>
  reader.translate(roleKey(kind, role))

/** What every message about a team may use. The same message serves both kinds, and chooses its words by `kind`. */
export const about = (record: IslandRecord): MessageArgs => ({
  kind: record.kind,
  root: ROOTS[record.kind],
  team: titleOf(record),
  owner: record.ownerName,
})

/** A line about a team, for someone who may be offline. */
export function tell(
  reader: Listener | undefined,
  tone: Tone,
  key: string,
  record: IslandRecord,
  args?: MessageArgs,
  command?: string,
): void {
  reader?.say(tone, key, { ...about(record), ...args }, command)
}

/** Those of the team who are on this server. */
export const teamHere = (realm: Realm, record: IslandRecord): Player[] =>
  teamOf(record).flatMap(({ id }) => realm.onlinePlayer(id) ?? [])

/** Those of the team who are online on any server, but for some. */
export function onlineTeam(realm: Realm, record: IslandRecord, ...except: { id: string }[]): Listener[] {
  return teamOf(record).flatMap(({ id }) =>
    except.some((each) => each.id === id) ? [] : (listenerOf(realm, id) ?? []),
  )
}

/** As in "3 minutes" or "2 minutes 15 seconds". In Polish it is in the accusative. */
export function duration(reader: Listener, ms: number): string {
  const total = Math.ceil(ms / 1000)
  const [minutes, seconds] = [Math.floor(total / 60), total % 60]
  return [
    ...(minutes > 0 ? [reader.translate('team-minutes', { minutes })] : []),
    ...(seconds > 0 ? [reader.translate('team-seconds', { seconds })] : []),
  ].join(' ')
}

/** The day in UTC, as in 2026-01-31. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

const PAGE_SIZE = 8

/** One page of a list in the chat, or the last if there are fewer. `command` followed by a number turns the pages. */
export function showPage<T>(
  reader: Player,
  list: { title: string; entries: readonly T[]; command: string; show(entry: T): void },
  wanted: number,
): void {
  const pages = Math.ceil(list.entries.length / PAGE_SIZE)
  const page = Math.min(wanted, pages)
  reader.say('hint', list.title, { count: list.entries.length, page, pages })
  for (const entry of list.entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) list.show(entry)
  const command = `${list.command} ${page + 1}`
  if (page < pages) reader.say('hint', 'help-next-page', { command }, command)
}
