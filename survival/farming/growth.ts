import type { BlockState } from '../../data/index.ts'
import type { Verdict } from '../../world/index.ts'
import type { BlockBehaviour, BlockEvent } from '../blocks/behaviour.ts'
import { ticksUntilSuccess } from './elapsed.ts'
import { chanceOf, mayGrowAt, movedTo } from './sites.ts'

/** More than any plant takes to its full size: a cactus needs 47. */
const MAX_STEPS = 64

/** Most plants grow only in this much light, whatever the hour. */
export const GROWING_LIGHT = 9

/** How a plant grows, said once for both random ticks and the time that its world was not running. */
export interface Growth {
  /** Which states grow at all; by default all. */
  grows?(state: BlockState): boolean
  /** The chance that a random tick takes a step. It must be 0 if a step would do nothing. */
  chance(event: BlockEvent): number
  step(event: BlockEvent): Verdict
  /** Where growth goes on after a step, if not in the same place. */
  tip?(event: BlockEvent): BlockEvent
  /** Whether all that it grows from now on breaks off at once. Only what would still be lying there is caught up. */
  sheds?(event: BlockEvent): boolean
}

export function growing(growth: Growth): BlockBehaviour {
  const grows = (state: BlockState) => growth.grows?.(state) ?? true
  const chanceAt = (event: BlockEvent) => (grows(event.state) && mayGrowAt(event, event.pos) ? growth.chance(event) : 0)

  function catchUp(start: BlockEvent, ticks: number): void {
    let [event, left] = [start, ticks]
    for (let steps = 0; steps < MAX_STEPS && event.game.behaviourOf(event.state).catchUp === catchUp; steps++) {
      if (growth.sheds?.(event)) left = Math.min(left, event.game.itemDespawnTicks)
      left -= ticksUntilSuccess(event.world, chanceAt(event))
      if (left < 0 || !growth.step(event).ok) return
      event = growth.tip?.(event) ?? movedTo(event, event.pos)
    }
  }

  return {
    isPlant: true,
    ticksRandomly: grows,
    randomTick(event) {
      if (chanceOf(event).chance(chanceAt(event))) growth.step(event)
    },
    catchUp,
  }
}

const maxAgeOf = ({ type }: BlockState): number => type.properties.get('age')!.length - 1

export const isUnripe = (state: BlockState): boolean => state.number('age') < maxAgeOf(state)

/** Raises the block's `age`, as far as that goes. */
export function ripen({ edit, pos, state }: BlockEvent, stages = 1): Verdict {
  return edit.setBlock(pos, state.with({ age: Math.min(maxAgeOf(state), state.number('age') + stages) }))
}

/** A plant that only counts its `age` up. Bone meal adds `stagesFed`, if that is given. */
export function ripening(chance: Growth['chance'], stagesFed?: (event: BlockEvent) => number): BlockBehaviour {
  return {
    ...growing({ grows: isUnripe, chance, step: ripen }),
    ...(stagesFed && { boneMeal: (event) => (isUnripe(event.state) ? ripen(event, stagesFed(event)) : undefined) }),
  }
}
