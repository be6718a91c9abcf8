import { blockState, type BlockState } from '../../../data/index.ts'
import {
  axisOf,
  beside,
  clockwise,
  counterClockwise,
  type Direction,
  facingOf,
  type Horizontal,
  NATURE,
  opposite,
  place,
} from '../../../world/index.ts'
import type { BlockSite, Placement } from '../../blocks/behaviour.ts'

const isCopper = ({ name }: BlockState) => name.endsWith('copper_chest')
const mayPair = (a: BlockState, b: BlockState) => a.type === b.type || (isCopper(a) && isCopper(b))
const frontOf = (state: BlockState) => state.choice<Horizontal>('facing')

/** Where a half's other half should be; undefined for a single chest. */
export function joinedSide(state: BlockState): Horizontal | undefined {
  const type = state.choice('type')
  if (type === 'single') return undefined
  return type === 'left' ? clockwise(frontOf(state)) : counterClockwise(frontOf(state))
}

/** Whether the block on that side is a half that is joined to this one. */
function isClaimedFrom({ world, pos, state }: BlockSite, side: Direction): boolean {
  const other = world.blockAt(beside(pos, side))
  return mayPair(state, other) && frontOf(other) === frontOf(state) && joinedSide(other) === opposite(side)
}

/** The chest, or both halves in the order in which a window shows them. */
export function halvesOf({ game, world, pos, state }: BlockSite): BlockSite[] {
  const site = { game, world, pos, state }
  const side = joinedSide(state)
  if (!side || !isClaimedFrom(site, side)) return [site]
  const other = { game, world, pos: beside(pos, side), state: world.blockAt(beside(pos, side)) }
  return state.choice('type') === 'right' ? [site, other] : [other, site]
}

const joinedTo = (state: BlockState, facing: Horizontal, side: Direction) =>
  state.with({ facing, type: side === clockwise(facing) ? 'left' : 'right' })

/** A new chest joins a single one beside it that faces the same way. Sneaking joins only the chest that was clicked. */
export function placedChest({ world, pos, state, player, face }: Placement): BlockState {
  const singleFacing = (side: Direction) => {
    const other = world.blockAt(beside(pos, side))
    return mayPair(state, other) && !joinedSide(other) ? frontOf(other) : undefined
  }
  const facing = opposite(facingOf(player.body.yaw))
  if (player.body.sneaking) {
    const theirs = axisOf(face) === 'y' ? undefined : singleFacing(opposite(face))
    if (theirs && axisOf(theirs) !== axisOf(face)) return joinedTo(state, theirs, opposite(face))
  } else {
    const side = [clockwise(facing), counterClockwise(facing)].find((side) => singleFacing(side) === facing)
    if (side) return joinedTo(state, facing, side)
  }
  return state.with({ facing })
}

export function reshapeChest(site: BlockSite, side: Direction): BlockState {
  const { state } = site
  const joined = joinedSide(state)
  if (!joined) return isClaimedFrom(site, side) ? joinedTo(state, frontOf(state), side) : state
  return joined === side && !isClaimedFrom(site, side) ? state.with({ type: 'single' }) : state
}

const AGES = ['copper_chest', 'exposed_copper_chest', 'weathered_copper_chest', 'oxidized_copper_chest']

/** Two unlike copper halves both become the less oxidised one, waxed only if both were. They keep their contents. */
export function matchCopper({ world, pos }: BlockSite): void {
  const state = world.blockAt(pos)
  const side = isCopper(state) && joinedSide(state)
  if (!side || !isCopper(world.blockAt(beside(pos, side)))) return
  const halves = [pos, beside(pos, side)].map((pos) => ({ pos, state: world.blockAt(pos) }))
  const age = Math.min(...halves.map(({ state }) => AGES.indexOf(state.name.replace('waxed_', ''))))
  const name = (halves.every(({ state }) => state.name.startsWith('waxed_')) ? 'waxed_' : '') + AGES[age]!
  world.edit(NATURE, (edit) => {
    for (const half of halves.filter(({ state }) => !state.is(name))) {
      const { data } = world.blockEntityAt(half.pos)!
      const change = place(half.pos, blockState(name, half.state.properties), { data })
      // Emptied first, as a block that is replaced spills what it holds.
      if (edit.checkAll([change]).ok && edit.setContents(half.pos, {}).ok) edit.apply([change])
    }
  })
}
