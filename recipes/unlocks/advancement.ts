/** Advancements, as far as they grant recipes. */
import { z } from 'zod'
import { shortId, type JsonObject } from '../../data/index.ts'
import { quoted, refuse, shortReference, within } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { componentsField, rangeField, type Range } from '../types/common.ts'

/** What is left out is not tested. */
export interface ItemTest {
  /** An unknown tag stays here as `#name`, which no item matches. */
  readonly items?: readonly string[]
  readonly count?: Range
  readonly components?: JsonObject
}

export const TRIGGERS = ['inventory_changed', 'recipe_unlocked', 'recipe_crafted', 'enter_block', 'tick'] as const

export type Criterion =
  | { readonly trigger: 'tick' }
  | { readonly trigger: 'recipe_unlocked' | 'recipe_crafted'; readonly recipe: string }
  | { readonly trigger: 'enter_block'; readonly block?: string; readonly state: readonly [string, string][] }
  | {
      readonly trigger: 'inventory_changed'
      readonly items: readonly ItemTest[]
      readonly slots: { readonly occupied?: Range; readonly full?: Range; readonly empty?: Range }
    }

export interface Advancement {
  /** By name. Those that we cannot judge are left out, and so are never met. */
  readonly criteria: ReadonlyMap<string, Criterion>
  /** The trigger of each that was left out, by name. */
  readonly unjudged: ReadonlyMap<string, string>
  /** It is done when one criterion of each list has been met. */
  readonly requirements: readonly (readonly string[])[]
  readonly recipes: readonly string[]
}

const id = z.string().transform(shortId)

/** The conditions that we can judge, by trigger. Any other field makes a criterion one that we cannot. */
function conditionSchemas(tags: Tags): Map<string, z.ZodType<Criterion>> {
  const amount = rangeField(0, 2 ** 31).optional()
  const spelt = new Map<string, readonly string[]>()
  const members = z.string().transform((text) => {
    const name = shortReference(text)
    const tag = name.startsWith('#') ? tags.all.get('item')?.get(name.slice(1)) : undefined
    if (tag && !spelt.has(name)) spelt.set(name, [...tag])
    return spelt.get(name) ?? [name]
  })
  const itemTest = z.strictObject({
    items: z.union([members, z.array(id)]).optional(),
    count: amount,
    components: componentsField.optional(),
  })
  const anyPlayer = z.strictObject({ player: z.union([z.tuple([]), z.strictObject({})]).optional() })
  const schemas: Record<(typeof TRIGGERS)[number], z.ZodType<Criterion>> = {
    tick: anyPlayer.transform(() => ({ trigger: 'tick' })),
    recipe_unlocked: anyPlayer
      .extend({ recipe: id })
      .transform(({ recipe }) => ({ trigger: 'recipe_unlocked', recipe })),
    recipe_crafted: anyPlayer
      .extend({ recipe_id: id })
      .transform(({ recipe_id }) => ({ trigger: 'recipe_crafted', recipe: recipe_id })),
    enter_block: anyPlayer
      .extend({
        block: id.optional(),
        state: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({}),
      })
      .transform(({ block, state }) => ({ trigger: 'enter_block', block, state: Object.entries(state) })),
    inventory_changed: anyPlayer
      .extend({
        items: z.array(itemTest).default([]),
        slots: z.strictObject({ occupied: amount, full: amount, empty: amount }).default({}),
      })
      .transform(({ items, slots }) => ({ trigger: 'inventory_changed', items, slots })),
  }
  return new Map(Object.entries(schemas).map(([trigger, schema]) => [trigger, z.compile(schema)]))
}

const rewardsSchema = z.compile(z.object({ rewards: z.object({ recipes: z.array(id).default([]) }).optional() }))

const rulesSchema = z.compile(
  z.object({
    criteria: z.record(z.string(), z.object({ trigger: id, conditions: z.unknown().optional() })),
    requirements: z.array(z.array(z.string())).optional(),
  }),
)

/** One that grants no recipe is not looked at further. */
export function advancementSchema(tags: Tags): z.ZodType<Advancement> {
  const conditions = conditionSchemas(tags)
  return z.unknown().transform((json, context): Advancement => {
    const recipes = within(context, rewardsSchema, json).rewards?.recipes ?? []
    if (recipes.length === 0) return { criteria: new Map(), unjudged: new Map(), requirements: [], recipes }
    const rules = within(context, rulesSchema, json)
    if (context.issues.length > 0) return z.NEVER
    const written = new Map(Object.entries(rules.criteria))
    const requirements = rules.requirements?.length ? rules.requirements : [...written.keys()].map((name) => [name])
    const unknown = requirements.flat().find((name) => !written.has(name))
    if (unknown !== undefined) return refuse(context, `${quoted(unknown)} is not one of the criteria`, 'requirements')
    const criteria = new Map<string, Criterion>()
    const unjudged = new Map<string, string>()
    for (const [name, { trigger, conditions: given = {} }] of written) {
      const criterion = conditions.get(trigger)?.safeParse(given).data
      if (criterion) criteria.set(name, criterion)
      else unjudged.set(name, trigger)
    }
    return { criteria, unjudged, requirements, recipes }
  })
}
