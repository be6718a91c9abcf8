import type { Properties } from '../../../data/index.ts'
import { defineBlocks, type Placement } from '../behaviour.ts'
import { hitOf, holdsSame, isHorizontal, placedWith, replacesClicked } from './placing.ts'

/** Which half of its cell a slab or stair goes into. */
export function halfAimedAt(placement: Placement): 'top' | 'bottom' {
  const { face } = placement
  return face === 'down' || (face !== 'up' && hitOf(placement).y > 0.5) ? 'top' : 'bottom'
}

export const slabs = defineBlocks(/_slab$/, {
  placement: placedWith((placement): Properties => {
    const doubles = placement.world.blockAt(placement.pos).type === placement.state.type
    return doubles ? { type: 'double', waterlogged: false } : { type: halfAimedAt(placement) }
  }),
  givesWay(placement) {
    const { state, face } = placement
    const type = state.choice('type')
    if (type === 'double' || !holdsSame(placement)) return false
    if (!replacesClicked(placement)) return true
    return isHorizontal(face) ? halfAimedAt(placement) !== type : face === (type === 'bottom' ? 'up' : 'down')
  },
})
