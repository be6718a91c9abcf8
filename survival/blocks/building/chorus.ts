import type { BlockState } from '../../../data/index.ts'
import { beside, type Direction, DIRECTIONS, HORIZONTALS } from '../../../world/index.ts'
import { type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { shapedBy } from './placing.ts'
import { standsOn } from './plants.ts'
import { bySide, neighbour } from './support.ts'

const isStem = (state: BlockState) => state.is('chorus_plant')
const isRooted = (site: BlockSite) => isStem(neighbour(site, 'down')) || standsOn(site, `supports_${site.state.name}`)
const stemSides = (site: BlockSite) => HORIZONTALS.filter((side) => isStem(neighbour(site, side)))

function branched(site: BlockSite): BlockState {
  const joins = (side: Direction) => neighbour(site, side).name.startsWith('chorus_')
  return site.state.with({ ...bySide(DIRECTIONS, joins), down: joins('down') || isRooted(site) })
}

export const chorus: readonly BlockFamily[] = [
  defineBlocks('chorus_plant', {
    ...shapedBy(branched),
    survives(site) {
      const branches = stemSides(site)
      if (branches.length > 0 && !neighbour(site, 'up').isAir && !neighbour(site, 'down').isAir) return false
      return isRooted(site) || branches.some((side) => isRooted({ ...site, pos: beside(site.pos, side) }))
    },
  }),
  defineBlocks('chorus_flower', {
    survives(site) {
      const clear = HORIZONTALS.filter((side) => neighbour(site, side).isAir)
      return isRooted(site) || (neighbour(site, 'down').isAir && stemSides(site).length === 1 && clear.length === 3)
    },
  }),
]
