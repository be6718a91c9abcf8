export const FACES = ['down', 'up', 'north', 'south', 'west', 'east']
const NORMALS = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
]

/** Accepts `x, y, z`, `[x, y, z]` or `{ x, y, z }`. */
export function point(first, y, z) {
  if (typeof first === 'number') return { x: first, y, z }
  return Array.isArray(first) ? point(...first) : { x: first.x, y: first.y, z: first.z }
}

export function blockPosition(...position) {
  const { x, y, z } = point(...position)
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }
}

export const plus = ({ x, y, z }, by) => ({ x: x + by.x, y: y + by.y, z: z + by.z })

export function faceId(face) {
  if (!FACES.includes(face)) throw new Error(`${face} is none of ${FACES.join(', ')}`)
  return FACES.indexOf(face)
}

export const beside = (pos, face) => plus(pos, point(NORMALS[face] ?? [0, 0, 0]))

/** The middle of a face, from the block's corner. */
export const faceCentre = (face) => point(NORMALS[face].map((axis) => 0.5 + axis / 2))

/** The yaw and pitch, in degrees, that look from one point to another. */
export function aim(from, to) {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z]
  const degrees = (y, x) => (Math.atan2(y, x) * 180) / Math.PI
  return { yaw: degrees(-dx, dz), pitch: degrees(-dy, Math.hypot(dx, dz)) }
}
