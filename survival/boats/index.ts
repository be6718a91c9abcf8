/** Boats, and riding in them. Start at boat.ts. */
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { Boat } from './boat.ts'
import { BOATS, boats } from './launching.ts'

export const boatLoaders: EntityLoaders = Object.fromEntries(
  BOATS.map((type): [string, EntityLoaders[string]] => [type, (game, record) => Boat.load(game, record)]),
)
export const boatItems: readonly ItemFamily[] = [boats]
