import { alter, beside, type BlockPos, place, type Verdict } from '../../../world/index.ts'
import type { BlockClick, BlockEvent } from '../../blocks/behaviour.ts'
import { isSturdy } from '../../blocks/building/support.ts'
import { defineItems } from '../../items/behaviour.ts'
import { useUp } from '../../items/held.ts'
import { movedTo } from '../sites.ts'
import { feedWater, isOpenWater } from './water.ts'

const PARTICLES = 15

/** The gate is asked first, since a feeding may be used up by chance without changing any block. */
function feed(
  click: BlockEvent & BlockClick,
  pos: BlockPos,
  effect: (event: BlockEvent) => Verdict | undefined,
): Verdict | undefined {
  const event = movedTo(click, pos)
  const allowed = click.edit.checkAll([alter(pos, event.state), place(pos, event.state)])
  const verdict = allowed.ok ? effect(event) : allowed
  if (!verdict?.ok) return verdict
  useUp(click)
  click.world.announce({ kind: 'blockCue', cue: 'boneMeal', pos, data: PARTICLES }, pos)
  return verdict
}

export const boneMeal = defineItems('bone_meal', {
  useOn(click) {
    const { game, world, pos, state, face } = click
    const behaviour = game.behaviourOf(state)
    const fed = behaviour.boneMeal && feed(click, pos, (event) => behaviour.boneMeal?.(event))
    const front = beside(pos, face)
    return (
      fed ?? (isSturdy(state, face) && isOpenWater(world.blockAt(front)) ? feed(click, front, feedWater) : undefined)
    )
  },
})
