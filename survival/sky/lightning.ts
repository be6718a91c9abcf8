import {
  above,
  at,
  type BlockPos,
  blockPosOf,
  CHUNK_RADIUS,
  distanceSquared,
  type Edit,
  Entity,
  type EntityTraits,
  MAX_BLOCK,
  MIN_BLOCK,
  type World,
} from '../../world/index.ts'
import { isWatched, kindle, scorch } from '../fire/flames.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { rainsAt, roofAt, seesSky } from './daylight.ts'

const SIDE = CHUNK_RADIUS * 2 + 1
/** Once in 100,000 ticks for each chunk. */
const STRIKE_CHANCE = SIDE ** 2 / 100_000
const ROD_RANGE = 128
/** A bolt turns to, and hurts, what is within this many blocks. */
const REACH = 3
const DAMAGE = 5
const SHOWN_TICKS = 10

/** Clients draw the flashes and play the thunder by themselves. It is not saved. */
class LightningBolt extends Entity {
  private ticks = 0

  traits(): EntityTraits {
    return {}
  }

  override tick(edit: Edit): void {
    if (++this.ticks >= SHOWN_TICKS) edit.despawn(this)
  }
}

/** Players and mobs get a blow of the type `lightning_bolt`. Items and decorations are spared. */
export function strikeLightning(game: Game, edit: Edit, pos: BlockPos): void {
  const { world } = edit
  const [x, y, z] = [pos.x + 0.5, pos.y, pos.z + 0.5]
  if (!edit.spawn(new LightningBolt('lightning_bolt', game.ids, at(x, y, z))).ok) return
  for (const entity of world.entitiesIn([x - REACH, y - REACH, z - REACH, x + REACH, y + 3 * REACH, z + REACH])) {
    if (entity.category !== 'decoration') scorch(world, entity, 'lightning_bolt', DAMAGE)
  }
  if (game.difficulty !== 'normal' && game.difficulty !== 'hard') return
  const random = world.random('lightning')
  kindle({ game, edit }, pos)
  for (let i = 0; i < 4; i++) {
    kindle({ game, edit }, at(pos.x + random.int(-1, 1), pos.y + random.int(-1, 1), pos.z + random.int(-1, 1)))
  }
}

/** The rods that have nothing above them. */
function* openRods(world: World): Generator<BlockPos> {
  for (let chunk = 0; chunk < SIDE ** 2; chunk++) {
    const [chunkX, chunkZ] = [(chunk % SIDE) - CHUNK_RADIUS, Math.floor(chunk / SIDE) - CHUNK_RADIUS]
    const heights = world.columnView(chunkX, chunkZ)?.heightmap('world_surface')
    for (let xz = 0; heights && xz < 256; xz++) {
      if (heights[xz] === 0) continue
      const top = at(chunkX * 16 + (xz & 15), world.dimension.minY + heights[xz]! - 1, chunkZ * 16 + (xz >> 4))
      if (world.blockAt(top).name.endsWith('lightning_rod')) yield top
    }
  }
}

/** The nearest rod, or else someone in the open nearby, or else the ground itself. */
function targetNear(world: World, ground: BlockPos): BlockPos {
  const rods = [...openRods(world)].filter((rod) => distanceSquared(rod, ground) <= ROD_RANGE ** 2)
  const [rod] = rods.sort((a, b) => distanceSquared(a, ground) - distanceSquared(b, ground))
  if (rod) return above(rod)
  const { x, y, z } = ground
  const exposed = world
    .entitiesIn([x - REACH, y - REACH, z - REACH, x + 1 + REACH, Infinity, z + 1 + REACH])
    .filter((entity) => entity instanceof Living && entity.alive && !entity.hidden)
    .map(({ position }) => blockPosOf(position))
    .filter((pos) => seesSky(world, pos))
  return exposed.length > 0 ? exposed[world.random('lightning').int(0, exposed.length - 1)]! : ground
}

/** Unlike in vanilla, no bolt starts over the void. */
export function stepLightning(game: Game, edit: Edit): void {
  const { world } = edit
  if (world.weather !== 'storm') return
  const random = world.random('lightning')
  if (!random.chance(STRIKE_CHANCE)) return
  const roof = roofAt(world, random.int(MIN_BLOCK, MAX_BLOCK), random.int(MIN_BLOCK, MAX_BLOCK))
  if (!roof || !isWatched(world, roof)) return
  const target = targetNear(world, above(roof))
  if (rainsAt(world, target)) strikeLightning(game, edit, target)
}
