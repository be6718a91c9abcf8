import { blockState, type BlockState, lightCoverOf, opacityOf } from '../../data/index.ts'
import { above, type BlockPos } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { neighbour, tagged } from '../blocks/building/support.ts'
import { amountOf } from '../fluids/levels.ts'
import { lightAt } from '../sky/daylight.ts'
import { GROWING_LIGHT } from './growth.ts'
import { chanceOf, couldSprout, isCrowded, offset, sprout } from './sites.ts'

const TRIES = 4
/** The bits of a light cover that stand for a block's underside. */
const UNDERSIDE = 0b1111

/** Whether no light passes down through a block. */
const shades = ({ id }: BlockState) => opacityOf(id) === 15 || (lightCoverOf(id) & UNDERSIDE) === UNDERSIDE

function smothers(top: BlockState): boolean {
  if (top.is('snow') && top.number('layers') === 1) return false
  return shades(top) || (top.fluid !== undefined && amountOf(top, top.fluid) === 8)
}

function spreadTurf(event: BlockEvent): void {
  const { edit, world, pos, state } = event
  if (smothers(neighbour(event, 'up'))) return void edit.setBlock(pos, blockState('dirt'))
  if (lightAt(world, above(pos)) < GROWING_LIGHT) return
  const random = chanceOf(event)
  for (let tries = 0; tries < TRIES; tries++) {
    const target = offset(pos, random.int(-1, 1), random.int(-3, 1), random.int(-1, 1))
    if (!world.blockAt(target).is('dirt')) continue
    const top = world.blockAt(above(target))
    if (!smothers(top) && top.fluid !== 'water')
      edit.setBlock(target, state.with({ snowy: tagged(event, 'snow', top) }))
  }
}

/** The new mushroom wanders over places where it could live, and takes root if its last step finds one. */
function spreadMushroom(event: BlockEvent): void {
  const random = chanceOf(event)
  if (!random.oneIn(25) || isCrowded(event)) return
  const near = (pos: BlockPos) => offset(pos, random.int(-1, 1), random.int(0, 1) - random.int(0, 1), random.int(-1, 1))
  let { pos } = event
  for (let tries = 0; tries < TRIES; tries++) {
    const next = near(pos)
    if (couldSprout(event, next, event.state)) pos = next
  }
  sprout(event, near(pos), event.state)
}

/** Living ground, and mushrooms. */
export const spreadingBlocks: readonly BlockFamily[] = [
  defineBlocks(['grass_block', 'mycelium'], { randomTick: spreadTurf }),
  defineBlocks(/_nylium$/, {
    randomTick(event) {
      if (shades(neighbour(event, 'up'))) event.edit.setBlock(event.pos, blockState('netherrack'))
    },
  }),
  defineBlocks(['red_mushroom', 'brown_mushroom'], { isPlant: true, randomTick: spreadMushroom }),
]
