import { z } from 'zod'
import { MOBS } from '../../survival/index.ts'
import { type CustomItem, defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const INCUBATOR = 'wyspa:incubator'
export const DNA_PREFIX = 'wyspa:dna/'
export const EGG_PREFIX = 'wyspa:egg/'
export const SPAWNER_PREFIX = 'wyspa:spawner/'
export const INCUBATOR_LOOKS = 'beacon'
export const MAX_MOBS_PER_EGG = 16

function schema({ item, text }: Fields) {
  const simulated = z.string().refine((type) => MOBS.has(type), `expected one of ${[...MOBS.keys()].join(', ')}`)
  const mob = z.strictObject({ of: text, chance: z.number().min(0).max(1), looks: item })
  return z.strictObject({
    perIsland: z.int().min(0).max(64),
    mobsPerEgg: z.int().min(1).max(MAX_MOBS_PER_EGG),
    seconds: z.int().min(1).max(3600),
    radius: z.int().min(1).max(8),
    range: z.int().min(12).max(128),
    mobs: z.record(simulated, mob),
  })
}

export type IncubatorsData = z.output<ReturnType<typeof schema>>

function* items({ mobs, mobsPerEgg, seconds, perIsland }: IncubatorsData): Iterable<CustomItem> {
  yield {
    id: INCUBATOR,
    looks: INCUBATOR_LOOKS,
    name: (reader) => reader.translate('incubator-name'),
    lore: (reader) => [
      reader.translate('incubator-lore'),
      reader.translate('incubator-lore-limit', { limit: perIsland }),
    ],
  }
  for (const [mob, { of, looks }] of Object.entries(mobs)) {
    yield {
      id: DNA_PREFIX + mob,
      looks,
      glows: true,
      name: (reader) => reader.translate('incubator-dna-name', { of: of[reader.language] }),
      lore: (reader) => [reader.translate('incubator-dna-lore')],
    }
    yield {
      id: EGG_PREFIX + mob,
      looks: `${mob}_spawn_egg`,
      glows: true,
      name: (reader) => reader.translate('incubator-egg-name', { of: of[reader.language] }),
      lore: (reader) => [
        reader.translate('incubator-egg-lore', { count: mobsPerEgg }),
        reader.translate('incubator-egg-lore-rate', { seconds }),
      ],
    }
    yield {
      id: SPAWNER_PREFIX + mob,
      looks: 'spawner',
      name: (reader) => reader.translate('spawner-name', { of: of[reader.language] }),
      lore: (reader) => [reader.translate('spawner-lore')],
    }
  }
}

export const INCUBATORS = defineDataFile<IncubatorsData>({ name: 'incubators', schema, items })
