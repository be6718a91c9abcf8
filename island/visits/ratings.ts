import type { Player } from '../../survival/index.ts'
import { keptMs } from '../history/purging.ts'
import { type IslandRecord, teamOf } from '../ports.ts'
import { denialOf } from '../protection/access.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

/** Ratings by one player. A further one withdraws their oldest, so that no vote counts without being remembered. */
const MAX_RATINGS = 200

/** An island holds the sum of its votes, and each voter's account holds their own, the oldest first. */
export class Ratings {
  constructor(private readonly sky: Skyblock) {
    sky.directory.changed.on((before, after, made) => made === 'here' && this.withdrawThoseOfNewMembers(before, after))
  }

  /** Gives 1 to 5 stars to the island that the player stands on, in place of any that they gave it before. */
  rate(player: Player, stars: number): void {
    const { loaded, accounts } = this.sky
    const record = loaded.of(player.world)?.record
    if (record && isOnTeam(record, player.id)) return player.say('bad', 'rate-own')
    if (record?.kind !== 'player') return player.say('bad', 'rate-nowhere')
    if (denialOf(record, player.id)) return player.say('bad', 'access-closed')
    const { ratings } = accounts.of(player.id)
    const rated = Object.keys(ratings)
    const changes = rated.includes(record.id)
    if (!changes && rated.length >= MAX_RATINGS) return this.makeRoom(player, rated[0]!, stars)
    this.withdraw(player.id, record.id)
    accounts.update(player.id, (account) => ({ ratings: { ...account.ratings, [record.id]: stars } }))
    this.tally(record.id, stars, 1)
    player.say('good', changes ? 'rate-changed' : 'rate-given', { island: record.name, stars })
  }

  private makeRoom(player: Player, oldestId: string, stars: number): void {
    const { world } = player
    this.sky.directory.findById(oldestId, (found) => {
      if (!this.sky.isOnline(player) || player.world !== world) return
      if (found === 'unreadable') return player.say('bad', 'island-unreadable')
      this.withdraw(player.id, oldestId)
      player.say('plain', 'rate-oldest-withdrawn', { limit: MAX_RATINGS })
      this.rate(player, stars)
    })
  }

  private withdrawThoseOfNewMembers(before: IslandRecord, after: IslandRecord): void {
    if (before.members === after.members || after.rating.votes === 0) return
    for (const { id } of teamOf(after)) {
      if (!isOnTeam(before, id)) this.sky.accounts.find(id, (account) => account && this.withdraw(id, after.id))
    }
  }

  /** The account must be in memory, and so must the island if it still exists. */
  private withdraw(playerId: string, islandId: string): void {
    const { [islandId]: stars, ...others } = this.sky.accounts.of(playerId).ratings
    if (stars === undefined) return
    this.sky.accounts.update(playerId, () => ({ ratings: others }))
    this.tally(islandId, -stars, -1)
  }

  /** A deleted island's sum is kept right for as long as it can be brought back. */
  private tally(islandId: string, stars: number, votes: number): void {
    const { directory, realm } = this.sky
    const record = directory.byId(islandId)
    const keptSince = realm.clock.now() - keptMs(realm)
    if (!record || (record.status === 'deleted' && (record.deletedAt ?? 0) < keptSince)) return
    directory.update(record, ({ rating }) => ({
      rating: { stars: Math.max(0, rating.stars + stars), votes: Math.max(0, rating.votes + votes) },
    }))
  }
}
