import type { Player } from '../../survival/index.ts'
import { isSameIsland, type Place } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

/** Islands in one player's history of visits. */
const REMEMBERED_VISITS = 100

const isGuest = (record: IslandRecord, { id }: Player) => record.kind === 'player' && !isOnTeam(record, id)

/** Sees a guest off and welcomes them. A society's island has no guests, so its greeting is for its members. */
export function noteMove(sky: Skyblock, player: Player, from: Place | undefined, to: Place | undefined): void {
  if (isSameIsland(from, to)) return
  const [left, record] = [from?.island?.record, to?.island?.record]
  if (to && left && isGuest(left, player)) player.say('plain', 'visit-farewell', { island: left.name })
  if (!record) return
  const { name: island, greeting } = record
  const guest = isGuest(record, player)
  if (greeting && (guest || record.kind === 'society')) player.say('hint', 'visit-greeting', { island, greeting })
  else if (guest) player.say('good', 'visit-welcome', { island })
  if (guest) countVisit(sky, player, record)
}

/** The history holds the time of the last visit that counted, so that logging out does not reset the wait. */
function countVisit({ realm, accounts, directory }: Skyblock, player: Player, { id }: IslandRecord): void {
  const now = realm.clock.now()
  const { visited } = accounts.of(player.id)
  const last = visited.find((each) => each.id === id)
  const tooSoon = last && last.at <= now && now - last.at < realm.settings.islands.visitCountSeconds * 1000
  const history = [tooSoon ? last : { id, at: now }, ...visited.filter((each) => each !== last)]
  accounts.update(player.id, () => ({ visited: history.slice(0, REMEMBERED_VISITS) }))
  if (!tooSoon) directory.update({ id }, ({ visits }) => ({ visits: visits + 1 }))
}
