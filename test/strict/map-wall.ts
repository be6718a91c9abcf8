/** The picture that framed maps make, put together from where each frame hangs and where the player's eyes are. */
import { plus } from './play/geometry.ts'

const SIZE = 128
/** A map lies this far in front of the back of its frame's block. */
const DEPTH = 1 / 16 + 1 / 1024
const NORMALS = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] }

const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z
const scaled = ({ x, y, z }, by) => ({ x: x * by, y: y * by, z: z * by })

/** Gives a point as right, up and ahead of the eyes. */
function cameraOf({ eyes, yaw, pitch }) {
  const [a, b] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180)
  const ahead = { x: -Math.sin(a) * Math.cos(b), y: -Math.sin(b), z: Math.cos(a) * Math.cos(b) }
  const up = { x: -Math.sin(a) * Math.sin(b), y: Math.cos(b), z: Math.cos(a) * Math.sin(b) }
  const right = { x: -Math.cos(a), y: 0, z: -Math.sin(a) }
  return (point) => {
    const offset = plus(point, scaled(eyes, -1))
    return { right: dot(offset, right), up: dot(offset, up), ahead: dot(offset, ahead) }
  }
}

/** A map reads upright from in front of its frame, and each of the frame's eight steps turns it by a quarter. */
function tileOf(c, { id, facing, position, metadata }, see) {
  const map = c.maps.get(metadata.item.components.map_id)
  if (!map) throw new Error(`The map in frame ${id} was never sent`)
  if (!NORMALS[facing] || (metadata.rotation ?? 0) % 4 !== 0) throw new Error(`The map in frame ${id} is not upright`)
  const [x, z] = NORMALS[facing]
  const middle = plus(position, { x: 0.5 - x * (0.5 - DEPTH), y: 0.5, z: 0.5 - z * (0.5 - DEPTH) })
  const corner = (right, up) => see(plus(middle, { x: z * right, y: up, z: -x * right }))
  const [topLeft, bottomRight] = [corner(-0.5, 0.5), corner(0.5, -0.5)]
  if (topLeft.ahead <= 0 || topLeft.right >= bottomRight.right) throw new Error(`Frame ${id} does not face the player`)
  return { pixels: map.pixels, topLeft, bottomRight }
}

/**
 * `{ width, height, pixels }` in map colours, row by row, as a player who looks squarely at the wall sees it. `view` has
 * its edges in blocks from the line of sight (`left` and `bottom` are negative), and its `distance`.
 */
export function mapWall(c) {
  const see = cameraOf(c)
  const frames = [...c.entities.values()].filter(({ type, metadata }) => type.endsWith('item_frame') && metadata.item)
  if (frames.length === 0) throw new Error('No frame holds a map')
  const tiles = frames.map((frame) => tileOf(c, frame, see))
  const edge = (pick, corner, axis) => pick(...tiles.map((tile) => tile[corner][axis]))
  const view = {
    left: edge(Math.min, 'topLeft', 'right'),
    top: edge(Math.max, 'topLeft', 'up'),
    right: edge(Math.max, 'bottomRight', 'right'),
    bottom: edge(Math.min, 'bottomRight', 'up'),
    distance: edge(Math.min, 'topLeft', 'ahead'),
  }
  const toPixels = (blocks) => Math.round(blocks) * SIZE
  const [width, height] = [toPixels(view.right - view.left), toPixels(view.top - view.bottom)]
  const pixels = new Uint8Array(width * height)
  for (const { topLeft, pixels: map } of tiles) {
    const start = toPixels(view.top - topLeft.up) * width + toPixels(topLeft.right - view.left)
    for (let row = 0; row < SIZE; row++) pixels.set(map.subarray(row * SIZE, (row + 1) * SIZE), start + row * width)
  }
  return { width, height, pixels, view }
}
