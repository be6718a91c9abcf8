import type { Player } from '../../survival/index.ts'
import { at, blockPosOf } from '../../world/index.ts'
import type { Island } from '../island.ts'

/** Enough to take in a pond from its bank. */
const [POOL_RADIUS, POOL_DEPTH] = [12, 6]
const FLUIDS = ['water', 'lava']

function sourcesNear({ world, body }: Player, fluid: string): number {
  const { x, y, z } = blockPosOf(body.position)
  let count = 0
  for (let dx = -POOL_RADIUS; dx <= POOL_RADIUS; dx++) {
    for (let dz = -POOL_RADIUS; dz <= POOL_RADIUS; dz++) {
      for (let dy = -POOL_DEPTH; dy <= POOL_DEPTH; dy++) {
        const state = world.blockAt(at(x + dx, y + dy, z + dz))
        if (state.name === fluid && state.number('level') === 0) count++
      }
    }
  }
  return count
}

/** The census does not tell a fluid's sources from its flow, so those are counted round the player. */
export function countStanding(island: Island, player: Player, block: string): number {
  const count = island.countOf(block)
  if (count === 0 || !FLUIDS.includes(block)) return count
  return island.places.some(({ world }) => world === player.world) ? sourcesNear(player, block) : 0
}
