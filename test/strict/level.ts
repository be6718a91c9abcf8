import { stateFacts } from './facts/blocks.ts'
import { cellOf, valueAt } from './wire/chunk.ts'

export const positionKey = ({ x, y, z }) => `${x},${y},${z}`

/** The chunks that the client holds of one world. */
export class Level {
  /**
   * By `x,z`: `{ x, z, sections, blockEntities, light: { sky, block } }`. A section is `{ nonAir, blocks, biomes }`,
   * and may be shared between columns until one changes it.
   */
  columns = new Map()
  centre = { x: 0, z: 0 }

  constructor(name, dimension) {
    this.name = name
    this.minY = dimension.min_y
    this.sectionCount = dimension.height / 16
    this.hasSkyLight = Boolean(dimension.has_skylight)
  }

  column(x, z) {
    return this.columns.get(`${x},${z}`)
  }

  columnAt({ x, z }) {
    return this.column(Math.floor(x) >> 4, Math.floor(z) >> 4)
  }

  /** The 3 x 3 columns around and including this one; undefined where one is not held. */
  around({ x, z }) {
    return [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => this.column(x + dx, z + dz)))
  }

  /** Undefined in a chunk that is not held; air above and below the world. */
  stateAt(pos) {
    const column = this.columnAt(pos)
    const section = column?.sections[(pos.y - this.minY) >> 4]
    return column && (section ? valueAt(section.blocks, cellOf(pos.x, pos.y, pos.z)) : 0)
  }

  /** Returns whether anything changed. As in the game, a block entity comes and goes with its block. */
  setState(pos, state) {
    const column = this.columnAt(pos)
    const index = (pos.y - this.minY) >> 4
    const section = column?.sections[index]
    const old = this.stateAt(pos)
    if (!section || old === state) return false
    const [before, after] = [stateFacts(old), stateFacts(state)]
    const blocks = section.owned ? section.blocks : new Uint16Array(4096).map((_, i) => valueAt(section.blocks, i))
    blocks[cellOf(pos.x, pos.y, pos.z)] = state
    const nonAir = section.nonAir + Number(before.air) - Number(after.air)
    column.sections[index] = { nonAir, blocks, biomes: section.biomes, owned: true }
    if (before.block.name !== after.block.name) {
      column.blockEntities.delete(positionKey(pos))
      if (after.blockEntity) column.blockEntities.set(positionKey(pos), { type: after.blockEntity, data: {} })
    }
    return true
  }
}

export const hasBlocks = (column) => column.sections.some((section) => section.nonAir > 0)
