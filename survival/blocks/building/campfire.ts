import { Living } from '../../living/living.ts'
import { type BlockSite, defineBlocks } from '../behaviour.ts'
import { headingOf, placedAs } from './placing.ts'
import { neighbour } from './support.ts'

const overHay = (site: BlockSite) => site.state.with({ signal_fire: neighbour(site, 'down').is('hay_block') })

export const campfires = defineBlocks(/campfire$/, {
  placement: placedAs((placement) =>
    overHay(placement).with({ facing: headingOf(placement), lit: !placement.state.flag('waterlogged') }),
  ),
  reshape: overHay,
  touched({ world, state, entity }) {
    if (!state.flag('lit') || !(entity instanceof Living)) return
    entity.hurtByNature(world, 'campfire', state.is('soul_campfire') ? 2 : 1)
  },
})
