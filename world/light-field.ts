import { emissionOf, facesSeal, lightCoverOf, opacityOf } from '../data/index.ts'
import type { BlockStore } from './block-store.ts'
import { type Column, FULL_LIGHT, NO_LIGHT } from './column.ts'
import { cellOf, DIRECTIONS, NORMALS, pack, packedX, packedY, packedZ } from './position.ts'

const STEPS = DIRECTIONS.map((direction) => NORMALS[direction])

const nibbleOf = (nibbles: Uint8Array, cell: number): number => (nibbles[cell >> 1]! >> ((cell & 1) << 2)) & 15

/** What the two fields of one world share. */
export interface LightSpace {
  readonly store: BlockStore
  /** Light is stored from this y up. It lies at least 16 below every block, so all rows below it repeat it. */
  readonly floor: number
  readonly changed: Set<Column>
}

/** One kind of light, spread breadth first from queues: first darkness is carried outwards, then light back in. */
export class LightField {
  /** Packed positions; `dimming` holds each one's former level in four more low bits. */
  private dimming: number[] = []
  private spreading: number[] = []
  private head = 0
  private readonly blank: Uint8Array
  private readonly bottom: number
  private readonly top: number

  constructor(
    private readonly space: LightSpace,
    private readonly sky: boolean,
  ) {
    const { minY, height } = space.store.dimension
    this.blank = sky ? FULL_LIGHT : NO_LIGHT
    this.bottom = minY - 16
    this.top = minY + height + 15
  }

  get settled(): boolean {
    return this.dimming.length === 0 && this.spreading.length === 0
  }

  get(x: number, y: number, z: number): number {
    const row = Math.max(y, this.space.floor)
    return nibbleOf(this.layerAt(x, row, z), cellOf(x, row, z))
  }

  /** Works the cell's light out afresh, after its block or its view of the sky changed. */
  recheck(x: number, y: number, z: number): void {
    this.dim(x, y, z, this.get(x, y, z))
  }

  /** Gives the cell a level, and lets it shine. */
  shine(x: number, y: number, z: number, level: number): void {
    if (this.set(x, y, z, level)) this.spreading.push(pack(x, y, z))
  }

  /** Writes a level without telling the neighbours. False where no light is stored. */
  set(x: number, y: number, z: number, level: number): boolean {
    const column = this.space.store.column(x >> 4, z >> 4)
    if (!column || y < this.space.floor || y > this.top) return false
    const layers = this.layers(column)
    const index = (y - this.bottom) >> 4
    const cell = cellOf(x, y, z)
    const shift = (cell & 1) << 2
    if ((((layers[index] ?? this.blank)[cell >> 1]! >> shift) & 15) === level) return true
    const nibbles = (layers[index] ??= this.blank.slice())
    nibbles[cell >> 1] = (nibbles[cell >> 1]! & ~(15 << shift)) | (level << shift)
    column.revision++
    this.space.changed.add(column)
    return true
  }

  /** Visits at most `budget` cells, and returns what is left of it. */
  settle(budget: number): number {
    const wasDimming = this.dimming.length > 0
    for (; budget > 0 && this.dimming.length > 0; budget--) this.carryDarkness(this.dimming.pop()!)
    // An array that is emptied by `pop` may keep its room.
    if (wasDimming && this.dimming.length === 0) this.dimming = []
    for (; budget > 0 && this.head < this.spreading.length; budget--) this.carryLight(this.spreading[this.head++]!)
    if (this.head > 0) {
      this.spreading = this.spreading.slice(this.head)
      this.head = 0
    }
    return budget
  }

  private layers(column: Column): (Uint8Array | undefined)[] {
    return this.sky ? column.skyLight : column.blockLight
  }

  private layerAt(x: number, y: number, z: number): Uint8Array {
    const column = this.space.store.column(x >> 4, z >> 4)
    return (column && this.layers(column)[(y - this.bottom) >> 4]) ?? this.blank
  }

  private ownLevel(x: number, y: number, z: number): number {
    const { store } = this.space
    if (!this.sky) return emissionOf(store.get(x, y, z))
    const openFrom = store.column(x >> 4, z >> 4)?.openSkyFrom
    return !openFrom || y >= openFrom[cellOf(x, 0, z)]! ? 15 : 0
  }

  private dim(x: number, y: number, z: number, former: number): void {
    const own = this.ownLevel(x, y, z)
    if (!this.set(x, y, z, own)) return
    this.dimming.push((pack(x, y, z) << 4) | former)
    if (own > 0) this.spreading.push(pack(x, y, z))
  }

  private carryDarkness(entry: number): void {
    const key = entry >> 4
    const former = entry & 15
    const [fromX, fromY, fromZ] = [packedX(key), packedY(key), packedZ(key)]
    const layer = this.layerAt(fromX, fromY, fromZ)
    for (let face = 0; face < 6; face++) {
      const step = STEPS[face]!
      const x = fromX + step.x
      const y = fromY + step.y
      const z = fromZ + step.z
      if (y < this.space.floor) continue
      const sameSection = ((x ^ fromX) | (y ^ fromY) | (z ^ fromZ)) >> 4 === 0 && layer !== this.blank
      const level = sameSection ? nibbleOf(layer, cellOf(x, y, z)) : this.get(x, y, z)
      if (level === 0) continue
      if (level < former && level > this.ownLevel(x, y, z)) this.dim(x, y, z, level)
      else if (level > 1) this.spreading.push(pack(x, y, z))
    }
  }

  private carryLight(key: number): void {
    const { store } = this.space
    const fromX = packedX(key)
    const fromY = packedY(key)
    const fromZ = packedZ(key)
    const layer = this.layerAt(fromX, fromY, fromZ)
    const level = nibbleOf(layer, cellOf(fromX, fromY, fromZ))
    if (level <= 1) return
    let cover: ReturnType<typeof lightCoverOf> | undefined
    for (let face = 0; face < 6; face++) {
      const step = STEPS[face]!
      const x = fromX + step.x
      const y = fromY + step.y
      const z = fromZ + step.z
      const sameSection = ((x ^ fromX) | (y ^ fromY) | (z ^ fromZ)) >> 4 === 0
      const present = sameSection ? nibbleOf(layer, cellOf(x, y, z)) : this.get(x, y, z)
      if (present >= level - 1) continue
      const block = store.get(x, y, z)
      const arriving = level - Math.max(1, opacityOf(block))
      if (arriving <= present) continue
      cover ??= lightCoverOf(store.get(fromX, fromY, fromZ))
      if (!facesSeal(cover, lightCoverOf(block), face)) this.shine(x, y, z, arriving)
    }
  }
}
