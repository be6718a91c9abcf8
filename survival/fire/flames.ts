import { blockState, type BlockState } from '../../data/index.ts'
import {
  below,
  beside,
  type BlockPos,
  DIRECTIONS,
  distanceSquared,
  type Entity,
  NATURE,
  place,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { bySide, isSturdy } from '../blocks/building/support.ts'
import { Living } from '../living/living.ts'
import { lightPortal } from '../portals/frame.ts'
import { canBurn } from './flammability.ts'

/** Fire ages and spreads only within this many blocks of a player, so an empty island does not burn down. */
const WATCHED_RANGE = 128
const ALIGHT_TICKS = 160
const CLINGING_SIDES = DIRECTIONS.filter((side) => side !== 'down')

type Place = Pick<BlockSite, 'game' | 'world' | 'pos'>

export function isWatched(world: World, pos: BlockPos): boolean {
  for (const body of world.bodies()) {
    if (!body.hidden && distanceSquared(body.position, pos) < WATCHED_RANGE ** 2) return true
  }
  return false
}

export const neighboursOf = (world: World, pos: BlockPos): BlockState[] =>
  DIRECTIONS.map((side) => world.blockAt(beside(pos, side)))

export const hasFuel = (world: World, pos: BlockPos): boolean => neighboursOf(world, pos).some(canBurn)

export const hasFloor = (world: World, pos: BlockPos): boolean => isSturdy(world.blockAt(below(pos)), 'up')

export const onSoulBlock = ({ game, world, pos }: Place): boolean =>
  game.data.tags.has('block', 'soul_fire_base_blocks', world.blockAt(below(pos)).name)

export const holdsFire = ({ world, pos }: Place): boolean => hasFloor(world, pos) || hasFuel(world, pos)

/** The fire that would stand there. Without a floor it clings to what burns beside and above it. */
export function fireFor(site: Place, age: number): BlockState {
  const { world, pos } = site
  if (onSoulBlock(site)) return blockState('soul_fire')
  const stands = hasFloor(world, pos) || canBurn(world.blockAt(below(pos)))
  const sides = bySide(CLINGING_SIDES, (side) => !stands && canBurn(world.blockAt(beside(pos, side))))
  return blockState('fire', { age, ...sides })
}

/** Starts a fire in an empty cell, or a portal within a frame. Undefined if the cell is taken, or a fire could not last there. */
export function kindle({ game, edit }: Pick<BlockEvent, 'game' | 'edit'>, pos: BlockPos, age = 0): Verdict | undefined {
  const site = { game, world: edit.world, pos }
  if (!edit.world.blockAt(pos).isAir) return undefined
  return lightPortal(edit, pos) ?? (holdsFire(site) ? edit.apply([place(pos, fireFor(site, age))]) : undefined)
}

/** Hurts a player or a mob, and sets it alight if the gate allows the harm. */
export function scorch(world: World, entity: Entity, type: string, amount: number): void {
  if (entity instanceof Living && entity.hurt(world, { type, amount, cause: NATURE }).ok) entity.ignite(ALIGHT_TICKS)
}
