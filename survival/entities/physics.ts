import { at, blockPosOf, type Entity, slide, type World } from '../../world/index.ts'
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
