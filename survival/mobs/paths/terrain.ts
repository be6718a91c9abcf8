import { type BlockState, isHarmful } from '../../../data/index.ts'
import { at, type BlockReader } from '../../../world/index.ts'

/** A block as a path sees it. It fills its cell from `bottom` to `top`; a `top` of 0 is no obstacle. */
interface Terrain {
  readonly bottom: number
  readonly top: number
  readonly water: boolean
  /** Never walked in or on. */
  readonly shunned: boolean
  /** A shut door that a hand can open. */
  readonly door?: boolean
}

/** What a path must fit. */
export interface Walker {
  /** The side of the square of cells that it covers. */
  readonly span: number
  readonly height: number
  readonly avoidsWater: boolean
  readonly opensDoors?: boolean
}

/** Where feet come to rest. */
export interface Footing {
  readonly y: number
  readonly water: boolean
}

const MAX_JUMP = 1.125
const MAX_DROP = 3
/** A spike, and the blocks that one falls into and cannot leave. */
const TRAPS = /^(pointed_dripstone|composter)$|cauldron$/

const known = new Map<number, Terrain>()

const DOORWAY: Terrain = { bottom: 0, top: 0, water: false, shunned: false }

export const isShutDoor = (state: BlockState): boolean =>
  state.name.endsWith('_door') && state.name !== 'iron_door' && !state.flag('open')

function classify(state: BlockState): Terrain {
  const { name, boxes } = state
  const water = state.fluid === 'water'
  // Mobs take an open trapdoor for floor, which is what lures them into a farm's channels.
  if (name.endsWith('trapdoor') && state.flag('open')) return { bottom: 0, top: 1, water, shunned: false }
  const passable = boxes.length === 0 || name === 'ladder' || (name.endsWith('_door') && state.flag('open'))
  const top = passable ? 0 : Math.max(...boxes.map((box) => box[4]))
  const bottom = passable ? 0 : Math.min(...boxes.map((box) => box[1]))
  const shunned = top > 1 || isHarmful(state) || TRAPS.test(name)
  return { bottom, top, water, shunned, door: isShutDoor(state) }
}

function terrainAt(world: BlockReader, walker: Walker, x: number, y: number, z: number): Terrain {
  const state = world.blockAt(at(x, y, z))
  let terrain = known.get(state.id)
  if (!terrain) known.set(state.id, (terrain = classify(state)))
  return terrain.door && walker.opensDoors ? DOORWAY : terrain
}

/** The first floor or water in one column that can be jumped or dropped to. Null if it is one to shun. */
function floorIn(world: BlockReader, walker: Walker, x: number, z: number, from: number): Footing | null | undefined {
  for (let y = Math.floor(from + 1); y >= Math.floor(from) - MAX_DROP - 1; y--) {
    const { top, water, shunned } = terrainAt(world, walker, x, y, z)
    if (shunned) return null
    if (top > 0 && y + top <= from + MAX_JUMP)
      return from - y - top > MAX_DROP ? undefined : { y: y + top, water: false }
    if (water && top === 0 && y <= from) return { y, water }
  }
  return undefined
}

/** Whether nothing is in the way between two heights, in the walker's square of columns from `x` and `z` up. */
export function isClear(world: BlockReader, walker: Walker, x: number, z: number, low: number, high: number): boolean {
  for (let i = 0; i < walker.span ** 2; i++) {
    for (let y = Math.floor(low); y < high; y++) {
      const { bottom, top, shunned } = terrainAt(
        world,
        walker,
        x + (i % walker.span),
        y,
        z + Math.floor(i / walker.span),
      )
      if (shunned || (top > 0 && y + top > low && y + bottom < high)) return false
    }
  }
  return true
}

/** Where a walker at height `from` ends up by entering the square at `x` and `z`; undefined if it cannot or will not. */
export function footingAt(world: BlockReader, walker: Walker, x: number, z: number, from: number): Footing | undefined {
  let best: Footing | undefined
  for (let i = 0; i < walker.span ** 2; i++) {
    const floor = floorIn(world, walker, x + (i % walker.span), z + Math.floor(i / walker.span), from)
    if (floor === null) return undefined
    if (floor && (!best || floor.y > best.y)) best = floor
  }
  if (!best || (best.water && walker.avoidsWater)) return undefined
  return isClear(world, walker, x, z, best.y, Math.max(best.y, from) + walker.height) ? best : undefined
}
