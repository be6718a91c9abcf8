import type { BlockState } from '../../../data/index.ts'
import { axisOf, counterClockwise, type Horizontal, opposite } from '../../../world/index.ts'
import { type BlockSite, defineBlocks } from '../behaviour.ts'
import { headingOf, isHorizontal, placedAs } from './placing.ts'
import { halfAimedAt } from './slab.ts'
import { facing, neighbour } from './support.ts'

function cornered(site: BlockSite): BlockState {
  const { state } = site
  const own = facing(state)
  /** Which way the stair on that side faces, if it is on the same half. */
  const stairOn = (side: Horizontal) => {
    const other = neighbour(site, side)
    return other.name.endsWith('_stairs') && other.choice('half') === state.choice('half') ? facing(other) : undefined
  }
  const turns = (other: Horizontal | undefined): other is Horizontal => !!other && axisOf(other) !== axisOf(own)
  const hand = (other: Horizontal) => (other === counterClockwise(own) ? 'left' : 'right')

  // A stair that continues a straight run does not turn.
  const [back, front] = [stairOn(own), stairOn(opposite(own))]
  if (turns(back) && stairOn(opposite(back)) !== own) return state.with({ shape: `outer_${hand(back)}` })
  if (turns(front) && stairOn(front) !== own) return state.with({ shape: `inner_${hand(front)}` })
  return state.with({ shape: 'straight' })
}

export const stairs = defineBlocks(/_stairs$/, {
  placement: placedAs((placement) => {
    const state = placement.state.with({ facing: headingOf(placement), half: halfAimedAt(placement) })
    return cornered({ ...placement, state })
  }),
  reshape: (site, side) => (isHorizontal(side) ? cornered(site) : site.state),
})
