import { type BlockState, STATE_COUNT } from '../../data/index.ts'
import { above, beside, type BlockPos, type Direction, DIRECTIONS, opposite, type World } from '../../world/index.ts'
import { conducts } from '../blocks/building/wiring.ts'
import { isDust, sourceOf } from './sources.ts'

export interface Spot {
  readonly world: World
  readonly pos: BlockPos
}

const conductors = new Int8Array(STATE_COUNT).fill(-1)

export function isConductor(state: BlockState): boolean {
  if (conductors[state.id] === -1) conductors[state.id] = Number(conducts(state))
  return conductors[state.id] === 1
}

/** The strong power that the block on that side puts into `pos`. */
export function chargeFrom({ world, pos }: Spot, side: Direction, withDust = true): number {
  const from = beside(pos, side)
  const state = world.blockAt(from)
  const source = sourceOf(state)
  if (!source?.charges?.(state, opposite(side)) || (!withDust && isDust(state))) return 0
  return source.level(state, world, from)
}

/** The power that comes from that side: from a source, or through a solid block. Dust asks without `withDust`. */
export function powerFrom({ world, pos }: Spot, side: Direction, withDust = true): number {
  const from = beside(pos, side)
  const state = world.blockAt(from)
  const source = sourceOf(state)
  const gives = source && source.reaches?.(state, opposite(side)) !== false && (withDust || !isDust(state))
  let power = gives ? source.level(state, world, from) : 0
  if (!isConductor(state)) return power
  const conductor = { world, pos: from }
  for (const beyond of DIRECTIONS) power = Math.max(power, chargeFrom(conductor, beyond, withDust))
  return power
}

/** Whether any side brings power. `except` is a side that does not count. */
export const isPowered = (spot: Spot, except?: Direction): boolean =>
  DIRECTIONS.some((side) => side !== except && powerFrom(spot, side) > 0)

/** Quasi-connectivity: pistons, dispensers and droppers also take what would power the block above them. */
export const isQuasiPowered = (spot: Spot, except?: Direction): boolean =>
  isPowered(spot, except) || isPowered({ world: spot.world, pos: above(spot.pos) })
