import { blockState } from '../../data/index.ts'
import {
  above,
  below,
  beside,
  type BlockChange,
  type BlockPos,
  clockwise,
  counterClockwise,
  type Direction,
  DIRECTIONS,
  type Horizontal,
  HORIZONTALS,
  opposite,
  place,
} from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { isHorizontal } from '../blocks/building/placing.ts'
import { bySide, clingsTo, neighbour } from '../blocks/building/support.ts'
import { chanceOf, isCrowded, oneOf } from './sites.ts'

const CEILING_CHANCE = 0.05

/** Adds faces to the vine at `pos`, or makes one. Undefined for none. */
function covering({ world }: BlockSite, pos: BlockPos, faces: readonly Direction[]): BlockChange | undefined {
  const there = world.blockAt(pos)
  const vine = there.is('vine') ? there : blockState('vine')
  return faces.length > 0 ? place(pos, vine.with(bySide(faces, () => true))) : undefined
}

/** Along the wall, round its corner, or now and then onto a ceiling. */
function sideways(site: BlockSite, way: Horizontal): BlockChange | undefined {
  const { world, pos, state } = site
  if (!neighbour(site, way).isAir) return clingsTo(site, way) ? covering(site, pos, [way]) : undefined
  const next = beside(pos, way)
  const walls = [clockwise(way), counterClockwise(way)].filter((side) => state.flag(side))
  const along = walls.find((side) => clingsTo({ ...site, pos: next }, side))
  if (along) return covering(site, next, [along])
  const corner = walls
    .map((side) => beside(next, side))
    .find((round) => world.blockAt(round).isAir && clingsTo({ ...site, pos: round }, opposite(way)))
  if (corner) return covering(site, corner, [opposite(way)])
  const overhead = chanceOf(site).chance(CEILING_CHANCE) && clingsTo({ ...site, pos: next }, 'up')
  return overhead ? covering(site, next, ['up']) : undefined
}

/** Only growth downwards goes on in a crowd, and needs no wall. */
function spreading(site: BlockSite, way: Direction): BlockChange | undefined {
  const { pos, state } = site
  if (isHorizontal(way) && !state.flag(way)) return isCrowded(site) ? undefined : sideways(site, way)
  if (way === 'up' && clingsTo(site, 'up')) return covering(site, pos, ['up'])
  const faces = HORIZONTALS.filter((side) => state.flag(side) && chanceOf(site).oneIn(2))
  if (way === 'up' && neighbour(site, 'up').isAir) {
    const held = faces.filter((side) => clingsTo({ ...site, pos: above(pos) }, side))
    return isCrowded(site) ? undefined : covering(site, above(pos), held)
  }
  const under = neighbour(site, 'down')
  return under.isAir || under.is('vine') ? covering(site, below(pos), faces) : undefined
}

export const vine = defineBlocks('vine', {
  isPlant: true,
  randomTick(event) {
    const random = chanceOf(event)
    const change = random.oneIn(4) && spreading(event, oneOf(random, DIRECTIONS)!)
    if (change) event.edit.apply([change])
  },
})
