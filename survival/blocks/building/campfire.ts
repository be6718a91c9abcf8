import { type BlockSite, defineBlocks } from '../behaviour.ts'
import { headingOf, placedAs } from './placing.ts'
import { neighbour } from './support.ts'

const overHay = (site: BlockSite) => site.state.with({ signal_fire: neighbour(site, 'down').is('hay_block') })

export const campfires = defineBlocks(/campfire$/, {
  placement: placedAs((placement) =>
    overHay(placement).with({ facing: headingOf(placement), lit: !placement.state.flag('waterlogged') }),
  ),
  reshape: overHay,
})
