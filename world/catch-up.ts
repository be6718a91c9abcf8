import type { Edit } from './edit.ts'
import type { BlockPos } from './ports.ts'
import { at } from './position.ts'
import type { WorldRules } from './rules.ts'
import type { WorldState } from './world-state.ts'

/** Blocks that one world brings up to date in one tick. */
const BLOCKS_PER_TICK = 256

/**
 * Works through the blocks that would have changed while a world was not running. What is left of it is not saved, so a
 * crash can cost some growth but never repeat it.
 */
export class CatchUp {
  private readonly left: { pos: BlockPos; type: object }[] = []

  constructor(
    edit: Edit,
    state: WorldState,
    private readonly rules: WorldRules,
    private readonly ticks: number,
  ) {
    const note = (pos: BlockPos) => this.left.push({ pos, type: edit.world.blockAt(pos).type })
    for (const { column, y, cells } of state.store.ticking) {
      cells.forEach((id, cell) => {
        if (id === 0 || !rules.ticksRandomly(id)) return
        note(at(column.x * 16 + (cell & 15), y * 16 + (cell >> 8), column.z * 16 + ((cell >> 4) & 15)))
      })
    }
    for (const column of state.store.columns) {
      for (const { pos } of column.entities.values()) if (!rules.ticksRandomly(edit.world.blockAt(pos).id)) note(pos)
    }
  }

  /** True once every block has had its turn. One that was replaced meanwhile gets none. */
  advance(edit: Edit): boolean {
    for (const { pos, type } of this.left.splice(-BLOCKS_PER_TICK)) {
      const block = edit.world.blockAt(pos)
      if (block.type === type) this.rules.catchUp?.(edit, pos, block, this.ticks)
    }
    return this.left.length === 0
  }
}
