import type { BlockState } from '../../../data/index.ts'
import { type Direction, DIRECTIONS, HORIZONTALS } from '../../../world/index.ts'
import { type BlockBehaviour, type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { holdOrder, holdsSame, placedAs, shapedBy } from './placing.ts'
import { bySide, clingsTo, neighbour } from './support.ts'

const facesOf = (state: BlockState) => DIRECTIONS.filter((side) => state.has(side))

/** A block that covers any of its cell's faces. Each placement adds one, and it breaks with the last. */
function creeper(holds: (site: BlockSite, side: Direction) => boolean): BlockBehaviour {
  return {
    givesWay: (p) => !holdsSame(p) || facesOf(p.state).some((side) => !p.state.flag(side)),
    placement: placedAs((placement) => {
      const there = placement.world.blockAt(placement.pos)
      const state = there.type === placement.state.type ? there : placement.state
      const free = holdOrder(placement).find((side) => state.has(side) && !state.flag(side) && holds(placement, side))
      return free && state.with({ [free]: true })
    }),
    reshape: (site) =>
      site.state.with(bySide(facesOf(site.state), (side) => site.state.flag(side) && holds(site, side))),
    survives: ({ state }) => DIRECTIONS.some((side) => state.flag(side)),
  }
}

function vineHolds(site: BlockSite, side: Direction): boolean {
  const top = neighbour(site, 'up')
  return clingsTo(site, side) || (side !== 'up' && top.is('vine') && top.flag(side))
}

export const vines: readonly BlockFamily[] = [
  defineBlocks('vine', creeper(vineHolds)),
  defineBlocks(['glow_lichen', 'sculk_vein', 'resin_clump'], creeper(clingsTo)),
  defineBlocks(
    'pale_moss_carpet',
    shapedBy((site) => site.state.with(bySide(HORIZONTALS, (side) => (clingsTo(site, side) ? 'low' : 'none')))),
  ),
]
