import { AIR, type BlockState, isHarmful, itemType, type TemplateBlock } from '../../data/index.ts'
import { above, at, below, blockPosOf, type BlockPos, distanceSquared, type Pose, samePos } from '../../world/index.ts'

const FALLING = /^(sand|red_sand|gravel|suspicious_.*)$|_concrete_powder$|anvil$/
/** How many blocks farther from the chest a spot on the ground under the sky is still the better one. */
const DETOUR = 8

const isLeaves = ({ name }: BlockState) => name.endsWith('_leaves')
const isChest = ({ block, data }: TemplateBlock) => /chest$|^barrel$/.test(block.name) && data?.items !== undefined
const columnKey = ({ x, z }: BlockPos) => `${x} ${z}`

function least<T>(choices: readonly T[], cost: (choice: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity]
  for (const choice of choices) if (cost(choice) < lowest) [best, lowest] = [choice, cost(choice)]
  return best
}

/** A build that is not in a world yet, to be asked where things go. */
export class Terrain {
  private readonly columns = new Map<string, Map<number, BlockState>>()
  /** The height of each column's highest block that bears weight, leaves aside. */
  private readonly tops = new Map<string, number>()

  constructor(private readonly blocks: readonly TemplateBlock[]) {
    for (const { pos, block } of blocks) {
      const key = columnKey(pos)
      this.columns.set(key, (this.columns.get(key) ?? new Map<number, BlockState>()).set(pos.y, block))
      if (block.boxes.length > 0 && !isLeaves(block)) this.tops.set(key, Math.max(pos.y, this.topAt(pos)))
    }
  }

  /** `preferred` if one can stand there; else by the chest, or without one in the middle. It faces that. */
  findSpawn(preferred: BlockPos): Pose | undefined {
    const spots = this.blocks.map(({ pos }) => above(pos)).filter((feet) => this.canStand(feet))
    const middle = at(0, this.commonestTop() + 1, 0)
    const focus = least(this.blocks.filter(isChest), ({ pos }) => distanceSquared(pos, middle))?.pos ?? middle
    const awkward = (feet: BlockPos) => this.topAt(feet) !== feet.y - 1 || samePos(below(feet), focus)
    const feet =
      spots.find((spot) => samePos(spot, preferred)) ??
      least(spots, (spot) => Math.sqrt(distanceSquared(spot, focus)) + (awkward(spot) ? DETOUR : 0))
    if (!feet) return undefined
    const yaw = Math.round((Math.atan2(feet.x - focus.x, focus.z - feet.z) * 180) / Math.PI)
    return { ...at(feet.x + 0.5, feet.y, feet.z + 0.5), yaw, pitch: 0 }
  }

  /** Whether there is room at the spot, and something to land on close below it. */
  bears(spot: Pose): boolean {
    const feet = blockPosOf(spot)
    return this.isClear(above(feet)) && [feet, below(feet)].some((pos) => this.blockAt(pos).boxes.length > 0)
  }

  /** The leaves nearest to `spawn` whose sapling would fall on the ground. */
  findSaplingLeaves(spawn: Pose): TemplateBlock | undefined {
    const fitting = this.blocks.filter(({ pos, block }) => {
      if (!isLeaves(block) || !itemType(block.name.replace(/leaves$/, 'sapling'))) return false
      const top = this.topAt(pos)
      return top > -Infinity && top < pos.y && this.canStand(at(pos.x, top + 1, pos.z))
    })
    return least(fitting, ({ pos }) => distanceSquared(pos, spawn))
  }

  private blockAt(pos: BlockPos): BlockState {
    return this.columns.get(columnKey(pos))?.get(pos.y) ?? AIR
  }

  private topAt(pos: BlockPos): number {
    return this.tops.get(columnKey(pos)) ?? -Infinity
  }

  private commonestTop(): number {
    const counts = new Map<number, number>()
    for (const top of this.tops.values()) counts.set(top, (counts.get(top) ?? 0) + 1)
    return least([...counts], ([, count]) => -count)?.[0] ?? 0
  }

  private isClear(pos: BlockPos): boolean {
    const block = this.blockAt(pos)
    return block.boxes.length === 0 && !block.fluid && !isHarmful(block)
  }

  /** The floor may be a little low, as a path or soul sand is. */
  private canStand(feet: BlockPos): boolean {
    if (!this.isClear(feet) || !this.isClear(above(feet))) return false
    let under = below(feet)
    const floor = this.blockAt(under)
    const level = floor.boxes.some(
      ([x0, , z0, x1, top, z1]) => top >= 0.875 && top <= 1 && Math.min(x1 - x0, z1 - z0) >= 0.5,
    )
    while (FALLING.test(this.blockAt(under).name)) under = below(under)
    return level && !isHarmful(floor) && this.blockAt(under).boxes.length > 0
  }
}
