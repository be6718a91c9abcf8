/** A newcomer's first hour on the classic island, played with intents alone. */
import { bakeBread, buildYard, harvest, plantSaplings, sowMelon, WHEAT } from './garden.ts'
import { buildMobFarm, LOOKOUT, MATERIALS } from './mob-farm.ts'
import { collect, hunt, MINUTE, waitFor } from './skills/gathering.ts'
import { smelt } from './skills/making.ts'
import { has } from './skills/pockets.ts'
import { walkTo } from './skills/walking.ts'
import * as workshop from './workshop.ts'

const MOB_LOOT = ['rotten_flesh', 'bone', 'arrow', 'gunpowder']
const MEAT = /^(beef|porkchop|mutton|chicken)$/
const FARM_ANIMALS = ['cow', 'pig', 'sheep', 'chicken']
/** A log for charcoal, and sticks for a last pickaxe. */
const SPARE_PLANKS = 6

const planksWorth = (who) => who.count('oak_planks') + 4 * who.count('oak_log')

function startOut(who, reached) {
  workshop.takeSupplies(who)
  workshop.fellStarterTree(who)
  workshop.makeTable(who)
  workshop.makeTool(who, 'wooden_pickaxe')
  reached('pickaxe')
  workshop.gatherSeeds(who, WHEAT.length)
  workshop.makePool(who)
  workshop.buildGenerator(who)
  workshop.stockCobblestone(who, 1)
  reached('cobblestone')
}

/** Mines for the mob farm while the trees and the melon grow, which get no bone meal. */
function farm(who, reached) {
  buildYard(who)
  plantSaplings(who)
  sowMelon(who)
  bakeBread(who)
  reached('bread')
  const hasWood = () => planksWorth(who) >= MATERIALS.planks + SPARE_PLANKS
  const hasStone = () => who.count('cobblestone') >= MATERIALS.cobblestone
  const doChores = () => {
    if (harvest(who) > 0) reached('tree farm')
    if (has(who, 'melon_slice')) reached('melon')
    if (!hasStone()) return workshop.stockCobblestone(who, who.count('cobblestone') + 16)
    who.game.tick(600)
    collect(who)
  }
  waitFor(who, 'wood, stone and melon', 180, () => hasWood() && hasStone() && has(who, 'melon_slice'), doChores)
  workshop.makeFurnace(who)
  workshop.stockCobblestone(who, MATERIALS.cobblestone)
}

function farmMobs(who, reached) {
  buildMobFarm(who)
  reached('mob farm')
  const dropped = () => Object.keys(who.island.items()).some((item) => MOB_LOOT.includes(item))
  const loot = () => MOB_LOOT.reduce((sum, item) => sum + who.count(item), 0)
  const before = loot()
  waitFor(
    who,
    'loot',
    60,
    () => loot() > before,
    () => {
      walkTo(who, LOOKOUT)
      who.game.tick(100)
      if (dropped()) collect(who)
    },
  )
  reached('loot')
}

/** Animals come to the island's grass while the player is at the mob farm. */
function cook(who, reached) {
  waitFor(
    who,
    'meat',
    60,
    () => has(who, MEAT),
    () => {
      const prey = FARM_ANIMALS.flatMap((type) => who.island.entities(type)).find((mob) => !mob.traits().baby)
      if (prey) hunt(who, prey)
      else walkTo(who, LOOKOUT)
      collect(who)
    },
  )
  const meal = smelt(who, workshop.FURNACE, MEAT, 'coal')
  reached('cooked food')
  return meal
}

/** Returns the minute of game time at which each milestone was first reached, and what was cooked. */
export async function playFirstHour(who) {
  const { world } = who.player
  const start = world.age
  const minutes = {}
  const reached = (milestone) => (minutes[milestone] ??= Number(((world.age - start) / MINUTE).toFixed(1)))
  for (const stage of [startOut, farm, farmMobs]) {
    stage(who, reached)
    await who.game.settle()
  }
  return { meal: cook(who, reached), minutes }
}
