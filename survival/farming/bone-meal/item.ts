import { alter, beside, place, type Verdict } from '../../../world/index.ts'
import type { BlockEvent } from '../../blocks/behaviour.ts'
import { isSturdy } from '../../blocks/building/support.ts'
import { defineItems } from '../../items/behaviour.ts'
import { useUp } from '../../items/held.ts'
import { movedTo } from '../sites.ts'
import { feedWater, isOpenWater } from './water.ts'

const PARTICLES = 15

/** The gate is asked first, since a feeding may be used up by chance without changing any block. */
function feed(event: BlockEvent, effect: (event: BlockEvent) => Verdict | undefined): Verdict | undefined {
  const { edit, world, pos } = event
  const allowed = edit.checkAll([alter(pos, event.state), place(pos, event.state)])
  const verdict = allowed.ok ? effect(event) : allowed
  if (verdict?.ok) world.announce({ kind: 'blockCue', cue: 'boneMeal', pos, data: PARTICLES }, pos)
  return verdict
}

/** These two spend no item. Undefined if bone meal is of no use there. */
export function feedBlock(event: BlockEvent): Verdict | undefined {
  const behaviour = event.game.behaviourOf(event.state)
  return behaviour.boneMeal && feed(event, () => behaviour.boneMeal?.(event))
}

export const feedPool = (event: BlockEvent): Verdict | undefined =>
  isOpenWater(event.state) ? feed(event, feedWater) : undefined

export const boneMeal = defineItems('bone_meal', {
  useOn(click) {
    const { pos, state, face } = click
    const verdict =
      feedBlock(click) ?? (isSturdy(state, face) ? feedPool(movedTo(click, beside(pos, face))) : undefined)
    if (verdict?.ok) useUp(click)
    return verdict
  },
})
