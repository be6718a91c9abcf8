import { z } from 'zod'
import { shortId } from '../../data/index.ts'
import { withComponent, type ItemStack, type Random } from '../../world/index.ts'
import { entryOf, variants, within } from '../packs/fields.ts'
import type { Recipes } from '../recipes.ts'
import { componentFunctions } from './component-functions.ts'
import type { Condition } from './conditions.ts'
import { enchantmentLevel, isObject, type Circumstances, type LootSources } from './context.ts'
import { equipmentFunctions } from './equipment-functions.ts'
import { amountField, chanceField, fractionField, MAX_AMOUNT, limitsField, successes, wholeField } from './numbers.ts'

/** Between functions a stack's count may be 0, or more than fits in a slot. */
export type LootFunction = (stack: ItemStack, context: Circumstances) => ItemStack

function counting(next: (count: number, context: Circumstances) => number): LootFunction {
  return (stack, context) => ({ ...stack, count: Math.min(MAX_AMOUNT, Math.max(0, next(stack.count, context))) })
}

function bonus(enchantment: string, next: (count: number, level: number, random: Random) => number): LootFunction {
  return counting((count, { tool, random }) => next(count, enchantmentLevel(tool, enchantment), random))
}

const enchantment = entryOf('enchantment')

const applyBonus = variants<LootFunction>('formula', {
  ore_drops: z
    .object({ enchantment })
    .transform(({ enchantment }) =>
      bonus(enchantment, (count, level, random) => (level > 0 ? count * Math.max(1, random.int(0, level + 1)) : count)),
    ),
  uniform_bonus_count: z
    .object({ enchantment, parameters: z.object({ bonusMultiplier: z.int().min(0).max(MAX_AMOUNT) }) })
    .transform(({ enchantment, parameters: { bonusMultiplier } }) =>
      bonus(enchantment, (count, level, random) =>
        level > 0 ? count + random.int(0, level * bonusMultiplier) : count,
      ),
    ),
  binomial_with_bonus_count: z
    .object({ enchantment, parameters: z.object({ extra: wholeField, probability: chanceField }) })
    .transform(({ enchantment, parameters: { extra, probability } }) =>
      bonus(enchantment, (count, level, random) => count + successes(random, level + extra, probability)),
    ),
})

/** Looting. A `limit` of 0 is none. */
const enchantedCountIncrease = z
  .object({ enchantment, count: fractionField, limit: z.int().min(0).default(0) })
  .transform(({ enchantment, count: perLevel, limit }) =>
    bonus(enchantment, (count, level, random) =>
      level > 0 ? Math.min(limit || MAX_AMOUNT, count + Math.round(level * perLevel(random))) : count,
    ),
  )

const componentNames = z.array(z.string().transform(shortId))

const copyComponents = z
  .object({
    source: z.literal('block_entity'),
    include: componentNames.optional(),
    exclude: componentNames.default([]),
  })
  .transform(
    ({ include, exclude }): LootFunction =>
      (stack, { components = {} }) =>
        Object.entries(components)
          .filter(([name]) => (include?.includes(name) ?? true) && !exclude.includes(name))
          .reduce((copy, [name, value]) => withComponent(copy, name, value), stack),
  )

/** The values that these blocks' items carry by default, which a stack therefore leaves out. */
const ITEM_DEFAULTS = new Map([
  ['honey_level', '0'],
  ['copper_golem_pose', 'standing'],
])

const copyState = z
  .object({ properties: z.array(z.string()) })
  .transform(({ properties }): LootFunction => (stack, { state }) => {
    if (!state) return stack
    const pairs = properties
      .filter((name) => state.has(name))
      .map((name) => [name, String(state.properties[name])] as const)
    if (pairs.every(([name, value]) => ITEM_DEFAULTS.get(name) === value)) return stack
    const earlier = stack.components?.block_state
    return withComponent(stack, 'block_state', { ...(isObject(earlier) ? earlier : {}), ...Object.fromEntries(pairs) })
  })

const explosionDecay = counting((count, { explosionRadius, random }) =>
  explosionRadius === undefined ? count : successes(random, count, 1 / explosionRadius),
)

/** A locked recipe does not count, since no player's book is at hand. */
const furnaceSmelt = (recipes: Recipes) =>
  z.object({ use_input_count: z.boolean().default(true) }).transform(({ use_input_count }): LootFunction => (stack) => {
    const result = stack.count > 0 && recipes.cook('smelting', stack, { allowed: ({ locked }) => !locked })?.result
    if (!result) return stack
    return { ...result, count: Math.min(MAX_AMOUNT, result.count * (use_input_count ? stack.count : 1)) }
  })

const functionField = ({ tags, recipes, check }: LootSources) =>
  variants<LootFunction>('function', {
    apply_bonus: applyBonus,
    copy_components: copyComponents,
    copy_state: copyState,
    enchanted_count_increase: enchantedCountIncrease,
    explosion_decay: z.object({}).transform(() => explosionDecay),
    furnace_smelt: furnaceSmelt(recipes),
    limit_count: z
      .object({ limit: limitsField })
      .transform(({ limit }) => counting((count) => Math.min(limit.max, Math.max(limit.min, count)))),
    set_count: z
      .object({ count: amountField, add: z.boolean().default(false) })
      .transform(({ count: amount, add }) => counting((count, { random }) => (add ? count : 0) + amount(random))),
    ...componentFunctions(check),
    ...equipmentFunctions(tags),
  })

/** The `functions` of a table, a pool or an entry: applied in order, each if its own conditions hold. */
export function functionsField(conditions: z.ZodType<Condition>, sources: LootSources): z.ZodType<LootFunction> {
  const lootFunction = functionField(sources)
  const guarded = z
    .looseObject({ conditions })
    .transform((fields, context) => ({ applies: fields.conditions, apply: within(context, lootFunction, fields) }))
  return z
    .array(guarded)
    .default([])
    .transform(
      (steps): LootFunction =>
        (first, context) =>
          steps.reduce((stack, { applies, apply }) => (applies(context) ? apply(stack, context) : stack), first),
    )
}
