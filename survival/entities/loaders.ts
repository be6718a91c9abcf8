import type { Entity, EntityRecord } from '../../world/index.ts'
import type { Game } from '../game.ts'

/** By entity type. A loader throws if the record is damaged; the world then sets position and velocity. */
export type EntityLoaders = Readonly<Record<string, (game: Game, record: EntityRecord) => Entity>>
