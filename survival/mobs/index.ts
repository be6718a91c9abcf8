import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { Game } from '../game.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import type { Edit } from '../../world/index.ts'
import type { MobKinds } from './kinds.ts'

export const mobKinds: MobKinds = { names: [], create: () => undefined }
export const mobBlocks: readonly BlockFamily[] = []
export const mobItems: readonly ItemFamily[] = []
export const mobLoaders: EntityLoaders = {}
export function spawnMobs(_game: Game, _edit: Edit): void {}
