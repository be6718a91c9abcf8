/** Light as the client looks it up and as it should be. Here x and z are within a column and y is above the floor. */
import { FULL_FACE } from './facts/block-light.ts'
import { stateFacts } from './facts/blocks.ts'
import { cellOf, nibbleAt, valueAt } from './wire/chunk.ts'

/**
 * Reads one section of the light that was sent, by cell. Where a section has no array, block light is 0 and sky light
 * is the bottom row of the next array above, or 15 if there is none.
 */
export function sentLight(column, layer, index) {
  const arrays = column.light[layer]
  const own = arrays.get(index)
  if (own) return (cell) => nibbleAt(own, cell)
  if (layer === 'block') return () => 0
  const above = arrays.get(Math.min(...[...arrays.keys()].filter((other) => other > index)))
  return above ? (cell) => nibbleAt(above, cell & 255) : () => 15
}

const DOWN = 2

/** A box of whole sections with an opaque shell one cell thick. Cells run along y, then z, then x. */
class Grid {
  emitters = []
  /** Occluding faces by cell, for the few cells that have any. */
  faces = new Map()

  constructor(centre, columns, low, high) {
    this.margin = columns.length > 1 ? 16 : 0
    this.width = 18 + 2 * this.margin
    this.bottom = low * 16
    this.top = high * 16 + 15
    this.height = this.top - this.bottom + 3
    const row = this.width * this.height
    this.steps = [-row, row, -1, 1, -this.height, this.height]
    this.opacity = new Uint8Array(this.width * row).fill(15)
    this.shaped = new Uint8Array(this.opacity.length)
    this.#eachPillar((start) => this.opacity.fill(0, start, start + this.height - 2))
    for (const column of columns) this.#add(column, (column.x - centre.x) * 16, (column.z - centre.z) * 16)
  }

  index(x, y, z) {
    return ((x + this.margin + 1) * this.width + z + this.margin + 1) * this.height + y - this.bottom + 1
  }

  #eachPillar(visit) {
    for (let x = -this.margin; x < 16 + this.margin; x++)
      for (let z = -this.margin; z < 16 + this.margin; z++) visit(this.index(x, this.bottom, z))
  }

  #add(column, x, z) {
    column.sections.forEach(({ nonAir, blocks }, section) => {
      for (let cell = 0; nonAir > 0 && cell < 4096; cell++) {
        const state = valueAt(blocks, cell)
        if (state === 0) continue
        const { opacity, emission, faces } = stateFacts(state)
        const at = this.index(x + (cell & 15), section * 16 + (cell >> 8), z + ((cell >> 4) & 15))
        this.opacity[at] = opacity
        if (emission) this.emitters.push([at, emission])
        if (faces) this.faces.set(at, faces)
        if (faces) this.shaped[at] = 1
      }
    })
  }

  #occluded(from, direction) {
    const to = from + this.steps[direction]
    if (!this.shaped[from] && !this.shaped[to]) return false
    return ((this.faces.get(from)?.[direction] ?? 0n) | (this.faces.get(to)?.[direction ^ 1] ?? 0n)) === FULL_FACE
  }

  /** Gives 15 to every cell open to the sky, and returns those of them that may have a darker neighbour. */
  #openSky(light) {
    const lowest = new Uint16Array(this.width * this.width)
    this.#eachPillar((start) => {
      const end = start + this.height - 2
      let at = end - 1
      while (this.opacity[at - 1] === 0 && !this.#occluded(at, DOWN)) at--
      light.fill(15, at, end)
      lowest[(start - 1) / this.height] = at - start
    })
    const rim = []
    this.#eachPillar((start) => {
      const pillar = (start - 1) / this.height
      const beside = Math.max(
        lowest[pillar - 1],
        lowest[pillar + 1],
        lowest[pillar - this.width],
        lowest[pillar + this.width],
      )
      for (let y = lowest[pillar]; y === lowest[pillar] || y < beside; y++) rim.push(start + y)
    })
    return rim
  }

  /** `sources` are further `[cell, level]` pairs to spread from. */
  flood(layer, sources) {
    const light = new Uint8Array(this.opacity.length)
    const queue = layer === 'sky' ? this.#openSky(light) : []
    const raise = (at, level) => {
      light[at] = level
      queue.push(at)
    }
    for (const [at, level] of layer === 'sky' ? sources : [...sources, ...this.emitters])
      if (level > light[at]) raise(at, level)
    for (let next = 0; next < queue.length; next++) {
      const from = queue[next]
      for (let direction = 0; direction < 6; direction++) {
        const to = from + this.steps[direction]
        const level = light[from] - (this.opacity[to] || 1)
        if (level > light[to] && !this.#occluded(from, direction)) raise(to, level)
      }
    }
    return light
  }
}

/** The sent light on the four outer walls of a column, where it is neither dark nor open sky. */
function wallLight(grid, column, layer, sections) {
  const sources = []
  for (const section of sections) {
    const sent = sentLight(column, layer, section)
    for (let y = section * 16; y < section * 16 + 16; y++)
      for (let x = 0; x < 16; x++)
        for (let z = 0; z < 16; z += x === 0 || x === 15 ? 1 : 15) {
          const level = sent(cellOf(x, y, z))
          if (level > 0 && level < 15) sources.push([grid.index(x, y, z), level])
        }
  }
  return sources
}

/**
 * Computes a column's light from the blocks of `columns`. Given the column alone, light from outside is taken on
 * trust from what was sent for its walls. Returns the sections worth comparing and `layer(name)(x, y, z)`, or
 * undefined for open sky with no arrays.
 */
export function computeLight(column, columns) {
  const near = columns.flatMap(({ sections }) =>
    sections.flatMap(({ nonAir }, i) => (nonAir > 0 ? [i - 1, i + 1] : [])),
  )
  const all = [...near, ...column.light.sky.keys(), ...column.light.block.keys()]
  if (all.length === 0) return undefined
  const [low, high] = [Math.min(...all), Math.max(...all)]
  const sections = Array.from({ length: high - low + 1 }, (_, i) => low + i)
  const grid = new Grid(column, columns, low, high)
  const layer = (name) => {
    const light = grid.flood(name, columns.length === 1 ? wallLight(grid, column, name, sections) : [])
    return (x, y, z) => light[grid.index(x, Math.min(Math.max(y, grid.bottom), grid.top), z)]
  }
  return { sections, layer }
}

/** Sky and block light at a world position: as sent, or relit like the game's client once blocks nearby changed. */
export function lightAt(level, { x, y, z }) {
  const column = level.columnAt({ x, z })
  if (!column) return undefined
  const height = y - level.minY
  const relit = column.changedNearby && computeLight(column, level.around(column).filter(Boolean))
  const read = (layer) =>
    relit ? relit.layer(layer)(x & 15, height, z & 15) : sentLight(column, layer, height >> 4)(cellOf(x, y, z))
  return { sky: level.hasSkyLight ? read('sky') : 0, block: read('block') }
}
