/** The progression files as steps. Quests are in goals.ts. */
import type { GameData } from '../../recipes/index.ts'
import { BLUEPRINT_PREFIX, BLUEPRINTS, namesRecipe } from '../blueprints/data.ts'
import { SHOP } from '../economy/data.ts'
import { DNA_PREFIX, EGG_PREFIX, INCUBATOR, INCUBATORS, SPAWNER_PREFIX } from '../incubators/data.ts'
import { MINIONS } from '../minions/data.ts'
import { minionId, upgradeId } from '../minions/items.ts'
import { TIERS } from '../minions/tiers.ts'
import { POINTS, rewardFor } from '../points/data.ts'
import type { Progression } from '../progression/data-file.ts'
import type { Price, Reward } from '../progression/fields.ts'
import { UPGRADE_KINDS, UPGRADES } from '../upgrades/data.ts'
import { words } from './lists.ts'
import { GENERATORS } from './mechanics.ts'
import { amounts, COINS, CRYSTALS, type Fact, fact, leads, type Step } from './steps.ts'

/** Buying needs it, so a search that does not start with it shows what can be had without the shop. */
export const SHOPPING = '(shopping)'

const moneyOf = ({ coins, crystals }: Price): Fact[] => [...(coins ? [COINS] : []), ...(crystals ? [CRYSTALS] : [])]
export const givenBy = (reward: Reward): Fact[] => [...moneyOf(reward), ...Object.keys(reward.items)]

function* shopSteps(progression: Progression): Iterable<Step> {
  for (const { item, lot, buy, sell } of progression.of(SHOP).wares.values()) {
    if (buy) {
      const trade = { label: `buy ${lot} ${item} for ${buy}`, takes: amounts([]), coins: -buy }
      yield { needs: [[SHOPPING], [COINS]], gives: amounts([[item, lot], fact.deed('buy', item)]), trade }
    }
    if (sell) {
      const trade = { label: `sell ${lot} ${item} for ${sell}`, takes: amounts([[item, lot]]), coins: sell }
      yield { needs: [], gives: amounts([COINS, fact.deed('sell', item)]), trade }
    }
  }
  yield leads([COINS], [fact.deed('deposit', 'coins')])
}

function* upgradeSteps(progression: Progression): Iterable<Step> {
  const upgrades = progression.of(UPGRADES)
  for (const kind of UPGRADE_KINDS) {
    const [first] = upgrades[kind].steps
    if (first) yield leads(moneyOf(first.price), [fact.deed('upgrade', kind)])
  }
  const { start, steps } = upgrades.generator
  for (const [level, tables] of [start, ...steps].entries()) {
    const paid = steps.slice(0, level).flatMap(({ price }) => moneyOf(price))
    for (const { table, beside, makes } of GENERATORS) {
      const blocks = tables[table] ? Object.keys(tables[table]) : words(makes)
      const where = table === 'basalt' && tables[table] ? [fact.dimension('the_nether')] : []
      const needs = [...paid, ...where, ...['lava', ...words(beside)].map(fact.block)]
      yield leads(needs, [...blocks.map(fact.wild), ...blocks.map(fact.generated)])
    }
  }
}

function* minionSteps(progression: Progression): Iterable<Step> {
  const { types, slots, smelter, compactor } = progression.of(MINIONS)
  if (slots.base === 0 && slots.thresholds.length === 0) return
  for (const [type, { job, makes }] of Object.entries(types)) {
    const tiers = Array.from({ length: TIERS }, (_, index) => minionId({ type, tier: index + 1 }))
    const working = [tiers, ...(job === 'fish' ? [fact.block('water')] : [])]
    const deeds = ['place-minion', 'collect-minion', 'upgrade-minion'].map((deed) => fact.deed(deed, type))
    const products = Object.keys(makes)
    const smelted = products.flatMap((item) => smelter[item] ?? [])
    const pressed = (items: string[]) => items.flatMap((item) => compactor[item]?.into ?? [])
    yield leads(working, [...products, ...deeds])
    yield leads([...working, upgradeId('smelter')], smelted)
    yield leads([...working, upgradeId('compactor')], pressed(products))
    yield leads([...working, upgradeId('smelter'), upgradeId('compactor')], pressed(smelted))
    for (const [index, tier] of tiers.slice(1).entries()) yield leads([...working, tiers[index]!], [tier])
  }
}

function* incubatorSteps(progression: Progression): Iterable<Step> {
  const { mobs, perIsland } = progression.of(INCUBATORS)
  for (const [type, { chance }] of Object.entries(mobs)) {
    const [mob, egg] = [fact.mob(type), EGG_PREFIX + type]
    if (chance > 0) yield leads([mob], [DNA_PREFIX + type])
    if (perIsland > 0) yield leads([INCUBATOR, egg], [mob, fact.deed('incubate', egg)])
    const spawner = SPAWNER_PREFIX + type
    yield leads([spawner], [mob, fact.block('spawner'), fact.placed('spawner'), fact.deed('place', spawner)])
  }
}

/** Points have no ceiling, so every level counts as reached. */
function levelStep(progression: Progression): Step {
  const points = progression.of(POINTS)
  const levels = [2, ...Object.keys(points.rewards.items).map(Number)]
  return leads(
    [],
    levels.flatMap((level) => givenBy(rewardFor(points, level))),
  )
}

export const lockedRecipes = ({ recipes }: GameData): string[] =>
  [...recipes.all.values()].filter(({ locked }) => locked).map(({ id }) => id)

export function skyblockSteps(data: GameData, progression: Progression): Step[] {
  const locked = lockedRecipes(data)
  const taught = Object.entries(progression.of(BLUEPRINTS).blueprints).map(([id, blueprint]) =>
    leads([BLUEPRINT_PREFIX + id], locked.filter((recipe) => namesRecipe(blueprint, recipe)).map(fact.recipe)),
  )
  return [
    ...shopSteps(progression),
    ...upgradeSteps(progression),
    ...minionSteps(progression),
    ...incubatorSteps(progression),
    levelStep(progression),
    ...taught,
  ]
}
