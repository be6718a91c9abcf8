import { blockState } from '../../data/index.ts'
import { above, alter, NATURE, place, type Verdict } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { wouldSurvive } from '../blocks/building/placing.ts'
import { destroyBlock } from '../blocks/destroy.ts'
import { Living } from '../living/living.ts'
import { growing, isUnripe, ripen } from './growth.ts'
import { chanceOf, endOf, heightOf, isFree, movedTo } from './sites.ts'

const FULL_HEIGHT = 3
/** A cactus may flower as it leaves this age. The flower ends its growth. */
const FLOWERING_AGE = 8

const isShort = (event: BlockEvent) => heightOf(event) < FULL_HEIGHT
const topOf = (event: BlockEvent) => endOf(event, 'up', ({ type }) => type === event.state.type)

/** Every sixteenth step adds a block. */
function rise(event: BlockEvent): Verdict {
  const { edit, pos, state } = event
  const young = state.with({ age: 0 })
  return isUnripe(state) ? ripen(event) : edit.apply([alter(pos, young), place(above(pos), young)])
}

/** Whether a block grown on top would touch something, as it does in a cactus farm. */
const isHemmedIn = (event: BlockEvent) => !wouldSurvive({ ...event, pos: above(event.pos) }, event.state)

function growCactus(event: BlockEvent): Verdict {
  const { edit, pos, state } = event
  const verdict = rise(event)
  if (!verdict.ok) return verdict
  if (!isUnripe(state) && isHemmedIn(event)) return destroyBlock(movedTo(event, above(pos)))
  const mayFlower = state.number('age') === FLOWERING_AGE && !isHemmedIn(event)
  const flowers = mayFlower && chanceOf(event).chance(isShort(event) ? 0.1 : 0.25)
  return flowers ? edit.setBlock(above(pos), blockState('cactus_flower')) : verdict
}

/** Sugar cane and cactus. */
export const canes: readonly BlockFamily[] = [
  defineBlocks(
    'sugar_cane',
    growing({ chance: (event) => (isFree(event, above(event.pos)) && isShort(event) ? 1 : 0), step: rise, tip: topOf }),
  ),
  defineBlocks('cactus', {
    ...growing({
      chance: (event) => (isFree(event, above(event.pos)) && (isUnripe(event.state) || isShort(event)) ? 1 : 0),
      step: growCactus,
      tip: topOf,
      sheds: isHemmedIn,
    }),
    touched({ world, entity }) {
      if (entity instanceof Living) entity.hurt(world, { type: 'cactus', amount: 1, cause: NATURE })
    },
  }),
]
