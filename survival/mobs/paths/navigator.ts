import { at, blockPosOf, distanceSquared, type Point, type World } from '../../../world/index.ts'
import { isDay, seesSky } from '../../sky/daylight.ts'
import { turned, yawTowards } from '../head.ts'
import type { Mob } from '../mob.ts'
import { findPath } from './search.ts'
import type { Walker } from './terrain.ts'

/** Searches begin in one world until they have looked at this many nodes in a tick. The others wait their turn. */
export const NODES_PER_TICK = 600
/** For one search: so many for each block to its goal, within these bounds. */
const NODES = { perBlock: 16, least: 64, most: 400 }
/** A mob gives up a path when it has not reached the next point in this many ticks. */
const STUCK_TICKS = 60

const spent = new WeakMap<World, { age: number; nodes: number }>()

function budgetOf(world: World): { nodes: number } {
  let budget = spent.get(world)
  if (budget?.age !== world.age) spent.set(world, (budget = { age: world.age, nodes: 0 }))
  return budget
}

/** Takes a mob somewhere, round what is in the way. */
export class Navigator {
  /** Counts the calls of `goTo`. */
  orders = 0
  private goal: Point | undefined
  private planned = false
  private points: Point[] = []
  private pace = 1
  private waited = 0

  constructor(private readonly mob: Mob) {}

  /** It has arrived, come as near as it can, or been stopped. */
  get idle(): boolean {
    return this.goal === undefined
  }

  /** The point of its path that it is heading for. */
  get next(): Point | undefined {
    return this.points[0]
  }

  get walker(): Walker {
    const { width, height, definition } = this.mob
    const { avoidsWater = false, opensDoors = false } = definition
    return { span: Math.floor(width + 1), height, avoidsWater, opensDoors }
  }

  /** `pace` is times its speed. Each call costs a search, so follow what moves only every 10 ticks or so. */
  goTo({ x, y, z }: Point, pace = 1): void {
    this.goal = at(x, y, z)
    this.orders++
    this.planned = false
    this.pace = pace
  }

  stop(): void {
    this.goal = undefined
    this.points = []
  }

  /** Heads straight for a point for this tick, whatever lies between. */
  steer(point: Point, pace = 1): void {
    const { mob } = this
    const { x, y, z } = mob.position
    const level = (point.x - x) ** 2 + (point.z - z) ** 2
    if (level < 1e-4) return
    mob.yaw = turned(mob.yaw, yawTowards(mob.position, point), 90)
    mob.motion.pace = pace
    if (point.y - y > mob.stepHeight && level < Math.max(1, mob.width)) mob.motion.jumping = true
  }

  tick(world: World): void {
    const { goal, mob } = this
    if (!goal) return
    if (!this.planned) this.plan(world, goal)
    while (this.points[0] && this.isAt(this.points[0])) {
      this.points.shift()
      this.waited = 0
    }
    const climbs = mob.definition.climbsWalls && mob.target && distanceSquared(mob.position, goal) > mob.width ** 2
    const next = this.points[0] ?? (climbs ? goal : undefined)
    if (next) this.steer(next, this.pace)
    if (this.planned && (!next || ++this.waited > STUCK_TICKS)) this.stop()
  }

  /** In mid-air it keeps to its old path. */
  private plan(world: World, goal: Point): void {
    const { position, onGround, motion } = this.mob
    const budget = budgetOf(world)
    if (budget.nodes >= NODES_PER_TICK || !(onGround || motion.around.fluid)) return
    const wanted = Math.sqrt(distanceSquared(position, goal)) * NODES.perBlock
    const { points, work } = findPath(world, this.walker, position, goal, Math.min(NODES.most, NODES.least + wanted))
    budget.nodes += work
    this.points = this.inShade(world, points)
    this.planned = true
    this.waited = 0
  }

  /** The part of a path that a mob which keeps to the shade will walk. */
  private inShade(world: World, points: Point[]): Point[] {
    const { mob } = this
    const sunny = (point: Point) => seesSky(world, blockPosOf(point))
    if (!mob.definition.keepsToShade || mob.equipment().head || !isDay(world) || sunny(mob.position)) return points
    const edge = points.findIndex(sunny)
    return edge < 0 ? points : points.slice(0, edge)
  }

  private isAt({ x, y, z }: Point): boolean {
    const { position, width } = this.mob
    const near = Math.min(0.45, width > 0.75 ? width / 2 : 0.75 - width / 2)
    return Math.abs(x - position.x) < near && Math.abs(z - position.z) < near && Math.abs(y - position.y) < 1
  }
}
