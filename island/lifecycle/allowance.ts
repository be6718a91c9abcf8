import type { Player } from '../../survival/index.ts'
import { DAY_MS, MINUTE_MS } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'

/** One that lies more than a day ahead was noted by a wrong clock, and does not count. */
const recentCreations = ({ accounts, realm }: Skyblock, playerId: string): number[] =>
  accounts.of(playerId).creations.filter((time) => Math.abs(time - realm.clock.now()) < DAY_MS)

/** Whether the player may ask for another island today, their own or a society's. If not, they are told when. */
export function withinAllowance(sky: Skyblock, player: Player): boolean {
  const limit = sky.realm.settings.islands.createsPerDay
  const oldest = recentCreations(sky, player.id).at(-limit)
  if (oldest === undefined) return true
  const minutes = Math.ceil((oldest + DAY_MS - sky.realm.clock.now()) / MINUTE_MS)
  player.say('bad', 'create-too-often', { limit, hours: Math.floor(minutes / 60), minutes: minutes % 60 })
  return false
}

export function spendAllowance(sky: Skyblock, { ownerId, requestedAt }: IslandRecord): void {
  sky.accounts.update(ownerId, () => ({ creations: [...recentCreations(sky, ownerId), requestedAt] }))
}

/** For an island that never came to be. */
export function refundAllowance({ accounts }: Skyblock, { ownerId, requestedAt }: IslandRecord): void {
  accounts.find(ownerId, (account) => {
    if (account)
      accounts.update(ownerId, () => ({ creations: account.creations.filter((time) => time !== requestedAt) }))
  })
}
