/** Fire, TNT and explosions. Start at burning.ts and explosion.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { fire, soulFire } from './burning.ts'
import { lava } from './lava.ts'
import { lighters, tnt } from './lighters.ts'
import { PrimedTnt } from './primed-tnt.ts'

export const fireBlocks: readonly BlockFamily[] = [fire, soulFire, lava, tnt]
export const fireItems: readonly ItemFamily[] = [lighters]
export const fireLoaders: EntityLoaders = { tnt: (game, record) => PrimedTnt.load(game, record) }
