/** How a boat moves when no player steers it. */
import { at, blockPosOf, eachBlockIn, type Entity, type World } from '../../world/index.ts'
import { GRAVITY, groundFriction, moveEntity } from '../entities/physics.ts'
import { currentAt, fluidHeight, isSource } from '../fluids/levels.ts'
import { checkBuildArea } from '../mobs/spawning/ground.ts'

/** The share of its height that lies under the surface at rest. */
const DRAUGHT = 0.65
const CURRENT = 0.014
const DRAG = 0.9
const STILL = 0.0005

/** The highest surface of water that reaches its keel, or with `deck` its top. */
function surfaceAt(world: World, { box }: Entity, deck = false): number | undefined {
  const y = deck ? box[4] : box[1]
  let surface = -Infinity
  eachBlockIn([box[0], y, box[2], box[3], y + 0.001, box[5]], (pos) => {
    if (world.blockAt(pos).fluid === 'water') surface = Math.max(surface, pos.y + fluidHeight(world, pos))
  })
  return surface > y ? surface : undefined
}

export const isSunk = (world: World, boat: Entity): boolean => surfaceAt(world, boat, true) !== undefined

/** Whether a boat may be over that spot, at whatever height. */
export const staysInArea = (world: World, { x, z }: { x: number; z: number }): boolean =>
  checkBuildArea(world, blockPosOf(at(x, world.dimension.minY, z))).ok

/** One tick. As in vanilla, a boat that is wholly under water does not come up again. */
export function drift(world: World, boat: Entity): void {
  const { position, velocity, height } = boat
  const surface = surfaceAt(world, boat)
  const cell = blockPosOf(position)
  let drag = boat.onGround && surface === undefined ? groundFriction(world, boat) : DRAG
  if (surface === undefined) velocity.y -= GRAVITY
  else if (!isSunk(world, boat))
    velocity.y = (velocity.y + GRAVITY * ((surface - position.y) / height / DRAUGHT - 1)) * 0.75
  else if (isSource(world.blockAt(cell))) [velocity.y, drag] = [(velocity.y - GRAVITY) * 0.75, DRAG / 2]
  else velocity.y -= 0.0007
  if (world.blockAt(cell).fluid === 'water') {
    const { x, z } = currentAt(world, cell, 'water')
    velocity.translate(x * CURRENT, 0, z * CURRENT)
  }
  velocity.set(velocity.x * drag, velocity.y, velocity.z * drag)
  for (const axis of ['x', 'y', 'z'] as const) if (Math.abs(velocity[axis]) < STILL) velocity[axis] = 0
  if ((velocity.x || velocity.z) && !staysInArea(world, position.plus(velocity))) velocity.x = velocity.z = 0
  if (surface === undefined && velocity.y < 0) return fall(world, boat)
  moveEntity(world, boat)
}

/** Water stops it at the surface, however fast it comes down. */
function fall(world: World, boat: Entity): void {
  const { position, velocity, height } = boat
  const from = position.y
  moveEntity(world, boat)
  for (let y = Math.floor(from); y >= Math.floor(position.y); y--) {
    const cell = blockPosOf(at(position.x, y, position.z))
    const surface = y + fluidHeight(world, cell)
    if (world.blockAt(cell).fluid !== 'water' || surface <= position.y) continue
    position.y = Math.max(position.y, surface - height * DRAUGHT)
    velocity.y = 0
    return
  }
}
