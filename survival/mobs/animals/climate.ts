import { z } from 'zod'
import type { MobEvent, SpawnSite } from '../definition.ts'

const CLIMATES = ['temperate', 'warm', 'cold'] as const
export type Climate = (typeof CLIMATES)[number]

const WARM = /desert|warm_ocean|jungle|savanna|badlands|mangrove|nether|basalt|soul_sand|crimson|warped/
const COLD = /snowy|frozen|ice_|peaks|taiga|cold_ocean|windswept|^(grove|deep_dark)$|(^|_)end(_|$)/

export function climateOf(biome: string): Climate {
  if (WARM.test(biome)) return 'warm'
  return COLD.test(biome) ? 'cold' : 'temperate'
}

type Variant = { variant: Climate }

/** The parts of a species whose looks come from the biome, or from either parent. */
export const byClimate = {
  state: z.object({ variant: z.enum(CLIMATES) }),
  born: ({ world }: SpawnSite): Variant => ({ variant: climateOf(world.biome) }),
  traits: ({ variant }: Variant) => ({ variant }),
  heredity: ({ mob, random }: MobEvent<Variant>, mate: Variant): Variant => ({
    variant: (random.oneIn(2) ? mob.state : mate).variant,
  }),
}
