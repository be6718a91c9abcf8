import type { BlockPos, Random } from '../../../world/index.ts'
import { offset } from '../sites.ts'

const WALKS = 128
const WALKS_PER_LENGTH = 16

/** The ends of random walks of 0 to 7 steps. A walk that meets a place which is not `open` gives nothing. */
export function* scatter(random: Random, from: BlockPos, open: (pos: BlockPos) => boolean): Generator<BlockPos> {
  for (let walk = 0; walk < WALKS; walk++) {
    let pos: BlockPos | undefined = from
    for (let steps = Math.floor(walk / WALKS_PER_LENGTH); steps > 0 && pos; steps--) {
      const climb = random.oneIn(3) ? random.int(-1, 1) : 0
      const next: BlockPos = offset(pos, random.int(-1, 1), climb, random.int(-1, 1))
      pos = open(next) ? next : undefined
    }
    if (pos) yield pos
  }
}
