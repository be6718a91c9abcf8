import { blockState, blockTypes, itemType, type Template } from '../../data/index.ts'
import type { GameData, UnlockProgress } from '../../recipes/index.ts'
import { maxStackOf, stackOf } from '../../world/index.ts'
import { BLUEPRINT_PREFIX, BLUEPRINTS, namesRecipe } from '../blueprints/data.ts'
import { SHOP } from '../economy/data.ts'
import { MINIONS } from '../minions/data.ts'
import { minionId } from '../minions/items.ts'
import { POINTS } from '../points/data.ts'
import type { Progression } from '../progression/data-file.ts'
import type { IslandTypes } from '../realm.ts'
import { breakingSteps, placingSteps } from './blocks.ts'
import { Choices, craftingSteps } from './crafting.ts'
import { contentsOf, dimensionSteps, startOf } from './dimensions.ts'
import { Goals, type Target } from './goals.ts'
import { findLoops, type Loop } from './loops.ts'
import { natureSteps } from './nature.ts'
import { Odds } from './odds.ts'
import { lockedRecipes, SHOPPING, skyblockSteps } from './skyblock-steps.ts'
import { enchantedPickaxes, stationSteps } from './stations.ts'
import { type Fact, fact, Graph } from './steps.ts'

/** Each round of recipes that advancements unlock costs another search. */
const MAX_UNLOCK_ROUNDS = 16

export interface Expectations {
  /** Items, and `mobs`, that must be within reach though nothing else asks for them. */
  readonly items: readonly string[]
  readonly mobs: readonly string[]
  /** What is known to be out of reach, by the part of the game that it waits for. It excuses no quest. */
  readonly waiting: Readonly<Record<string, readonly string[]>>
}

export interface Economy {
  readonly data: GameData
  readonly progression: Progression
  readonly types: IslandTypes
  readonly expected: Expectations
}

export interface Unreachable extends Pick<Target, 'name' | 'wantedBy'> {
  /** The island types from whose start it cannot be had. */
  readonly islands: readonly string[]
}

export interface EconomyReport {
  readonly islands: readonly string[]
  readonly unreachable: readonly Unreachable[]
  readonly waiting: readonly (Unreachable & { readonly waitsFor: string })[]
  readonly loops: readonly Loop[]
  /** What is for sale and, on some type of island, can be had in no other way. */
  readonly shopOnly: readonly string[]
  /** Each entry of a blueprint that names no locked recipe. */
  readonly emptyBlueprints: readonly { readonly blueprint: string; readonly recipe: string }[]
  /** False if a search met its limit, so that the lists may be wrong. */
  readonly complete: boolean
}

/** The recipes that advancements give to whoever has all that. */
function unlockedBy({ unlocks, recipes }: GameData, reached: ReadonlySet<Fact>): string[] {
  const progress: UnlockProgress = new Set()
  const stacks = [...reached].filter(itemType).map((item) => stackOf(item, maxStackOf(stackOf(item))))
  const blocks = blockTypes.filter(({ name }) => reached.has(fact.block(name)))
  const made = [...recipes.all.keys()].filter((id) => reached.has(fact.made(id)))
  return [
    ...unlocks.byJoining(progress),
    ...unlocks.byItems(stacks, progress),
    ...blocks.flatMap(({ name }) => unlocks.byEntering(blockState(name), progress)),
    ...made.flatMap((id) => unlocks.byCrafting(id, progress)),
    ...unlocks.byKnowing(made, progress),
  ]
}

function reachFrom(graph: Graph, data: GameData, start: readonly Fact[]): Set<Fact> {
  const locked = new Set(lockedRecipes(data).map(fact.recipe))
  let reached = graph.reach(start)
  for (let round = 0; round < MAX_UNLOCK_ROUNDS && ![...locked].every((each) => reached.has(each)); round++) {
    const known = reached
    const learnt = unlockedBy(data, known).map(fact.recipe)
    if (!learnt.some((recipe) => locked.has(recipe) && !known.has(recipe))) break
    reached = graph.reach([...known, ...learnt])
  }
  return reached
}

