import { type BlockState, isFullCube } from '../../../data/index.ts'
import { above, alter, axisOf, below, beside, type Horizontal, HORIZONTALS, opposite } from '../../../world/index.ts'
import { mayBuild } from '../../player/reach.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { placedAs, shapedBy } from './placing.ts'
import { bySide, facing, hasRim, heldBy, heldByCentre, isSturdy, neighbour } from './support.ts'

const SIGNAL_SOURCES =
  /_(button|pressure_plate)$|^redstone_(wire|block|torch|wall_torch)$|sculk_sensor$|lightning_rod$|^(lever|comparator|target|daylight_detector|detector_rail|tripwire_hook|trapped_chest|lectern|jukebox)$/
const INSULATORS =
  /glass$|_leaves$|copper_(grate|bulb)$|piston$|^(ice|frosted_ice|glowstone|sea_lantern|beacon|tnt|observer|redstone_block|chorus_flower|scaffolding)$/

/** Whether a block carries a redstone signal through itself. */
export function conducts(state: BlockState): boolean {
  return state.is('soul_sand') || state.is('mud') || (isFullCube(state) && !INSULATORS.test(state.name))
}

const isDust = (state: BlockState) => state.is('redstone_wire')
const bearsDust = (state: BlockState) => isSturdy(state, 'up') || state.is('hopper')
const armsOf = (state: BlockState) => HORIZONTALS.filter((side) => state.choice(side) !== 'none')
const withAllArms = (state: BlockState, arm: string) => state.with(bySide(HORIZONTALS, () => arm))

function attractsDust(state: BlockState, side: Horizontal): boolean {
  if (state.is('repeater')) return axisOf(facing(state)) === axisOf(side)
  return state.is('observer') ? state.choice('facing') === side : SIGNAL_SOURCES.test(state.name)
}

function armTowards(site: BlockSite, side: Horizontal): string {
  const { world } = site
  const pos = beside(site.pos, side)
  const next = world.blockAt(pos)
  const climbs = isDust(world.blockAt(above(pos))) && (bearsDust(next) || next.name.endsWith('_trapdoor'))
  if (climbs && !conducts(neighbour(site, 'up'))) return heldBy(site, side) ? 'up' : 'side'
  return attractsDust(next, side) || (isDust(world.blockAt(below(pos))) && !conducts(next)) ? 'side' : 'none'
}

/** Dust with one arm runs straight through. With none it is a cross, unless it was made a dot. */
function fittedDust(site: BlockSite): BlockState {
  const state = site.state.with(bySide(HORIZONTALS, (side) => armTowards(site, side)))
  const arms = armsOf(state)
  if (arms.length === 0) return armsOf(site.state).length === 0 ? state : withAllArms(state, 'side')
  return arms.length === 1 ? state.with({ [opposite(arms[0]!)]: 'side' }) : state
}

/** Dust also joins dust a step up or down, which is no neighbour and so is not told of changes. */
function refitSteps(event: BlockEvent): void {
  const { world, edit } = event
  for (const level of [above(event.pos), below(event.pos)]) {
    for (const side of HORIZONTALS) {
      const pos = beside(level, side)
      const state = world.blockAt(pos)
      if (isDust(state)) edit.setBlock(pos, fittedDust({ ...event, pos, state }))
    }
  }
}

const dust = defineBlocks('redstone_wire', {
  placement: placedAs((placement) => fittedDust({ ...placement, state: withAllArms(placement.state, 'side') })),
  reshape: fittedDust,
  survives: (site) => bearsDust(neighbour(site, 'down')),
  changed: refitSteps,
  use(event) {
    const { state, edit, pos, player } = event
    if (!mayBuild(player) || HORIZONTALS.some((side) => armTowards(event, side) !== 'none')) return undefined
    return edit.apply([alter(pos, withAllArms(state, armsOf(state).length === 0 ? 'side' : 'none'))])
  },
})

function strung(site: BlockSite): BlockState {
  const ties = (side: Horizontal) => {
    const next = neighbour(site, side)
    return next.is('tripwire') || (next.is('tripwire_hook') && facing(next) === opposite(side))
  }
  return site.state.with(bySide(HORIZONTALS, ties))
}

/** The shape and support of redstone parts. Their power is in redstone/. */
export const wiring: readonly BlockFamily[] = [
  dust,
  defineBlocks('air', { changed: refitSteps }),
  defineBlocks('tripwire', shapedBy(strung)),
  defineBlocks(['repeater', 'comparator'], { survives: (site) => hasRim(neighbour(site, 'down')) }),
  defineBlocks(/_pressure_plate$/, {
    survives: (site) => hasRim(neighbour(site, 'down')) || heldByCentre(site, 'down'),
  }),
]
