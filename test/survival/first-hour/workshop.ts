/** The classic island itself: the chest, the first tree, tools, the pool and the generator. */
import { above, at, below } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { drawWater, place, pour, use } from './skills/building.ts'
import { collect, mine, mineAll, waitFor } from './skills/gathering.ts'
import { craft, smelt } from './skills/making.ts'
import { has, takeOut } from './skills/pockets.ts'
import { walkTo } from './skills/walking.ts'

export const CHEST = at(2, 65, 2)
export const TABLE = at(-3, 65, 2)
export const FURNACE = at(-2, 65, 3)
/** Its ends are sources, and refill the middle. */
const POOL = { ends: [at(-1, 64, -2), at(1, 64, -2)], middle: at(0, 64, -2) }
/** A trench from west to east. The water falls into the drain, so it never reaches the lava's source. */
const GENERATOR = { water: at(-2, 64, 0), drain: at(-1, 64, 0), stone: at(0, 64, 0), lava: at(1, 64, 0) }
/** The miner stands low enough to catch the drops. */
const PIT = at(0, 64, 1)
const STARTER_TREE = at(0, 65, -1)
const MEADOW = positionsBetween(at(-3, 65, -3), at(3, 65, 3))
const PICKAXE_COBBLESTONE = 3

/** The chest's own cobblestone stays there. */
export function takeSupplies(who) {
  use(who, CHEST)
  takeOut(who, /^(ice|lava_bucket|melon_slice|oak_sign|cooked_porkchop|torch|dirt|bone|coal|stone_sword)$/)
  who.closeWindow()
}

/** Cuts what can be reached of the tree on that spot, leaves too, and picks up what falls. */
export function fellTree(who, { x, y, z }) {
  const around = positionsBetween(at(x - 2, y, z - 2), at(x + 2, y + 6, z + 2))
  mineAll(
    who,
    around.filter((pos) => /^oak_(log|leaves)$/.test(who.island.nameAt(pos))),
  )
  collect(who)
}

export function fellStarterTree(who) {
  fellTree(who, STARTER_TREE)
}

export function stockPlanks(who, count) {
  while (who.count('oak_planks') < count) craft(who, 'oak_planks')
}

export function makeTool(who, tool) {
  if (who.count('stick') < 2) {
    stockPlanks(who, 2)
    craft(who, 'stick')
  }
  if (tool.startsWith('wooden')) stockPlanks(who, 3)
  craft(who, tool, { table: TABLE })
}

export function makeTable(who) {
  stockPlanks(who, 4)
  craft(who, 'crafting_table')
  place(who, 'crafting_table', TABLE)
}

export function boneMeal(who, pos) {
  if (!has(who, 'bone_meal')) craft(who, 'bone_meal')
  use(who, pos, 'bone_meal')
}

/** Grows grass with bone meal, and cuts it. */
export function gatherSeeds(who, count) {
  while (who.count('wheat_seeds') < count) {
    boneMeal(who, at(0, 64, 0))
    mineAll(
      who,
      MEADOW.filter((pos) => who.island.blockAt(pos).type.hardness === 0),
    )
    collect(who)
  }
}

export function makePool(who) {
  mine(who, ...POOL.ends, POOL.middle)
  collect(who)
  for (const end of POOL.ends) place(who, 'ice', end)
  mine(who, ...POOL.ends)
}

export function fillBucket(who) {
  waitFor(who, 'new source', 1, () => who.island.blockAt(POOL.middle).properties.level === 0)
  drawWater(who, POOL.middle)
}

/** The lava goes in first, since that frees a bucket for the water. A lid keeps it from lighting anything. */
export function buildGenerator(who) {
  const { water, drain, stone, lava } = GENERATOR
  mine(who, lava, water, drain, below(drain), PIT)
  collect(who)
  pour(who, 'lava', lava)
  place(who, 'dirt', at(lava.x + 1, lava.y + 1, lava.z))
  place(who, 'dirt', above(lava), 'east')
  fillBucket(who)
  pour(who, 'water', water)
  walkTo(who, PIT)
  mine(who, stone)
}

/** Mines one block, with a new pickaxe if the last has broken. */
function workGenerator(who) {
  if (!has(who, 'stone_pickaxe') && who.count('cobblestone') >= PICKAXE_COBBLESTONE) makeTool(who, 'stone_pickaxe')
  if (!has(who, /_pickaxe$/)) makeTool(who, 'wooden_pickaxe')
  walkTo(who, PIT)
  who.game.tickUntil(() => who.island.nameAt(GENERATOR.stone) === 'cobblestone', 100)
  mine(who, GENERATOR.stone)
}

export function stockCobblestone(who, count) {
  waitFor(
    who,
    `${count} cobblestone`,
    30,
    () => who.count('cobblestone') >= count,
    () => workGenerator(who),
  )
}

/** Burning the spare lava frees the second bucket. */
export function makeFurnace(who) {
  stockCobblestone(who, 8)
  craft(who, 'furnace', { table: TABLE })
  place(who, 'furnace', FURNACE)
  smelt(who, FURNACE, 'oak_log', 'lava_bucket')
}
