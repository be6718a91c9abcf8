import type { BlockState } from '../../../data/index.ts'
import {
  above,
  axisOf,
  below,
  beside,
  type BlockPos,
  type Horizontal,
  HORIZONTALS,
  opposite,
  type World,
} from '../../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../behaviour.ts'
import { headingOf, placedWith } from './placing.ts'
import { hasRim, neighbour } from './support.ts'

interface Rail {
  readonly pos: BlockPos
  readonly state: BlockState
}

const isRail = ({ name }: BlockState) => name.endsWith('rail')

/** The side towards which a rail climbs. */
const riseOf = (state: BlockState) => HORIZONTALS.find((side) => state.choice('shape') === `ascending_${side}`)

function endsOf(state: BlockState): Horizontal[] {
  const rise = riseOf(state)
  return rise ? [rise, opposite(rise)] : (state.choice('shape').split('_') as Horizontal[])
}

/** The rail on one side of another, level with it or a step up or down. */
function railBeside(world: World, from: Rail, side: Horizontal): Rail | undefined {
  const next = beside(riseOf(from.state) === side ? above(from.pos) : from.pos, side)
  const pos = [next, above(next), below(next)].find((candidate) => isRail(world.blockAt(candidate)))
  return pos && { pos, state: world.blockAt(pos) }
}

/** The ends of a rail that another rail points back at. */
function linksOf(world: World, rail: Rail): Horizontal[] {
  return endsOf(rail.state).filter((side) => {
    const other = railBeside(world, rail, side)
    return other !== undefined && endsOf(other.state).includes(opposite(side))
  })
}

/** The rail on that side, if it has an end free or already leads here. */
function willingBeside(world: World, rail: Rail, side: Horizontal): Rail | undefined {
  const other = railBeside(world, rail, side)
  if (!other) return undefined
  const links = linksOf(world, other)
  return links.length < 2 || links.includes(opposite(side)) ? other : undefined
}

/** A rail laid towards the given sides. With a choice of curves, south wins and then east. */
function laid(world: World, { pos, state }: Rail, sides: readonly Horizontal[]): BlockState {
  const z = (['south', 'north'] as const).find((side) => sides.includes(side))
  const x = (['east', 'west'] as const).find((side) => sides.includes(side))
  if (z && x && state.is('rail')) return state.with({ shape: `${z}_${x}` })
  const alongX = !z === !x ? axisOf(endsOf(state)[0]!) === 'x' : x !== undefined
  const ends = alongX ? (['west', 'east'] as const) : (['south', 'north'] as const)
  const rise = ends.find((side) => isRail(world.blockAt(above(beside(pos, side)))))
  return state.with({ shape: rise ? `ascending_${rise}` : alongX ? 'east_west' : 'north_south' })
}

function connect({ world, edit, pos, state }: BlockEvent): void {
  const sides = HORIZONTALS.filter((side) => willingBeside(world, { pos, state }, side))
  const rail = { pos, state: laid(world, { pos, state }, sides) }
  edit.setBlock(pos, rail.state)
  for (const side of endsOf(rail.state)) {
    const other = willingBeside(world, rail, side)
    if (other) edit.setBlock(other.pos, laid(world, other, [...linksOf(world, other), opposite(side)]))
  }
}

export const rails = defineBlocks(/rail$/, {
  placement: placedWith((placement) => ({ shape: axisOf(headingOf(placement)) === 'x' ? 'east_west' : 'north_south' })),
  placed: connect,
  survives(site) {
    const rise = riseOf(site.state)
    return hasRim(neighbour(site, 'down')) && (!rise || hasRim(neighbour(site, rise)))
  },
})
