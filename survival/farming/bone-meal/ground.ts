import { blockState, isFullCube, opacityOf } from '../../../data/index.ts'
import { above, ALLOWED, below, type BlockPos, eachBlockIn, type Verdict } from '../../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../../blocks/behaviour.ts'
import { isSturdy, neighbour, tagged } from '../../blocks/building/support.ts'
import { chanceOf, isFree, movedTo, offset, oneOf, sprout, weighted, type Weights } from '../sites.ts'
import { flowerOf } from './flowers.ts'
import { heighten } from './plants.ts'
import { scatter } from './scatter.ts'

/** Moss follows the ground this far up or down. */
const MOSS_CLIMB = 5
const MOSS_EDGE_CHANCE = 0.75
const MOSS_PLANT_CHANCE = 0.6
const NYLIUM_TRIES = 9

/** Ground that bone meal works on only under open air. */
const bareGround = (name: string, grow: (event: BlockEvent) => void): BlockFamily =>
  defineBlocks(name, {
    boneMeal(event) {
      if (!neighbour(event, 'up').isAir) return undefined
      grow(event)
      return ALLOWED
    },
  })

function growMeadow(event: BlockEvent): void {
  const { world } = event
  const random = chanceOf(event)
  const overGrass = (pos: BlockPos) => world.blockAt(below(pos)).is('grass_block') && !isFullCube(world.blockAt(pos))
  const flower = () => (world.dimension.name === 'overworld' ? flowerOf(world.biome, random) : undefined)
  for (const pos of scatter(random, above(event.pos), overGrass)) {
    if (world.blockAt(pos).is('short_grass') && random.oneIn(10)) heighten(movedTo(event, pos), 'tall_grass')
    const plant = random.oneIn(8) ? flower() : blockState('short_grass')
    if (plant) sprout(event, pos, plant)
  }
}

/** The block under the air nearest to `from` in its column. */
function groundNear({ world }: BlockEvent, from: BlockPos): BlockPos | undefined {
  let pos = from
  for (let steps = 0; steps < MOSS_CLIMB && world.blockAt(pos).isAir; steps++) pos = below(pos)
  for (let steps = 0; steps < MOSS_CLIMB && !world.blockAt(pos).isAir; steps++) pos = above(pos)
  return world.blockAt(pos).isAir && isSturdy(world.blockAt(below(pos)), 'up') ? below(pos) : undefined
}

/** A patch 5 to 7 blocks each way, with no corners and ragged edges. */
function growMoss(event: BlockEvent, plants: Weights): void {
  const { edit, world, pos, state } = event
  const random = chanceOf(event)
  const [reachX, reachZ] = [random.int(2, 3), random.int(2, 3)]
  for (let x = -reachX; x <= reachX; x++) {
    for (let z = -reachZ; z <= reachZ; z++) {
      const edges = Number(Math.abs(x) === reachX) + Number(Math.abs(z) === reachZ)
      if (edges === 2 || (edges === 1 && !random.chance(MOSS_EDGE_CHANCE))) continue
      const ground = groundNear(event, offset(pos, x, 1, z))
      if (!ground || !tagged(event, 'moss_replaceable', world.blockAt(ground))) continue
      if (!edit.setBlock(ground, state).ok) continue
      if (random.chance(MOSS_PLANT_CHANCE)) sprout(event, above(ground), weighted(random, plants))
    }
  }
}

function strew(event: BlockEvent, plants: Weights): void {
  const random = chanceOf(event)
  const across = () => random.int(0, 2) - random.int(0, 2)
  for (let tries = 0; tries < NYLIUM_TRIES; tries++) {
    sprout(event, offset(event.pos, across(), 1, across()), weighted(random, plants))
  }
}

function growWarped(event: BlockEvent): void {
  strew(event, { warped_roots: 85, warped_fungus: 13, crimson_roots: 1, crimson_fungus: 1 })
  strew(event, { nether_sprouts: 1 })
  if (chanceOf(event).oneIn(8)) strew(event, { twisting_vines: 1 })
}

function catchNylium(event: BlockEvent): Verdict | undefined {
  const { edit, world, pos } = event
  const near = new Set<string>()
  eachBlockIn([pos.x - 1, pos.y - 1, pos.z - 1, pos.x + 2, pos.y + 2, pos.z + 2], (other) => {
    if (tagged(event, 'nylium', world.blockAt(other))) near.add(world.blockAt(other).name)
  })
  const nylium = opacityOf(neighbour(event, 'up').id) === 0 ? oneOf(chanceOf(event), [...near]) : undefined
  return nylium === undefined ? undefined : edit.setBlock(pos, blockState(nylium))
}

/** What bone meal does to the ground. */
export const fedGround: readonly BlockFamily[] = [
  bareGround('grass_block', growMeadow),
  bareGround('moss_block', (event) =>
    growMoss(event, { short_grass: 50, moss_carpet: 25, tall_grass: 10, azalea: 7, flowering_azalea: 4 }),
  ),
  bareGround('pale_moss_block', (event) => growMoss(event, { short_grass: 25, pale_moss_carpet: 25, tall_grass: 10 })),
  bareGround('crimson_nylium', (event) => strew(event, { crimson_roots: 87, crimson_fungus: 11, warped_fungus: 1 })),
  bareGround('warped_nylium', growWarped),
  defineBlocks('netherrack', { boneMeal: catchNylium }),
  defineBlocks('rooted_dirt', {
    boneMeal: (event) =>
      isFree(event, below(event.pos)) ? event.edit.setBlock(below(event.pos), blockState('hanging_roots')) : undefined,
  }),
]