/** A block counts once a player can put it where they like: the one that a generator holds does not. */
function valueTargets(progression: Progression): Target[] {
  const valued = Object.entries(progression.of(POINTS).blocks).filter(([, points]) => points > 0)
  return valued.map(([name]) => ({ name, wantedBy: 'the value table', facts: [fact.placed(name)] }))
}

function minionTargets(progression: Progression): Target[] {
  const firsts = Object.keys(progression.of(MINIONS).types).map((type) => minionId({ type, tier: 1 }))
  return firsts.map((name) => ({ name, wantedBy: 'the list of minions', facts: [name] }))
}

function essentials({ items, mobs }: Expectations): Target[] {
  const target = (name: string, had: Fact) => ({ name, wantedBy: 'the list of essentials', facts: [had] })
  return [...items.map((item) => target(item, item)), ...mobs.map((mob) => target(mob, fact.mob(mob)))]
}

function emptyBlueprints({ data, progression }: Economy): EconomyReport['emptyBlueprints'] {
  const locked = lockedRecipes(data)
  return Object.entries(progression.of(BLUEPRINTS).blueprints).flatMap(([id, blueprint]) =>
    blueprint.recipes
      .filter((recipe) => !locked.some((each) => namesRecipe({ ...blueprint, recipes: [recipe] }, each)))
      .map((recipe) => ({ blueprint: BLUEPRINT_PREFIX + id, recipe })),
  )
}

function stepsOf({ data, progression, types }: Economy, templates: readonly Template[], odds: Odds) {
  const choices = new Choices(data)
  const results = [...data.recipes.all.values()].flatMap((recipe) => ('result' in recipe ? recipe.result : []))
  const play = [
    ...craftingSteps(data, choices),
    ...placingSteps(choices),
    ...natureSteps(data, odds, choices),
    ...breakingSteps(data, odds, [...enchantedPickaxes(data), ...templates.flatMap(contentsOf), ...results]),
    ...stationSteps(data),
    ...dimensionSteps(types),
    ...skyblockSteps(data, progression),
    ...choices.steps,
  ]
  const goals = new Goals(data.tags, progression, play)
  return { steps: [...play, ...goals.steps()], questTargets: [...goals.targets()] }
}

export function reportOn(economy: Economy): EconomyReport {
  const { data, progression, types, expected } = economy
  const islands = types.list().map(({ id }) => id)
  const templates = islands.map((id) => types.template(id))
  const odds = new Odds()
  const { steps, questTargets } = stepsOf(economy, templates, odds)
  const graph = new Graph(steps)
  const unaided = templates.map((template) => reachFrom(graph, data, startOf(template)))
  const reached = unaided.map((had) => reachFrom(graph, data, [...had, SHOPPING]))

  const missing = (targets: readonly Target[]): Unreachable[] =>
    targets.flatMap(({ facts, ...target }) => {
      const without = islands.filter((_, index) => !facts.some((each) => reached[index]!.has(each)))
      return without.length > 0 ? { ...target, islands: without } : []
    })
  const goods = missing([...valueTargets(progression), ...minionTargets(progression), ...essentials(expected)])
  const waits = new Map(Object.entries(expected.waiting).flatMap(([part, names]) => names.map((name) => [name, part])))
  const { loops, complete } = findLoops(steps, new Set(reached.flatMap((had) => [...had])))
  const sold = [...progression.of(SHOP).wares.values()].filter(({ buy }) => buy).map(({ item }) => item)
  return {
    islands,
    unreachable: [...goods.filter(({ name }) => !waits.has(name)), ...missing(questTargets)],
    waiting: goods.flatMap((each) => (waits.has(each.name) ? { ...each, waitsFor: waits.get(each.name)! } : [])),
    loops,
    shopOnly: sold.filter((item) => unaided.some((had) => !had.has(item))),
    emptyBlueprints: emptyBlueprints(economy),
    complete: complete && !odds.exhausted,
  }
}
