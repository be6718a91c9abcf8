import { amountOf, isSource } from '../../fluids/levels.ts'
import { type BlockFamily, type BlockSite, defineBlocks, type Placement } from '../behaviour.ts'
import { isLower, twoTall } from './pairs.ts'
import { onWall, placedAs, uprightOrWall, wallForm } from './placing.ts'
import { standsOn } from './plants.ts'
import { heldBy, heldFromBehind, neighbour } from './support.ts'

/** Whether the cell is full of water, still or falling. */
export const isSubmerged = ({ world, pos }: BlockSite): boolean => amountOf(world.blockAt(pos), 'water') === 8

const wetted = (placement: Placement) => placement.state.with({ waterlogged: isSubmerged(placement) })
const onSeabed = (site: BlockSite) => heldBy(site, 'down') && !standsOn(site, 'cannot_support_seagrass')

/** What lives in or on water. */
export const aquaticBlocks: readonly BlockFamily[] = [
  defineBlocks(/_coral$|^conduit$/, { placement: placedAs(wetted) }),
  defineBlocks(/_coral_fan$/, {
    placement: placedAs((p) => {
      const wall = wallForm(p, /fan$/).with({ waterlogged: isSubmerged(p) })
      return uprightOrWall(p, wetted(p), onWall(p, wall))
    }),
  }),
  defineBlocks(/_coral(_fan)?$/, { survives: (site) => heldBy(site, 'down') }),
  defineBlocks(/_coral_wall_fan$/, { survives: heldFromBehind }),
  defineBlocks('seagrass', { placement: placedAs((p) => (isSubmerged(p) ? p.state : undefined)), survives: onSeabed }),
  defineBlocks('tall_seagrass', { ...twoTall, survives: (site) => !isLower(site.state) || onSeabed(site) }),
  defineBlocks(['lily_pad', 'frogspawn'], {
    survives(site) {
      const under = neighbour(site, 'down')
      const afloat = (under.fluid === 'water' && isSource(under)) || standsOn(site, `supports_${site.state.name}`)
      return afloat && !site.world.blockAt(site.pos).fluid
    },
  }),
]
