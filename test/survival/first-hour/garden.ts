/** A cobblestone yard north of the island, with beds that the pool keeps wet, and two oaks whose drops it catches. */
import { above, at, below, samePos } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { lay, place, use } from './skills/building.ts'
import { collect, mine, waitFor } from './skills/gathering.ts'
import { craft } from './skills/making.ts'
import { has } from './skills/pockets.ts'
import { boneMeal, fellTree, makeTool, stockCobblestone, TABLE } from './workshop.ts'

export const WHEAT = [at(-3, 65, -5), at(-2, 65, -5), at(-1, 65, -5)]
export const STEM = at(2, 65, -5)
const MELONS = [at(1, 65, -5), at(3, 65, -5)]
const OAKS = [at(-2, 65, -10), at(2, 65, -10)]
/** They let saplings grow by night, and keep monsters off the yard and the island. */
const TORCHES = [at(-4, 65, -10), at(0, 65, -10), at(4, 65, -10), at(0, 65, -4), at(1, 65, 3)]
const YARD = positionsBetween(at(-5, 64, -13), at(5, 64, -4))
const RIPE = 7

const isSoil = (pos) => [...WHEAT, STEM, ...MELONS, ...OAKS].some((plant) => samePos(plant, above(pos)))
const isRipe = (who, pos) => who.island.blockAt(pos).properties.age === RIPE

export function buildYard(who) {
  const paving = YARD.filter((pos) => !isSoil(pos))
  stockCobblestone(who, paving.length + 2)
  makeTool(who, 'stone_hoe')
  lay(who, 'cobblestone', paving)
  lay(who, 'dirt', YARD.filter(isSoil))
  for (const pos of TORCHES) place(who, 'torch', pos)
}

export function plantSaplings(who) {
  for (const pos of OAKS) if (who.island.blockAt(pos).isAir && has(who, 'oak_sapling')) place(who, 'oak_sapling', pos)
}

function sow(who, seeds, pos) {
  const soil = below(pos)
  if (who.island.nameAt(soil) !== 'farmland') use(who, soil, 'stone_hoe', ['up'])
  place(who, seeds, pos)
}

function ripen(who, pos) {
  while (who.island.blockAt(pos).properties.age < RIPE && has(who, /^bone(_meal)?$/)) boneMeal(who, pos)
}

export function sowMelon(who) {
  craft(who, 'melon_seeds')
  sow(who, 'melon_seeds', STEM)
  ripen(who, STEM)
}

export function bakeBread(who) {
  for (const pos of WHEAT) sow(who, 'wheat_seeds', pos)
  for (const pos of WHEAT) ripen(who, pos)
  waitFor(who, 'ripe wheat', 120, () => WHEAT.every((pos) => isRipe(who, pos)))
  mine(who, ...WHEAT)
  collect(who)
  for (const pos of WHEAT) sow(who, 'wheat_seeds', pos)
  craft(who, 'bread', { table: TABLE })
}

/** Fells and replants what has grown, and cuts the melons. Returns the number of trees felled. */
export function harvest(who) {
  const trees = OAKS.filter((pos) => who.island.nameAt(pos) === 'oak_log')
  const melons = MELONS.filter((pos) => who.island.nameAt(pos) === 'melon')
  for (const pos of trees) fellTree(who, pos)
  mine(who, ...melons)
  if (melons.length > 0) collect(who)
  plantSaplings(who)
  return trees.length
}
