import {
  at,
  type Box,
  boxAround,
  distanceSquared,
  eachBlockIn,
  type Entity,
  grown,
  obstaclesIn,
  overlaps,
  type Point,
  slide,
  type World,
} from '../../world/index.ts'
import { AirTime } from '../player/air-time.ts'
import { staysInArea } from './floating.ts'

/** The longest single move, in blocks, as in vanilla. A falling boat reaches it after 250 ticks, far below any world. */
const MAX_STEP = 10
/** Level and upward travel earned each tick, and the most that can be saved up. On blue ice a boat makes 3.6 a tick. */
const TRAVEL_PER_TICK = 4
const TRAVEL_SAVED = 200
/** A boat may cut a corner by this much. */
const SLACK = 0.0625

/** The client of the player in front moves the boat; this turns down only the moves that no boat could make. */
export class Helm {
  private travel = TRAVEL_SAVED
  private readonly airTime = new AirTime()

  constructor(private readonly boat: Entity) {}

  /** Whether it has hung in the air for so long that its helmsman is to be put out. */
  get hangs(): boolean {
    return this.airTime.isTooLong()
  }

  /** `ticks` have passed. */
  earn(ticks: number): void {
    this.travel = Math.min(TRAVEL_SAVED, this.travel + ticks * TRAVEL_PER_TICK)
  }

  allows(world: World, to: Point): boolean {
    const from = this.boat.position
    const motion = at(to.x - from.x, to.y - from.y, to.z - from.z)
    const effort = Math.hypot(motion.x, Math.max(0, motion.y), motion.z)
    if (distanceSquared(from, to) > MAX_STEP ** 2 || effort > this.travel || !staysInArea(world, to)) return false
    this.travel -= effort
    const [before, after] = [this.hullAt(from), this.hullAt(to)]
    // A boat that a block was put into may leave it.
    if (obstaclesIn(world, after).some((obstacle) => !overlaps(obstacle, before))) return false
    const back = at(-motion.x, -motion.y, -motion.z)
    const isOpen = (hull: Box, way: Point) => distanceSquared(slide(world, hull, way), way) < 1
    if (!isOpen(before, motion) && !isOpen(after, back)) return false

    let near = false
    eachBlockIn(grown(after, 0.2, 0.6, 0.2), (pos) => (near ||= !world.blockAt(pos).isAir))
    if (near) this.airTime.end()
    else this.airTime.count(motion.y)
    return true
  }

  private hullAt(position: Point): Box {
    return grown(boxAround(position, this.boat.width, this.boat.height), -SLACK)
  }
}
