import { blockState } from '../../data/index.ts'
import { above, below, place, type Verdict } from '../../world/index.ts'
import { type BlockBehaviour, type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { successesIn } from '../farming/elapsed.ts'
import { GROWING_LIGHT, isUnripe, ripen } from '../farming/growth.ts'
import { lightAt } from '../sky/daylight.ts'
import { RIPE_PROPAGULE } from './adornments.ts'
import { fertilise, growTree } from './growing.ts'
import { SPECIES } from './species.ts'

const STAGE_CHANCE = 1 / 7
const BONE_MEAL_CHANCE = 0.45
/** The part of a clear day in which open sky gives light enough. */
const DAYLIGHT_SHARE = 0.58
/** A sapling that is catching up gets no more steps than this, which bounds the cost of one without room. */
const MAX_CATCH_UP_STEPS = 8

const advance = (event: BlockEvent): Verdict =>
  event.state.number('stage') === 0 ? event.edit.setBlock(event.pos, event.state.with({ stage: 1 })) : growTree(event)

/** The share of the time for which it has light, over whole days. */
function litShare({ world, pos }: BlockSite): number {
  if (world.blockLightAt(above(pos)) >= GROWING_LIGHT) return 1
  if (!world.daylightCycle) return Number(lightAt(world, above(pos)) >= GROWING_LIGHT)
  return world.skyLightAt(above(pos)) >= GROWING_LIGHT ? DAYLIGHT_SHARE : 0
}

function advanceNowAndThen(event: BlockEvent): void {
  if (event.world.random('trees').chance(STAGE_CHANCE)) advance(event)
}

function advanceOver(event: BlockEvent, ticks: number): void {
  const { world, pos, state } = event
  let steps = successesIn(world, ticks, STAGE_CHANCE, MAX_CATCH_UP_STEPS)
  while (steps-- > 0 && world.blockAt(pos).type === state.type) advance({ ...event, state: world.blockAt(pos) })
}

const sapling = {
  isPlant: true,
  randomTick(event) {
    if (lightAt(event.world, above(event.pos)) >= GROWING_LIGHT) advanceNowAndThen(event)
  },
  catchUp: (event, ticks) => advanceOver(event, ticks * litShare(event)),
  boneMeal: (event) => fertilise(event, BONE_MEAL_CHANCE, advance),
} satisfies BlockBehaviour

export const saplings = defineBlocks((name) => name.endsWith('_sapling') && SPECIES.has(name), sapling)

const hangs = ({ state }: Pick<BlockSite, 'state'>) => state.flag('hanging')

/** Hanging, it ripens. Planted, it is a sapling that needs no light. */
export const propagule = defineBlocks('mangrove_propagule', {
  isPlant: true,
  ticksRandomly: (state) => !hangs({ state }) || isUnripe(state),
  randomTick(event) {
    if (hangs(event)) ripen(event)
    else advanceNowAndThen(event)
  },
  catchUp(event, ticks) {
    if (hangs(event)) ripen(event, successesIn(event.world, ticks, 1, RIPE_PROPAGULE))
    else advanceOver(event, ticks)
  },
  boneMeal(event) {
    if (!hangs(event)) return sapling.boneMeal(event)
    return isUnripe(event.state) ? ripen(event) : undefined
  },
})

export const mangroveLeaves = defineBlocks('mangrove_leaves', {
  boneMeal({ edit, world, pos }) {
    if (!world.blockAt(below(pos)).isAir) return undefined
    return edit.apply([place(below(pos), blockState('mangrove_propagule', { hanging: true }))])
  },
})

/** They grow only by bone meal, in one step, and not under water. */
export const azaleas = defineBlocks(['azalea', 'flowering_azalea'], {
  boneMeal: (event) =>
    event.world.blockAt(above(event.pos)).fluid ? undefined : fertilise(event, BONE_MEAL_CHANCE, growTree),
})
