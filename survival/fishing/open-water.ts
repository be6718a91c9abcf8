import type { BlockState } from '../../data/index.ts'
import { at, type BlockPos, type World } from '../../world/index.ts'
import { isSource } from '../fluids/levels.ts'

type Filling = 'water' | 'air' | 'other'

function fillingOf(state: BlockState): Filling {
  if (state.isAir || state.is('lily_pad')) return 'air'
  return state.fluid === 'water' && isSource(state) && state.boxes.length === 0 ? 'water' : 'other'
}

function layerAt(world: World, { x, y, z }: BlockPos): Filling {
  const middle = fillingOf(world.blockAt(at(x, y, z)))
  for (let dx = -2; dx <= 2; dx++) {
    for (let dz = -2; dz <= 2; dz++) if (fillingOf(world.blockAt(at(x + dx, y, z + dz))) !== middle) return 'other'
  }
  return middle
}

/** Treasure needs four layers of 5 x 5, from one below the bobber: whole ones of still water, then whole ones of air. */
export function isOpenWater(world: World, { x, y, z }: BlockPos): boolean {
  const layers = [-1, 0, 1, 2].map((dy) => layerAt(world, at(x, y + dy, z)))
  return (
    layers[0] === 'water' &&
    layers.every((layer, i) => layer === 'air' || (layer === 'water' && layers[i - 1] !== 'air'))
  )
}
