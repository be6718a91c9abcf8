import type { Part } from './parts.ts'
import { COARSE, type Scene } from './scene.ts'

export type Vector = readonly [x: number, y: number, z: number]

const NUDGE = 1e-5

/** Follows parallel rays through a scene. It allocates nothing: a hit's facts stay in its fields until the next cast. */
export class Ray {
  /** In lengths of the direction, to where the ray enters the part that it hit, and to where it leaves it. */
  entry = 0
  exit = 0
  /** The axis that the face which was hit is square to. */
  axis = 0
  private readonly dx: number
  private readonly dy: number
  private readonly dz: number

  /** No component of `direction` may be 0. With `opaqueOnly` it passes through water and glass. */
  constructor(
    private readonly scene: Scene,
    direction: Vector,
    private readonly opaqueOnly = false,
  ) {
    ;[this.dx, this.dy, this.dz] = direction
  }

  /** The first part that the ray from that point enters beyond `from`. */
  cast(ox: number, oy: number, oz: number, from: number): Part | undefined {
    const { scene, dx, dy, dz } = this
    const { width, height, depth, cells, occupied } = scene
    const upX = dx > 0 ? 1 : 0
    const upY = dy > 0 ? 1 : 0
    const upZ = dz > 0 ? 1 : 0
    const end = Math.min((upX * width - ox) / dx, (upY * height - oy) / dy, (upZ * depth - oz) / dz) - NUDGE
    let t = Math.max(from, ((1 - upX) * width - ox) / dx, ((1 - upY) * height - oy) / dy, ((1 - upZ) * depth - oz) / dz)
    while ((t += NUDGE) < end) {
      let x = (ox + dx * t) | 0
      let y = (oy + dy * t) | 0
      let z = (oz + dz * t) | 0
      let side = 1
      if (occupied[((y >> 2) * (depth >> 2) + (z >> 2)) * (width >> 2) + (x >> 2)]) {
        const code = cells[(y * depth + z) * width + x]!
        const hit = code === 0 ? undefined : this.nearest(scene.modelOf(code).parts, ox - x, oy - y, oz - z, from)
        if (hit) return hit
      } else {
        side = COARSE
        x &= -COARSE
        y &= -COARSE
        z &= -COARSE
      }
      t = Math.max(t, Math.min((x + upX * side - ox) / dx, (y + upY * side - oy) / dy, (z + upZ * side - oz) / dz))
    }
    return undefined
  }

  /** The ray's origin is given from the cell's corner. */
  private nearest(parts: readonly Part[], ox: number, oy: number, oz: number, from: number): Part | undefined {
    const { dx, dy, dz } = this
    let found: Part | undefined
    for (const part of parts) {
      if (this.opaqueOnly && part.side.opacity < 1) continue
      const { box } = part
      const enterX = (box[dx > 0 ? 0 : 3] - ox) / dx
      const enterY = (box[dy > 0 ? 1 : 4] - oy) / dy
      const enterZ = (box[dz > 0 ? 2 : 5] - oz) / dz
      const entry = Math.max(enterX, enterY, enterZ)
      if (entry <= from || (found && entry >= this.entry)) continue
      const exit = Math.min(
        (box[dx > 0 ? 3 : 0] - ox) / dx,
        (box[dy > 0 ? 4 : 1] - oy) / dy,
        (box[dz > 0 ? 5 : 2] - oz) / dz,
      )
      if (exit < entry) continue
      found = part
      this.entry = entry
      this.exit = exit
      // On an edge the top wins, or the joints of a floor would show.
      this.axis = entry - enterY < 10 * NUDGE ? 1 : entry === enterX ? 0 : 2
    }
    return found
  }
}
