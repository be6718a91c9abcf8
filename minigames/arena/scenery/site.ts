import { type BlockState, parseBlockState } from '../../../data/index.ts'
import { ADMIN, at, type BlockPos, packPos, place, remove, unpack, type World } from '../../../world/index.ts'

/** The height of every arena's main floor. */
export const GROUND = 64

/** A block as `/setblock` takes it, or a choice of one by position. Undefined leaves what is there. */
export type Paint = string | ((pos: BlockPos) => string | undefined)

export const offset = ({ x, y, z }: BlockPos, dx: number, dy: number, dz: number): BlockPos =>
  at(x + dx, y + dy, z + dz)

/** Seen from above. */
export const spanBetween = (a: BlockPos, b: BlockPos): number => Math.hypot(a.x - b.x, a.z - b.z)

export function* cellsIn(from: BlockPos, to: BlockPos): Iterable<BlockPos> {
  for (let y = from.y; y <= to.y; y++) {
    for (let z = from.z; z <= to.z; z++) for (let x = from.x; x <= to.x; x++) yield at(x, y, z)
  }
}

export function discAround(centre: BlockPos, radius: number): BlockPos[] {
  const reach = Math.ceil(radius)
  const square = cellsIn(offset(centre, -reach, 0, -reach), offset(centre, reach, 0, reach))
  return [...square].filter((pos) => spanBetween(pos, centre) <= radius + 0.4)
}

/** Blocks that wait to go into an arena, so that no tick has to build much. The last word on a position holds. */
export class Site {
  private readonly waiting = new Map<number, BlockState>()
  private readonly states = new Map<string, BlockState>()

  get finished(): boolean {
    return this.waiting.size === 0
  }

  set(pos: BlockPos, paint: Paint): void {
    const block = typeof paint === 'string' ? paint : paint(pos)
    if (block) this.waiting.set(packPos(pos), this.stateOf(block))
  }

  paint(cells: Iterable<BlockPos>, paint: Paint): void {
    for (const pos of cells) this.set(pos, paint)
  }

  /** From the lowest corner to the highest. */
  fill(from: BlockPos, to: BlockPos, paint: Paint): void {
    this.paint(cellsIn(from, to), paint)
  }

  /** Puts up to `limit` blocks into the world, the longest waiting first. */
  build(world: World, limit: number): void {
    if (this.finished) return
    world.edit(ADMIN, (edit) => {
      for (const [key, state] of this.waiting) {
        const pos = unpack(key)
        if (limit-- === 0 || !edit.apply([state.isAir ? remove(pos) : place(pos, state)]).ok) return
        this.waiting.delete(key)
      }
    })
  }

  private stateOf(block: string): BlockState {
    const known = this.states.get(block)
    if (known) return known
    const parsed = parseBlockState(block)
    if (!parsed.ok) throw new Error(`An arena is drawn with ${block}: ${parsed.reason}`)
    this.states.set(block, parsed.state)
    return parsed.state
  }
}
