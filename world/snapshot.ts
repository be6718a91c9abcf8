import { blockEntityTypeOf, parseBlockState, registryId, stateById } from '../data/index.ts'
import type { Column, Section } from './column.ts'
import { BLOCK_MARKS } from './gate.ts'
import { copyOfOrigins } from './origins.ts'
import type { BlockPos, ChunkRecord, EntityRecord, Point, SavedWorld, SectionRecord } from './ports.ts'
import { at, packPos, unpack } from './position.ts'
import type { WorldRules } from './rules.ts'
import type { WorldState } from './world-state.ts'
import type { World } from './world.ts'

const copyOf = ({ x, y, z }: Point): Point => at(x, y, z)

/** Copies what is unsaved, and counts it as saved from now on. */
export function captureWorld({ id, dimension, seed }: World, state: WorldState, savedAt?: number): SavedWorld {
  const { age, dayTime, biome, weather } = state
  const entities: EntityRecord[] = []
  for (const entity of state.entities) {
    const { type, uuid, position, velocity } = entity
    try {
      const data = entity.save?.()
      if (data) entities.push({ type, uuid, position: copyOf(position), velocity: copyOf(velocity), data })
    } catch (error) {
      // The rest of the world must still go into this checkpoint, since it holds the other half of players' trades.
      state.failure ??= { error }
    }
  }
  const ticks = Array.from(state.ticks.inOrder(), ({ pos, kind, target, due }) => ({
    pos,
    kind,
    target,
    delay: Math.max(1, due - age),
  }))
  const updates = Array.from(state.updates, unpack)
  const circuits = state.circuits.save()
  const chunks = Array.from(state.unsavedColumns, captureChunk)
  state.unsaved = false
  state.saveDue = undefined
  state.unsavedColumns.clear()
  const sky = { biome, dayTime, ...(weather && { weather }), ...(savedAt !== undefined && { savedAt }) }
  const waiting = { ticks, updates, ...(circuits && { circuits }) }
  return { world: { id, dimension: dimension.name, seed, age, ...sky, entities, ...waiting }, chunks }
}

function captureChunk(column: Column): ChunkRecord {
  return {
    x: column.x,
    z: column.z,
    sections: column.sections.filter((section) => section !== undefined).map(captureSection),
    blockEntities: [...column.entities.values()],
    marks: Array.from(column.marks, ([key, mark]) => ({ pos: unpack(key), mark })),
  }
}

function captureSection(section: Section): SectionRecord {
  const indexes = new Map<number, number>()
  const cells = new Uint16Array(4096)
  const ids = section.cells
  for (let start = 0, end = 1; start < 4096; start = end++) {
    const id = ids[start]!
    while (end < 4096 && ids[end] === id) end++
    let index = indexes.get(id)
    if (index === undefined) indexes.set(id, (index = indexes.size))
    if (index !== 0) for (let cell = start; cell < end; cell++) cells[cell] = index
  }
  const palette = Array.from(indexes.keys(), (id) => stateById(id).toString())
  const origins = copyOfOrigins(section.origins)
  return { y: section.y, palette, cells, ...(origins && { origins }) }
}

const LARGE_SECTIONS = 128

const describe = ({ x, y, z }: BlockPos) => `${x} ${y} ${z}`

/**
 * Fills an empty state, and yields now and then how many sections it has worked through. Throws on anything that it could
 * not save again as it was.
 */
export function* restoreWorld(state: WorldState, { world, chunks }: SavedWorld, rules: WorldRules): Generator<number> {
  if (registryId('worldgen/biome', world.biome) === undefined) throw new Error(`unknown biome ${world.biome}`)
  state.age = state.turns.round = world.age
  state.dayTime = world.dayTime
  state.biome = world.biome
  state.weather = world.weather
  const idOf = stateIds()
  for (const chunk of chunks) {
    try {
      restoreChunk(state, chunk, rules, idOf)
    } catch (error) {
      throw new Error(`chunk ${chunk.x} ${chunk.z}: ${(error as Error).message}`, { cause: error })
    }
    yield chunk.sections.length
  }
  for (const record of world.entities) {
    const entity = rules.loadEntity(record)
    entity.velocity.set(record.velocity.x, record.velocity.y, record.velocity.z)
    state.add(entity)
  }
  for (const { delay, ...tick } of world.ticks) state.ticks.add({ ...tick, due: world.age + delay })
  for (const pos of world.updates) state.updates.add(packPos(pos))
  if (world.circuits) state.circuits.restore(world.circuits)
  yield* state.lighting.findSources()
  if (chunks.flatMap(({ sections }) => sections).length > LARGE_SECTIONS) state.lightCells = 0
  state.unsaved = false
}

/** A world's palettes repeat the same few blocks. */
function stateIds(): (text: string) => number {
  const ids = new Map<string, number>()
  return (text) => {
    const known = ids.get(text)
    if (known !== undefined) return known
    const parsed = parseBlockState(text)
    if (!parsed.ok) throw new Error(`unknown block ${text}`)
    ids.set(text, parsed.state.id)
    return parsed.state.id
  }
}

function highestOf(cells: Uint16Array): number {
  let highest = 0
  for (let cell = 0; cell < cells.length; cell++) highest = Math.max(highest, cells[cell]!)
  return highest
}

function restoreChunk(state: WorldState, chunk: ChunkRecord, rules: WorldRules, idOf: (text: string) => number): void {
  const { store } = state
  for (const { y, palette, cells, origins } of chunk.sections) {
    if (!store.contains(at(chunk.x * 16, y * 16, chunk.z * 16))) throw new Error(`section ${y} is outside the world`)
    if (highestOf(cells) >= palette.length) throw new Error(`section ${y} points beyond its palette`)
    store.load(chunk.x, y, chunk.z, palette.map(idOf), cells, copyOfOrigins(origins))
  }
  const column = store.column(chunk.x, chunk.z)
  for (const { pos, type, data } of chunk.blockEntities) {
    const block = stateById(store.get(pos.x, pos.y, pos.z))
    if (!column || blockEntityTypeOf(block.name) !== type)
      throw new Error(`${type} data in ${block.name} at ${describe(pos)}`)
    state.setEntity(column, packPos(pos), { pos, type, data: rules.loadBlockData(block, data) })
  }
  for (const { pos, mark } of chunk.marks) {
    const known = BLOCK_MARKS.find((candidate) => candidate === mark)
    if (!column || !known) throw new Error(`unknown mark ${mark} at ${describe(pos)}`)
    column.marks.set(packPos(pos), known)
  }
}
