import type { BlockState } from '../../data/index.ts'
import {
  at,
  type BlockChange,
  type BlockPos,
  type Horizontal,
  HORIZONTALS,
  packPos,
  place,
  type Random,
  samePos,
} from '../../world/index.ts'
import type { BlockSite } from '../blocks/behaviour.ts'
import { tagged } from '../blocks/building/support.ts'
import { emptied } from '../blocks/destroy.ts'

export const shifted = ({ x, y, z }: BlockPos, dx: number, dy: number, dz: number): BlockPos =>
  at(x + dx, y + dy, z + dz)
export const raised = (pos: BlockPos, dy: number): BlockPos => shifted(pos, 0, dy, 0)
export const stepsBetween = (a: BlockPos, b: BlockPos): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z)
export const anySide = (random: Random): Horizontal => HORIZONTALS[random.int(0, 3)]!

/** Every pair of X and Z from `from` to `to`. */
export function square(from: number, to: number): [x: number, z: number][] {
  const cells: [number, number][] = []
  for (let x = from; x <= to; x++) for (let z = from; z <= to; z++) cells.push([x, z])
  return cells
}

/** The four cells of a 2 x 2 trunk, from the north-west one. */
export const quartet = (corner: BlockPos): BlockPos[] => square(0, 1).map(([x, z]) => shifted(corner, x, 0, z))

/** A plant drawn over the world, which is left untouched, so that it can be offered to the gate whole. */
export class Sketch {
  readonly random: Random
  private readonly drawn = new Map<number, BlockChange>()

  /** The `seedlings` that it grows from count as gone. */
  constructor(
    private readonly site: BlockSite,
    private readonly seedlings: readonly BlockPos[],
  ) {
    this.random = site.world.random('trees')
    for (const pos of seedlings) this.put(pos, emptied(this.blockAt(pos)))
  }

  get changes(): BlockChange[] {
    return [...this.drawn.values()]
  }

  blockAt(pos: BlockPos): BlockState {
    return this.drawn.get(packPos(pos))?.state ?? this.site.world.blockAt(pos)
  }

  isIn(pos: BlockPos, tag: string): boolean {
    return tagged(this.site, tag, this.blockAt(pos))
  }

  /** Nothing there stops a tree. Unlike in vanilla, leaves that a player placed do. */
  isOpen(pos: BlockPos): boolean {
    const state = this.blockAt(pos)
    return state.isAir || (this.isIn(pos, 'replaceable_by_trees') && !state.flag('persistent'))
  }

  /** Soil that the tree changes keeps its origin. */
  put(pos: BlockPos, state: BlockState): void {
    const isSoil = !this.isOpen(pos) && !this.seedlings.some((seedling) => samePos(seedling, pos))
    this.drawn.set(packPos(pos), place(pos, state, { origin: isSoil ? this.site.world.originAt(pos) : undefined }))
  }

  /** Puts a block only over wild leaves, or over what any placed block would replace. It takes in still water. */
  grow(pos: BlockPos, state: BlockState): boolean {
    const old = this.blockAt(pos)
    const yields = old.isAir || (this.isOpen(pos) && (this.isIn(pos, 'leaves') || this.isIn(pos, 'replaceable')))
    if (!yields || this.site.world.markAt(pos) === 'sure_sapling') return false
    const waterlogged = old.is('water') ? old.number('level') === 0 : old.fluid === 'water'
    this.put(pos, waterlogged && state.has('waterlogged') ? state.with({ waterlogged }) : state)
    return true
  }

  erase(pos: BlockPos): void {
    this.drawn.delete(packPos(pos))
    if (this.seedlings.some((seedling) => samePos(seedling, pos))) this.put(pos, emptied(this.blockAt(pos)))
  }

  /** Where blocks of that tag are drawn. */
  all(tag: string): BlockPos[] {
    return this.changes.filter(({ state }) => tagged(this.site, tag, state)).map(({ pos }) => pos)
  }
}
