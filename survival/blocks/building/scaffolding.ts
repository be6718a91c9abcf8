import type { BlockState } from '../../../data/index.ts'
import { at, beside, type BlockPos, HORIZONTALS, remove } from '../../../world/index.ts'
import { canFallInto, FallingBlock } from '../../entities/falling-block.ts'
import { type BlockEvent, type BlockSite, defineBlocks, type Placement } from '../behaviour.ts'
import { destroyBlock, emptied } from '../destroy.ts'
import { hasRoom, headingOf, holdsSame, isHorizontal, placedAs } from './placing.ts'
import { heldBy, neighbour } from './support.ts'

/** The `distance` of scaffolding that is more than six steps from a standing column. */
const UNSUPPORTED = 7

const distanceOf = (state: BlockState) => (state.is('scaffolding') ? state.number('distance') : UNSUPPORTED)

function measured(site: BlockSite): BlockState {
  const under = neighbour(site, 'down')
  const stacked = under.is('scaffolding')
  const sideways = HORIZONTALS.map((side) => distanceOf(neighbour(site, side)) + 1)
  const distance = !stacked && heldBy(site, 'down') ? 0 : Math.min(distanceOf(under), ...sideways)
  return site.state.with({ distance, bottom: distance > 0 && !stacked })
}

/** A click on scaffolding extends it: upwards from a side, ahead from the top, and from any face when sneaking. */
function destination(placement: Placement): BlockPos | undefined {
  const { world, pos, face, player } = placement
  if (!world.blockAt(pos).is('scaffolding')) return distanceOf(measured(placement)) < UNSUPPORTED ? pos : undefined
  const direction = player.body.sneaking ? face : face === 'up' ? headingOf(placement) : 'up'
  const limit = isHorizontal(direction) ? UNSUPPORTED : world.dimension.height
  for (let steps = 1; steps <= limit; steps++) {
    const next = beside(pos, direction, steps)
    if (!world.blockAt(next).is('scaffolding')) return hasRoom(placement, next) ? next : undefined
  }
  return undefined
}

const checkSoon = ({ edit, pos }: BlockEvent) => edit.schedule(pos, 1)

export const scaffolding = defineBlocks('scaffolding', {
  givesWay: holdsSame,
  destination,
  placement: placedAs(measured),
  changed: checkSoon,
  neighbourChanged: checkSoon,
  scheduledTick(event) {
    const { game, edit, pos, state } = event
    const fitting = measured(event)
    if (distanceOf(fitting) < UNSUPPORTED) edit.setBlock(pos, fitting)
    else if (distanceOf(state) < UNSUPPORTED || !canFallInto(game, neighbour(event, 'down'))) destroyBlock(event)
    else if (edit.apply([remove(pos, emptied(state))]).ok) {
      // It was placed too far out, and falls whole.
      edit.spawn(
        new FallingBlock(game, at(pos.x + 0.5, pos.y, pos.z + 0.5), fitting.with({ waterlogged: false }), 'placed'),
      )
    }
  },
})
