/** The classic island itself: the chest, the first tree, tools, the pool and the generator. */
import { above, at, below } from '../../../world/index.ts'
import { drawWater, place, pour, use } from './skills/building.ts'
import { collect, mine, waitFor } from './skills/gathering.ts'
import { craft, makeTool, smelt, stockPlanks } from './skills/making.ts'
import { count, has, takeOut } from './skills/pockets.ts'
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
export const STARTER_TREE = at(0, 65, -1)
export const MEADOW = at(0, 64, 0)
const PICKAXE_COBBLESTONE = 3

/** The chest's own cobblestone stays there. */
export async function takeSupplies(who) {
  await use(who, CHEST)
  await takeOut(who, /^(ice|lava_bucket|melon_slice|oak_sign|cooked_porkchop|torch|dirt|bone|coal|stone_sword)$/)
  await who.closeWindow()
}

export async function makeTable(who) {
  await stockPlanks(who, 4)
  await craft(who, 'crafting_table')
  await place(who, 'crafting_table', TABLE)
}

export async function makePool(who) {
  await mine(who, ...POOL.ends, POOL.middle)
  await collect(who)
  for (const end of POOL.ends) await place(who, 'ice', end)
  await mine(who, ...POOL.ends)
}

export async function fillBucket(who) {
  await waitFor(who, 'new source', 1, () => who.island.blockAt(POOL.middle).properties.level === 0)
  await drawWater(who, POOL.middle)
}

/** The lava goes in first, since that frees a bucket for the water. A lid keeps it from lighting anything. */
export async function buildGenerator(who) {
  const { water, drain, stone, lava } = GENERATOR
  await mine(who, lava, water, drain, below(drain), PIT)
  await collect(who)
  await pour(who, 'lava', lava)
  await place(who, 'dirt', at(lava.x + 1, lava.y + 1, lava.z))
  await place(who, 'dirt', above(lava), 'east')
  await fillBucket(who)
  await pour(who, 'water', water)
  await walkTo(who, PIT)
  await mine(who, stone)
}

/** Mines one block, with a new pickaxe if the last has broken. */
async function workGenerator(who) {
  if (!has(who, 'stone_pickaxe') && count(who, 'cobblestone') >= PICKAXE_COBBLESTONE)
    await makeTool(who, 'stone_pickaxe', TABLE)
  if (!has(who, /_pickaxe$/)) await makeTool(who, 'wooden_pickaxe', TABLE)
  await walkTo(who, PIT)
  await waitFor(
    who,
    'cobblestone',
    1,
    () => who.island.nameAt(GENERATOR.stone) === 'cobblestone',
    () => who.wait(1),
  )
  await mine(who, GENERATOR.stone)
}

export async function stockCobblestone(who, wanted) {
  await waitFor(
    who,
    `${wanted} cobblestone`,
    30,
    () => count(who, 'cobblestone') >= wanted,
    () => workGenerator(who),
  )
}

/** Burning the spare lava frees the second bucket. */
export async function makeFurnace(who) {
  await stockCobblestone(who, 8)
  await craft(who, 'furnace', { table: TABLE })
  await place(who, 'furnace', FURNACE)
  await smelt(who, FURNACE, 'oak_log', 'lava_bucket')
}
