import { at, type BlockReader, pack, type Point } from '../../../world/index.ts'
import { Heap } from './heap.ts'
import { type Footing, footingAt, isClear, type Walker } from './terrain.ts'

/** `x` and `z` are the least corner of the walker's square, and `y` is the height of its feet. */
interface Node extends Point {
  readonly cost: number
  readonly gap: number
  readonly estimate: number
  readonly previous: Node | undefined
}

export interface Path {
  /** Where the feet go, in order. Without a way to the goal, they lead as near as the search came. */
  readonly points: Point[]
  /** The nodes that were looked at. */
  readonly work: number
}

const SIDES = [at(0, 0, -1), at(1, 0, 0), at(0, 0, 1), at(-1, 0, 0)]
const WATER_COST = 8
/** Above 1, the search is quicker and the path not always the shortest. */
const HASTE = 1.5

const keyOf = ({ x, y, z }: Point) => pack(x, Math.ceil(y), z)

/** A* over the places where a walker can stand. It looks at no more than `maxNodes` of them. */
export function findPath(world: BlockReader, walker: Walker, from: Point, to: Point, maxNodes: number): Path {
  const half = walker.span / 2
  const cell = (value: number) => Math.floor(value - half + 0.5)
  const [goalX, goalZ] = [cell(to.x), cell(to.z)]
  const open = new Heap<Node>()
  const costs = new Map<number, number>()

  function offer(x: number, z: number, { y, water }: Footing, previous?: Node): void {
    const step = previous ? Math.sqrt((x - previous.x) ** 2 + (y - previous.y) ** 2 + (z - previous.z) ** 2) : 0
    const cost = (previous?.cost ?? 0) + step + (water ? WATER_COST : 0)
    const gap = Math.sqrt((x - goalX) ** 2 + (y - to.y) ** 2 + (z - goalZ) ** 2)
    const node = { x, y, z, cost, gap, estimate: cost + gap * HASTE, previous }
    if (cost >= (costs.get(keyOf(node)) ?? Infinity)) return
    costs.set(keyOf(node), cost)
    open.push(node)
  }

  offer(cell(from.x), cell(from.z), { y: from.y, water: false })
  let best: Node | undefined
  let work = 0
  for (let node = open.pop(); node && work < maxNodes; node = open.pop()) {
    if (node.cost > costs.get(keyOf(node))!) continue
    work++
    if (!best || node.gap < best.gap) best = node
    if (node.x === goalX && node.z === goalZ && node.gap < 1.5) break
    eachStep(world, walker, node, offer)
  }
  const points: Point[] = []
  for (let node = best; node?.previous; node = node.previous) points.push(at(node.x + half, node.y, node.z + half))
  return { points: points.reverse(), work }
}

/** A diagonal step needs level footing on both sides of it, so that no corner is cut over a drop or past a cactus. */
function eachStep(
  world: BlockReader,
  walker: Walker,
  node: Node,
  visit: (x: number, z: number, footing: Footing, from: Node) => void,
): void {
  const { x, y, z } = node
  const level = SIDES.map((side) => {
    const footing = footingAt(world, walker, x + side.x, z + side.z, y)
    if (!footing) return false
    const headroom = footing.y <= y || isClear(world, walker, x, z, y + walker.height, footing.y + walker.height)
    if (headroom) visit(x + side.x, z + side.z, footing, node)
    return footing.y <= y && footing.y > y - 1
  })
  SIDES.forEach((side, i) => {
    const next = SIDES[(i + 1) % 4]!
    if (!level[i] || !level[(i + 1) % 4]) return
    const footing = footingAt(world, walker, x + side.x + next.x, z + side.z + next.z, y)
    if (footing && footing.y <= y) visit(x + side.x + next.x, z + side.z + next.z, footing, node)
  })
}
