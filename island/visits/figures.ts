import type { Player } from '../../survival/index.ts'
import { minionLimit } from '../minions/slots.ts'
import { type IslandRecord, POINT_SOURCES, teamOf, totalPoints } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Realm } from '../realm.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'

/** Whether the player may read an island's figures. */
export const isOpenTo = (record: IslandRecord, { id }: Player): boolean =>
  record.access === 'public' || isOnTeam(record, id)

/** A biome that only an operator's template uses goes by its id. */
export const biomeName = (reader: Player, biome: string): string =>
  reader.game.messages.has(reader.language, `biome-${biome}`) ? reader.translate(`biome-${biome}`) : biome

/** How long ago, in the largest whole unit. */
export function timeSince({ clock }: Realm, reader: Player, time: number): string {
  const minutes = Math.floor(Math.max(0, clock.now() - time) / 60_000)
  if (minutes < 60) return reader.translate('figure-minutes-ago', { minutes })
  if (minutes < 24 * 60) return reader.translate('figure-hours-ago', { hours: Math.floor(minutes / 60) })
  return reader.translate('figure-days-ago', { days: Math.floor(minutes / (24 * 60)) })
}

/** The facts about an island, each as a line in the reader's language. Chat and every window use the same ones. */
export function figuresOf(sky: Skyblock, reader: Player, record: IslandRecord) {
  const { realm } = sky
  const { kind, size, rating, points, type } = record
  const t = reader.translate.bind(reader)
  const average = Math.round((rating.stars / Math.max(1, rating.votes)) * 10) / 10
  const access = kind === 'player' ? record.access : 'society'
  const typeTitle = realm.types.list().find(({ id }) => id === type)?.title[reader.language]
  return {
    owner: t('figure-owner', { name: record.ownerName }),
    level: t('figure-level', { level: levelOf(record) }),
    points: t('figure-points', { points: totalPoints(record) }),
    sources: POINT_SOURCES.map((source) => t(`figure-points-${source}`, { points: points[source] })),
    team: t('figure-team', { count: teamOf(record).length, limit: sky.upgrades.teamSize(record) }),
    access: t('figure-access', { mode: t(`setting-access-${access}`) }),
    area: t('figure-area', { size }),
    type: t('figure-type', { type: typeTitle ?? type }),
    biome: t('figure-biome', { biome: biomeName(reader, record.biome) }),
    visits: t('figure-visits', { visits: record.visits }),
    rating: t('figure-rating', { average, votes: rating.votes }),
    minions: t('figure-minions', { limit: minionLimit(realm, record) }),
    founded: t('figure-founded', { ago: timeSince(realm, reader, record.requestedAt) }),
  }
}
