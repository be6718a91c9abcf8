/** Seeds, crops and trees. */
import { above, at, below } from '../../../../world/index.ts'
import { positionsBetween } from '../../../support/test-world.ts'
import { place, use } from './building.ts'
import { collect, mineAll } from './gathering.ts'
import { boneMeal } from './making.ts'
import { count, has } from './pockets.ts'

const RIPE = 7
const KEPT = /torch$|_sapling$|^(wheat|sugar_cane)$/

const around = ({ x, y, z }, reach, height) =>
  positionsBetween(at(x - reach, y, z - reach), at(x + reach, y + height, z + reach))

export const isRipe = (who, pos) => who.island.blockAt(pos).properties.age === RIPE

/** Cuts what can be reached of the tree on that spot, leaves too, and picks up what falls. */
export async function fellTree(who, foot) {
  await mineAll(
    who,
    around(foot, 2, 6).filter((pos) => /_(log|wood|leaves)$/.test(who.island.nameAt(pos))),
  )
  await collect(who)
}

/** Grows grass with bone meal on that grass block, and cuts it. */
export async function gatherSeeds(who, meadow, wanted) {
  const isWeed = (pos) => who.island.blockAt(pos).type.hardness === 0 && !KEPT.test(who.island.nameAt(pos))
  while (count(who, 'wheat_seeds') < wanted) {
    await boneMeal(who, meadow)
    await mineAll(who, around(above(meadow), 3, 0).filter(isWeed))
    await collect(who)
  }
}

export async function sow(who, seeds, pos) {
  const soil = below(pos)
  if (!who.island.blockAt(pos).isAir) await mineAll(who, [pos])
  if (who.island.nameAt(soil) !== 'farmland') await use(who, soil, 'stone_hoe', ['up'])
  await place(who, seeds, pos)
}

/** For as long as the bones last. */
export async function ripen(who, pos) {
  while (who.island.blockAt(pos).properties.age < RIPE && has(who, /^bone(_meal)?$/)) await boneMeal(who, pos)
}
