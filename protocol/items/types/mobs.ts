/** Components that describe the entity that an item becomes. */
import { list, spelled, struct } from '../shapes.ts'
import * as v from '../values.ts'
import { dye } from './looks.ts'

/** An `id` and any other fields. The wire has the id as a number, and the rest as NBT. */
export const typedData = (registry: string): v.Value =>
  spelled(
    struct({ id: v.entry(registry), data: v.compound }),
    (value) => {
      const { id, ...data } = v.objectOf(value)
      return { id, data }
    },
    (value) => ({ ...v.objectOf(v.objectOf(value).data), id: v.objectOf(value).id }),
  )

const IN_REGISTRIES = [
  ...['wolf', 'pig', 'cow', 'chicken', 'cat'].flatMap((mob) => [`${mob}/variant`, `${mob}/sound_variant`]),
  ...['frog/variant', 'zombie_nautilus/variant'],
]
const DYED = 'wolf/collar cat/collar sheep/color shulker/color tropical_fish/base_color tropical_fish/pattern_color'

/** Six patterns for small fish, then six for large ones. An id is the pattern times 256, plus 1 if large. */
const FISH = 'kob sunstreak snooper dasher brinely spotty flopper stripey glitter blockfish betty clayfish'
const FISH_IDS = [0, 1].flatMap((large) => [0, 1, 2, 3, 4, 5].map((pattern) => pattern * 256 + large))

export const MOBS: Record<string, v.Value> = {
  entity_data: typedData('entity_type'),
  bucket_entity_data: v.compound,
  bees: list(
    struct({ entity_data: typedData('entity_type'), ticks_in_hive: v.varint(), min_ticks_in_hive: v.varint() }),
  ),
  ...Object.fromEntries(IN_REGISTRIES.map((name) => [name, v.entry(name.replace('/', '_'))])),
  ...Object.fromEntries(DYED.split(' ').map((name) => [name, dye])),
  'painting/variant': v.holder('painting_variant'),
  'villager/variant': v.entry('villager_type'),
  'fox/variant': v.choice('red snow'),
  'salmon/size': v.choice('small medium large'),
  'parrot/variant': v.choice('red_blue blue green yellow_blue gray'),
  'tropical_fish/pattern': v.choice(FISH, FISH_IDS),
  'mooshroom/variant': v.choice('red brown'),
  'rabbit/variant': v.choice('brown white black white_splotched gold salt evil', [0, 1, 2, 3, 4, 5, 99]),
  'horse/variant': v.choice('white creamy chestnut brown black gray dark_brown'),
  'llama/variant': v.choice('creamy white brown gray'),
  'axolotl/variant': v.choice('lucy wild gold cyan blue'),
}
