import { blockState } from '../../../data/index.ts'
import { axisOf, beside, type BlockPos, type Direction, DIRECTIONS, opposite } from '../../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../../blocks/behaviour.ts'
import { soaked } from '../../blocks/building/placing.ts'
import { clingsTo } from '../../blocks/building/support.ts'
import { isSource } from '../../fluids/levels.ts'
import { chanceOf, mayGrowAt, oneOf } from '../sites.ts'

type Patch = { pos: BlockPos; face: Direction }

function isOpen(event: BlockEvent, { pos, face }: Patch): boolean {
  const there = event.world.blockAt(pos)
  const room = there.is('glow_lichen') ? !there.flag(face) : there.isAir || (there.is('water') && isSource(there))
  return room && clingsTo({ ...event, pos }, face) && mayGrowAt(event, pos)
}

/** From a covered face towards one of its edges: up the next wall, on along the same one, or round the corner. */
function patchTowards(event: BlockEvent, face: Direction, way: Direction): Patch | undefined {
  const { pos, state } = event
  if (!state.flag(face) || state.flag(way) || axisOf(face) === axisOf(way)) return undefined
  const next = beside(pos, way)
  const patches = [
    { pos, face: way },
    { pos: next, face },
    { pos: beside(next, face), face: opposite(way) },
  ]
  return patches.find((patch) => isOpen(event, patch))
}

export const fedLichen = defineBlocks('glow_lichen', {
  boneMeal(event) {
    const { edit, world } = event
    const patches = DIRECTIONS.flatMap((face) => DIRECTIONS.flatMap((way) => patchTowards(event, face, way) ?? []))
    const patch = oneOf(chanceOf(event), patches)
    if (!patch) return undefined
    const there = world.blockAt(patch.pos)
    const lichen = there.is('glow_lichen') ? there : soaked(world, patch.pos, blockState('glow_lichen'))
    return edit.setBlock(patch.pos, lichen.with({ [patch.face]: true }))
  },
})
