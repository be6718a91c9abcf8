import { blockState, type BlockState } from '../../data/index.ts'
import { above, alter, below, type BlockChange, place, type Verdict } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { lightAt } from '../sky/daylight.ts'
import { growing, GROWING_LIGHT } from './growth.ts'
import { chanceOf, endOf, heightOf, isFree, movedTo } from './sites.ts'

const MAX_HEIGHT = 16
/** From this height on, each new block is the last one time in four. */
const MAY_STOP_AT = 12

const isStalk = (state: BlockState) => state.is('bamboo')
const grows = (state: BlockState) => state.properties.stage !== 1
const topOf = (event: BlockEvent) => endOf(event, 'up', isStalk)
const hasRoom = (top: BlockEvent) => grows(top.state) && isFree(top, above(top.pos)) && heightOf(top) < MAX_HEIGHT

/** The new top, and the leaves that move up after it. An `age` of 1 is a thick stalk. */
function nextJoint(top: BlockEvent): BlockChange[] {
  const { pos, state } = top
  const second = movedTo(top, below(pos))
  const third = movedTo(top, below(second.pos))
  const height = heightOf(top) + 1
  const leafy = isStalk(second.state) && second.state.choice('leaves') !== 'none'
  const last = height === MAX_HEIGHT || (height >= MAY_STOP_AT && chanceOf(top).oneIn(4))
  const age = isStalk(third.state) ? 1 : state.number('age')
  const joint = place(above(pos), state.with({ age, leaves: leafy ? 'large' : 'small', stage: last ? 1 : 0 }))
  if (!leafy || !isStalk(third.state)) return [joint]
  return [
    joint,
    alter(second.pos, second.state.with({ leaves: 'small' })),
    alter(third.pos, third.state.with({ leaves: 'none' })),
  ]
}

function rise(top: BlockEvent): Verdict {
  const { edit, pos, state } = top
  const stalk = blockState('bamboo')
  return edit.apply(
    isStalk(state) ? nextJoint(top) : [place(pos, stalk), place(above(pos), stalk.with({ leaves: 'small' }))],
  )
}

export const bamboo = defineBlocks(['bamboo', 'bamboo_sapling'], {
  ...growing({
    grows,
    chance: (event) => (hasRoom(event) && lightAt(event.world, above(event.pos), 0) >= GROWING_LIGHT ? 1 / 3 : 0),
    step: rise,
    tip: topOf,
  }),
  boneMeal(event) {
    if (!hasRoom(topOf(event))) return undefined
    const verdict = rise(topOf(event))
    const twice = verdict.ok && isStalk(event.state) && chanceOf(event).oneIn(2) && hasRoom(topOf(event))
    return twice ? rise(topOf(event)) : verdict
  },
})
