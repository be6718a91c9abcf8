import type { BlockState } from '../../../data/index.ts'
import { axisOf, type Horizontal, HORIZONTALS, opposite } from '../../../world/index.ts'
import { type BlockBehaviour, type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { isHorizontal, placedAs, shapedBy } from './placing.ts'
import { bySide, CENTRE, covers, facing, heldBy, neighbour, type Patch, tagged } from './support.ts'

const NEVER_JOINED = /shulker_box$|^(barrier|melon|pumpkin|carved_pumpkin|jack_o_lantern)$/
const PANE = /_(pane|bars)$/

/** The part of the block above that makes each arm of a wall tall. */
const OVER_ARM: Readonly<Record<Horizontal, Patch>> = {
  north: [7, 0, 9, 9],
  south: [7, 7, 9, 16],
  west: [0, 7, 9, 9],
  east: [7, 7, 16, 9],
}

export const isWall = ({ name }: BlockState): boolean => name.endsWith('_wall')

const joinsFace = (site: BlockSite, side: Horizontal) =>
  heldBy(site, side) && !NEVER_JOINED.test(neighbour(site, side).name)

function joinsGate(site: BlockSite, side: Horizontal): boolean {
  const gate = neighbour(site, side)
  return gate.name.endsWith('_fence_gate') && axisOf(facing(gate)) !== axisOf(side)
}

function joinsFence(site: BlockSite, side: Horizontal): boolean {
  const other = neighbour(site, side)
  const wooden = (state: BlockState) => tagged(site, 'wooden_fences', state)
  return tagged(site, 'fences', other) && wooden(other) === wooden(site.state)
}

const joinsThin = (site: BlockSite, side: Horizontal) =>
  isWall(neighbour(site, side)) || PANE.test(neighbour(site, side).name)

function joined(...tests: ((site: BlockSite, side: Horizontal) => boolean)[]): BlockBehaviour {
  const arms = (site: BlockSite, sides: readonly Horizontal[]) =>
    site.state.with(bySide(sides, (side) => tests.some((joins) => joins(site, side))))
  return {
    placement: placedAs((placement) => arms(placement, HORIZONTALS)),
    reshape: (site, side) => (isHorizontal(side) ? arms(site, [side]) : site.state),
  }
}

function fittedWall(site: BlockSite): BlockState {
  const top = neighbour(site, 'up')
  const arms = bySide(HORIZONTALS, (side) => {
    if (!joinsThin(site, side) && !joinsGate(site, side) && !joinsFace(site, side)) return 'none'
    return covers(top.boxes, 'down', OVER_ARM[side]) ? 'tall' : 'low'
  })
  const has = (side: Horizontal) => arms[side] !== 'none'
  const runsThrough = HORIZONTALS.some(has) && has('north') === has('south') && has('east') === has('west')
  const tallThrough = HORIZONTALS.some((side) => arms[side] === 'tall' && arms[opposite(side)] === 'tall')
  const bearsLoad = tagged(site, 'wall_post_override', top) || covers(top.boxes, 'down', CENTRE)
  return site.state.with({
    ...arms,
    up: (isWall(top) && top.flag('up')) || !runsThrough || (!tallThrough && bearsLoad),
  })
}

/** Fences, panes, bars and walls, which reach out to their neighbours. */
export const fences: readonly BlockFamily[] = [
  defineBlocks(/_fence$/, joined(joinsFence, joinsGate, joinsFace)),
  defineBlocks(PANE, joined(joinsThin, joinsFace)),
  defineBlocks(/_wall$/, shapedBy(fittedWall)),
]
