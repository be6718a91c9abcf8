import { z } from 'zod'
import { type CustomItem, defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const INCUBATOR = 'wyspa:incubator'
export const DNA_PREFIX = 'wyspa:dna/'
export const EGG_PREFIX = 'wyspa:egg/'

function schema({ item, text, id }: Fields) {
  const mob = z.strictObject({ of: text, chance: z.number().min(0).max(1), looks: item })
  return z.strictObject({
    perIsland: z.int().min(0).max(64),
    mobsPerEgg: z.int().min(1).max(16),
    seconds: z.int().min(1).max(3600),
    radius: z.int().min(1).max(8),
    range: z.int().min(12).max(128),
    mobs: z.record(id, mob),
  })
}

export type IncubatorsData = z.output<ReturnType<typeof schema>>

function* items({ mobs, mobsPerEgg, seconds, perIsland }: IncubatorsData): Iterable<CustomItem> {
  yield {
    id: INCUBATOR,
    looks: 'beacon',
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
  }
}

export const INCUBATORS = defineDataFile<IncubatorsData>({ name: 'incubators', schema, items })
