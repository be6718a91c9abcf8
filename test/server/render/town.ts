/** Blocks for pictures to be drawn of. */
import { noise } from '../../../server/render/patterns.ts'

/** Saved chunks from `[x, y, z, 'block[state]']`. Later ones win. */
export function chunksOf(blocks) {
  const chunks = new Map()
  for (const [x, y, z, block] of blocks) {
    const key = `${x >> 4} ${z >> 4}`
    if (!chunks.has(key)) chunks.set(key, { x: x >> 4, z: z >> 4, sections: [], blockEntities: [], marks: [] })
    const { sections } = chunks.get(key)
    let section = sections.find((each) => each.y === y >> 4)
    if (!section) sections.push((section = { y: y >> 4, palette: ['air'], cells: new Uint16Array(4096) }))
    if (!section.palette.includes(block)) section.palette.push(block)
    section.cells[((y & 15) << 8) | ((z & 15) << 4) | (x & 15)] = section.palette.indexOf(block)
  }
  return [...chunks.values()]
}

function* box(x0, y0, z0, x1, y1, z1, block) {
  for (let x = x0; x <= x1; x++) for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) yield [x, y, z, block]
}

function* tree(x, z, wood) {
  yield* box(x - 2, 68, z - 1, x + 2, 69, z + 1, `${wood}_leaves`)
  yield* box(x - 1, 68, z - 2, x + 1, 69, z + 2, `${wood}_leaves`)
  yield* box(x - 1, 70, z - 1, x + 1, 70, z + 1, `${wood}_leaves`)
  yield [x, 71, z, `${wood}_leaves`]
  yield* box(x, 65, z, x, 69, z, `${wood}_log`)
}

function* house(x, z, wall, roof) {
  yield* box(x, 65, z, x + 8, 68, z + 6, wall)
  yield* box(x + 1, 65, z + 1, x + 7, 68, z + 5, 'air')
  for (const dx of [0, 8]) for (const dz of [0, 6]) yield* box(x + dx, 65, z + dz, x + dx, 68, z + dz, 'spruce_log')
  for (let step = 0; step < 4; step++) {
    yield* box(x, 68 + step, z + step, x + 8, 68 + step, z + 6 - step, wall)
    yield* box(x - 1, 68 + step, z - 1 + step, x + 9, 68 + step, z - 1 + step, `${roof}_stairs[facing=south]`)
    yield* box(x - 1, 68 + step, z + 7 - step, x + 9, 68 + step, z + 7 - step, `${roof}_stairs[facing=north]`)
  }
  yield* box(x - 1, 72, z + 3, x + 9, 72, z + 3, `${roof}_slab`)
  yield* box(x + 8, 66, z + 2, x + 8, 67, z + 4, 'glass')
  for (const dx of [2, 6]) yield [x + dx, 66, z + 6, 'glass_pane[east=true,west=true]']
  yield [x + 4, 65, z + 6, 'spruce_door[half=lower]']
  yield [x + 4, 66, z + 6, 'spruce_door[half=upper]']
  for (const [i, block] of ['chest[facing=south]', 'furnace', 'crafting_table'].entries())
    yield [x + 5 + i, 65, z + 8, block]
}

function* field(x, z) {
  yield* box(x, 64, z, x + 8, 64, z + 6, 'farmland[moisture=7]')
  yield* box(x, 65, z, x + 3, 65, z + 6, 'wheat[age=7]')
  yield* box(x + 5, 65, z, x + 8, 65, z + 6, 'carrots[age=7]')
  yield* box(x + 4, 64, z, x + 4, 64, z + 6, 'water')
  yield* box(x - 1, 65, z + 7, x + 8, 65, z + 7, 'oak_fence[east=true,west=true]')
  yield* box(x + 9, 65, z - 1, x + 9, 65, z + 6, 'oak_fence[north=true,south=true]')
  yield [x + 9, 65, z + 7, 'oak_fence[north=true,west=true]']
  yield [x + 9, 66, z + 7, 'lantern']
}

function* pond(x, z) {
  yield* box(x, 65, z, x + 8, 65, z + 7, 'air')
  yield* box(x, 62, z, x + 8, 64, z + 7, 'sand')
  yield* box(x + 1, 63, z + 1, x + 7, 64, z + 6, 'water')
  yield* box(x, 65, z + 1, x, 67, z + 3, 'sugar_cane')
  yield [x + 4, 65, z + 4, 'lily_pad']
}

function* grove(x, z) {
  yield* tree(x + 1, z + 1, 'oak')
  yield* tree(x + 7, z + 2, 'birch')
  yield* tree(x + 3, z + 7, 'cherry')
}

const PLOTS = [
  (x, z) => house(x, z, 'oak_planks', 'brick'),
  field,
  grove,
  pond,
  (x, z) => house(x, z, 'stone_bricks', 'dark_oak'),
]
const MEADOW = ['short_grass', 'short_grass', 'short_grass', 'poppy', 'dandelion', 'cornflower']

/** A round island of that radius, with houses, fields, ponds and groves between paths. */
export function* town(radius) {
  for (const [x, , z] of box(-radius, 0, -radius, radius - 1, 0, radius - 1)) {
    const inland = radius - Math.hypot(x, z)
    if (inland <= 0) continue
    const depth = Math.min(60, Math.floor(2 + inland * 1.1 + noise(x, 0, z) * 3))
    for (let y = 64 - depth; y < 64; y++)
      yield [x, y, z, y > 61 ? 'dirt' : noise(x, y, z) < 0.05 ? 'iron_ore' : 'stone']
    const isPath = x % 14 === 0 || z % 14 === 0
    yield [x, 64, z, isPath ? 'dirt_path' : 'grass_block']
    if (!isPath && noise(x, 1, z) < 0.1) yield [x, 65, z, MEADOW[Math.floor(noise(x, 2, z) * MEADOW.length)]]
  }
  let plot = 0
  for (let x = -140; x < radius; x += 14) {
    for (let z = -140; z < radius; z += 14)
      if (Math.hypot(x + 7, z + 7) < radius - 7) yield* PLOTS[plot++ % PLOTS.length](x + 3, z + 3)
  }
}
