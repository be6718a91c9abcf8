/** How villagers call an iron golem. */
import { entityType, isSolid } from '../../../data/index.ts'
import { above, at, below, type BlockPos, blockPosOf, boxAround, collides, grown } from '../../../world/index.ts'
import type { Point, World } from '../../../world/index.ts'
import { isSturdy } from '../../blocks/building/support.ts'
import { DAY_TICKS } from '../../sky/daylight.ts'
import { every, type Goal } from '../goals/index.ts'
import { spawnMob } from '../spawn.ts'
import { checkBuildArea } from '../spawning/ground.ts'
import { ironGolem } from './iron-golem.ts'
import { isVillager, type Villager, type VillagerEvent, type VillagerState } from './state.ts'

/** They look for a golem this often and this far, and remember one this long. */
const LOOKOUT = { ticks: 200, range: 16, memory: 600 }
const COUNCIL_RANGE = 10
const TRIES = 10
const SPREAD = { level: 8, upright: 6 }
/** A golem is wider than a block, so beside a wall it stands off the middle. */
const NUDGES = [0.5, 0.3, 0.7]
const NO_FLOOR = /^(cobweb|cactus|conduit|ice|frosted_ice|tnt|glowstone|beacon|sea_lantern)$|glass|_leaves$/

function wantsGolem({ age }: World, { state: { sleptAt, sawGolemAt } }: Villager): boolean {
  return sleptAt !== null && age - sleptAt < DAY_TICKS && (sawGolemAt === null || age - sawGolemAt >= LOOKOUT.memory)
}

export const lookOutForGolems = (): Goal<VillagerState> =>
  every(LOOKOUT.ticks, ({ mob, world }) => {
    const seen = world.entitiesIn(grown(mob.box, LOOKOUT.range)).some(({ type }) => type === ironGolem.type)
    if (seen) mob.update(world, { sawGolemAt: world.age })
  })

/** The highest air or fluid on a solid floor in that column. */
function groundIn(world: World, { x, y, z }: BlockPos): BlockPos | undefined {
  for (let pos = at(x, y + SPREAD.upright, z); pos.y >= y - SPREAD.upright; pos = below(pos)) {
    const [floor, space] = [world.blockAt(below(pos)), world.blockAt(pos)]
    const empty = space.isAir || space.is('water') || space.is('lava')
    if (empty && !floor.isAir && isSolid(floor) && !NO_FLOOR.test(floor.name)) return pos
  }
  return undefined
}

/** Where its feet go. It may stand in water, but needs a whole floor, and two dry blocks above. */
function roomAt(world: World, pos: BlockPos): Point | undefined {
  const wet = [above(pos), above(above(pos))].some((each) => world.blockAt(each).fluid)
  if (wet || !isSturdy(world.blockAt(below(pos)), 'up')) return undefined
  const { width, height } = entityType(ironGolem.type)!
  const spots = NUDGES.flatMap((x) => NUDGES.map((z) => at(pos.x + x, pos.y, pos.z + z)))
  const feet = spots.find((spot) => !collides(world, boxAround(spot, width, height)))
  return feet && !world.entitiesIn(boxAround(feet, width, height)).some((other) => other.blocksBuilding)
    ? feet
    : undefined
}

/** If at least `quorum` villagers here have slept within a day and seen no golem for 30 seconds. */
export function callGolem(event: VillagerEvent, quorum: number): void {
  const { mob, world, random } = event
  if (!wantsGolem(world, mob)) return
  const council = world.entitiesIn(grown(mob.box, COUNCIL_RANGE)).filter(isVillager)
  if (council.filter((each) => each.alive && wantsGolem(world, each)).length < quorum) return
  const { x, y, z } = blockPosOf(mob.position)
  const stray = () => random.int(-SPREAD.level, SPREAD.level)
  for (let i = 0; i < TRIES; i++) {
    const pos = groundIn(world, at(x + stray(), y, z + stray()))
    const feet = pos && checkBuildArea(world, pos).ok && roomAt(world, pos)
    if (!feet) continue
    if (!spawnMob(event, ironGolem, feet, 'natural').ok) return
    for (const each of council) each.update(world, { sawGolemAt: world.age })
    return
  }
}
