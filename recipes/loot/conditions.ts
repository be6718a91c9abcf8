import { z } from 'zod'
import { blockType } from '../../data/index.ts'
import { entryOf, refuse, variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { enchantmentLevel, type Circumstances } from './context.ts'
import { entityConditions } from './entity-conditions.ts'
import { chanceField, realField } from './numbers.ts'
import { blockPredicate, hasProperties, itemPredicate, propertiesField, setField } from './predicates.ts'

export type Condition = (context: Circumstances) => boolean

const allOf =
  (terms: readonly Condition[]): Condition =>
  (context) =>
    terms.every((term) => term(context))

/** Tables write a tenth as a 32-bit float, which is a little more. */
const RARE = Math.fround(0.1)

/** `plain` is the chance without enchantments. One that lifts it above the rare ones never makes it the worse for that. */
function rolls({ random, rareDrops = 1 }: Circumstances, chance: number, plain = chance): boolean {
  if (chance <= RARE) return random.chance(chance * rareDrops)
  return random.chance(plain <= RARE ? Math.max(chance, plain * rareDrops) : chance)
}

const survivesExplosion: Condition = ({ explosionRadius, random }) =>
  explosionRadius === undefined || random.chance(1 / explosionRadius)

const blockStateProperty = z
  .object({ block: entryOf('block'), properties: propertiesField })
  .transform(({ block, properties }, context): Condition => {
    for (const [name, value] of properties) {
      const values = blockType(block)!.properties.get(name)?.map(String)
      if (!values) return refuse(context, `${block} has no such property`, 'properties', name)
      if (!values.includes(value)) return refuse(context, `expected one of ${values.join(', ')}`, 'properties', name)
    }
    return ({ state }) => state !== undefined && state.is(block) && hasProperties(state, properties)
  })

const tableBonus = z.object({ enchantment: entryOf('enchantment'), chances: z.array(chanceField).min(1) }).transform(
  ({ enchantment, chances }): Condition =>
    (context) =>
      rolls(context, chances[Math.min(enchantmentLevel(context.tool, enchantment), chances.length - 1)]!, chances[0]),
)

/** A number, or one that rises with an enchantment's level. */
const byLevelField = z.union(
  [
    chanceField.transform((base) => ({ base, per_level_above_first: 0 })),
    variants('type', { linear: z.object({ base: realField, per_level_above_first: realField }) }),
  ],
  { error: 'expected a number or a linear value' },
)

const chanceWithBonus = z
  .object({ enchantment: entryOf('enchantment'), unenchanted_chance: chanceField, enchanted_chance: byLevelField })
  .transform(
    ({ enchantment, unenchanted_chance, enchanted_chance: { base, per_level_above_first } }): Condition =>
      (context) => {
        const level = enchantmentLevel(context.tool, enchantment)
        const chance = level > 0 ? base + per_level_above_first * (level - 1) : unenchanted_chance
        return rolls(context, chance, unenchanted_chance)
      },
  )

function locationCheck(tags: Tags): z.ZodType<Condition> {
  const offset = z.int().min(-16).max(16).default(0)
  const predicate = z.strictObject({
    block: blockPredicate(tags).optional(),
    biomes: setField('worldgen/biome', tags).optional(),
  })
  return z.object({ offsetX: offset, offsetY: offset, offsetZ: offset, predicate }).transform(
    ({ offsetX, offsetY, offsetZ, predicate: { block, biomes } }): Condition =>
      ({ blockAt, biome = '' }) =>
        (biomes?.has(biome) ?? true) &&
        (!block || (blockAt !== undefined && block(blockAt(offsetX, offsetY, offsetZ)))),
  )
}

/** The `conditions` of a pool, an entry or a function: a list that must all hold, and are tried in order. */
export function conditionsField(tags: Tags): z.ZodType<Condition> {
  const term: z.ZodType<Condition> = z.lazy(() => condition)
  const terms = z.object({ terms: z.array(term) })
  const condition = variants<Condition>('condition', {
    all_of: terms.transform(({ terms }) => allOf(terms)),
    any_of: terms.transform(
      ({ terms }): Condition =>
        (context) =>
          terms.some((term) => term(context)),
    ),
    inverted: z.object({ term }).transform(
      ({ term }): Condition =>
        (context) =>
          !term(context),
    ),
    block_state_property: blockStateProperty,
    ...entityConditions(tags),
    location_check: locationCheck(tags),
    match_tool: z.object({ predicate: itemPredicate(tags) }).transform(
      ({ predicate }): Condition =>
        ({ tool }) =>
          predicate(tool),
    ),
    random_chance: z.object({ chance: chanceField }).transform(
      ({ chance }): Condition =>
        (context) =>
          rolls(context, chance),
    ),
    random_chance_with_enchanted_bonus: chanceWithBonus,
    survives_explosion: z.object({}).transform(() => survivesExplosion),
    table_bonus: tableBonus,
  })
  return z.array(condition).default([]).transform(allOf)
}
