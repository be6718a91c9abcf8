import { AIR, blocksMotion, blockState, type BlockState, faceCover, facesSeal, isSolid } from '../../data/index.ts'
import {
  above,
  below,
  beside,
  type BlockPos,
  type Direction,
  DIRECTIONS,
  type Horizontal,
  HORIZONTALS,
  NATURE,
  packPos,
  unpack,
  type World,
} from '../../world/index.ts'
import { amountOf, canWaterlog, falling, flowing, type FlowRules, flowRules, type Fluid, isSource } from './levels.ts'

/** Blocks that one can walk through, but that fluids do not enter. */
const KEEPS_OUT =
  /_door$|^(sugar_cane|bubble_column|nether_portal|end_portal|end_gateway|structure_void|kelp.*|.*seagrass)$/

interface Outflow {
  readonly side: Horizontal
  readonly state: BlockState
}

const covers = new Map<BlockState['boxes'], number>()

function coverOf({ boxes }: BlockState): number {
  let cover = covers.get(boxes)
  if (cover === undefined) covers.set(boxes, (cover = faceCover(boxes)))
  return cover
}

/** Whether fluid can cross from one block to the next. As in vanilla, it neither enters nor leaves a whole cube. */
const passable = (from: BlockState, to: BlockState, direction: Direction): boolean =>
  !facesSeal(coverOf(from), coverOf(to), DIRECTIONS.indexOf(direction))

/** Whether flowing fluid would take the block's place. What can be waterlogged takes only a water source. */
const givesWay = (state: BlockState): boolean =>
  state.isAir || (!state.has('waterlogged') && !blocksMotion(state) && !KEEPS_OUT.test(state.name))

/** Where one fluid can go in one world, by vanilla's rules. It only reads. */
export class Paths {
  /** Blocks looked at in search of a way down. */
  searched = 0
  private readonly rules: FlowRules
  private readonly source: BlockState

  constructor(
    private readonly world: World,
    private readonly fluid: Fluid,
  ) {
    this.rules = flowRules(world, fluid)
    this.source = blockState(fluid)
  }

  /** The fluid that the neighbours of `pos` keep there, or air. */
  fedAt(pos: BlockPos): BlockState {
    const { world, fluid } = this
    const state = world.blockAt(pos)
    let [most, sources] = [0, 0]
    for (const side of HORIZONTALS) {
      const next = world.blockAt(beside(pos, side))
      if (next.fluid !== fluid || !passable(state, next, side)) continue
      if (isSource(next)) sources++
      most = Math.max(most, amountOf(next, fluid))
    }
    const floor = world.blockAt(below(pos))
    if (fluid === 'water' && sources >= 2 && (isSolid(floor) || this.isOwnSource(floor))) return this.source
    const over = world.blockAt(above(pos))
    if (over.fluid === fluid && passable(state, over, 'up')) return falling(fluid)
    return most > this.rules.dropOff ? flowing(fluid, most - this.rules.dropOff) : AIR
  }

  /** What the fluid would make of the next block, or undefined if it cannot enter. */
  entering(pos: BlockPos, direction: Direction): BlockState | undefined {
    const next = beside(pos, direction)
    const state = this.world.blockAt(next)
    if (!this.canCross(pos, direction)) return undefined
    const fed = this.fedAt(next)
    if (fed.isAir) return undefined
    if (givesWay(state)) return fed
    return fed.is('water') && isSource(fed) ? state.with({ waterlogged: true }) : undefined
  }

  /** Whether the fluid at `pos` has somewhere to fall, or is falling there already. */
  overHole(pos: BlockPos): boolean {
    const under = this.world.blockAt(below(pos))
    return passable(this.world.blockAt(pos), under, 'down') && (under.fluid === this.fluid || givesWay(under))
  }

  sourcesAround(pos: BlockPos): number {
    return HORIZONTALS.filter((side) => this.isOwnSource(this.world.blockAt(beside(pos, side)))).length
  }

  /**
   * The sides with the shortest way down, or all open sides if none is near, each with what would flow there. A side
   * that holds this fluid already can be the shortest, and so keep the others dry, but is not itself returned.
   */
  bestSides(pos: BlockPos): Outflow[] {
    const open = HORIZONTALS.flatMap((side) => {
      const state = this.entering(pos, side)
      return state ? [{ side, state }] : []
    })
    const isDry = ({ side }: Outflow) => this.world.blockAt(beside(pos, side)).fluid !== this.fluid
    if (open.length === 1 || !open.some(isDry)) return open.filter(isDry)
    const nearest = this.nearestHoles(pos, open)
    return open.filter((outflow, index) => isDry(outflow) && (nearest === 0 || nearest & (1 << index)))
  }

  /** Searches outwards ring by ring. Gives a bit for each of `open` that starts a shortest way down; 0 if there is none. */
  private nearestHoles(from: BlockPos, open: readonly Outflow[]): number {
    let ring = new Map(open.map(({ side }, index) => [packPos(beside(from, side)), 1 << index]))
    const seen = new Set([packPos(from)])
    for (let steps = 0; ; steps++) {
      let found = 0
      for (const [key, starts] of ring) {
        seen.add(key)
        if (this.overHole(unpack(key))) found |= starts
      }
      this.searched += ring.size
      if (found !== 0 || steps === this.rules.lookAhead) return found
      const next = new Map<number, number>()
      for (const [key, starts] of ring) {
        const pos = unpack(key)
        for (const side of HORIZONTALS) {
          const ahead = beside(pos, side)
          const aheadKey = packPos(ahead)
          if (seen.has(aheadKey) || !givesWay(this.world.blockAt(ahead)) || !this.canCross(pos, side)) continue
          next.set(aheadKey, (next.get(aheadKey) ?? 0) | starts)
        }
      }
      ring = next
    }
  }

  /** Sideways, the edge of the build area is a wall. */
  private canCross(pos: BlockPos, direction: Direction): boolean {
    const { world } = this
    const next = beside(pos, direction)
    const state = world.blockAt(next)
    if (this.isOwnSource(state) || !(givesWay(state) || canWaterlog(state))) return false
    if (!passable(world.blockAt(pos), state, direction)) return false
    return direction === 'down' || world.check(NATURE, { kind: 'place', pos: next, from: state, to: this.source }).ok
  }

  private isOwnSource(state: BlockState): boolean {
    return state.fluid === this.fluid && isSource(state)
  }
}
