import { axisOf, opposite } from '../../../world/index.ts'
import { defineBlocks } from '../behaviour.ts'
import { headingOf, isHorizontal, placedAs } from './placing.ts'
import { facing, heldBy, heldByCentre } from './support.ts'

export const bell = defineBlocks('bell', {
  placement: placedAs((placement) => {
    const { state, face } = placement
    if (!isHorizontal(face)) {
      return state.with({ attachment: face === 'down' ? 'ceiling' : 'floor', facing: headingOf(placement) })
    }
    const wall = heldBy(placement, face) ? 'double_wall' : 'single_wall'
    const level = heldBy(placement, 'down') ? 'floor' : 'ceiling'
    return state.with({ attachment: heldBy(placement, opposite(face)) ? wall : level, facing: opposite(face) })
  }),
  survives(site) {
    const attachment = site.state.choice('attachment')
    if (attachment === 'ceiling') return heldByCentre(site, 'up')
    return heldBy(site, attachment === 'floor' ? 'down' : facing(site.state))
  },
  reshape(site, side) {
    const { state } = site
    const attachment = state.choice('attachment')
    if (axisOf(side) !== axisOf(facing(state))) return state
    if (attachment === 'double_wall' && !heldBy(site, side)) {
      return state.with({ attachment: 'single_wall', facing: opposite(side) })
    }
    const gainsWall = attachment === 'single_wall' && side !== facing(state) && heldBy(site, side)
    return gainsWall ? state.with({ attachment: 'double_wall' }) : state
  },
})
