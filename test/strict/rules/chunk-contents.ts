/** The checks on a single chunk packet, for the `chunks` topic. */
import prismarineChunk from 'prismarine-chunk'
import { DRAWN_BY_BLOCK_ENTITY } from '../facts/block-entities.ts'
import { stateFacts } from '../facts/blocks.ts'
import { once, VERSION } from '../facts/game.ts'
import { hasBlocks, positionKey } from '../level.ts'
import { check, fail } from '../violation.ts'
import { bitsFor, packedSize, readSections, unpack, valueAt } from '../wire/chunk.ts'
import { blockEntityFor } from './blocks.ts'

const ChunkColumn = once(() => prismarineChunk(VERSION))

function compareWithLibrary(data, sections) {
  const column = new (ChunkColumn())({ minY: 0, worldHeight: sections.length * 16 })
  try {
    column.load(data)
  } catch (error) {
    fail('chunk-readers-disagree', `prismarine-chunk cannot read the sections: ${error.message}`)
  }
  sections.forEach(({ blocks }, index) => {
    for (let cell = typeof blocks === 'number' ? 4095 : 0; cell < 4096; cell++) {
      const [ours, theirs] = [valueAt(blocks, cell), column.sections[index].data.get(cell)]
      if (ours !== theirs) fail('chunk-readers-disagree', `section ${index} cell ${cell}: ${ours} against ${theirs}`)
    }
  })
}

/** Checks the counts, and returns the cells that need a block entity to be seen. */
function survey({ nonAir, fluids, blocks }, index) {
  const found = { nonAir: 0, fluids: 0 }
  const drawn = []
  for (let cell = 0; blocks !== 0 && cell < 4096; cell++) {
    const { air, fluid, blockEntity } = stateFacts(valueAt(blocks, cell))
    if (!air) found.nonAir++
    if (fluid) found.fluids++
    if (blockEntity && DRAWN_BY_BLOCK_ENTITY.has(blockEntity)) drawn.push(index * 4096 + cell)
  }
  check(nonAir === found.nonAir, 'chunk-counts', `section ${index} claims ${nonAir} blocks and has ${found.nonAir}`)
  check(fluids === found.fluids, 'chunk-counts', `section ${index} claims ${fluids} fluids and has ${found.fluids}`)
  return drawn
}

/** Void chunks repeat the same bytes, so a level remembers the last bytes that passed. */
export function readCheckedSections(s, data) {
  const { level } = s
  if (level.lastRead?.data.equals(data)) return level.lastRead
  const sizes = ['block_state', 'worldgen/biome'].map((registry) => s.registry(registry).length)
  const sections = readSections(data, level.sectionCount, ...sizes)
  compareWithLibrary(data, sections)
  return (level.lastRead = { data, sections, drawn: sections.flatMap(survey) })
}

/** Whether a heightmap counts a block; undefined where either answer passes. */
const COUNTED = {
  world_surface: (facts) => !facts.air,
  motion_blocking: (facts) => facts.fluid || facts.blocksMotion,
  motion_blocking_no_leaves: (facts) => !facts.leaves && (facts.fluid || facts.blocksMotion),
}

function acceptableHeights(sections, pillar, counted) {
  const heights = []
  for (let index = sections.length - 1; index >= 0; index--) {
    const { nonAir, blocks } = sections[index]
    for (let y = 15; nonAir > 0 && y >= 0; y--) {
      const counts = counted(stateFacts(valueAt(blocks, (y << 8) | pillar)))
      if (counts !== false) heights.push(index * 16 + y + 1)
      if (counts) return heights
    }
  }
  return [...heights, 0]
}

/** A heightmap that is left out stays all zeros in the client, which is right only for a void chunk. */
export function checkHeightmaps(column, heightmaps) {
  const need = (holds, problem) => check(holds, 'heightmap', `chunk ${column.x},${column.z}: ${problem}`)
  const bits = bitsFor(column.sections.length * 16 + 1)
  const size = packedSize(256, bits)
  for (const { type, data } of heightmaps) {
    need(type in COUNTED, `the client does not use ${type}`)
    need(data.length === size, `${type} has ${data.length / 8} longs, not ${size / 8}`)
  }
  if (!hasBlocks(column) && heightmaps.every(({ data }) => !data.some(Boolean))) return
  for (const [type, counted] of Object.entries(COUNTED)) {
    const data = heightmaps.find((map) => map.type === type)?.data ?? Buffer.alloc(size)
    unpack(data, 256, bits).forEach((height, pillar) => {
      const heights = acceptableHeights(column.sections, pillar, counted)
      if (!heights.includes(height))
        need(false, `${type} is ${height} at x ${pillar & 15} z ${pillar >> 4}, not ${heights.join(' or ')}`)
    })
  }
}

export function readBlockEntities(s, column, sent, drawn) {
  const inWorld = (x, y, z) => ({ x: column.x * 16 + x, y, z: column.z * 16 + z })
  const found = new Map()
  for (const { x, y, z, type, nbtData } of sent) {
    const pos = inWorld(x, y, z)
    found.set(positionKey(pos), blockEntityFor(s, pos, type, nbtData))
  }
  for (const cell of drawn) {
    const pos = inWorld(cell & 15, s.level.minY + (cell >> 8), (cell >> 4) & 15)
    check(found.has(positionKey(pos)), 'block-entity-missing', `${s.blockAt(pos).name} at ${positionKey(pos)}`)
  }
  return found
}
