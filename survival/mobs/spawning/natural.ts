import {
  type BlockState,
  FORTRESS_SPAWNS,
  isOpaqueCube,
  type SpawnEntry,
  spawnList,
  TOWER_SPAWNS,
} from '../../../data/index.ts'
import { at, below, type BlockPos, distanceSquared, type Edit, type Random, type World } from '../../../world/index.ts'
import type { Game } from '../../game.ts'
import { mobsIn } from '../census.ts'
import type { MobDefinition } from '../definition.ts'
import { MOBS } from '../definitions.ts'
import { DESPAWN_RANGE } from '../despawning.ts'
import { nearestPlayer } from '../senses.ts'
import { createMob } from '../spawn.ts'
import { checkBuildArea, fits, isSpawnGround } from './ground.ts'
import { suitsSpawning } from './rules.ts'
import { surveyOf } from './survey.ts'

type Category = MobDefinition['category']

/** Monsters get this many ticks' tries in one, which costs much less than one in each. */
const MONSTER_TICKS = 4
const ANIMAL_TICKS = 400
const PLAYER_CLEARANCE = 24
/** From one starting point: so many packs are tried, for at most so many mobs in all. */
const PACKS = 3
const MAX_CLUSTER = 4

/** What appears in place of a variant that is not simulated. Other such kinds use up their turn, and nothing comes. */
const STAND_INS = new Map([
  ...['husk', 'zombie_horse'].map((variant) => [variant, 'zombie'] as const),
  ...['stray', 'bogged', 'parched'].map((variant) => [variant, 'skeleton'] as const),
])

/** One category's turn in one tick. */
interface Round {
  readonly game: Game
  readonly edit: Edit
  readonly random: Random
  readonly list: readonly SpawnEntry[]
  /** How many more may appear. */
  room: number
}

/** Monsters have a try for each tick, and animals every 400. Nothing appears in a world without a player, or while light is stale. */
export function spawnNaturally(game: Game, edit: Edit): void {
  const { world } = edit
  if (world.age % MONSTER_TICKS !== 0) return
  if (world.viewerCount === 0 || !world.conditions.mobSpawning || !world.lightSettled) return
  for (let i = 0; i < MONSTER_TICKS && game.difficulty !== 'peaceful'; i++) {
    spawnCategory(game, edit, 'monster', game.mobSettings.monsterCap)
  }
  if (world.age % ANIMAL_TICKS === 0) spawnCategory(game, edit, 'animal', game.mobSettings.animalCap)
}

/**
 * Each chunk gets one random column, and one random height from the world's floor to just above that column's top.
 * Animals start on the column's highest grass instead: by vanilla's odds an island would wait hours for its first.
 */
export function spawnCategory(game: Game, edit: Edit, category: Category, cap: number): void {
  if (cap === 0) return
  const { world } = edit
  const { minY } = world.dimension
  const random = world.random('spawning')
  const { chunks, sections, emptyShare } = surveyOf(world)
  // The first chunk varies, so that none is favoured when the cap is nearly reached.
  const first = random.bits() >>> 8
  const anyHeight = category === 'monster'
  const isTop = anyHeight
    ? isBlock
    : ({ name }: BlockState) => game.data.tags.has('block', 'animals_spawnable_on', name)
  let round: Round | undefined
  for (let i = 0; i < chunks.length; i++) {
    const share = (random.bits() >>> 0) / 2 ** 32
    if (anyHeight && share < emptyShare) continue
    const corner = chunks[(first + i) % chunks.length]!
    const bits = random.bits()
    const top = world.highestBlockAt(corner.x + ((bits >> 8) & 15), corner.z + ((bits >> 16) & 15), isTop)
    if (!top) continue
    const start = at(top.x, anyHeight ? minY + Math.floor(share * (top.y + 2 - minY)) : top.y + 1, top.z)
    if (!sections.has((start.y - 1) >> 4) || isOpaqueCube(world.blockAt(start))) continue
    round ??= { game, edit, random, list: spawnList(world.biome, category), room: roomFor(game, world, category, cap) }
    if (round.room <= 0 || round.list.length === 0) return
    spawnCluster(round, start)
  }
}

const isBlock = ({ isAir }: { readonly isAir: boolean }) => !isAir

/** Animals count only if nature or breeding made them, so that a spawner's herd does not keep wild ones away. */
function roomFor(game: Game, world: World, category: Category, cap: number): number {
  const mobs = mobsIn(world)
  const counted = mobs.filter((mob) => {
    if (mob.category !== category || mob.persistent) return false
    return category === 'monster' || mob.reason === 'natural' || mob.reason === 'bred'
  })
  return Math.min(cap - counted.length, game.mobSettings.maxMobs - mobs.length)
}

/** Each pack is of one kind, and strays up to 5 blocks from one try to the next, at the same height. */
function spawnCluster(round: Round, start: BlockPos): void {
  const { random, edit } = round
  const stray = () => random.int(0, 5) - random.int(0, 5)
  let left = Math.min(MAX_CLUSTER, round.room)
  for (let pack = 0; pack < PACKS; pack++) {
    let [pos, tries] = [start, random.int(1, 4)]
    let entry: SpawnEntry | undefined
    for (let i = 0; i < tries && left > 0; i++) {
      pos = at(pos.x + stray(), pos.y, pos.z + stray())
      const feet = at(pos.x + 0.5, pos.y, pos.z + 0.5)
      const player = nearestPlayer(edit.world, feet, DESPAWN_RANGE.far)
      if (!player || distanceSquared(player.position, feet) <= PLAYER_CLEARANCE ** 2) continue
      if (!entry) {
        entry = draw(listAt(round, pos), random)
        tries = random.int(entry.min, entry.max)
      }
      if (!spawnOne(round, entry, pos)) continue
      left--
      round.room--
    }
  }
}

/** There are no structures, so nether bricks in the Nether are a fortress's floor, and purpur in the End a tower's. */
function listAt({ edit: { world }, list }: Round, pos: BlockPos): readonly SpawnEntry[] {
  const { name } = world.dimension
  if (name === 'the_nether' && world.blockAt(below(pos)).is('nether_bricks')) return FORTRESS_SPAWNS
  return name === 'the_end' && world.blockAt(below(pos)).is('purpur_block') ? TOWER_SPAWNS : list
}

function draw(list: readonly SpawnEntry[], random: Random): SpawnEntry {
  let roll = random.int(0, list.reduce((sum, { weight }) => sum + weight, 0) - 1)
  return list.find(({ weight }) => (roll -= weight) < 0)!
}

function spawnOne(round: Round, entry: SpawnEntry, pos: BlockPos): boolean {
  const { game, edit, random } = round
  const { world } = edit
  const { type } = entry
  if (!listAt(round, pos).includes(entry)) return false
  const definition = MOBS.get(type) ?? MOBS.get(STAND_INS.get(type) ?? type)
  if (!definition || !isSpawnGround(game, world, pos, definition.fireproof) || !checkBuildArea(world, pos).ok)
    return false
  if (!suitsSpawning(definition, { game, world, pos, random, reason: 'natural' })) return false
  const mob = createMob(game, world, definition, at(pos.x + 0.5, pos.y, pos.z + 0.5), 'natural')
  return fits(world, mob) && edit.spawn(mob).ok
}
