import { blocksMotion, type BlockState } from '../../data/index.ts'
import { above, at, type BlockPos, type Random } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { isWatched, kindle, neighboursOf } from './flames.ts'
import { flammabilityOf } from './flammability.ts'

const isTinder = (state: BlockState): boolean => flammabilityOf(state).tinder

const wander = ({ x, y, z }: BlockPos, up: number, random: Random): BlockPos =>
  at(x + random.int(-1, 1), y + up, z + random.int(-1, 1))

/** A spark drifts up one or two blocks, and lights the first empty cell beside tinder. */
function riseAndLight(event: BlockEvent, steps: number, random: Random): void {
  const { world } = event
  let { pos } = event
  for (let step = 0; step < steps; step++) {
    pos = wander(pos, 1, random)
    const state = world.blockAt(pos)
    if (state.isAir && neighboursOf(world, pos).some(isTinder)) return void kindle(event, pos)
    if (blocksMotion(state)) return
  }
}

function lightBanks(event: BlockEvent, random: Random): void {
  for (let tries = 0; tries < 3; tries++) {
    const bank = wander(event.pos, 0, random)
    if (isTinder(event.world.blockAt(bank))) kindle(event, above(bank))
  }
}

export const lava = defineBlocks('lava', {
  randomTick(event) {
    if (!isWatched(event.world, event.pos)) return
    const random = event.world.random('fire')
    // Vanilla ticks it once as a block and once as a fluid.
    for (const steps of [random.int(0, 2), random.int(0, 2)]) {
      if (steps > 0) riseAndLight(event, steps, random)
      else lightBanks(event, random)
    }
  },
})
