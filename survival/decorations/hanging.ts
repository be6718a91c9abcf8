import { z } from 'zod'
import { isSolid } from '../../data/index.ts'
import {
  at,
  axisOf,
  type BlockPos,
  type Box,
  collides,
  type Direction,
  DIRECTIONS,
  eachBlockIn,
  type Edit,
  type EntityTraits,
  itemStackSchema,
  NORMALS,
  opposite,
  shifted,
  type World,
} from '../../world/index.ts'
import type { Damage } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { Decoration } from './decoration.ts'

/** `anchor` is the cell that it hangs in, and `facing` the side that shows. */
export const savedHanging = z.object({
  stack: itemStackSchema,
  anchor: z.object({ x: z.int(), y: z.int(), z: z.int() }),
  facing: z.enum(DIRECTIONS),
})
export type Mount = Pick<z.infer<typeof savedHanging>, 'anchor' | 'facing'>

const THICKNESS = 1 / 16
/** Ticks between looks at what holds it up. */
const CHECK_TICKS = 100

/** A thin slab against the back of the anchor's cell, `inset` smaller than the cell on each other side. */
export function slabIn({ anchor, facing }: Mount, inset: number): Box {
  const span = (axis: 'x' | 'y' | 'z'): [number, number] => {
    if (axis !== axisOf(facing)) return [inset, 1 - inset]
    return NORMALS[facing][axis] > 0 ? [0, THICKNESS] : [1 - THICKNESS, 1]
  }
  const [x, y, z] = [span('x'), span('y'), span('z')]
  return shifted([x[0], y[0], z[0], x[1], y[1], z[1]], anchor)
}

/** Whether no block is in the box, and solid ones are behind all of it. */
export function isHeld(world: World, box: Box, facing: Direction): boolean {
  let held = !collides(world, box)
  eachBlockIn(shifted(box, NORMALS[opposite(facing)]), (pos) => (held &&= isSolid(world.blockAt(pos))))
  return held
}

/** Those that face different ways may share a corner, unless both are paintings. */
export function hasRoomToHang(world: World, type: string, box: Box, facing: Direction): boolean {
  const inTheWay = (other: Hanging) => other.mount.facing === facing || (type === 'painting' && other.type === type)
  return (
    isHeld(world, box, facing) && !world.entitiesIn(box).some((other) => other instanceof Hanging && inTheWay(other))
  )
}

/** A frame or a painting. It never moves. */
export abstract class Hanging extends Decoration {
  readonly mount: Mount

  constructor(
    game: Game,
    { stack, anchor, facing }: z.infer<typeof savedHanging>,
    private readonly bounds: Box,
    uuid?: string,
  ) {
    super(game, stack, at((bounds[0] + bounds[3]) / 2, bounds[1], (bounds[2] + bounds[5]) / 2), uuid)
    this.mount = { anchor, facing }
  }

  override get box(): Box {
    return this.bounds
  }

  override get width(): number {
    return Math.max(this.bounds[3] - this.bounds[0], this.bounds[5] - this.bounds[2])
  }

  override get height(): number {
    return this.bounds[4] - this.bounds[1]
  }

  protected override get dropsAt(): BlockPos {
    return this.mount.anchor
  }

  traits(): EntityTraits {
    return { facing: this.mount.facing, origin: this.mount.anchor }
  }

  override tick({ world }: Edit): void {
    if ((world.round + this.id) % CHECK_TICKS === 0 && !isHeld(world, this.bounds, this.mount.facing)) this.break(world)
  }

  protected struck(world: World, damage: Damage): boolean {
    this.break(world, damage)
    return true
  }
}
