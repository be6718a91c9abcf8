import { emissionOf, facesSeal, lightCoverOf, opacityOf } from '../data/index.ts'
import type { BlockStore } from './block-store.ts'
import type { Column, Section } from './column.ts'
import { LightField, type LightSpace } from './light-field.ts'
import type { BlockPos } from './ports.ts'
import { cellOf, HORIZONTALS, NORMALS, packedX, packedY, packedZ, packPos } from './position.ts'

/** Stands for "all the way down" in `Column.openSkyFrom`. */
const BOTTOMLESS = -32768
const DOWN = 0

/** Sky and block light of one world, by vanilla's rules. It is never saved: a load works it out again. */
export class Lighting implements LightSpace {
  floor: number
  /** Columns whose light changed; the owner clears it. */
  readonly changed = new Set<Column>()
  readonly sky: LightField
  readonly block: LightField
  /** Changed blocks not looked at yet. */
  private readonly pending = new Set<number>()

  constructor(readonly store: BlockStore) {
    this.floor = store.dimension.minY + store.dimension.height
    this.sky = new LightField(this, true)
    this.block = new LightField(this, false)
  }

  get settled(): boolean {
    return this.pending.size === 0 && this.sky.settled && this.block.settled
  }

  /** Call before the block is written. */
  blockWillChange(pos: BlockPos, from: number, to: number): void {
    if (to !== 0) this.lowerFloor((pos.y & ~15) - 16)
    const same = opacityOf(from) === opacityOf(to) && lightCoverOf(from) === lightCoverOf(to)
    if (!same || emissionOf(from) !== emissionOf(to)) this.pending.add(packPos(pos))
  }

  /** Visits about `budget` cells at most. */
  settle(budget: number): void {
    for (const key of this.pending) {
      if (budget <= 0) return
      this.pending.delete(key)
      const [x, y, z] = [packedX(key), packedY(key), packedZ(key)]
      this.block.recheck(x, y, z)
      budget -= this.store.dimension.hasSkyLight ? this.recheckSky(x, y, z) : 1
    }
    this.sky.settle(this.block.settle(budget))
  }

  /**
   * For a store that was just loaded: finds every source. The light then spreads through `settle`. Yields now and then
   * how many sections it has worked through.
   */
  *findSources(): Generator<number> {
    const { columns, dimension } = this.store
    const sections = columns.flatMap((column) => column.sections.filter((section) => section !== undefined))
    for (const { y } of sections) this.floor = Math.min(this.floor, y * 16 - 16)
    for (const section of sections) {
      this.lightLamps(section)
      yield 1
    }
    if (!dimension.hasSkyLight) return
    const built = new Set(sections.map(({ column }) => column))
    for (const visit of [this.castShade, this.shineIntoShade]) {
      for (const { x, z, sections } of built) {
        for (let xz = 0; xz < 256; xz++) visit(x * 16 + (xz & 15), z * 16 + (xz >> 4))
        yield sections.findLast((section) => section)!.y - (this.floor >> 4)
      }
    }
  }

  private lightLamps({ column, y, cells }: Section): void {
    for (let cell = 0; cell < 4096; cell++) {
      const level = emissionOf(cells[cell]!)
      if (level === 0) continue
      this.block.shine(column.x * 16 + (cell & 15), y * 16 + (cell >> 8), column.z * 16 + ((cell >> 4) & 15), level)
    }
  }

  private readonly castShade = (x: number, z: number): void => {
    const openFrom = this.findOpenSky(x, z)
    for (let y = this.floor; y < openFrom; y++) this.sky.set(x, y, z, 0)
  }

  private openSkyFrom(x: number, z: number): number {
    return Math.max(this.floor, this.store.column(x >> 4, z >> 4)?.openSkyFrom?.[cellOf(x, 0, z)] ?? BOTTOMLESS)
  }

  /** Looks down from the sky for the first block that dims or stops it, and notes the y above. */
  private findOpenSky(x: number, z: number): number {
    const column = this.store.column(x >> 4, z >> 4)!
    const { minY } = this.store.dimension
    let openFrom = BOTTOMLESS
    let coverAbove = 0
    for (let y = minY + column.heightAt(cellOf(x, 0, z), () => true) - 1; y >= this.floor; y--) {
      const block = this.store.get(x, y, z)
      if (opacityOf(block) > 0 || facesSeal(coverAbove, lightCoverOf(block), DOWN)) {
        openFrom = y + 1
        break
      }
      coverAbove = lightCoverOf(block)
    }
    column.openSkyFrom ??= new Int16Array(256).fill(BOTTOMLESS)
    column.openSkyFrom[cellOf(x, 0, z)] = openFrom
    return Math.max(this.floor, openFrom)
  }

  /** Returns the number of cells touched. */
  private recheckSky(x: number, y: number, z: number): number {
    const [before, after] = [this.openSkyFrom(x, z), this.findOpenSky(x, z)]
    for (let row = before; row < after; row++) this.sky.recheck(x, row, z)
    for (let row = after; row < before; row++) this.sky.shine(x, row, z, 15)
    this.sky.recheck(x, y, z)
    return 1 + Math.abs(before - after)
  }

  /** Queues the sunlit cells that touch the shade below this spot. */
  private readonly shineIntoShade = (x: number, z: number): void => {
    const openFrom = this.openSkyFrom(x, z)
    if (openFrom === this.floor) return
    this.sky.shine(x, openFrom, z, 15)
    for (const side of HORIZONTALS) {
      const [nearX, nearZ] = [x + NORMALS[side].x, z + NORMALS[side].z]
      for (let y = this.openSkyFrom(nearX, nearZ); y < openFrom; y++) this.sky.shine(nearX, y, nearZ, 15)
    }
  }

  /** Happens once for each section that the world grows downwards, so it may finish all pending work at once. */
  private lowerFloor(floor: number): void {
    if (floor >= this.floor) return
    this.settle(Infinity)
    const indexOf = (y: number) => ((y - this.store.dimension.minY) >> 4) + 1
    for (const { skyLight } of this.store.columns) {
      const row = skyLight[indexOf(this.floor)]?.subarray(0, 128)
      for (let index = indexOf(floor); row && index < indexOf(this.floor); index++) {
        skyLight[index] = Uint8Array.from({ length: 2048 }, (_, byte) => row[byte & 127]!)
      }
    }
    this.floor = floor
  }
}
