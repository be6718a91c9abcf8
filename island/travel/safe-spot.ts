import { blockState, type BlockState, isHarmful } from '../../data/index.ts'
import {
  ADMIN,
  at,
  blockPosOf,
  type Box,
  boxAround,
  collides,
  eachBlockIn,
  MAX_BLOCK,
  place,
  type Point,
  type Pose,
  samePos,
  shifted,
  slide,
  type World,
} from '../../world/index.ts'

/** Someone who logged out in mid-jump or on a ladder is put back there if the ground is this close. */
const SAFE_DROP = 24

/** A search can cover the whole world, so its result serves this long, for as long as it stays safe. */
const SEARCH_HOLDS_TICKS = 200

const lastSearches = new WeakMap<World, { from: Point; spot: Point; age: number }>()

const standing = (feet: Point): Box => boxAround(feet, 0.6, 1.8)

function touches(world: World, box: Box, matches: (state: BlockState) => boolean): boolean {
  let found = false
  eachBlockIn(box, (pos) => (found ||= matches(world.blockAt(pos))))
  return found
}

const groundWithin = (world: World, box: Box, depth: number) => slide(world, box, at(0, -depth, 0)).y > -depth

/** Room, ground underfoot, nothing harmful, and no current that could sweep one off again. */
export function canStand(world: World, feet: Point): boolean {
  const box = standing(feet)
  if (collides(world, box) || !groundWithin(world, box, 0.1)) return false
  if (touches(world, box, ({ fluid }) => fluid !== undefined)) return false
  return !touches(world, shifted(box, at(0, -0.1, 0)), isHarmful)
}

/** Whether a player may go on from where they logged out. It asks less than an arrival does, since they chose the spot. */
export function canResumeAt(world: World, feet: Point, flying: boolean): boolean {
  const box = boxAround(feet, 0.6, 1.5)
  if (collides(world, box) || touches(world, box, ({ name }) => name === 'lava')) return false
  return flying || groundWithin(world, box, SAFE_DROP)
}

function onTopAt(world: World, x: number, z: number): Point | undefined {
  const top = world.highestBlockAt(x, z, ({ boxes }) => boxes.length > 0)
  if (!top) return undefined
  const feet = at(x + 0.5, top.y + Math.max(...world.blockAt(top).boxes.map((box) => box[4])), z + 0.5)
  return canStand(world, feet) ? feet : undefined
}

/** Searches square rings outwards, and takes the first spot that it finds, on the same level if it can. */
function nearestSpot(world: World, { x, y, z }: Point): Point | undefined {
  const spotAt = (nearX: number, nearZ: number) => {
    if (!world.columnView(nearX >> 4, nearZ >> 4)) return undefined
    const level = at(nearX + 0.5, y, nearZ + 0.5)
    const floored = world.blockAt(at(nearX, y - 1, nearZ)).boxes.length > 0
    return floored && canStand(world, level) ? level : onTopAt(world, nearX, nearZ)
  }
  const reach = MAX_BLOCK + Math.max(Math.abs(x), Math.abs(z))
  for (let ring = 0; ring <= reach; ring++) {
    for (let step = 0; step <= 2 * ring; step++) {
      const along = step % 2 === 0 ? step / 2 : -(step + 1) / 2
      const found =
        spotAt(x + along, z - ring) ??
        spotAt(x + along, z + ring) ??
        spotAt(x - ring, z + along) ??
        spotAt(x + ring, z + along)
      if (found) return found
    }
  }
  return undefined
}

/** Puts one block, which drops nothing, under the spot or on top of whatever floods it. */
function makeFooting(world: World, { x, y, z }: Point): Point {
  const { minY, height } = world.dimension
  const top = world.highestBlockAt(x, z, ({ isAir }) => !isAir)
  const pos = at(x, Math.min(Math.max(y - 1, (top?.y ?? minY) + 1), minY + height - 1), z)
  world.edit(ADMIN, (edit) => edit.apply([place(pos, blockState('glass'), { mark: 'no_drop' })]))
  return at(x + 0.5, pos.y + 1, z + 0.5)
}

/** The spot itself if one can stand there; else the highest block there, the nearest safe one, or a new one. */
export function safeArrival(world: World, wanted: Pose): Pose {
  if (canStand(world, wanted)) return wanted
  const pos = blockPosOf(wanted)
  const last = lastSearches.get(world)
  const holds =
    last && samePos(last.from, pos) && world.age - last.age < SEARCH_HOLDS_TICKS && canStand(world, last.spot)
  if (holds) return { ...wanted, ...last.spot }
  const spot = nearestSpot(world, pos) ?? makeFooting(world, pos)
  lastSearches.set(world, { from: pos, spot, age: world.age })
  return { ...wanted, ...spot }
}
