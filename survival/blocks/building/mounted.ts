import type { BlockState } from '../../../data/index.ts'
import { type Direction, opposite } from '../../../world/index.ts'
import { type BlockFamily, defineBlocks } from '../behaviour.ts'
import { firstHeld, headingOf, isHorizontal, onWall, placedAs } from './placing.ts'
import { facing, heldBy, heldFromBehind } from './support.ts'

/** The side that a block with a `face` property holds on to. */
export function mountOf(state: BlockState): Direction {
  const face = state.choice('face')
  return face === 'wall' ? opposite(facing(state)) : face === 'floor' ? 'down' : 'up'
}

const onAnyFace = placedAs((placement) =>
  firstHeld(placement, (side) =>
    placement.state.with(
      isHorizontal(side)
        ? { face: 'wall', facing: opposite(side) }
        : { face: side === 'up' ? 'ceiling' : 'floor', facing: headingOf(placement) },
    ),
  ),
)

/** Blocks that are fixed to a face of another. */
export const mountedBlocks: readonly BlockFamily[] = [
  defineBlocks(/_button$|^lever$/, { placement: onAnyFace, survives: (site) => heldBy(site, mountOf(site.state)) }),
  defineBlocks('grindstone', { placement: onAnyFace }),
  defineBlocks(/amethyst_(bud|cluster)$/, { survives: heldFromBehind }),
  defineBlocks('tripwire_hook', { placement: placedAs((p) => onWall(p, p.state)), survives: heldFromBehind }),
  defineBlocks('ladder', {
    placement: placedAs((placement) => {
      const clicked = placement.world.blockAt(placement.clicked)
      return clicked.is('ladder') && facing(clicked) === placement.face ? undefined : onWall(placement, placement.state)
    }),
    survives: heldFromBehind,
  }),
]
