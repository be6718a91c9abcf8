/** Surfaces are computed, not copied from anywhere. A face is 16 x 16 cells, and on a side `v` counts upwards. */

/** How bright a cell is, around 1. A negative value picks the surface's second colour. `seed` differs by block. */
export type Pattern = (u: number, v: number, seed: number) => number

/** From 0 up to 1, and always the same for the same arguments. */
export function noise(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c, 0x5bd1e995)
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 8) / 2 ** 24
}

/** One of three steps, so that a picture has few colours and packs well. */
const vary = (amount: number, a: number, b: number, seed: number) =>
  1 + amount * (Math.floor(noise(a, b, seed) * 3) - 1)

const grain =
  (amount: number): Pattern =>
  (u, v, seed) =>
    vary(amount, u >> 1, v >> 1, seed)

/** Rows of pieces with joints between them, each row shifted by half a piece. */
const courses =
  (length: number, height: number, joint: number, amount: number): Pattern =>
  (u, v, seed) => {
    const row = Math.floor(v / height)
    const along = u + (row % 2) * (length / 2)
    return v % height === 0 || along % length === 0 ? joint : vary(amount, Math.floor(along / length), row, seed)
  }

const fromEdge = (u: number, v: number) => Math.min(u, v, 15 - u, 15 - v)
const rough = grain(0.06)

export const PATTERNS = {
  plain: () => 1,
  fine: grain(0.025),
  rough,
  leafy: grain(0.14),
  planks: courses(16, 4, 0.82, 0.045),
  bricks: courses(8, 4, 0.78, 0.06),
  masonry: courses(16, 8, 0.76, 0.04),
  cobbles: (u, v, seed) =>
    vary(0.13, (u + 2 * ((v >> 2) & 1)) >> 2, v >> 2, seed) * vary(0.05, u >> 1, v >> 1, seed + 1),
  bark: (u, v, seed) => vary(0.11, u >> 1, (v + 3 * (u >> 1)) >> 3, seed),
  rings: (u, v) => (fromEdge(u, v) < 2 ? -1 : fromEdge(u, v) % 3 === 1 ? 0.86 : 1),
  ribs: (u) => (u % 4 === 0 ? 0.8 : 1),
  furrows: (u, v, seed) => (u % 4 < 2 ? 0.84 : 1.04) * rough(u, v, seed),
  ripples: (u, v, seed) => vary(0.05, u >> 2, v >> 1, seed),
  panel: (u, v) => (fromEdge(u, v) === 0 ? 0.84 : 1),
  framed: (u, v) => (fromEdge(u, v) === 0 ? -1 : 1),
  specks: (u, v, seed) => (noise(u >> 1, v >> 1, seed + 2) < 0.22 ? -1 : rough(u, v, seed)),
  /** Turf that hangs over the side of soil. */
  fringe: (u, v, seed) => (v >= 13 - Math.floor(noise(u >> 1, 0, seed) * 3) ? -1 : 1) * rough(u, v, seed),
  band: (_, v) => (v >= 6 && v < 10 ? -1 : 1),
  chest: (u, v) => (u < 2 || u > 13 || v === 0 || v === 9 || v >= 13 ? -1 : v % 3 === 0 ? 0.92 : 1),
  lid: (u, v) => (fromEdge(u, v) < 2 ? -1 : v % 3 === 0 ? 0.92 : 1),
  grid: (u, v) => (fromEdge(u, v) < 2 || u % 4 === 2 || v % 4 === 2 ? -1 : 1),
  hearth: (u, v, seed) => (u > 3 && u < 12 && v > 1 && v < 7 ? -1 : rough(u, v, seed)),
} satisfies Record<string, Pattern>
