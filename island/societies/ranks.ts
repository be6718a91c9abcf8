import type { Player } from '../../survival/index.ts'
import { listenerOf } from '../network.ts'
import { type IslandRecord, isLive, type Person } from '../ports.ts'
import type { Account } from '../records/accounts.ts'
import type { Skyblock } from '../skyblock.ts'
import { teamHere } from '../teams/voice.ts'

/** Server ranks, and the freeze of a society whose leader is not a VIP. */
export class Ranks {
  constructor(private readonly sky: Skyblock) {
    sky.joined.on((player) => this.greet(player))
    sky.directory.changed.on((before, after) => this.announce(before, after))
  }

  /** For anyone, online or not. The rank and the freeze change in one tick, so they are saved together. */
  set({ id }: Person, rank: Account['rank'], then: (result: 'done' | 'unchanged' | 'unreadable') => void): void {
    const { realm, accounts, directory } = this.sky
    directory.find(id, 'society', () => {
      accounts.find(id, (account) => {
        if (!account) return then('unreadable')
        const changes = account.rank !== rank
        if (changes) {
          accounts.update(id, () => ({ rank }))
          listenerOf(realm, id)?.say('hint', 'rank-yours', { rank })
        }
        this.follow(id)
        then(changes ? 'done' : 'unchanged')
      })
    })
  }

  /** Freezes or thaws the society that a player leads, if any. Their account must be in memory. */
  private follow(playerId: string): void {
    const { accounts, directory } = this.sky
    const record = directory.of(playerId, 'society')
    if (typeof record === 'string' || record.ownerId !== playerId) return
    const { society } = record
    const frozen = accounts.of(playerId).rank !== 'vip'
    if (society && society.frozen !== frozen) directory.update(record, () => ({ society: { ...society, frozen } }))
  }

  /** A record that was unreadable or deleted when the rank changed is put right when one of its members logs in. */
  private greet(player: Player): void {
    const { accounts, directory } = this.sky
    const record = directory.of(player.id, 'society')
    if (typeof record === 'string') return
    accounts.find(record.ownerId, (account) => {
      if (account) this.follow(record.ownerId)
      const stillFrozen = record.society?.frozen && directory.byId(record.id)?.society?.frozen
      if (stillFrozen) player.say('bad', 'society-is-frozen')
    })
  }

  private announce(before: IslandRecord, after: IslandRecord): void {
    const frozen = after.society?.frozen
    if (frozen === before.society?.frozen || !isLive(after)) return
    for (const player of teamHere(this.sky.realm, after)) {
      if (frozen) player.say('bad', 'society-is-frozen')
      else player.say('good', 'society-thawed')
    }
  }
}
