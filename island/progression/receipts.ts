import { z } from 'zod'
import type { IslandKind, IslandRecord } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { stillHolds } from './days.ts'

/** A reward that comes again each day, to a player who has had fewer than `limit` that day. */
export interface Ration {
  readonly day: number
  readonly limit: number
}

/** One part of one reward: a member's own, or that of a bank of that kind. */
export interface Receipt {
  readonly source: string
  readonly part: 'own' | IslandKind
  readonly id: string
  readonly ration?: Ration | undefined
}

const keys = z.array(z.string()).default([])
const prefixOf = ({ source, part }: Receipt) => `${source}/${part}/`
const keyOf = (receipt: Receipt) => prefixOf(receipt) + receipt.id

/** What each player has had, and in whose name a bank is paid. A player's account must be in memory. */
export class Receipts {
  /** `rationed` are those of `day`. */
  private readonly had
  /** Kept from the first transfer on. */
  private readonly founders

  constructor(sky: Skyblock) {
    this.had = sky.accounts.section('rewards', z.object({ keys, day: z.int().default(-1), rationed: keys }))
    this.founders = sky.directory.section('founder', z.object({ id: z.string().default('') }))
    sky.directory.changed.on((before, after) => {
      if (before.ownerId !== after.ownerId) this.founders.update(after, () => ({ id: this.holdersOf(before)[0]! }))
    })
  }

  /** The founder while on the team, and the owner. An heir counts as the founder once the founder has gone. */
  holdersOf(record: IslandRecord): string[] {
    const [founder, owner] = [this.founders.of(record).id, record.ownerId]
    return founder !== owner && isOnTeam(record, founder) ? [founder, owner] : [owner]
  }

  has(playerId: string, receipt: Receipt): boolean {
    const { keys, day, rationed } = this.had.of(playerId)
    const { ration } = receipt
    if (!ration) return keys.includes(keyOf(receipt))
    if (!stillHolds(day, ration.day)) return false
    const alike = rationed.filter((key) => key.startsWith(prefixOf(receipt)))
    return day > ration.day || alike.length >= ration.limit || alike.includes(keyOf(receipt))
  }

  add(playerId: string, receipt: Receipt): void {
    const [key, { ration }] = [keyOf(receipt), receipt]
    this.had.update(playerId, ({ keys, day, rationed }) =>
      ration
        ? { day: ration.day, rationed: day === ration.day ? [...rationed, key] : [key] }
        : { keys: [...keys, key] },
    )
  }
}
