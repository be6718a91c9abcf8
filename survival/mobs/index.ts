import type { Edit } from '../../world/index.ts'
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { Game } from '../game.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { animalBlocks, animalItems } from './animals/index.ts'
import { MOBS } from './definitions.ts'
import type { MobKinds } from './kinds.ts'
import { loadMob } from './saved.ts'
import { createMob, mayHold } from './spawn.ts'
import { spawnEggs } from './spawning/eggs.ts'
import { spawnNaturally } from './spawning/natural.ts'
import { runSpawners, spawner } from './spawning/spawner.ts'
import { sendTrader } from './villagers/index.ts'

export { summonMob } from './spawning/summon.ts'
export { BEST_REPUTATION, JOB_BLOCKS, type MerchantTrade, priceOf } from './villagers/index.ts'
export { VILLAGER_TRADES, WANDERING_TRADES } from './villagers/index.ts'

export const mobKinds: MobKinds = {
  names: [...MOBS.keys()],
  definitionOf: (type) => MOBS.get(type)!,
  create(game, world, type, position, reason) {
    const definition = MOBS.get(type)
    const possible = definition && mayHold(game, world, definition).ok
    return possible ? createMob(game, world, definition, position, reason) : undefined
  },
}

export const mobBlocks: readonly BlockFamily[] = [spawner, ...animalBlocks]
export const mobItems: readonly ItemFamily[] = [spawnEggs, ...animalItems]

export const mobLoaders: EntityLoaders = Object.fromEntries(
  Array.from(MOBS, ([type, definition]): [string, EntityLoaders[string]] => [
    type,
    (game, record) => loadMob(game, definition, record),
  ]),
)

/** A world's natural spawning and its spawners, for one tick. */
export function spawnMobs(game: Game, edit: Edit): void {
  spawnNaturally(game, edit)
  runSpawners(game, edit)
  sendTrader(game, edit)
}
