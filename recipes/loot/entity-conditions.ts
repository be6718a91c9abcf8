/** Tests of the mob that a table is rolled for, and of its killer. Strict, as in predicates.ts. */
import { z } from 'zod'
import { shortId } from '../../data/index.ts'
import type { Slot } from '../../world/index.ts'
import { variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { inRange } from '../types/common.ts'
import type { Condition } from './conditions.ts'
import type { Circumstances, LootContext } from './context.ts'
import { limitsField } from './numbers.ts'
import { itemPredicate, setField } from './predicates.ts'

type Subject = NonNullable<LootContext['entity']> & { readonly held?: Slot; readonly inOpenWater?: boolean }
type EntityTest = (subject: Subject) => boolean

/** The mob, or else the player who breaks the block, or else the fishing hook. */
function itself({ entity, byPlayer, tool, inOpenWater }: Circumstances): Subject | undefined {
  if (entity) return entity
  if (byPlayer) return { type: 'player', held: tool }
  return inOpenWater === undefined ? undefined : { type: 'fishing_bobber', inOpenWater }
}

const killerOf = ({ killer, tool }: Circumstances): Subject | undefined =>
  killer === undefined ? undefined : { type: killer, held: tool }

const SUBJECTS = {
  this: itself,
  attacker: killerOf,
  direct_attacker: killerOf,
  attacking_player: ({ killedByPlayer, tool }: Circumstances): Subject | undefined =>
    killedByPlayer ? { type: 'player', held: tool } : undefined,
}

const flag = z.boolean().optional()
const agrees = (wanted: boolean | undefined, actual = false) => wanted === undefined || wanted === actual

const flags = z.strictObject({ is_on_fire: flag, is_baby: flag }).transform(
  ({ is_on_fire, is_baby }): EntityTest =>
    ({ onFire, baby }) =>
      agrees(is_on_fire, onFire) && agrees(is_baby, baby),
)

const type = z.string()
const typeSpecific = variants<EntityTest>('type', {
  fishing_hook: z.strictObject({ type, in_open_water: flag }).transform(
    ({ in_open_water }): EntityTest =>
      ({ inOpenWater }) =>
        inOpenWater !== undefined && agrees(in_open_water, inOpenWater),
  ),
  sheep: z.strictObject({ type, sheared: flag }).transform(
    ({ sheared }): EntityTest =>
      (subject) =>
        subject.type === 'sheep' && agrees(sheared, subject.sheared),
  ),
  slime: z.strictObject({ type, size: limitsField.prefault({}) }).transform(
    (wanted): EntityTest =>
      ({ size }) =>
        size !== undefined && inRange(wanted.size, size),
  ),
})

/** A sheep is white, and a farm animal temperate, unless it says otherwise. */
const componentsOf = ({ type, colour = 'white', variant = 'temperate' }: Subject) =>
  new Map([
    [`${type}/color`, colour],
    [`${type}/variant`, variant],
  ])

const components = z
  .record(z.string().regex(/\/(color|variant)$/, 'expected a color or a variant'), z.string().transform(shortId))
  .transform(
    (wanted): EntityTest =>
      (subject) =>
        Object.entries(wanted).every(([name, value]) => componentsOf(subject).get(shortId(name)) === value),
  )

/** Nothing rides here. */
const vehicle = z.object({}).transform((): EntityTest => () => false)

function entityPredicate(tags: Tags): z.ZodType<(subject: Subject | undefined) => boolean> {
  const type = setField('entity_type', tags).transform(
    (types): EntityTest =>
      (subject) =>
        types.has(subject.type),
  )
  const equipment = z.strictObject({ mainhand: itemPredicate(tags) }).transform(
    ({ mainhand }): EntityTest =>
      ({ held }) =>
        mainhand(held),
  )
  return z
    .strictObject({ type, flags, equipment, components, vehicle, type_specific: typeSpecific })
    .partial()
    .transform((parts) => {
      const tests = Object.values(parts)
      return (subject) => subject !== undefined && tests.every((test) => test(subject))
    })
}

export function entityConditions(tags: Tags): Record<string, z.ZodType<Condition>> {
  const predicate = entityPredicate(tags)
  return {
    damage_source_properties: z.object({ predicate: z.strictObject({ source_entity: predicate }) }).transform(
      ({ predicate }): Condition =>
        (context) =>
          predicate.source_entity(killerOf(context)),
    ),
    entity_properties: z
      .object({ entity: z.enum(['this', 'attacker', 'direct_attacker', 'attacking_player']), predicate })
      .transform(
        ({ entity, predicate }): Condition =>
          (context) =>
            predicate(SUBJECTS[entity](context)),
      ),
    killed_by_player: z.object({}).transform(
      (): Condition =>
        ({ killedByPlayer }) =>
          killedByPlayer === true,
    ),
  }
}
