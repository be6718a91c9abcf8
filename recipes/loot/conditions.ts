import { z } from 'zod'
import { blockType } from '../../data/index.ts'
import { entryOf, refuse, variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { enchantmentLevel, type BlockDropContext } from './context.ts'
import { chanceField } from './numbers.ts'
import { blockPredicate, hasProperties, itemPredicate, propertiesField } from './predicates.ts'

export type Condition = (context: BlockDropContext) => boolean

const allOf =
  (terms: readonly Condition[]): Condition =>
  (context) =>
    terms.every((term) => term(context))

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
    return ({ state }) => state.is(block) && hasProperties(state, properties)
  })

const tableBonus = z.object({ enchantment: entryOf('enchantment'), chances: z.array(chanceField).min(1) }).transform(
  ({ enchantment, chances }): Condition =>
    ({ tool, random }) =>
      random.chance(chances[Math.min(enchantmentLevel(tool, enchantment), chances.length - 1)]!),
)

function locationCheck(tags: Tags): z.ZodType<Condition> {
  const offset = z.int().min(-16).max(16).default(0)
  const predicate = z.strictObject({ block: blockPredicate(tags) })
  return z.object({ offsetX: offset, offsetY: offset, offsetZ: offset, predicate }).transform(
    ({ offsetX, offsetY, offsetZ, predicate }): Condition =>
      ({ blockAt }) =>
        blockAt !== undefined && predicate.block(blockAt(offsetX, offsetY, offsetZ)),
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
    entity_properties: z.object({ entity: z.literal('this'), predicate: z.strictObject({}) }).transform(
      (): Condition =>
        ({ byPlayer }) =>
          byPlayer === true,
    ),
    location_check: locationCheck(tags),
    match_tool: z.object({ predicate: itemPredicate(tags) }).transform(
      ({ predicate }): Condition =>
        ({ tool }) =>
          predicate(tool),
    ),
    random_chance: z.object({ chance: chanceField }).transform(
      ({ chance }): Condition =>
        ({ random }) =>
          random.chance(chance),
    ),
    survives_explosion: z.object({}).transform(() => survivesExplosion),
    table_bonus: tableBonus,
  })
  return z.array(condition).default([]).transform(allOf)
}
