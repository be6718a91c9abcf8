import { at, blockPosOf, eachBlockIn, grown, type Point, type World } from '../../world/index.ts'
import { currentAt, type Fluid, fluidHeight } from '../fluids/levels.ts'
import type { Mob } from './mob.ts'

/** What the blocks that a mob reaches into do to its motion. */
export interface Surroundings {
  readonly fluid: Fluid | undefined
  /** Of the fluid, above its feet. */
  readonly depth: number
  /** What the flow adds to its velocity each tick. */
  readonly current: Point
  /** The share of its motion that a cobweb or a bush leaves it, along each axis. */
  readonly snare: Point | undefined
  readonly ladder: boolean
}

export const NOWHERE: Surroundings = {
  fluid: undefined,
  depth: 0,
  current: at(0, 0, 0),
  snare: undefined,
  ladder: false,
}

const COBWEB = at(0.25, 0.05, 0.25)
const BUSH = at(0.8, 0.75, 0.8)
const PUSH = { water: 0.014, lava: 0.0023 }

export function surroundingsOf(world: World, mob: Mob): Surroundings {
  let fluid: Fluid | undefined
  let snare: Point | undefined
  let [depth, x, z] = [0, 0, 0]
  eachBlockIn(grown(mob.box, -0.001), (pos) => {
    const block = world.blockAt(pos)
    if (block.is('cobweb') && !mob.definition.climbsWalls) snare = COBWEB
    else if (block.is('sweet_berry_bush')) snare ??= BUSH
    if (!block.fluid) return
    const surface = pos.y + fluidHeight(world, pos) - mob.position.y
    if (surface <= 0) return
    if (fluid !== 'water') fluid = block.fluid
    depth = Math.max(depth, surface)
    const flow = currentAt(world, pos, block.fluid)
    x += flow.x
    z += flow.z
  })
  const feet = world.blockAt(blockPosOf(mob.position))
  const ladder = !feet.isAir && mob.game.data.tags.has('block', 'climbable', feet.name)
  if (!fluid && !snare && !ladder) return NOWHERE
  const length = Math.hypot(x, z)
  const push = fluid && length > 1e-4 ? PUSH[fluid] / length : 0
  return { fluid, depth, current: at(x * push, 0, z * push), snare, ladder }
}
