import { type BlockState, emissionOf, entityType, isFullCube, isHarmful, isSeeThrough } from '../../../data/index.ts'
import {
  above,
  below,
  type BlockPos,
  boxAround,
  collides,
  eachBlockIn,
  NATURE,
  type Verdict,
  type World,
} from '../../../world/index.ts'
import { isSturdy } from '../../blocks/building/support.ts'
import type { Game } from '../../game.ts'
import type { Mob } from '../mob.ts'

const NO_FLOOR = /trapdoor$|^(bedrock|ice|frosted_ice|scaffolding|chorus_flower)$/
/** Blocks that give a signal. */
const NO_ROOM = /_button$|_pressure_plate$|^redstone_(wire|(wall_)?torch)$|^(lever|tripwire_hook)$/

function isFloor(state: BlockState): boolean {
  if (state.isAir || isSeeThrough(state) || isHarmful(state) || NO_FLOOR.test(state.name)) return false
  return isSturdy(state, 'up') && emissionOf(state.id) < 14
}

function isRoom({ data }: Game, state: BlockState): boolean {
  if (state.isAir) return true
  if (state.fluid || isFullCube(state) || isHarmful(state) || NO_ROOM.test(state.name)) return false
  return !data.tags.has('block', 'prevent_mob_spawning_inside', state.name)
}

/** A whole top face that is not glass, leaves or the like, under two blocks of room. */
export function isSpawnGround(game: Game, world: World, pos: BlockPos, fireproof = false): boolean {
  const floor = world.blockAt(below(pos))
  const holds = isFloor(floor) || (fireproof && floor.is('magma_block'))
  return holds && isRoom(game, world.blockAt(pos)) && isRoom(game, world.blockAt(above(pos)))
}

/** Mobs appear only where nature may put a block. */
export function checkBuildArea(world: World, pos: BlockPos): Verdict {
  const state = world.blockAt(pos)
  return world.check(NATURE, { kind: 'place', pos, from: state, to: state })
}

/** Whether a new mob is clear of blocks, fluids and other bodies. A baby needs an adult's room. */
export function fits(world: World, mob: Mob): boolean {
  const adult = entityType(mob.type)!
  const box = boxAround(mob.position, Math.max(mob.width, adult.width), Math.max(mob.height, adult.height))
  let dry = true
  eachBlockIn(box, (pos) => (dry &&= !world.blockAt(pos).fluid))
  return dry && !collides(world, box) && !world.entitiesIn(mob.box).some((other) => other.blocksBuilding)
}
