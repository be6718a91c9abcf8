import type { BlockState, Properties, PropertyValue, ShapeBox } from '../../../data/index.ts'
import { axisOf, beside, type Direction, type Horizontal, NORMALS, opposite } from '../../../world/index.ts'
import type { BlockSite } from '../behaviour.ts'

const CUBE: readonly ShapeBox[] = [[0, 0, 0, 1, 1, 1]]
const SIGN_BOARD: ShapeBox = [7 / 16, 0, 7 / 16, 9 / 16, 10 / 16, 9 / 16]

/** A rectangle on a face, in pixels: the two least coordinates, then the two greatest. On a top or bottom, X then Z. */
export type Patch = readonly [number, number, number, number]

const WHOLE: Patch = [0, 0, 16, 16]
export const CENTRE: Patch = [7, 7, 9, 9]
const RIM: readonly Patch[] = [
  [0, 0, 16, 2],
  [0, 14, 16, 16],
  [0, 0, 2, 16],
  [14, 0, 16, 16],
]
const AXES = { x: [0, 1, 2], y: [1, 0, 2], z: [2, 0, 1] } as const

/** The boxes that reach one face of their cell. */
export function reaching(boxes: readonly ShapeBox[], face: Direction): ShapeBox[] {
  const axis = axisOf(face)
  const plane = NORMALS[face][axis] > 0 ? 0.9999 : 0.0001
  return boxes.filter((box) => box[AXES[axis][0]] < plane && plane < box[AXES[axis][0] + 3]!)
}

export function covers(boxes: readonly ShapeBox[], face: Direction, patch = WHOLE): boolean {
  const [, u, v] = AXES[axisOf(face)]
  const near = reaching(boxes, face)
  const spans = (box: ShapeBox, axis: number, from: number, to: number) =>
    box[axis]! * 16 <= from && to <= box[axis + 3]! * 16
  if (near.some((box) => spans(box, u, patch[0], patch[2]) && spans(box, v, patch[1], patch[3]))) return true
  for (let a = patch[0]; a < patch[2]; a++) {
    for (let b = patch[1]; b < patch[3]; b++) {
      if (!near.some((box) => spans(box, u, a, a + 1) && spans(box, v, b, b + 1))) return false
    }
  }
  return true
}

/** The shape that bears other blocks, which for a few is not the one that is walked on. */
function bearingShape(state: BlockState): readonly ShapeBox[] {
  const { name } = state
  if (name.endsWith('_leaves') || name === 'chorus_flower') return []
  if (name === 'soul_sand' || name === 'mud') return CUBE
  if (name === 'snow') return [[0, 0, 0, 1, state.number('layers') / 8, 1]]
  return name.endsWith('_hanging_sign') ? [...state.boxes, SIGN_BOARD] : state.boxes
}

export const isSturdy = (state: BlockState, face: Direction): boolean => covers(bearingShape(state), face)

/** Rails and repeaters need only the rim of a top, as on a hopper. */
export const hasRim = (state: BlockState): boolean => RIM.every((patch) => covers(bearingShape(state), 'up', patch))

export const neighbour = ({ world, pos }: BlockSite, side: Direction): BlockState => world.blockAt(beside(pos, side))

export const tagged = ({ game }: BlockSite, tag: string, { name }: BlockState): boolean =>
  game.data.tags.has('block', tag, name)

export const facing = (state: BlockState): Horizontal => state.choice<Horizontal>('facing')

/** Whether the block on that side turns a whole, sturdy face to this one. */
export const heldBy = (site: BlockSite, side: Direction): boolean => isSturdy(neighbour(site, side), opposite(side))

export const heldFromBehind = (site: BlockSite): boolean =>
  heldBy(site, opposite(site.state.choice<Direction>('facing')))

/** Whether the block above or below offers at least its middle, as a fence does. */
export function heldByCentre(site: BlockSite, side: 'up' | 'down'): boolean {
  const holder = neighbour(site, side)
  if (side === 'up' && tagged(site, 'unstable_bottom_center', holder)) return false
  return covers(bearingShape(holder), opposite(side), CENTRE)
}

/** Vines cling to any whole face, leaves included. */
export function clingsTo(site: BlockSite, side: Direction): boolean {
  return heldBy(site, side) || covers(neighbour(site, side).boxes, opposite(side))
}

/** One property for each of the sides. */
export function bySide<D extends Direction>(sides: readonly D[], valueOf: (side: D) => PropertyValue): Properties {
  return Object.fromEntries(sides.map((side) => [side, valueOf(side)]))
}
