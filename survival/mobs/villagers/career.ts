/** What a villager keeps as a zombie. */
import { z } from 'zod'
import type { EntityTraits } from '../../../world/index.ts'
import { gossipSchema } from './gossip.ts'
import { offersSchema } from './trading/offers.ts'

/** The professions, and the blocks at which they work. */
export const JOB_BLOCKS: Readonly<Record<string, readonly string[]>> = {
  armorer: ['blast_furnace'],
  butcher: ['smoker'],
  cartographer: ['cartography_table'],
  cleric: ['brewing_stand'],
  farmer: ['composter'],
  fisherman: ['barrel'],
  fletcher: ['fletching_table'],
  leatherworker: ['cauldron', 'water_cauldron', 'lava_cauldron', 'powder_snow_cauldron'],
  librarian: ['lectern'],
  mason: ['stonecutter'],
  shepherd: ['loom'],
  toolsmith: ['smithing_table'],
  weaponsmith: ['grindstone'],
}
export const PROFESSIONS = ['none', 'nitwit', ...Object.keys(JOB_BLOCKS)]

/** The first that matches the biome counts. */
const TYPES = {
  desert: /desert|badlands/,
  jungle: /jungle/,
  savanna: /savanna/,
  snow: /snowy|frozen|ice_spikes|^grove$|jagged/,
  swamp: /swamp/,
  taiga: /taiga|windswept/,
  plains: /./,
}

/** The experience at which each level begins. */
export const LEVEL_XP = [0, 10, 70, 150, 250]

export const careerSchema = z.object({
  type: z.enum(Object.keys(TYPES)),
  profession: z.enum(PROFESSIONS),
  level: z.int().min(1).max(LEVEL_XP.length),
  xp: z.int().min(0),
  offers: offersSchema,
  gossip: gossipSchema,
})
export type Career = z.infer<typeof careerSchema>

export function newCareer(biome: string): Career {
  const type = Object.entries(TYPES).find(([, biomes]) => biomes.test(biome))![0]
  return { type, profession: 'none', level: 1, xp: 0, offers: [], gossip: [] }
}

export const careerOf = ({ type, profession, level, xp, offers, gossip }: Career): Career => ({
  type,
  profession,
  level,
  xp,
  offers,
  gossip,
})

export const clothesOf = ({ type, profession, level }: Career): EntityTraits => ({
  villager: { type, profession, level },
})
