import type { BlockState } from '../../../data/index.ts'
import { opposite } from '../../../world/index.ts'
import { type BlockSite, defineBlocks } from '../behaviour.ts'
import { placedWith } from './placing.ts'
import { heldBy, neighbour } from './support.ts'

type Vertical = 'up' | 'down'

const tipOf = (state: BlockState) => state.choice<Vertical>('vertical_direction')
const points = (state: BlockState, tip: Vertical) => state.is('pointed_dripstone') && tipOf(state) === tip
const holds = (site: BlockSite, tip: Vertical) =>
  heldBy(site, opposite(tip)) || points(neighbour(site, opposite(tip)), tip)

/** `merges` joins the tip to one that meets it. */
function thicknessOf(site: BlockSite, tip: Vertical, merges: boolean): string {
  const ahead = neighbour(site, tip)
  if (points(ahead, opposite(tip))) return merges || ahead.choice('thickness') === 'tip_merge' ? 'tip_merge' : 'tip'
  if (!points(ahead, tip)) return 'tip'
  if (ahead.choice('thickness').startsWith('tip')) return 'frustum'
  return points(neighbour(site, opposite(tip)), tip) ? 'middle' : 'base'
}

/** Unlike in vanilla, a stalactite that loses its hold breaks where it is instead of falling. */
export const dripstone = defineBlocks('pointed_dripstone', {
  placement: placedWith((placement) => {
    const { pitch, sneaking } = placement.player.body
    const aimed = pitch < 0 ? 'down' : 'up'
    const tip = holds(placement, aimed) ? aimed : opposite(aimed)
    return { vertical_direction: tip, thickness: thicknessOf(placement, tip, !sneaking) }
  }),
  survives: (site) => holds(site, tipOf(site.state)),
  reshape(site) {
    const { state } = site
    return state.with({ thickness: thicknessOf(site, tipOf(state), state.choice('thickness') === 'tip_merge') })
  },
})
