import { below } from '../../../world/index.ts'
import type { SpawnSite } from '../definition.ts'
import { lightAt } from '../../sky/daylight.ts'

/** Blazes and piglins bear more light than other monsters do. */
export const isDim = ({ world, pos }: SpawnSite): boolean => lightAt(world, pos) <= 11

export const suitsPiglins = (site: SpawnSite): boolean =>
  isDim(site) && !site.world.blockAt(below(site.pos)).is('nether_wart_block')
