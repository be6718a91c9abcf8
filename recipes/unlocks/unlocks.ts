import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { BlockState } from '../../data/index.ts'
import { maxStackOf, type ItemStack, type Slot } from '../../world/index.ts'
import { append } from '../crafting/grid-index.ts'
import type { Resource } from '../packs/contents.ts'
import type { Recipes } from '../recipes.ts'
import type { Tags } from '../tags.ts'
import { inRange } from '../types/common.ts'
import { stackWith } from '../types/components.ts'
import { customItemId } from '../types/ingredient.ts'
import { isSpecial } from '../types/recipe.ts'
import { advancementSchema, type Advancement, type Criterion, type ItemTest } from './advancement.ts'
import { reviewAdvancement } from './review.ts'

/**
 * What one player has achieved, which `Unlocks` adds to: the id of each advancement that is done, and `<id> <criterion>`
 * for the parts of one that is not. For as long as it is kept, an advancement grants its recipes only once, and
 * requirements may be met at different times.
 */
export type UnlockProgress = Set<string>

interface Watch {
  readonly id: string
  readonly advancement: Advancement
  readonly name: string
  readonly criterion: Criterion
}

/**
 * Which recipes an event grants. Each method returns the ids of loaded recipes that the book can show or that are
 * locked, whether or not the player knows them already, together with those that knowing them grants in turn.
 */
export class Unlocks {
  /** By trigger, followed by a space and the item, block or recipe if the criterion names one. */
  private index?: Map<string, Watch[]>

  /** `read` is called once, on first use. */
  constructor(
    private readonly read: () => Iterable<[id: string, Advancement]>,
    private readonly recipes: Recipes,
  ) {}

  /** `slots` is the whole inventory, empty slots included. Only criteria that name its items are looked at. */
  byItems(slots: readonly Slot[], progress?: UnlockProgress): string[] {
    const stacks = slots.filter((slot) => slot !== null)
    const counts = {
      occupied: stacks.length,
      full: stacks.filter((stack) => stack.count >= maxStackOf(stack)).length,
      empty: slots.length - stacks.length,
    }
    const keys = ['inventory_changed', ...new Set(stacks.map(({ item }) => `inventory_changed ${item}`))]
    return this.grant(
      keys,
      progress,
      (criterion) =>
        criterion.trigger === 'inventory_changed' &&
        SLOT_COUNTS.every((kind) => !criterion.slots[kind] || inRange(criterion.slots[kind], counts[kind])) &&
        criterion.items.every((test) => stacks.some((stack) => passes(test, stack))),
    )
  }

  /** Never grants the recipes that it is given. */
  byKnowing(recipeIds: Iterable<string>, progress?: UnlockProgress): string[] {
    const known = new Set(recipeIds)
    const keys = [...known].map((id) => `recipe_unlocked ${id}`)
    return this.grant(keys, progress).filter((id) => !known.has(id))
  }

  /** The `tick` trigger, which everyone meets at once. */
  byJoining(progress?: UnlockProgress): string[] {
    return this.grant(['tick'], progress)
  }

  byEntering({ name, properties }: BlockState, progress?: UnlockProgress): string[] {
    return this.grant(
      ['enter_block', `enter_block ${name}`],
      progress,
      (criterion) =>
        criterion.trigger === 'enter_block' &&
        criterion.state.every(([key, value]) => String(properties[key]) === value),
    )
  }

  byCrafting(recipeId: string, progress?: UnlockProgress): string[] {
    return this.grant([`recipe_crafted ${recipeId}`], progress)
  }

  private grant(
    keys: readonly string[],
    progress = new Set<string>(),
    holds?: (criterion: Criterion) => boolean,
  ): string[] {
    const index = (this.index ??= indexOf(this.read()))
    const granted = new Set<string>()
    const meet = (key: string, test?: typeof holds) => {
      for (const watch of index.get(key) ?? []) {
        if (progress.has(watch.id) || test?.(watch.criterion) === false || !completes(watch, progress)) continue
        for (const id of watch.advancement.recipes) {
          const recipe = this.recipes.all.get(id)
          if (recipe && (recipe.locked || !isSpecial(recipe))) granted.add(id)
        }
      }
    }
    for (const key of keys) meet(key, holds)
    // A set's iterator also visits what is added on the way.
    for (const id of granted) meet(`recipe_unlocked ${id}`)
    return [...granted]
  }
}

const SLOT_COUNTS = ['occupied', 'full', 'empty'] as const

/** A custom item does not pass for the item underneath it. */
function passes({ items, count, components }: ItemTest, stack: ItemStack): boolean {
  if ((items && !items.includes(stack.item)) || (count && !inRange(count, stack.count))) return false
  if (!components?.custom_data && items && customItemId(stack) !== undefined) return false
  const having = (more?: ItemTest['components']) => stackWith(stack.item, 1, stack.components, more)
  return !components || isDeepStrictEqual(having(components), having())
}

/** Notes that a criterion is met, and says whether that finishes its advancement. */
function completes({ id, advancement, name }: Watch, progress: UnlockProgress): boolean {
  const part = (criterion: string) => `${id} ${criterion}`
  progress.add(part(name))
  if (!advancement.requirements.every((any) => any.some((criterion) => progress.has(part(criterion))))) return false
  for (const criterion of advancement.criteria.keys()) progress.delete(part(criterion))
  progress.add(id)
  return true
}

function indexOf(advancements: Iterable<[string, Advancement]>): Map<string, Watch[]> {
  const index = new Map<string, Watch[]>()
  for (const [id, advancement] of advancements) {
    for (const [name, criterion] of advancement.criteria) {
      const keys = subjectsOf(criterion)?.map((subject) => `${criterion.trigger} ${subject}`) ?? [criterion.trigger]
      for (const key of keys) append(index, key, { id, advancement, name, criterion })
    }
  }
  return index
}

/** What an event must involve one of for the criterion to be met. Undefined if anything will do. */
function subjectsOf(criterion: Criterion): readonly string[] | undefined {
  switch (criterion.trigger) {
    case 'tick':
      return undefined
    case 'recipe_unlocked':
    case 'recipe_crafted':
      return [criterion.recipe]
    case 'enter_block':
      return criterion.block === undefined ? undefined : [criterion.block]
    case 'inventory_changed':
      return criterion.items.find(({ items }) => items)?.items
  }
}

function itemsNamedBy({ criteria }: Advancement): number {
  const tests = [...criteria.values()].flatMap((each) => (each.trigger === 'inventory_changed' ? each.items : []))
  return tests.reduce((sum, { items = [] }) => sum + items.length, 0)
}

/** A later advancement replaces one with the same id. A verified pack's stay as text until the first question. */
export function loadUnlocks(
  resources: readonly Resource[],
  tags: Tags,
  recipes: Recipes,
  recipeIds: ReadonlySet<string>,
): Unlocks {
  const schema = z.lazy(() => advancementSchema(tags))
  const loaded = new Map<string, Advancement | string>()
  for (const { id, file } of resources) {
    const advancement = file.pack.verified ? file.text() : file.parse(schema)
    if (typeof advancement === 'object') {
      if (!file.affords(itemsNamedBy(advancement))) continue
      if (!file.pack.builtin) reviewAdvancement(advancement, file, recipeIds)
    }
    if (advancement !== undefined) loaded.set(id, advancement)
  }
  function* read(): Iterable<[string, Advancement]> {
    for (const [id, each] of loaded) yield [id, typeof each === 'string' ? schema.parse(JSON.parse(each)) : each]
    loaded.clear()
  }
  return new Unlocks(read, recipes)
}
