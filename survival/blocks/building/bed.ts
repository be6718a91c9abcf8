import { beside, opposite, place } from '../../../world/index.ts'
import { defineBlocks } from '../behaviour.ts'
import { paired } from './pairs.ts'
import { hasRoom, headingOf } from './placing.ts'
import { facing } from './support.ts'

export const beds = defineBlocks(/_bed$/, {
  ...paired('part', (state) => (state.choice('part') === 'foot' ? facing(state) : opposite(facing(state)))),
  placement(placement) {
    const foot = placement.state.with({ facing: headingOf(placement) })
    const head = beside(placement.pos, facing(foot))
    return hasRoom(placement, head) ? [place(placement.pos, foot), place(head, foot.with({ part: 'head' }))] : undefined
  },
})
