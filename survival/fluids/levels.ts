import { blockState, type BlockState } from '../../data/index.ts'
import {
  above,
  at,
  below,
  beside,
  type BlockPos,
  HORIZONTALS,
  NORMALS,
  type Point,
  type World,
} from '../../world/index.ts'

export type Fluid = 'water' | 'lava'

export interface FlowRules {
  /** Ticks between steps. */
  readonly delay: number
  /** The amount lost with each block sideways. */
  readonly dropOff: number
  /** How many blocks ahead it looks for a way down. */
  readonly lookAhead: number
}

const WATER: FlowRules = { delay: 5, dropOff: 1, lookAhead: 4 }
const LAVA: FlowRules = { delay: 30, dropOff: 2, lookAhead: 2 }
const NETHER_LAVA: FlowRules = { ...WATER, delay: 10 }

export const flowRules = (world: World, fluid: Fluid): FlowRules =>
  fluid === 'water' ? WATER : world.dimension.name === 'the_nether' ? NETHER_LAVA : LAVA

/** The `level` property: 0 for a source, 1 to 7 as it thins out, and 8 while it falls. */
const levelOf = (state: BlockState): number => (state.name === state.fluid ? state.number('level') : 0)

export const isSource = (state: BlockState): boolean => state.fluid !== undefined && levelOf(state) === 0
export const isFalling = (state: BlockState): boolean => levelOf(state) >= 8

/** How much of that fluid a cell holds, 0 to 8. */
export const amountOf = (state: BlockState, fluid: Fluid): number =>
  state.fluid !== fluid ? 0 : isFalling(state) ? 8 : 8 - levelOf(state)

export const flowing = (fluid: Fluid, amount: number): BlockState => blockState(fluid, { level: 8 - amount })
export const falling = (fluid: Fluid): BlockState => blockState(fluid, { level: 8 })

export const canWaterlog = (state: BlockState): boolean =>
  state.has('waterlogged') && state.properties.type !== 'double'

/** The height of the fluid's surface within its block; 0 for none. */
export function fluidHeight(world: World, pos: BlockPos): number {
  const state = world.blockAt(pos)
  if (!state.fluid) return 0
  return world.blockAt(above(pos)).fluid === state.fluid ? 1 : amountOf(state, state.fluid) / 9
}

/** The level direction, of length 1 or 0, in which the fluid at `pos` carries things. */
export function currentAt(world: World, pos: BlockPos, fluid: Fluid): Point {
  const own = amountOf(world.blockAt(pos), fluid)
  let [x, z] = [0, 0]
  for (const side of HORIZONTALS) {
    const next = world.blockAt(beside(pos, side))
    const open = !next.fluid && next.boxes.length === 0
    const under = open ? amountOf(world.blockAt(below(beside(pos, side))), fluid) : 0
    const slope = next.fluid === fluid ? own - amountOf(next, fluid) : under > 0 ? own - under + 8 : 0
    x += NORMALS[side].x * slope
    z += NORMALS[side].z * slope
  }
  const length = Math.hypot(x, z) || 1
  return at(x / length, 0, z / length)
}
