/** Brewing stands and lingering potions. Start at brewing.ts. Drinking is in vitals/, and splashing in projectiles/. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { thrownByHand } from '../projectiles/throwing.ts'
import { Thrown } from '../projectiles/thrown.ts'
import { Cloud, lingeringPotion } from './cloud.ts'
import { brewingStand } from './stand.ts'

export { lingeringPotion } from './cloud.ts'
export { BOTTLE_MIXES, POTION_MIXES } from './mixes.ts'

export const brewingBlocks: readonly BlockFamily[] = [brewingStand]
export const brewingItems: readonly ItemFamily[] = [thrownByHand(lingeringPotion)]
export const brewingLoaders: EntityLoaders = {
  lingering_potion: (game, record) => Thrown.load(game, lingeringPotion, record),
  area_effect_cloud: (game, record) => Cloud.load(game, record),
}
