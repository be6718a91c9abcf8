import {
  at,
  blockPosOf,
  type Box,
  type Entity,
  grown,
  type Point,
  shifted,
  slide,
  type World,
} from '../../world/index.ts'
import { rideBubbles } from '../fluids/bubbles.ts'
import { fluidHeight } from '../fluids/levels.ts'

const SLIPPERINESS = new Map([
  ['ice', 0.98],
  ['packed_ice', 0.98],
  ['frosted_ice', 0.98],
  ['blue_ice', 0.989],
  ['slime_block', 0.8],
])

export const GRAVITY = 0.04
export const AIR_DRAG = 0.98

/** Moves an entity by its velocity as far as blocks allow, and stops it along each axis where it hit one. */
export function moveEntity(world: World, entity: Entity): void {
  const { position, velocity } = entity
  const moved = slide(world, entity.box, velocity)
  entity.onGround = velocity.y < 0 && moved.y !== velocity.y
  position.translate(moved.x, moved.y, moved.z)
  for (const axis of ['x', 'y', 'z'] as const) if (moved[axis] !== velocity[axis]) velocity[axis] = 0
  rideBubbles(world, entity)
}

/** Like `moveEntity` for one that walks, and so gets onto what is at most `step` high. True if a wall stopped it. */
export function stepEntity(world: World, entity: Entity, step: number): boolean {
  const { position, velocity, box } = entity
  let moved = slide(world, box, velocity)
  const landed = velocity.y < 0 && moved.y !== velocity.y
  const stopped = moved.y !== velocity.y
  if ((landed || entity.onGround) && (moved.x !== velocity.x || moved.z !== velocity.z)) {
    const base = landed ? moved.y : 0
    const over = stepOver(world, shifted(box, at(0, base, 0)), velocity, step)
    if (over.y > 0 && over.x ** 2 + over.z ** 2 > moved.x ** 2 + moved.z ** 2) moved = at(over.x, base + over.y, over.z)
  }
  const hitWall = moved.x !== velocity.x || moved.z !== velocity.z
  entity.onGround = landed
  position.translate(moved.x, moved.y, moved.z)
  // Rounding must not leave its feet a hair inside the floor.
  if (landed) position.y = Math.round(position.y * 4096) / 4096
  velocity.set(moved.x === velocity.x ? moved.x : 0, stopped ? 0 : velocity.y, moved.z === velocity.z ? moved.z : 0)
  rideBubbles(world, entity)
  return hitWall
}

/** Up as far as there is room, along, and down again. */
function stepOver(world: World, box: Box, { x, z }: Point, step: number): Point {
  // Looking ahead for the rise lets it onto a slab under a low ceiling.
  const ahead = grown(shifted(box, at(x / 2, 0, z / 2)), Math.abs(x / 2), 0, Math.abs(z / 2))
  const along = slide(world, box, at(x, slide(world, ahead, at(0, step, 0)).y, z))
  return at(along.x, along.y + slide(world, shifted(box, along), at(0, -along.y, 0)).y, along.z)
}

/** The share of its level speed that an entity keeps for a tick on the ground. */
export function groundFriction(world: World, { position }: Entity): number {
  return SLIPPERINESS.get(world.blockAt(blockPosOf(at(position.x, position.y - 0.999, position.z))).name) ?? 0.6
}

/** Entities are gone 64 blocks below the world's floor. */
export const lostToVoid = (world: World, { position }: Entity): boolean => position.y < world.dimension.minY - 64

/** Whether the entity's feet are in fire, or under the surface of lava. */
export function inFlames(world: World, { position }: Entity): boolean {
  const pos = blockPosOf(position)
  const block = world.blockAt(pos)
  const inLava = block.fluid === 'lava' && position.y < pos.y + fluidHeight(world, pos)
  return inLava || block.is('fire') || block.is('soul_fire')
}
