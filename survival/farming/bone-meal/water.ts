import { blockState, type BlockState, isFullCube } from '../../../data/index.ts'
import { ALLOWED, below, HORIZONTALS, type Verdict } from '../../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../../blocks/behaviour.ts'
import { wouldSurvive } from '../../blocks/building/placing.ts'
import { neighbour, tagged } from '../../blocks/building/support.ts'
import { amountOf } from '../../fluids/levels.ts'
import { chanceOf, movedTo, offset, oneOf, plantAt } from '../sites.ts'
import { scatter } from './scatter.ts'

const CORAL_BIOME = 'warm_ocean'
const PICKLE_REACH = 2
const MAX_PICKLES = 4

export const isOpenWater = (state: BlockState): boolean => state.is('water') && amountOf(state, 'water') === 8

function heightenSeagrass(event: BlockEvent): Verdict | undefined {
  if (!neighbour(event, 'up').is('water')) return undefined
  return event.edit.apply(plantAt(event.pos, blockState('tall_seagrass')))
}

/** Seagrass, or in a warm ocean now and then a coral. Undefined if the one drawn finds no hold. */
function waterPlantFor(site: BlockSite): BlockState | undefined {
  const random = chanceOf(site)
  const reef = site.world.biome === CORAL_BIOME && random.oneIn(4)
  const name = reef ? oneOf(random, [...site.game.data.tags.members('block', 'underwater_bonemeals')]) : undefined
  const plant = blockState(name ?? 'seagrass')
  const forms = plant.name.endsWith('_wall_fan') ? HORIZONTALS.map((facing) => plant.with({ facing })) : [plant]
  return forms.find((form) => wouldSurvive(site, form))
}

/** Bone meal in the water at the event's place. */
export function feedWater(event: BlockEvent): Verdict {
  const { edit, world } = event
  const random = chanceOf(event)
  for (const pos of scatter(random, event.pos, (step) => !isFullCube(world.blockAt(step)))) {
    const there = movedTo(event, pos)
    const plant = isOpenWater(there.state) && waterPlantFor(there)
    if (plant) edit.setBlock(pos, plant)
    else if (there.state.is('seagrass') && random.oneIn(10)) heightenSeagrass(there)
  }
  return ALLOWED
}

function spreadPickles(event: BlockEvent): Verdict | undefined {
  const { edit, world, state } = event
  if (!state.flag('waterlogged') || !tagged(event, 'coral_blocks', neighbour(event, 'down'))) return undefined
  const random = chanceOf(event)
  for (let x = -PICKLE_REACH; x <= PICKLE_REACH; x++) {
    const width = PICKLE_REACH - Math.abs(x)
    for (let z = -width; z <= width; z++) {
      for (const pos of [offset(event.pos, x, -1, z), offset(event.pos, x, 0, z)]) {
        const onReef = world.blockAt(pos).is('water') && tagged(event, 'coral_blocks', world.blockAt(below(pos)))
        if (onReef && random.oneIn(6)) edit.setBlock(pos, state.with({ pickles: random.int(1, MAX_PICKLES) }))
      }
    }
  }
  return edit.setBlock(event.pos, state.with({ pickles: MAX_PICKLES }))
}

export const fedWaterPlants: readonly BlockFamily[] = [
  defineBlocks('seagrass', { boneMeal: heightenSeagrass }),
  defineBlocks('sea_pickle', { boneMeal: spreadPickles }),
]
