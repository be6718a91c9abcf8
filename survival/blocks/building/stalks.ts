import { blockState, type BlockState } from '../../../data/index.ts'
import { type Direction, opposite } from '../../../world/index.ts'
import { type BlockFamily, type BlockSite, defineBlocks, type Placement } from '../behaviour.ts'
import { isSubmerged } from './aquatic.ts'
import { bothHalves, isLower, twoTall } from './pairs.ts'
import { headingOf, placedAs, placedWith, shapedBy } from './placing.ts'
import { standsOn } from './plants.ts'
import { clingsTo, facing, isSturdy, neighbour, tagged } from './support.ts'

const MAX_TIP_AGE = 24

/** A plant that grows in one direction, with the block `name` at its tip and `<name>_plant` behind that. */
function strand(name: string, growth: Direction): BlockFamily {
  const forms = [name, `${name}_plant`]
  const formed = (site: BlockSite): BlockState => {
    const { state, world } = site
    const form = blockState(forms.includes(neighbour(site, growth).name) ? `${name}_plant` : name)
    if (form.type === world.blockAt(site.pos).type) return state
    const fruited = form.has('berries') ? form.with({ berries: state.flag('berries') }) : form
    return form.has('age') ? fruited.with({ age: world.random('plant-age').int(0, MAX_TIP_AGE) }) : fruited
  }
  return defineBlocks(forms, {
    placement: placedAs((placement) => (name !== 'kelp' || isSubmerged(placement) ? formed(placement) : undefined)),
    reshape: formed,
    survives(site) {
      const root = neighbour(site, opposite(growth))
      return !tagged(site, `cannot_support_${name}`, root) && (forms.includes(root.name) || isSturdy(root, growth))
    },
  })
}

function placedBamboo(placement: Placement): BlockState | undefined {
  const { world, pos, state } = placement
  if (world.blockAt(pos).fluid) return undefined
  if (neighbour(placement, 'down').is('bamboo_sapling')) return state
  const stalk = [neighbour(placement, 'down'), neighbour(placement, 'up')].find((next) => next.is('bamboo'))
  return stalk ? state.with({ age: stalk.number('age') }) : blockState('bamboo_sapling')
}

const isBigDripleaf = ({ name }: BlockState) => name.startsWith('big_dripleaf')

/** Plants that are stacked into columns. */
export const stalks: readonly BlockFamily[] = [
  strand('kelp', 'up'),
  strand('twisting_vines', 'up'),
  strand('weeping_vines', 'down'),
  strand('cave_vines', 'down'),
  defineBlocks('pale_hanging_moss', {
    ...shapedBy((site) => site.state.with({ tip: !neighbour(site, 'down').is('pale_hanging_moss') })),
    survives: (site) => clingsTo(site, 'up') || neighbour(site, 'up').is('pale_hanging_moss'),
  }),

  defineBlocks('bamboo', {
    placement: placedAs(placedBamboo),
    reshape(site) {
      const top = neighbour(site, 'up')
      return top.is('bamboo') && top.number('age') === 1 ? site.state.with({ age: 1 }) : site.state
    },
  }),
  defineBlocks('bamboo_sapling', {
    reshape: (site) => (neighbour(site, 'up').is('bamboo') ? blockState('bamboo') : site.state),
  }),

  defineBlocks('big_dripleaf', {
    placement: placedWith((placement) => {
      const under = neighbour(placement, 'down')
      return { facing: isBigDripleaf(under) ? facing(under) : opposite(headingOf(placement)) }
    }),
    reshape(site) {
      const { state } = site
      if (!neighbour(site, 'up').is('big_dripleaf')) return state
      return blockState('big_dripleaf_stem', { facing: facing(state), waterlogged: state.flag('waterlogged') })
    },
  }),
  defineBlocks(['big_dripleaf', 'big_dripleaf_stem'], {
    survives: (site) =>
      (isBigDripleaf(neighbour(site, 'down')) || standsOn(site, 'supports_big_dripleaf')) &&
      (site.state.is('big_dripleaf') || isBigDripleaf(neighbour(site, 'up'))),
  }),
  defineBlocks('small_dripleaf', {
    ...twoTall,
    placement: (placement) => bothHalves(placement, placement.state.with({ facing: opposite(headingOf(placement)) })),
    survives: (site) =>
      !isLower(site.state) ||
      standsOn(site, 'supports_small_dripleaf') ||
      (site.state.flag('waterlogged') && standsOn(site, 'supports_vegetation')),
  }),
]
