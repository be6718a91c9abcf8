import { hasBlocks } from '../level.ts'
import { check, checkRange } from '../violation.ts'
import { readBiomes } from '../wire/chunk.ts'
import { checkHeightmaps, readBlockEntities, readCheckedSections } from './chunk-contents.ts'

const inView = (s, { x, z }) =>
  Math.max(Math.abs(x - s.level.centre.x), Math.abs(z - s.level.centre.z)) <= Math.max(2, s.viewDistance) + 3

function dropOutOfView(s) {
  for (const [key, column] of s.level.columns) if (!inView(s, column)) s.level.columns.delete(key)
}

function setViewDistance(s, { viewDistance }) {
  checkRange(viewDistance, 2, 32, 'the view distance')
  s.viewDistance = viewDistance
  dropOutOfView(s)
}

function mapChunk(s, { x, z, chunkData, heightmaps, blockEntities }) {
  const { level } = s
  check(s.batch, 'chunk-batch', `chunk ${x},${z} is outside a batch`)
  check(inView(s, { x, z }), 'chunk-outside-view', `chunk ${x},${z}, with the view at ${Object.values(level.centre)}`)
  s.batch.size++
  s.chunksReceived++
  const { sections, drawn } = readCheckedSections(s, chunkData)
  const column = { x, z, sections: [...sections], batch: s.batch, replaced: level.column(x, z) }
  level.columns.set(`${x},${z}`, column)
  checkHeightmaps(column, heightmaps)
  column.blockEntities = readBlockEntities(s, column, blockEntities, drawn)
}

function replaceBiomes(s, { position: { x, z }, data }) {
  const column = s.level.column(x, z)
  check(column, 'chunk-unknown', `biomes for chunk ${x},${z}`)
  const biomes = readBiomes(data, s.level.sectionCount, s.registry('worldgen/biome').length)
  column.sections = column.sections.map((section, index) => ({ ...section, biomes: biomes[index] }))
}

export const chunks = {
  rules: {
    'chunk-batch': 'a chunk outside a batch, or a batch that is nested, unopened, unfinished or miscounted',
    'chunk-outside-view': 'a chunk so far from the view centre that the client drops it',
    'chunk-neighbours': 'blocks well inside the view that are not drawn because a chunk beside them was never sent',
    'chunk-unknown': 'biomes for a chunk that the client does not hold',
    'chunk-data': 'a wrong number of sections, or a palette that does not cover its cells',
    'chunk-readers-disagree': 'blocks that prismarine-chunk reads differently',
    'chunk-counts': "a section's non-air or fluid count that differs from its blocks",
    heightmap: 'a heightmap of the wrong type, size or heights',
    'block-entity-missing': 'a chest, sign or the like in a chunk without the block entity that draws it',
  },
  state: () => ({ batch: undefined, chunksReceived: 0, clientViewDistance: 32 }),
  sent: {
    settings(s, { viewDistance }) {
      s.clientViewDistance = viewDistance
    },
  },
  play: {
    login: setViewDistance,
    update_view_distance: setViewDistance,
    simulation_distance: (s, { distance }) => checkRange(distance, 2, 32, 'the simulation distance'),
    update_view_position(s, { chunkX, chunkZ }) {
      s.level.centre = { x: chunkX, z: chunkZ }
      dropOutOfView(s)
    },
    chunk_batch_start(s) {
      check(!s.batch, 'chunk-batch', 'a batch inside a batch')
      s.batch = { size: 0 }
    },
    map_chunk: mapChunk,
    chunk_biomes: (s, { biomes }) => biomes.forEach((column) => replaceBiomes(s, column)),
    chunk_batch_finished(s, { batchSize }) {
      check(s.batch?.size === batchSize, 'chunk-batch', `${batchSize} chunks announced, ${s.batch?.size} sent`)
      s.batch = undefined
    },
    unload_chunk: (s, { chunkX, chunkZ }) => s.level.columns.delete(`${chunkX},${chunkZ}`),
    ping_response: (s) => check(!s.batch, 'chunk-batch', 'a batch left open at the end of a tick'),
  },
  finish({ level, viewDistance, clientViewDistance }) {
    const reach = Math.min(viewDistance, clientViewDistance) - Math.SQRT2
    for (const column of level.columns.values()) {
      if (Math.hypot(column.x - level.centre.x, column.z - level.centre.z) > reach || !hasBlocks(column)) continue
      check(level.around(column).every(Boolean), 'chunk-neighbours', `chunk ${column.x},${column.z} lacks a neighbour`)
    }
  },
}
