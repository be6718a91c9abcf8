import { Census } from './census.ts'
import { Column, Section } from './column.ts'
import { originIn, setOrigin } from './origins.ts'
import type { BlockOrigin, BlockPos, Dimension, OriginBits } from './ports.ts'
import { cellOf, CHUNK_RADIUS, MAX_BLOCK, MIN_BLOCK } from './position.ts'

/** One ring wider than the stored chunks, because light spills over the edge. */
const GRID_RADIUS = CHUNK_RADIUS + 1
const GRID_SIDE = GRID_RADIUS * 2 + 1

/** The blocks of one world, as state ids. Only sections that hold something take memory. */
export class BlockStore {
  readonly columns: Column[] = []
  /** The sections with a block that wants random ticks. */
  readonly ticking = new Set<Section>()
  readonly census = new Census()
  private readonly grid = new Array<Column | undefined>(GRID_SIDE * GRID_SIDE)

  constructor(
    readonly dimension: Dimension,
    private readonly ticksRandomly: (stateId: number) => boolean,
  ) {}

  contains({ x, y, z }: BlockPos): boolean {
    const { minY, height } = this.dimension
    return x >= MIN_BLOCK && x <= MAX_BLOCK && z >= MIN_BLOCK && z <= MAX_BLOCK && y >= minY && y < minY + height
  }

  column(chunkX: number, chunkZ: number): Column | undefined {
    if (Math.abs(chunkX) > GRID_RADIUS || Math.abs(chunkZ) > GRID_RADIUS) return undefined
    return this.grid[(chunkZ + GRID_RADIUS) * GRID_SIDE + chunkX + GRID_RADIUS]
  }

  /** Air outside the world. */
  get(x: number, y: number, z: number): number {
    const index = (y - this.dimension.minY) >> 4
    return index < 0 ? 0 : (this.column(x >> 4, z >> 4)?.sections[index]?.cells[cellOf(x, y, z)] ?? 0)
  }

  originAt({ x, y, z }: BlockPos): BlockOrigin | undefined {
    const origins = this.column(x >> 4, z >> 4)?.sections[(y - this.dimension.minY) >> 4]?.origins
    return origins && originIn(origins, cellOf(x, y, z))
  }

  /** The position must be within the world. */
  set({ x, y, z }: BlockPos, stateId: number, origin?: BlockOrigin): Column {
    const section = this.section(x >> 4, y >> 4, z >> 4)
    const cell = cellOf(x, y, z)
    this.census.replace(section.cells[cell]!, stateId)
    this.count(section, section.cells[cell]!, -1)
    section.cells[cell] = stateId
    if (origin ?? section.origins) setOrigin((section.origins ??= {}), cell, origin)
    this.count(section, stateId, 1)
    this.changed(section)
    return section.column
  }

  /** Fills a section that is still empty. */
  load(
    chunkX: number,
    sectionY: number,
    chunkZ: number,
    palette: readonly number[],
    cells: Uint16Array,
    origins?: OriginBits,
  ): void {
    const section = this.section(chunkX, sectionY, chunkZ)
    section.origins = origins
    const counts = new Uint16Array(palette.length)
    for (let cell = 0; cell < 4096; cell++) {
      section.cells[cell] = palette[cells[cell]!]!
      counts[cells[cell]!]!++
    }
    palette.forEach((stateId, index) => {
      this.count(section, stateId, counts[index]!)
      this.census.add(stateId, counts[index]!)
    })
    this.changed(section)
  }

  private count(section: Section, stateId: number, by: number): void {
    if (stateId === 0) return
    section.filled += by
    if (this.ticksRandomly(stateId)) section.ticking += by
  }

  private changed(section: Section): void {
    const { column } = section
    column.revision++
    if (section.ticking > 0) this.ticking.add(section)
    else this.ticking.delete(section)
    if (section.filled > 0) return
    column.sections[section.y - (this.dimension.minY >> 4)] = undefined
    this.touchAround(column.x, column.z)
  }

  private section(chunkX: number, sectionY: number, chunkZ: number): Section {
    const index = sectionY - (this.dimension.minY >> 4)
    const existing = this.column(chunkX, chunkZ)?.sections[index]
    if (existing) return existing
    this.touchAround(chunkX, chunkZ)
    const column = this.column(chunkX, chunkZ)!
    return (column.sections[index] = new Section(column, sectionY))
  }

  /** A section that comes or goes changes which light the columns around it show. */
  private touchAround(chunkX: number, chunkZ: number): void {
    for (let x = chunkX - 1; x <= chunkX + 1; x++) {
      for (let z = chunkZ - 1; z <= chunkZ + 1; z++) {
        let column = this.column(x, z)
        if (!column) {
          column = this.grid[(z + GRID_RADIUS) * GRID_SIDE + x + GRID_RADIUS] = new Column(x, z, this.dimension, this)
          this.columns.push(column)
        }
        column.revision++
      }
    }
  }
}
