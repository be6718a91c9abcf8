import type { IslandRecord } from '../ports.ts'
import { isOnTeam, lists } from './roles.ts'

/** Why a player may not enter; the message is `access-<denial>`. */
export type Denial = 'gone' | 'banned' | 'closed' | 'society'

export function denialOf(record: IslandRecord, playerId: string): Denial | undefined {
  if (record.status !== 'ready') return 'gone'
  if (isOnTeam(record, playerId)) return undefined
  if (record.kind === 'society') return 'society'
  if (lists(record.bans, playerId)) return 'banned'
  const admitted = record.access === 'public' || (record.access === 'whitelist' && lists(record.whitelist, playerId))
  return admitted ? undefined : 'closed'
}

/**
 * Why a change puts someone who is on the island off it. One who is there without access, as a member who has just left
 * is, may stay until they are banned or the mode changes.
 */
export function evictionOf(before: IslandRecord, after: IslandRecord, playerId: string): Denial | undefined {
  const [was, is] = [denialOf(before, playerId), denialOf(after, playerId)]
  if (is !== 'closed') return is === was ? undefined : is
  const lostAsGuest = was === undefined && !isOnTeam(before, playerId)
  return lostAsGuest || before.access !== after.access ? is : undefined
}
