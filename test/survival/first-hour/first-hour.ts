/** A newcomer's first hour on the classic island, played with intents alone. */
import { bakeBread, buildYard, harvest, plantSaplings, sowMelon, WHEAT } from './garden.ts'
import { buildMobFarm, LOOKOUT, MATERIALS } from './mob-farm.ts'
import { collect, hunt, MINUTE, waitFor } from './skills/gathering.ts'
import { fellTree, gatherSeeds } from './skills/growing.ts'
import { makeTool, smelt } from './skills/making.ts'
import { count, eatIfHungry, has } from './skills/pockets.ts'
import { walkTo } from './skills/walking.ts'
import * as workshop from './workshop.ts'

const MOB_LOOT = ['rotten_flesh', 'bone', 'arrow', 'gunpowder']
const MEAT = /^(beef|porkchop|mutton|chicken)$/
const FARM_ANIMALS = ['cow', 'pig', 'sheep', 'chicken']
/** A log for charcoal, and sticks for a last pickaxe. */
const SPARE_PLANKS = 6

const planksWorth = (who) => count(who, 'oak_planks') + 4 * count(who, 'oak_log')

async function startOut(who, reached) {
  await workshop.takeSupplies(who)
  await fellTree(who, workshop.STARTER_TREE)
  await workshop.makeTable(who)
  await makeTool(who, 'wooden_pickaxe', workshop.TABLE)
  reached('pickaxe')
  await gatherSeeds(who, workshop.MEADOW, WHEAT.length)
  await workshop.makePool(who)
  await workshop.buildGenerator(who)
  await workshop.stockCobblestone(who, 1)
  reached('cobblestone')
}

/** Mines for the mob farm while the trees and the melon grow, which get no bone meal. */
async function farm(who, reached) {
  await buildYard(who)
  await plantSaplings(who)
  await sowMelon(who)
  await bakeBread(who)
  reached('bread')
  const hasWood = () => planksWorth(who) >= MATERIALS.planks + SPARE_PLANKS
  const hasStone = () => count(who, 'cobblestone') >= MATERIALS.cobblestone
  const doChores = async () => {
    if ((await harvest(who)) > 0) reached('tree farm')
    if (has(who, 'melon_slice')) reached('melon')
    if (!hasStone()) return workshop.stockCobblestone(who, count(who, 'cobblestone') + 16)
    await who.wait(600)
    await collect(who)
  }
  await waitFor(who, 'wood, stone and melon', 180, () => hasWood() && hasStone() && has(who, 'melon_slice'), doChores)
  await workshop.makeFurnace(who)
  await workshop.stockCobblestone(who, MATERIALS.cobblestone)
}

async function farmMobs(who, reached) {
  await buildMobFarm(who)
  reached('mob farm')
  const dropped = () => Object.keys(who.island.items()).some((item) => MOB_LOOT.includes(item))
  const loot = () => MOB_LOOT.reduce((sum, item) => sum + count(who, item), 0)
  const before = loot()
  await waitFor(
    who,
    'loot',
    60,
    () => loot() > before,
    async () => {
      await walkTo(who, LOOKOUT)
      await who.wait(100)
      if (dropped()) await collect(who)
    },
  )
  reached('loot')
}

/** Animals come to the island's grass while the player is at the mob farm. */
async function cook(who, reached) {
  await waitFor(
    who,
    'meat',
    60,
    () => has(who, MEAT),
    async () => {
      const prey = FARM_ANIMALS.flatMap((type) => who.island.entities(type)).find((mob) => !mob.traits().baby)
      if (prey) await hunt(who, prey)
      else await walkTo(who, LOOKOUT)
      await collect(who)
    },
  )
  const meal = await smelt(who, workshop.FURNACE, MEAT, 'coal')
  reached('cooked food')
  await eatIfHungry(who)
  return meal
}

/** Returns the minute of game time at which each milestone was first reached, and what was cooked. */
export async function playFirstHour(who) {
  const start = who.ticks
  const minutes = {}
  const reached = (milestone) => (minutes[milestone] ??= Number(((who.ticks - start) / MINUTE).toFixed(1)))
  for (const stage of [startOut, farm, farmMobs]) await stage(who, reached)
  return { meal: await cook(who, reached), minutes }
}
