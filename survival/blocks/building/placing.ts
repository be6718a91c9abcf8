import { blockState, type BlockState, itemOfBlock, type Properties } from '../../../data/index.ts'
import {
  at,
  type BlockPos,
  type Direction,
  facingOf,
  type Horizontal,
  lookVector,
  opposite,
  place,
  type Point,
  samePos,
  type World,
} from '../../../world/index.ts'
import { isSource } from '../../fluids/levels.ts'
import type { Player } from '../../player/player.ts'
import type { BlockBehaviour, BlockClick, BlockSite, Placement } from '../behaviour.ts'
import { tagged } from './support.ts'

/** Whether the block takes the place of the one that was clicked. */
export const replacesClicked = ({ pos, clicked }: Placement): boolean => samePos(pos, clicked)

/** The point that was hit, from the corner of the cell that the block goes into. */
export function hitOf({ pos, clicked, cursor }: Placement): Point {
  return at(clicked.x - pos.x + cursor.x, clicked.y - pos.y + cursor.y, clicked.z - pos.z + cursor.z)
}

export const isHorizontal = (side: Direction): side is Horizontal => side !== 'up' && side !== 'down'

/** The side that the player faces. */
export const headingOf = ({ player }: BlockClick): Horizontal => facingOf(player.body.yaw)

/** An angle as one of the sixteen `rotation` values. */
export const rotationOf = (yaw: number): number => Math.round(yaw / 22.5) & 15

/** All six directions, from the nearest to the line of sight to the farthest. */
export function sightOrder({ player: { body } }: BlockClick): Direction[] {
  const level = lookVector(body.yaw, 0)
  const { x, y, z } = lookVector(body.yaw, body.pitch)
  const alongX = { side: level.x > 0 ? 'east' : 'west', share: Math.abs(x) } as const
  const alongZ = { side: level.z > 0 ? 'south' : 'north', share: Math.abs(z) } as const
  const [major, minor] = Math.abs(level.x) > Math.abs(level.z) ? [alongX, alongZ] : [alongZ, alongX]
  const order: Direction[] = [major.side, minor.side]
  const steep = Math.abs(y)
  order.splice(steep > major.share ? 0 : minor.share > steep ? 2 : 1, 0, y > 0 ? 'up' : 'down')
  return [...order, ...order.map(opposite).reverse()]
}

/** Where a block looks for something to hold on to: the clicked block first, then along the line of sight. */
export function holdOrder(placement: Placement): Direction[] {
  const order = sightOrder(placement)
  const clicked = opposite(placement.face)
  return replacesClicked(placement) ? order : [clicked, ...order.filter((side) => side !== clicked)]
}

/** Whether the held item is the one that places `state`. */
export const holdsSame = ({ stack, state }: Placement): boolean => stack.item === itemOfBlock(state.name)

/** The usual rule for giving way: plants and fluids do, except to their own kind. */
export function isReplaceable(placement: Placement): boolean {
  return tagged(placement, 'replaceable', placement.state) && !holdsSame(placement)
}

/** Whether what stands at `pos` gives way to the held block. */
export function hasRoom(placement: Placement, pos: BlockPos): boolean {
  const there = { ...placement, pos, state: placement.world.blockAt(pos) }
  return placement.game.behaviourOf(there.state).givesWay?.(there) ?? isReplaceable(there)
}

/** The state, waterlogged exactly if `pos` holds a source of water. */
export function soaked(world: World, pos: BlockPos, state: BlockState): BlockState {
  const there = world.blockAt(pos)
  return state.has('waterlogged') ? state.with({ waterlogged: there.fluid === 'water' && isSource(there) }) : state
}

/** Makes the `placement` hook of a single block from the choice of its state. */
export function placedAs(choose: (placement: Placement) => BlockState | undefined): BlockBehaviour['placement'] {
  return (placement) => {
    const state = choose(placement)
    return state && [place(placement.pos, state)]
  }
}

/** Makes the `placement` hook of a single block that only needs some properties set. */
export const placedWith = (choose: (placement: Placement) => Properties): BlockBehaviour['placement'] =>
  placedAs((placement) => placement.state.with(choose(placement)))

/** The hooks of a block whose state follows from its neighbours alone. */
export const shapedBy = (fit: (site: BlockSite) => BlockState): BlockBehaviour => ({
  placement: placedAs(fit),
  reshape: fit,
})

export function wouldSurvive(site: BlockSite, state: BlockState): boolean {
  return site.game.behaviourOf(state).survives?.({ ...site, state }) !== false
}

/** The first state that would be supported, of those that `holding` offers for each side in `holdOrder`. */
export function firstHeld(
  placement: Placement,
  holding: (side: Direction) => BlockState | undefined,
): BlockState | undefined {
  return holdOrder(placement)
    .map(holding)
    .find((state) => state && wouldSurvive(placement, state))
}

/** A state with its back to a wall. */
export function onWall(placement: Placement, state: BlockState): BlockState | undefined {
  return firstHeld(placement, (side) => (isHorizontal(side) ? state.with({ facing: opposite(side) }) : undefined))
}

/** The wall form of the held block, whose name has `wall_` before `ending`. */
export function wallForm({ world, pos, state }: Placement, ending: RegExp): BlockState {
  return soaked(world, pos, blockState(state.name.replace(ending, 'wall_$&')))
}

/** For items with two forms: `upright`, which holds on to `base`, or `wall`, whichever side comes first. */
export function uprightOrWall(
  placement: Placement,
  upright: BlockState,
  wall: BlockState | undefined,
  base: Direction = 'down',
): BlockState | undefined {
  return firstHeld(placement, (side) => (side === base ? upright : isHorizontal(side) ? wall : undefined))
}

/** Blocks that only a creative operator may place or open. */
export const OPERATORS_ONLY = /command_block$|^(structure_block|jigsaw|test_block|test_instance_block)$/

export const isCreativeOperator = (player: Player): boolean =>
  player.gameMode === 'creative' && player.operatorLevel >= 2
