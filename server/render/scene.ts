import { type BlockState, isOpaqueCube, parseBlockState, stateById } from '../../data/index.ts'
import type { ChunkRecord } from '../../world/index.ts'
import type { Part } from './parts.ts'
import { partsOf } from './shapes.ts'

/** A chunk's blocks, without what is in its containers or on its signs. */
export type ChunkBlocks = Pick<ChunkRecord, 'x' | 'z' | 'sections'>

/** The largest build area, from the world's floor to its top. What an operator has put beyond it is not drawn. */
const REACH = { chunks: 8, lowestSection: -4, highestSection: 19 }

export const isInReach = ({ x, z }: ChunkBlocks): boolean =>
  [x, z].every((each) => each >= -REACH.chunks && each < REACH.chunks)

/** Rays cross empty cubes of this side in one step. */
export const COARSE = 4

export interface Model {
  readonly parts: readonly Part[]
  /** It darkens the corners beside it. */
  readonly isCube: boolean
}

/** The blocks in one array, with the lowest corner of their sections at 0, 0, 0. */
export class Scene {
  readonly width: number
  readonly height: number
  readonly depth: number
  /** Where that corner is in the world. */
  readonly origin: readonly [number, number, number]
  /** At `(y * depth + z) * width + x`: twice the state's id, and one more under fluid. 0 where there is nothing to draw. */
  readonly cells: Uint16Array
  /** Whether a cube of `COARSE` holds anything, laid out like `cells`. */
  readonly occupied: Uint8Array
  private readonly models: (Model | undefined)[] = new Array<undefined>(2 ** 16).fill(undefined)

  /** Throws on a block that the game does not have. */
  constructor(chunks: readonly ChunkBlocks[]) {
    const sections = chunks
      .filter(isInReach)
      .flatMap(({ x, z, sections }) =>
        sections
          .filter(({ y }) => y >= REACH.lowestSection && y <= REACH.highestSection)
          .map(({ y, palette, cells }) => ({ corner: [x * 16, y * 16, z * 16], palette, cells })),
      )
    const along = (axis: number) => (sections.length > 0 ? sections.map(({ corner }) => corner[axis]!) : [0])
    this.origin = [Math.min(...along(0)), Math.min(...along(1)), Math.min(...along(2))]
    const size = (axis: number) => Math.max(...along(axis)) + 16 - this.origin[axis]!
    this.width = size(0)
    this.height = size(1)
    this.depth = size(2)
    this.cells = new Uint16Array(this.width * this.height * this.depth)
    this.occupied = new Uint8Array(this.cells.length / COARSE ** 3)

    const codes = new Map<string, number>()
    for (const { corner, palette, cells } of sections) {
      for (const text of palette) if (!codes.has(text)) codes.set(text, this.codeOf(text))
      const [x, y, z] = corner.map((each, axis) => each - this.origin[axis]!)
      this.fill(
        x!,
        y!,
        z!,
        cells,
        palette.map((text) => codes.get(text)!),
      )
    }
    this.joinFluids()
  }

  modelOf(code: number): Model {
    return (this.models[code] ??= modelFor(stateById(code >> 1), (code & 1) === 1))
  }

  isCubeAt(x: number, y: number, z: number): boolean {
    if (x < 0 || y < 0 || z < 0 || x >= this.width || y >= this.height || z >= this.depth) return false
    return this.modelOf(this.cells[(y * this.depth + z) * this.width + x]!).isCube
  }

  eachBlock(visit: (x: number, y: number, z: number) => void): void {
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let z = 0; z < this.depth; z++) for (let x = 0; x < this.width; x++) if (this.cells[index++]) visit(x, y, z)
    }
  }

  private codeOf(text: string): number {
    const parsed = parseBlockState(text)
    if (!parsed.ok) throw new Error(`unknown block ${text}`)
    return this.modelOf(parsed.state.id * 2).parts.length > 0 ? parsed.state.id * 2 : 0
  }

  private fill(x0: number, y0: number, z0: number, cells: Uint16Array, codes: readonly number[]): void {
    const { width, depth } = this
    for (let cell = 0; cell < 4096; cell++) {
      const code = codes[cells[cell]!]
      if (!code) continue
      const x = x0 + (cell & 15)
      const y = y0 + (cell >> 8)
      const z = z0 + ((cell >> 4) & 15)
      this.cells[(y * depth + z) * width + x] = code
      this.occupied[((y >> 2) * (depth >> 2) + (z >> 2)) * (width >> 2) + (x >> 2)] = 1
    }
  }

  private joinFluids(): void {
    const { cells } = this
    const layer = this.width * this.depth
    for (let index = 0; index < cells.length - layer; index++) {
      if (!cells[index] || !cells[index + layer]) continue
      const { fluid } = stateById(cells[index]! >> 1)
      if (fluid && stateById(cells[index + layer]! >> 1).fluid === fluid) cells[index]! |= 1
    }
  }
}

const modelFor = (state: BlockState, under: boolean): Model => ({
  parts: partsOf(state, under),
  isCube: isOpaqueCube(state) || state.name.endsWith('_leaves'),
})
