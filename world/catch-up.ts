import { type BlockType, stateById } from '../data/index.ts'
import type { Section } from './column.ts'
import type { Edit } from './edit.ts'
import type { BlockPos } from './ports.ts'
import { at } from './position.ts'
import type { WorldRules } from './rules.ts'
import type { WorldState } from './world-state.ts'

/** The work of one tick. A look at a block costs 1, and this much more for each block that it changes. */
const WORK_PER_TICK = 2048
const WORK_PER_CHANGE = 16
/** A furnace that works through a whole stack counts for this many changes. */
const CHANGES_PER_BLOCK_ENTITY = 8

/** Searched for plants. */
const SECTIONS_PER_TICK = 48

type Waiting = { pos: BlockPos; type: BlockType }[]

/**
 * Works through the blocks that would have changed while a world was not running. What is left of it is not saved, so a
 * crash can cost some growth but never repeat it.
 */
export class CatchUp {
  /** Both are taken from the end. Plants go from the bottom up, so that soil is wet before its crop asks. */
  private readonly blockEntities: Waiting = []
  private readonly plants: Waiting = []
  private readonly unsearched: Section[]
  private lit = false

  constructor(
    { world }: Edit,
    private readonly state: WorldState,
    private readonly rules: WorldRules,
    private readonly ticks: number,
  ) {
    this.unsearched = [...state.store.ticking]
    this.findPlants()
    for (const column of state.store.columns) {
      for (const { pos } of column.entities.values()) {
        const { id, type } = world.blockAt(pos)
        if (!rules.ticksRandomly(id)) this.blockEntities.push({ pos, type })
      }
    }
  }

  /** True once every block has had its turn. Plants wait for the light, which a world works out anew when it loads. */
  advance(edit: Edit): boolean {
    if (this.unsearched.length > 0) {
      this.findPlants()
      return false
    }
    this.lit ||= edit.world.lightSettled
    for (let work = 0; work < WORK_PER_TICK;) {
      const next = this.blockEntities.pop() ?? (this.lit ? this.plants.pop() : undefined)
      if (!next) break
      work += 1 + WORK_PER_CHANGE * this.visit(edit, next)
    }
    return this.blockEntities.length + this.plants.length === 0
  }

  private findPlants(): void {
    for (const { column, y, cells } of this.unsearched.splice(0, SECTIONS_PER_TICK)) {
      for (let cell = 0; cell < 4096; cell++) {
        const id = cells[cell]!
        if (id === 0 || !this.rules.ticksRandomly(id)) continue
        const pos = at(column.x * 16 + (cell & 15), y * 16 + (cell >> 8), column.z * 16 + ((cell >> 4) & 15))
        this.plants.push({ pos, type: stateById(id).type })
      }
    }
    if (this.unsearched.length === 0) this.plants.sort((a, b) => b.pos.y - a.pos.y)
  }

  /** Returns about how many blocks changed. One that was replaced meanwhile gets no turn. */
  private visit(edit: Edit, { pos, type }: Waiting[number]): number {
    const { updates, store } = this.state
    const block = edit.world.blockAt(pos)
    if (block.type !== type) return 0
    const column = store.column(pos.x >> 4, pos.z >> 4)!
    const [revision, waiting] = [column.revision, updates.size]
    this.rules.catchUp?.(edit, pos, block, this.ticks)
    if (column.revision === revision) return 0
    return Math.max(updates.size - waiting, edit.world.blockEntityAt(pos) ? CHANGES_PER_BLOCK_ENTITY : 1)
  }
}
