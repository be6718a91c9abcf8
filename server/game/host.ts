import type { GameHost } from '../../protocol/index.ts'
import type { Settings } from '../settings/index.ts'
import type { SimulationParts } from './simulation.ts'

/** Names shown in the server list. */
const SAMPLE_SIZE = 12
const FULL = { translate: 'multiplayer.disconnect.server_full' }

/** The game as the listener sees it. `elsewhere` counts the players on other servers. */
export function gameHost(
  parts: SimulationParts,
  { motd, icon }: Settings['server'],
  elsewhere: () => number,
): GameHost {
  const { realm, roster, moderation, sessions, tasks, log } = parts
  return {
    status: () => ({ motd, icon, online: roster.size + elsewhere(), sample: roster.sample(SAMPLE_SIZE) }),
    admit(profile) {
      const refusal = moderation.refusalOf(profile)
      if (!refusal) return sessions.hasRoomFor(profile.id) ? undefined : FULL
      log.info(
        `${profile.name} was turned away: ${moderation.entryOf('bans', profile) ? 'banned' : 'not on the whitelist'}`,
      )
      return refusal
    },
    tags: () => realm.game.data.tags.all,
    join: (client) => tasks.nextTick(() => sessions.begin(client)),
  }
}
