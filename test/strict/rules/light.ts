/**
 * Light is compared twice. On arrival, with the chunk's own blocks, trusting what its walls say comes from outside.
 * Then, once its eight neighbours are held, with all nine chunks' blocks, unless those may have changed meanwhile.
 */
import { createHash } from 'node:crypto'
import { hasBlocks } from '../level.ts'
import { computeLight, sentLight } from '../lighting.ts'
import { check, fail } from '../violation.ts'
import { readLightLayer } from '../wire/chunk.ts'

function readLight({ sectionCount, hasSkyLight }, p) {
  const sky = readLightLayer(p.skyLightMask, p.emptySkyLightMask, p.skyLight, sectionCount)
  check(hasSkyLight || sky.size === 0, 'light-data', 'sky light in a dimension that has none')
  return { sky, block: readLightLayer(p.blockLightMask, p.emptyBlockLightMask, p.blockLight, sectionCount) }
}

/** `only`, if given, holds the arrays to compare; the others are left alone. */
export function compareLight(level, column, columns, only) {
  const computed = computeLight(column, columns)
  if (!computed) return
  for (const layer of level.hasSkyLight ? ['sky', 'block'] : ['block']) {
    const expected = computed.layer(layer)
    for (const section of computed.sections) {
      if (only && !only[layer].has(section)) continue
      const sent = sentLight(column, layer, section)
      for (let cell = 0; cell < 4096; cell++) {
        const x = cell & 15
        const y = section * 16 + (cell >> 8)
        const z = (cell >> 4) & 15
        if (sent(cell) === expected(x, y, z)) continue
        const where = `${column.x * 16 + x},${y + level.minY},${column.z * 16 + z}`
        const source = column.light[layer].has(section) ? '' : ' (its section has no array)'
        fail(`light-${layer}`, `${layer} light at ${where} is ${sent(cell)}${source}, not ${expected(x, y, z)}`)
      }
    }
  }
}

/** Digests of the comparisons that passed in this process. Most joins see the same few worlds. */
const passed = new Set()
const PASSED_LIMIT = 10_000

function digestOf(level, column, columns) {
  const hash = createHash('sha1').update(`${level.hasSkyLight} ${columns.length}`)
  columns.forEach(({ sections }, place) =>
    sections.forEach(({ nonAir, blocks }, index) => {
      if (nonAir > 0) hash.update(`|${place} ${index} `).update(typeof blocks === 'number' ? `${blocks}` : blocks)
    }),
  )
  for (const [layer, arrays] of Object.entries(column.light))
    for (const [index, array] of arrays) hash.update(`|${layer} ${index} `).update(array)
  return hash.digest('base64')
}

function compareOnce(level, column, columns) {
  const digest = digestOf(level, column, columns)
  if (passed.has(digest)) return
  compareLight(level, column, columns)
  if (passed.size >= PASSED_LIMIT) passed.clear()
  passed.add(digest)
}

function compareWaiting({ level, awaitingNeighbours }) {
  for (const [column, only] of awaitingNeighbours) {
    const columns = level.around(column)
    const held = columns[4] === column
    if (held && !columns.every(Boolean)) continue
    awaitingNeighbours.delete(column)
    if (held && only) compareLight(level, column, columns, only)
    else if (held) compareOnce(level, column, columns)
  }
}

/** After a block change the client relights by itself, so what was sent for the columns around is out of date. */
export function lightChanged(s, column) {
  for (const near of s.level.around(column).filter(Boolean)) {
    near.changedNearby = true
    s.awaitingNeighbours.delete(near)
  }
}

export const light = {
  rules: {
    'light-data': 'light masks and arrays that do not fit each other or the dimension',
    'light-sky': 'sky light that differs from what the blocks give',
    'light-block': 'block light that differs from what the blocks give',
  },
  enter(s, { newLevel }) {
    if (newLevel) s.awaitingNeighbours = new Map()
  },
  play: {
    map_chunk(s, params) {
      const column = s.level.column(params.x, params.z)
      column.light = readLight(s.level, params)
      compareOnce(s.level, column, [column])
      s.awaitingNeighbours.set(column, undefined)
      // Blocks that come in a later batch may have changed, unseen, since their neighbours' light was sent.
      if (hasBlocks(column) || (column.replaced && hasBlocks(column.replaced)))
        for (const near of s.level.around(column)) if (near?.batch !== column.batch) s.awaitingNeighbours.delete(near)
      column.replaced = undefined
    },
    update_light(s, params) {
      const update = readLight(s.level, params)
      const column = s.level.column(params.chunkX, params.chunkZ)
      if (!column) return
      for (const layer of ['sky', 'block']) column.light[layer] = new Map([...column.light[layer], ...update[layer]])
      s.awaitingNeighbours.set(column, update)
    },
    chunk_batch_start: compareWaiting,
  },
  tickEnd: compareWaiting,
}
