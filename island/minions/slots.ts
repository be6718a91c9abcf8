/** An island's minion slots, which follow from the pairs of type and tier that its current members have made. */
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { type IslandRecord, isLive, teamOf } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Realm } from '../realm.ts'
import type { Skyblock } from '../skyblock.ts'
import { MINIONS } from './data.ts'
import type { Pair } from './items.ts'
import { TIERS } from './tiers.ts'

const SECTION = 'minions'

/** By type, a bit for each tier, with tier I the lowest. */
const pairs = z.record(
  z.string(),
  z
    .int()
    .min(1)
    .max(2 ** TIERS - 1),
)
/** A copy of each member's pairs, by their id, so that the limit is known while they are offline. */
const copies = z.object({ byMember: z.record(z.string(), pairs).default({}) })

export function uniquePairs(record: IslandRecord): number {
  const { byMember = {} } = (record.sections?.[SECTION] ?? {}) as Partial<z.infer<typeof copies>>
  const all = new Map<string, number>()
  for (const { id } of teamOf(record)) {
    for (const [type, tiers] of Object.entries(byMember[id] ?? {})) all.set(type, (all.get(type) ?? 0) | tiers)
  }
  return [...all.values()].reduce((sum, tiers) => sum + tiers.toString(2).replaceAll('0', '').length, 0)
}

export function minionLimit({ progression }: Realm, record: IslandRecord): number {
  const { base, thresholds } = progression.of(MINIONS).slots
  const made = uniquePairs(record)
  return base + thresholds.filter((needed) => made >= needed).length
}

/** Keeps each player's pairs in their account, and the copies in their islands' records. */
export class Pairs {
  private readonly own
  private readonly copies

  constructor(private readonly sky: Skyblock) {
    this.own = sky.accounts.section(SECTION, z.object({ pairs: pairs.default({}) }))
    this.copies = sky.directory.section(SECTION, copies)
    sky.joined.on(({ id }) => this.islandsOf(id).forEach((record) => this.copy(record, id)))
    sky.directory.changed.on((before, after) => {
      const known = (id: string) => before.status === after.status && isOnTeam(before, id)
      for (const { id } of teamOf(after)) if (isLive(after) && !known(id)) this.fetch(after, id)
    })
  }

  /** A team that wins a slot by it is told. */
  add({ id }: Player, { type, tier }: Pair): void {
    const { realm, directory } = this.sky
    const [had, bit] = [this.own.of(id).pairs[type] ?? 0, 1 << (tier - 1)]
    if (had & bit) return
    this.own.update(id, (own) => ({ pairs: { ...own.pairs, [type]: had | bit } }))
    for (const before of this.islandsOf(id)) {
      this.copy(before, id)
      const limit = minionLimit(realm, directory.byId(before.id)!)
      if (limit === minionLimit(realm, before)) continue
      for (const member of teamOf(before)) {
        realm.onlinePlayer(member.id)?.say('good', 'minion-slot-won', { island: before.name, limit })
      }
    }
  }

  private islandsOf(playerId: string): IslandRecord[] {
    const found = (['player', 'society'] as const).map((kind) => this.sky.directory.of(playerId, kind))
    return found.filter((record) => typeof record !== 'string')
  }

  private fetch({ id }: IslandRecord, playerId: string): void {
    this.sky.accounts.find(playerId, (account) => {
      const record = this.sky.directory.byId(id)
      if (account && record && isOnTeam(record, playerId)) this.copy(record, playerId)
    })
  }

  /** The copies of those who have left go at the same time. */
  private copy(record: IslandRecord, playerId: string): void {
    const [{ byMember }, own] = [this.copies.of(record), this.own.of(playerId).pairs]
    if (isDeepStrictEqual(byMember[playerId] ?? {}, own)) return
    const kept = Object.entries(byMember).filter(([id]) => isOnTeam(record, id))
    this.copies.update(record, () => ({ byMember: { ...Object.fromEntries(kept), [playerId]: own } }))
  }
}
