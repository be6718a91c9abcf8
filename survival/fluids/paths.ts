import { AIR, blocksMotion, blockState, type BlockState, faceCover, facesSeal, isSolid } from '../../data/index.ts'
import { above, below, beside, type BlockPos, type Direction, DIRECTIONS, type Horizontal } from '../../world/index.ts'
import { HORIZONTALS, NATURE, opposite, type World } from '../../world/index.ts'
import { amountOf, canWaterlog, falling, flowing, type FlowRules, flowRules, type Fluid, isSource } from './levels.ts'

/** Blocks that one can walk through, but that fluids do not enter. */
const KEEPS_OUT =
  /_door$|^(sugar_cane|bubble_column|nether_portal|end_portal|end_gateway|structure_void|kelp.*|.*seagrass)$/
const NO_WAY_DOWN = 1000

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
  private readonly rules: FlowRules

  constructor(
    private readonly world: World,
    private readonly fluid: Fluid,
  ) {
    this.rules = flowRules(world, fluid)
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
    if (fluid === 'water' && sources >= 2 && (isSolid(floor) || this.isOwnSource(floor))) return blockState(fluid)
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

  /** The sides with the shortest way down, or all open sides if none is near, each with what would flow there. */
  bestSides(pos: BlockPos): { side: Horizontal; state: BlockState }[] {
    const open = HORIZONTALS.flatMap((side) => {
      const state = this.entering(pos, side)
      return state ? [{ side, state, steps: this.stepsToHole(beside(pos, side), opposite(side), 0) }] : []
    })
    const fewest = Math.min(...open.map(({ steps }) => steps))
    return open.filter(({ steps }) => steps === fewest)
  }

  private stepsToHole(pos: BlockPos, cameFrom: Horizontal, steps: number): number {
    if (this.overHole(pos)) return steps
    let fewest = NO_WAY_DOWN
    for (const side of steps < this.rules.lookAhead ? HORIZONTALS : []) {
      if (side === cameFrom || !givesWay(this.world.blockAt(beside(pos, side))) || !this.canCross(pos, side)) continue
      fewest = Math.min(fewest, this.stepsToHole(beside(pos, side), opposite(side), steps + 1))
      if (fewest === steps + 1) break
    }
    return fewest
  }

  /** Sideways, the edge of the build area is a wall. */
  private canCross(pos: BlockPos, direction: Direction): boolean {
    const { world, fluid } = this
    const next = beside(pos, direction)
    const state = world.blockAt(next)
    if (this.isOwnSource(state) || !(givesWay(state) || canWaterlog(state))) return false
    if (!passable(world.blockAt(pos), state, direction)) return false
    return (
      direction === 'down' || world.check(NATURE, { kind: 'place', pos: next, from: state, to: blockState(fluid) }).ok
    )
  }

  private isOwnSource(state: BlockState): boolean {
    return state.fluid === this.fluid && isSource(state)
  }
}
