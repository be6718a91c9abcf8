/** A cobblestone yard north of the island, with beds that the pool keeps wet, and two oaks whose drops it catches. */
import { above, at, samePos } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { lay, place } from './skills/building.ts'
import { collect, mine, waitFor } from './skills/gathering.ts'
import { fellTree, isRipe, ripen, sow } from './skills/growing.ts'
import { craft, makeTool } from './skills/making.ts'
import { has } from './skills/pockets.ts'
import { stockCobblestone, TABLE } from './workshop.ts'

export const WHEAT = [at(-3, 65, -5), at(-2, 65, -5), at(-1, 65, -5)]
export const STEM = at(2, 65, -5)
const MELONS = [at(1, 65, -5), at(3, 65, -5)]
const OAKS = [at(-2, 65, -10), at(2, 65, -10)]
/** They let saplings grow by night, and keep monsters off the yard and the island. */
const TORCHES = [at(-4, 65, -10), at(0, 65, -10), at(4, 65, -10), at(0, 65, -4), at(1, 65, 3)]
const YARD = positionsBetween(at(-5, 64, -13), at(5, 64, -4))

const isSoil = (pos) => [...WHEAT, STEM, ...MELONS, ...OAKS].some((plant) => samePos(plant, above(pos)))

export async function buildYard(who) {
  const paving = YARD.filter((pos) => !isSoil(pos))
  await stockCobblestone(who, paving.length + 2)
  await makeTool(who, 'stone_hoe', TABLE)
  await lay(who, 'cobblestone', paving)
  await lay(who, 'dirt', YARD.filter(isSoil))
  for (const pos of TORCHES) await place(who, 'torch', pos)
}

export async function plantSaplings(who) {
  for (const pos of OAKS)
    if (who.island.blockAt(pos).isAir && has(who, 'oak_sapling')) await place(who, 'oak_sapling', pos)
}

export async function sowMelon(who) {
  await craft(who, 'melon_seeds')
  await sow(who, 'melon_seeds', STEM)
  await ripen(who, STEM)
}

export async function bakeBread(who) {
  for (const pos of WHEAT) await sow(who, 'wheat_seeds', pos)
  for (const pos of WHEAT) await ripen(who, pos)
  await waitFor(who, 'ripe wheat', 120, () => WHEAT.every((pos) => isRipe(who, pos)))
  await mine(who, ...WHEAT)
  await collect(who)
  for (const pos of WHEAT) await sow(who, 'wheat_seeds', pos)
  await craft(who, 'bread', { table: TABLE })
}

/** Fells and replants what has grown, and cuts the melons. Returns the number of trees felled. */
export async function harvest(who) {
  const trees = OAKS.filter((pos) => who.island.nameAt(pos) === 'oak_log')
  const melons = MELONS.filter((pos) => who.island.nameAt(pos) === 'melon')
  for (const pos of trees) await fellTree(who, pos)
  await mine(who, ...melons)
  if (melons.length > 0) await collect(who)
  await plantSaplings(who)
  return trees.length
}
