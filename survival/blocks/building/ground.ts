import { blockState, isSolid } from '../../../data/index.ts'
import { type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { placedAs, shapedBy } from './placing.ts'
import { neighbour, tagged } from './support.ts'

/** Farmland and paths become dirt under a solid block, other than those of the tag. */
function turnsToDirt(name: string, tolerated: string): BlockFamily {
  const pressed = (site: BlockSite) => {
    const top = neighbour(site, 'up')
    return isSolid(top) && !tagged(site, tolerated, top) ? blockState('dirt') : site.state
  }
  return defineBlocks(name, {
    placement: placedAs(pressed),
    reshape: (site, side) => (side === 'up' ? pressed(site) : site.state),
  })
}

/** The ground, and what simply lies on it. */
export const groundBlocks: readonly BlockFamily[] = [
  defineBlocks(
    ['grass_block', 'podzol', 'mycelium'],
    shapedBy((site) => site.state.with({ snowy: tagged(site, 'snow', neighbour(site, 'up')) })),
  ),
  turnsToDirt('farmland', 'maintains_farmland'),
  turnsToDirt('dirt_path', 'fence_gates'),
  defineBlocks(/_carpet$/, { survives: (site) => !neighbour(site, 'down').isAir }),
  defineBlocks(/cake$/, { survives: (site) => isSolid(neighbour(site, 'down')) }),
]
