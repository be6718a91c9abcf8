/** One file as one of an island's worlds. */
import { type BlockState, type JsonObject, registryId, shortId, type TemplateBlock } from '../../data/index.ts'
import { type DimensionName, type Skyblock, worldIdOf } from '../../island/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { isObject } from '../../recipes/index.ts'
import {
  at,
  DIMENSIONS,
  emptyWorld,
  type EntityRecord,
  MAX_BLOCK,
  MIN_BLOCK,
  type Pose,
  type SavedWorld,
} from '../../world/index.ts'
import {
  eachBlock,
  type FileLimits,
  MIB,
  Omissions,
  readBlocks,
  readBuildFile,
  type Reading,
  readSchematic,
  type Schematic,
} from '../templates/formats/index.ts'
import { checkSpawn, placeBuild } from '../templates/placement.ts'
import { chunksOf } from './chunks.ts'
import { checkData, checkEntity, type Extras, unpackExtras, unpackJson } from './extras.ts'
import { dimensionNamedBy } from './file-names.ts'
import type { Progress } from './progress.ts'

const WORLD_SIDE = MAX_BLOCK - MIN_BLOCK + 1
const LIMITS: FileLimits = {
  fileBytes: 128 * MIB,
  unpackedBytes: 256 * MIB,
  arrayBytes: 64 * MIB,
  values: 5_000_000,
  volume: WORLD_SIDE ** 2 * DIMENSIONS.overworld.height,
}
/** Of another tool's file, whose blocks are all held at once to find their place. */
const MAX_BLOCKS = 2_000_000
const BIOMES = { overworld: 'plains', the_nether: 'nether_wastes', the_end: 'the_end' }
const SPARE_SPAWN = { x: 0.5, y: 65, z: 0.5, yaw: 0, pitch: 0 }
const MORNING = 1000

export interface WorldOptions {
  readonly sky: Skyblock
  readonly islandId: string
  /** The side of the build area. */
  readonly area: number
  /** Without it the file says, by its content or its name. */
  readonly dimension: DimensionName | undefined
  readonly progress: Progress
}

export interface ReadWorld {
  readonly path: string
  readonly saved: SavedWorld
  readonly spawn: Pose
  readonly blocks: number
  /** Of the island that Wyspa exported it from. */
  readonly source?: Pick<Extras, 'size' | 'type'>
  /** What was left out, a line for each kind. */
  readonly omitted: readonly string[]
}

type Built = Omit<ReadWorld, 'path' | 'omitted'>

function watched(schematic: Schematic, advance: ReturnType<Progress>): Schematic {
  function* blocks() {
    let layer = 0
    for (const block of schematic.blocks) {
      if (schematic.height && block.pos.y !== layer) advance((layer = block.pos.y), schematic.height)
      yield block
    }
  }
  return { ...schematic, blocks: blocks() }
}

/** Another tool's build is centred, with its ground at y 64. Its furnaces and hoppers wake at the first tick. */
function foreignWorld(schematic: Schematic, name: DimensionName, reading: Reading, options: WorldOptions): Built {
  const { omissions } = reading
  const read = readBlocks(schematic, reading, MAX_BLOCKS)
  options.progress('Finding its place')
  const { spawn, blocks: placed } = placeBuild(read, {
    ...{ origin: schematic.origin, paste: undefined, spawn: undefined, spareSpawn: SPARE_SPAWN },
    ...{ area: options.area, dimension: DIMENSIONS[name], omissions },
  })
  const { chunks, blocks } = chunksOf(placed)
  const biomes = (schematic.biomes ?? []).map(shortId)
  const biome = biomes.find((each) => registryId('worldgen/biome', each) !== undefined) ?? BIOMES[name]
  for (const other of biomes) if (other !== biome) omissions.add(`biomes other than ${biome}`, other)
  const id = worldIdOf({ id: options.islandId }, name)
  const { world } = emptyWorld({ id, dimension: name, biome, seed: options.sky.realm.newSeed(), dayTime: MORNING })
  const updates = chunks.flatMap(({ blockEntities }) => blockEntities.map(({ pos }) => pos))
  return { saved: { world: { ...world, updates }, chunks }, spawn, blocks }
}

/** Our own export goes back to its coordinates, with its entities and whatever was under way. */
function ownWorld(schematic: Schematic, extras: Extras, reading: Reading, { sky, islandId }: WorldOptions): Built {
  const { corner, spawn, world } = extras
  const { omissions } = reading
  const exactData = (state: BlockState, { WyspaData }: JsonObject) => {
    if (WyspaData === undefined) return undefined
    try {
      const data = unpackJson(WyspaData)
      checkData(data)
      if (isObject(data)) return sky.rules.loadBlockData(state, data)
    } catch {
      // The game's form of it is read instead, and reports its own losses.
    }
    return void omissions.add('unreadable data', `WyspaData of ${state.name}`)
  }
  function* moved(): Iterable<TemplateBlock> {
    for (const { pos, block, data } of eachBlock(schematic, { ...reading, exactData })) {
      yield { pos: at(pos.x + corner.x, pos.y + corner.y, pos.z + corner.z), block, data }
    }
  }
  let room = sky.realm.limits.maxEntities
  const loads = (entity: EntityRecord) => {
    try {
      checkEntity(entity)
      sky.rules.loadEntity(entity)
      if (room-- > 0) return true
      omissions.add('entities beyond world.max-entities', entity.type)
    } catch {
      omissions.add('unreadable entities', entity.type)
    }
    return false
  }
  checkSpawn(spawn, 2 * (MAX_BLOCK + 1), DIMENSIONS[world.dimension])
  const { chunks, blocks } = chunksOf(moved())
  const [id, entities] = [worldIdOf({ id: islandId }, world.dimension), world.entities.filter(loads)]
  return { saved: { world: { ...world, id, entities }, chunks }, spawn, blocks, source: extras }
}

/** Throws, saying why. */
export function readWorld(path: string, options: WorldOptions): ReadWorld {
  const advance = options.progress(`Reading ${path}`)
  const schematic = watched(readSchematic(readBuildFile(path, LIMITS), LIMITS), advance)
  const packed = schematic.metadata?.Wyspa
  const extras = packed === undefined ? undefined : unpackExtras(packed)
  const dimension = options.dimension ?? extras?.world.dimension ?? dimensionNamedBy(path) ?? 'overworld'
  const reading = { canonicalComponents, omissions: new Omissions() }
  const isOwn = extras?.world.dimension === dimension
  if (!isOwn) for (const { type } of extras?.world.entities ?? []) reading.omissions.add('entities', type)
  const built = isOwn
    ? ownWorld(schematic, extras, reading, options)
    : foreignWorld(schematic, dimension, reading, options)
  return { ...built, path, omitted: reading.omissions.describe() }
}
