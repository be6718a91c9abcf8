import { isHarmful } from '../../data/index.ts'
import {
  at,
  boxAround,
  collides,
  eachBlockIn,
  type Entity,
  grown,
  lookVector,
  type Point,
  type Pose,
  slide,
  type World,
} from '../../world/index.ts'

/** From the way that the rider looks, in the order in which they are tried. */
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180]
/** A bank may lie this far above the boat's top, and ground this far below it. */
const STEP_UP = 0.6
const STEP_DOWN = 1

/** Dry, harmless ground beside the boat; or else its top; or else, under a low roof, where it is. */
export function landingOf(world: World, boat: Entity, rider: Entity): Pose {
  const { x, y, z } = boat.position
  const top = y + boat.height
  const bodyAt = (feet: Point) => boxAround(feet, rider.width, rider.height)
  const reach = (boat.width + rider.width) / 2 + 0.05

  function bankTowards(yaw: number): Point | undefined {
    const way = lookVector(yaw, 0)
    const scale = reach / Math.max(Math.abs(way.x), Math.abs(way.z))
    const over = at(x + way.x * scale, top + STEP_UP, z + way.z * scale)
    const { y: drop } = slide(world, boxAround(over, rider.width, 0.1), at(0, -STEP_UP - STEP_DOWN, 0))
    const feet = at(over.x, Math.round((over.y + drop) * 4096) / 4096, over.z)
    let safe = drop > -STEP_UP - STEP_DOWN && !collides(world, bodyAt(feet))
    eachBlockIn(grown(bodyAt(feet), 0, 0.01, 0), (pos) => {
      const state = world.blockAt(pos)
      safe &&= !isHarmful(state) && (!state.fluid || pos.y < feet.y - 0.01)
    })
    return safe ? feet : undefined
  }

  const look = { yaw: rider.yaw, pitch: rider.pitch }
  for (const turn of TURNS) {
    const bank = bankTowards(rider.yaw + turn)
    if (bank) return { ...bank, ...look }
  }
  return { ...at(x, collides(world, bodyAt(at(x, top, z))) ? y : top, z), ...look }
}
