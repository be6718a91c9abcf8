import { type BlockState, isSolid } from '../../../data/index.ts'
import {
  type Axis,
  axisOf,
  beside,
  clockwise,
  counterClockwise,
  facingOf,
  type Horizontal,
  HORIZONTALS,
  opposite,
} from '../../../world/index.ts'
import { type BlockFamily, defineBlocks, type Placement } from '../behaviour.ts'
import {
  hasRoom,
  headingOf,
  holdOrder,
  isHorizontal,
  onWall,
  placedAs,
  rotationOf,
  uprightOrWall,
  wallForm,
} from './placing.ts'
import { covers, facing, heldBy, heldByCentre, neighbour } from './support.ts'

const turnedToPlayer = ({ state, player }: Placement) => state.with({ rotation: rotationOf(player.body.yaw + 180) })

/** The axis along which a hanging sign looks, if it is square to the world. */
function signAxis(state: BlockState): Axis | undefined {
  if (!state.name.endsWith('_hanging_sign')) return undefined
  if (state.has('facing')) return axisOf(facing(state))
  return state.number('rotation') % 4 === 0 ? axisOf(facingOf(state.number('rotation') * 22.5)) : undefined
}

/** On two straight chains under a whole face or a parallel sign, and otherwise at any angle from one point. */
function fromCeiling(placement: Placement): BlockState {
  const { state, player } = placement
  const ceiling = neighbour(placement, 'up')
  const wide = covers(ceiling.boxes, 'down') || signAxis(ceiling) === axisOf(headingOf(placement))
  if (player.body.sneaking || !wide) return turnedToPlayer(placement).with({ attached: true })
  return state.with({ attached: false, rotation: HORIZONTALS.indexOf(headingOf(placement)) * 4 })
}

/** The bar needs a hold at one end when it is placed, but never falls. */
function fromBar(placement: Placement): BlockState | undefined {
  const holds = (end: Horizontal) => {
    const other = neighbour(placement, end)
    return other.name.endsWith('_wall_hanging_sign') ? signAxis(other) !== axisOf(end) : heldBy(placement, end)
  }
  const ahead = holdOrder(placement)
    .filter(isHorizontal)
    .find((side) => axisOf(side) !== axisOf(placement.face) && [clockwise(side), counterClockwise(side)].some(holds))
  return ahead && wallForm(placement, /hanging_sign$/).with({ facing: opposite(ahead) })
}

function placedHead(placement: Placement): BlockState | undefined {
  const { state, pos, player } = placement
  const wall = holdOrder(placement)
    .filter(isHorizontal)
    .find((side) => !hasRoom(placement, beside(pos, side)))
  const mounted = wall && wallForm(placement, /(head|skull)$/).with({ facing: opposite(wall) })
  return uprightOrWall(placement, state.with({ rotation: rotationOf(player.body.yaw) }), mounted)
}

/** Where signs, banners and heads go. */
export const displays: readonly BlockFamily[] = [
  defineBlocks(/(?<!_wall|_hanging)_(sign|banner)$/, {
    placement: placedAs((p) => uprightOrWall(p, turnedToPlayer(p), onWall(p, wallForm(p, /(sign|banner)$/)))),
    survives: (site) => isSolid(neighbour(site, 'down')),
  }),
  defineBlocks(/_wall_(sign|banner)$/, { survives: (site) => isSolid(neighbour(site, opposite(facing(site.state)))) }),
  defineBlocks(/(?<!_wall)_hanging_sign$/, {
    placement: placedAs((p) => uprightOrWall(p, fromCeiling(p), fromBar(p), 'up')),
    survives: (site) => heldByCentre(site, 'up'),
  }),
  defineBlocks(/(?<!_wall|piston)_(head|skull)$/, { placement: placedAs(placedHead) }),
]
