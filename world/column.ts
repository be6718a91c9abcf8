import { blocksMotion, type BlockState, stateById } from '../data/index.ts'
import type { BlockMark } from './gate.ts'
import type { BlockEntity, ColumnView, Dimension, HeightmapKind, OriginBits } from './ports.ts'
import { weightOf } from './weight.ts'

/** A 16-block cube that holds at least one block. */
export class Section {
  /** State ids; plain air is 0. */
  readonly cells = new Uint16Array(4096)
  /** Cells that are not plain air. */
  filled = 0
  /** Cells that want random ticks. */
  ticking = 0
  /** Absent until a cell has one. */
  origins: OriginBits | undefined

  /** `y` is the section coordinate. */
  constructor(
    readonly column: Column,
    readonly y: number,
  ) {}
}

/** Stand-ins for light sections that are not stored. Never written. */
export const FULL_LIGHT = new Uint8Array(2048).fill(0xff)
export const NO_LIGHT = new Uint8Array(2048)

const COUNTS_IN: Record<HeightmapKind, (state: BlockState) => boolean> = {
  world_surface: (state) => !state.isAir,
  motion_blocking: (state) => state.fluid !== undefined || blocksMotion(state),
  motion_blocking_no_leaves: (state) => COUNTS_IN.motion_blocking(state) && !state.name.endsWith('_leaves'),
}

/** One chunk. It exists only if it, or a column beside it, has held a block. */
export class Column implements ColumnView {
  revision = 0
  /** Index 0 is the world's lowest section. */
  readonly sections: (Section | undefined)[]
  /** Index 0 is the section below the world. Absent sky light is full, and absent block light is none. */
  readonly skyLight: (Uint8Array | undefined)[]
  readonly blockLight: (Uint8Array | undefined)[]
  /** At `z << 4 | x`, the lowest y that sees the open sky. Absent while the whole column does. */
  openSkyFrom: Int16Array | undefined
  /** By packed position. */
  readonly entities = new Map<number, BlockEntity>()
  /** The weight of the block entities' data. */
  dataBytes = 0
  readonly marks = new Map<number, BlockMark>()

  constructor(
    readonly x: number,
    readonly z: number,
    private readonly dimension: Dimension,
    private readonly grid: { column(x: number, z: number): Column | undefined },
  ) {
    const count = dimension.height >> 4
    this.sections = new Array<Section | undefined>(count)
    this.skyLight = new Array<Uint8Array | undefined>(count + 2)
    this.blockLight = new Array<Uint8Array | undefined>(count + 2)
  }

  /** Adds, replaces or removes the block entity at a packed position. */
  setEntity(key: number, entity: BlockEntity | undefined): void {
    const old = this.entities.get(key)
    this.dataBytes += (entity ? weightOf(entity.data) : 0) - (old ? weightOf(old.data) : 0)
    if (entity) this.entities.set(key, entity)
    else this.entities.delete(key)
  }

  blocks(section: number): Uint16Array | undefined {
    return this.sections[section]?.cells
  }

  light(section: number): ReturnType<ColumnView['light']> {
    if (!this.nearBlocks(section)) return undefined
    const sky = this.dimension.hasSkyLight ? (this.skyLight[section + 1] ?? FULL_LIGHT) : undefined
    return { sky, block: this.blockLight[section + 1] ?? NO_LIGHT }
  }

  heightmap(kind: HeightmapKind): Uint16Array {
    const heights = new Uint16Array(256)
    const counts = COUNTS_IN[kind]
    for (let index = this.sections.length - 1; index >= 0; index--) {
      const cells = this.sections[index]?.cells
      if (!cells) continue
      for (let cell = 4095; cell >= 0; cell--) {
        const id = cells[cell]!
        const xz = cell & 255
        if (id !== 0 && heights[xz] === 0 && counts(stateById(id))) heights[xz] = index * 16 + (cell >> 8) + 1
      }
    }
    return heights
  }

  blockEntities(): Iterable<BlockEntity> {
    return this.entities.values()
  }

  /** One more than the highest matching block at `z << 4 | x`, from the world's floor; 0 for none. */
  heightAt(xz: number, matches: (state: BlockState) => boolean): number {
    for (let index = this.sections.length - 1; index >= 0; index--) {
      const cells = this.sections[index]?.cells
      for (let y = 15; cells && y >= 0; y--) {
        const id = cells[(y << 8) | xz]!
        if (id !== 0 && matches(stateById(id))) return index * 16 + y + 1
      }
    }
    return 0
  }

  private nearBlocks(section: number): boolean {
    for (let i = 0; i < 9; i++) {
      const near = this.grid.column(this.x + (i % 3) - 1, this.z + Math.floor(i / 3) - 1)?.sections
      if (near && (near[section - 1] ?? near[section] ?? near[section + 1])) return true
    }
    return false
  }
}
