/** Where a minion can stand and work. It only ever reads blocks. */
import { type BlockState, isSolid } from '../../data/index.ts'
import { above, at, below, type BlockPos, type World } from '../../world/index.ts'
import type { Job } from './data.ts'

const REACH = 2
const SOIL = /^(grass_block|(coarse_|rooted_)?dirt|podzol|mycelium|farmland|mud|moss_block|(red_)?sand)$/
/** Farmland and soul sand are nearly high enough to be full blocks. */
const LOWEST_TOP = 0.875

const PLOTS = {
  room: (floor: BlockState) => floor.boxes.length > 0 && isSolid(floor),
  soil: (floor: BlockState) => SOIL.test(floor.name),
  water: (floor: BlockState) => floor.fluid === 'water',
}
export type Need = keyof typeof PLOTS

export const NEEDS: Readonly<Record<Job, Need>> = {
  mine: 'room',
  dig: 'room',
  hunt: 'room',
  farm: 'soil',
  chop: 'soil',
  fish: 'water',
}

/** Air, or what can be walked through and is dry: grass, a crop, a torch. */
export const isOpen = ({ boxes, fluid, name }: BlockState): boolean =>
  boxes.length === 0 && !fluid && name !== 'moving_piston'

export function hasGround(world: World, cell: BlockPos): boolean {
  const ground = world.blockAt(below(cell))
  const top = Math.max(...ground.boxes.map((box) => box[4]))
  return isSolid(ground) && top >= LOWEST_TOP && top <= 1
}

/** The blocks of the 5 x 5 floor round its own that suit the job, and have room above them. */
export function plotsAround(world: World, { x, y, z }: BlockPos, job: Job): BlockPos[] {
  const suits = PLOTS[NEEDS[job]]
  const plots = []
  for (let dx = -REACH; dx <= REACH; dx++) {
    for (let dz = -REACH; dz <= REACH; dz++) {
      const pos = at(x + dx, y - 1, z + dz)
      if ((dx || dz) && suits(world.blockAt(pos)) && isOpen(world.blockAt(above(pos)))) plots.push(pos)
    }
  }
  return plots
}

/** Grows whenever a block changes that `plotsAround` or `hasGround` reads. */
export function revisionAround(world: World, { x, z }: BlockPos): number {
  let sum = 0
  for (let chunkX = (x - REACH) >> 4; chunkX <= (x + REACH) >> 4; chunkX++) {
    for (let chunkZ = (z - REACH) >> 4; chunkZ <= (z + REACH) >> 4; chunkZ++) {
      sum += world.columnView(chunkX, chunkZ)?.revision ?? 0
    }
  }
  return sum
}
