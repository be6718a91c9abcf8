import type { BlockState } from '../../../data/index.ts'
import { above, beside, type BlockChange, type Direction, place } from '../../../world/index.ts'
import type { BlockBehaviour, Placement } from '../behaviour.ts'
import { destroyBlock } from '../destroy.ts'
import { hasRoom, soaked } from './placing.ts'
import { neighbour } from './support.ts'

/** The hooks of a block in two halves, which breaks when the half on `towards` is gone. Loot comes from one half. */
export function paired(property: 'half' | 'part', towards: (state: BlockState) => Direction): BlockBehaviour {
  return {
    partner: ({ pos, state }) => beside(pos, towards(state)),
    neighbourChanged(event, side) {
      const { state } = event
      if (side !== towards(state)) return
      const other = neighbour(event, side)
      if (other.type !== state.type || other.choice(property) === state.choice(property)) destroyBlock(event)
    },
  }
}

export const isLower = (state: BlockState): boolean => state.choice('half') === 'lower'

export const twoTall = paired('half', (state) => (isLower(state) ? 'up' : 'down'))

/** Both halves of a tall block, if the upper one has room. */
export function bothHalves(placement: Placement, lower: BlockState): BlockChange[] | undefined {
  const top = above(placement.pos)
  if (!hasRoom(placement, top)) return undefined
  return [place(placement.pos, lower), place(top, soaked(placement.world, top, lower.with({ half: 'upper' })))]
}
