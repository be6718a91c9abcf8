import type { BlockState } from '../../../data/index.ts'
import { opposite } from '../../../world/index.ts'
import { type BlockBehaviour, type BlockFamily, defineBlocks, type Placement } from '../behaviour.ts'
import { headingOf, holdsSame, isReplaceable, placedAs, replacesClicked } from './placing.ts'
import { clingsTo, heldBy, heldByCentre, neighbour, reaching, tagged } from './support.ts'

const MAX_IN_HEAP = 4

/** One more of what is already there, or else the first. */
function added(placement: Placement, property: string, first: BlockState): BlockState {
  const there = placement.world.blockAt(placement.pos)
  return there.type === first.type ? there.with({ [property]: there.number(property) + 1 }) : first
}

/** Up to four share a cell, unless the player sneaks. */
function heap(property: string): BlockBehaviour {
  return {
    givesWay: (p) =>
      (holdsSame(p) && !p.player.body.sneaking && p.state.number(property) < MAX_IN_HEAP) || isReplaceable(p),
    placement: placedAs((p) => {
      const first = p.state.has('facing') ? p.state.with({ facing: opposite(headingOf(p)) }) : p.state
      return added(p, property, first)
    }),
  }
}

const snow = defineBlocks('snow', {
  givesWay(placement) {
    const layers = placement.state.number('layers')
    if (!holdsSame(placement) || layers === 8) return layers === 1
    return !replacesClicked(placement) || placement.face === 'up'
  },
  placement: placedAs((placement) => added(placement, 'layers', placement.state)),
  survives(site) {
    const ground = neighbour(site, 'down')
    if (tagged(site, 'cannot_support_snow_layer', ground)) return false
    return tagged(site, 'support_override_snow_layer', ground) || clingsTo(site, 'down')
  },
})

/** Blocks of which several go into one cell. */
export const heaps: readonly BlockFamily[] = [
  snow,
  defineBlocks('turtle_egg', heap('eggs')),
  defineBlocks(['pink_petals', 'wildflowers'], heap('flower_amount')),
  defineBlocks('leaf_litter', { ...heap('segment_amount'), survives: (site) => heldBy(site, 'down') }),
  defineBlocks('sea_pickle', {
    ...heap('pickles'),
    survives: (site) => heldBy(site, 'down') || reaching(neighbour(site, 'down').boxes, 'up').length > 0,
  }),
  defineBlocks(/candle$/, {
    ...heap('candles'),
    // Candles need a support to be placed, but stay when it goes.
    placement: placedAs((p) => (heldByCentre(p, 'down') ? added(p, 'candles', p.state) : undefined)),
  }),
]
