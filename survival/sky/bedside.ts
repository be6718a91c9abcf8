import { type BlockState, isHarmful } from '../../data/index.ts'
import {
  above,
  at,
  below,
  beside,
  type BlockPos,
  boxAround,
  centreOf,
  clockwise,
  collides,
  type Horizontal,
  type Point,
  type Pose,
  type World,
} from '../../world/index.ts'

/** Steps sideways and towards the foot, from the head: once round the bed, then on top of it. */
const WAYS_OUT = [
  [1, 0],
  [1, 1],
  [1, 2],
  [0, 2],
  [-1, 2],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [0, 0],
  [0, 1],
] as const

const topOf = ({ boxes }: BlockState): number => Math.max(...boxes.map((box) => box[4]))

/** Where one stands in that cell, if it has a floor, room and nothing that hurts. */
function footingIn(world: World, pos: BlockPos): Point | undefined {
  const [under, inside, over] = [world.blockAt(below(pos)), world.blockAt(pos), world.blockAt(above(pos))]
  const floor = inside.boxes.length > 0 ? topOf(inside) : topOf(under) - 1
  if (floor < -0.5 || floor >= 1 || [under, inside, over].some(isHarmful)) return undefined
  const feet = at(pos.x + 0.5, pos.y + floor, pos.z + 0.5)
  return collides(world, boxAround(feet, 0.6, 1.8)) ? undefined : feet
}

/** Where someone who wakes stands, facing the pillow. It also serves when the bed is gone. */
export function bedsideOf(world: World, head: BlockPos): Pose {
  const bed = world.blockAt(head)
  const facing = bed.name.endsWith('_bed') ? bed.choice<Horizontal>('facing') : 'north'
  const cells = WAYS_OUT.map(([side, back]) => beside(beside(head, clockwise(facing), side), facing, -back))
  const middle = centreOf(head)
  const feet =
    cells.map((cell) => footingIn(world, cell)).find(Boolean) ??
    at(middle.x, head.y + Math.max(0, topOf(bed)), middle.z)
  return { ...feet, yaw: (Math.atan2(feet.x - middle.x, middle.z - feet.z) * 180) / Math.PI, pitch: 0 }
}
