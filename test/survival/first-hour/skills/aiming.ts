/** What a crosshair can meet. Blocks that one can walk through hide nothing here, though in the game they do. */
import { at, DIRECTIONS, distanceSquared, NORMALS, raycast } from '../../../../world/index.ts'

const REACH = 4.5
/** Stands in for the outline of a plant, a torch or a sign. */
const TUFT = [0.3, 0, 0.3, 0.7, 0.12, 0.7]
/** Where on a face to try, from its middle, as shares of its size. */
const SPOTS = [0, 0.35, -0.35]

export const plus = (a, b) => at(a.x + b.x, a.y + b.y, a.z + b.z)

export function canSee(world, eyes, point, reach = REACH) {
  const length = Math.sqrt(distanceSquared(eyes, point))
  if (length > reach) return false
  const direction = at((point.x - eyes.x) / length, (point.y - eyes.y) / length, (point.z - eyes.z) / length)
  return !raycast(world, eyes, direction, length - 0.01, (state) => state.boxes)
}

function pointOn(box, face, spot) {
  const along = (axis, i) => box[i] + (box[i + 3] - box[i]) * (0.5 + (NORMALS[face][axis] / 2 || spot))
  return at(along('x', 0), along('y', 1), along('z', 2))
}

/** A click on one of those faces of a block, as `{ pos, face, cursor }`, if one can be made from there. */
export function aimAt(world, eyes, pos, faces = DIRECTIONS) {
  if (distanceSquared(eyes, pos) > (REACH + 2) ** 2) return undefined
  const box = world.blockAt(pos).boxes[0] ?? TUFT
  for (const spot of SPOTS) {
    for (const face of faces) {
      const cursor = pointOn(box, face, spot)
      const point = plus(pos, cursor)
      const inFront = ['x', 'y', 'z'].some((axis) => (eyes[axis] - point[axis]) * NORMALS[face][axis] > 0.1)
      if (inFront && canSee(world, eyes, point)) return { pos, face, cursor }
    }
  }
  return undefined
}

/** Turns to an aim and right-clicks. Clients repeat a click every 4 ticks. */
export async function rightClick(who, { pos, face, cursor }) {
  await who.lookAt(plus(pos, cursor))
  await who.useOn({ pos, face, cursor })
  await who.wait(2)
}
