import { blockState } from '../../data/index.ts'
import { below, beside, type Horizontal, HORIZONTALS, place } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { facing, neighbour, tagged } from '../blocks/building/support.ts'
import { cropChance, stagesFed } from './crops.ts'
import { growing, isUnripe, ripen } from './growth.ts'
import { chanceOf, isFree, movedTo, oneOf } from './sites.ts'

const GROWN = 7

function stemOf(fruit: 'melon' | 'pumpkin'): BlockFamily[] {
  const [stem, attached] = [`${fruit}_stem`, `attached_${fruit}_stem`]
  const freeSides = (event: BlockEvent): Horizontal[] =>
    HORIZONTALS.filter((side) => {
      const pos = beside(event.pos, side)
      return isFree(event, pos) && tagged(event, `supports_${stem}_fruit`, event.world.blockAt(below(pos)))
    })

  // A grown stem tries one side at random, so each blocked side costs it a quarter of its chance.
  const growth = growing({
    chance: (event) => cropChance(event) * (isUnripe(event.state) ? 1 : freeSides(event).length / HORIZONTALS.length),
    step(event) {
      const { edit, pos, state } = event
      if (isUnripe(state)) return ripen(event)
      const side = oneOf(chanceOf(event), freeSides(event))!
      return edit.apply([
        place(beside(pos, side), blockState(fruit)),
        place(pos, blockState(attached, { facing: side })),
      ])
    },
  })

  return [
    defineBlocks(stem, {
      ...growth,
      boneMeal(event) {
        if (!isUnripe(event.state)) return undefined
        const verdict = ripen(event, stagesFed(event))
        const fed = movedTo(event, event.pos)
        if (!isUnripe(fed.state)) growth.randomTick?.(fed)
        return verdict
      },
    }),
    defineBlocks(attached, {
      reshape: (site, side) =>
        side === facing(site.state) && !neighbour(site, side).is(fruit) ? blockState(stem, { age: GROWN }) : site.state,
    }),
  ]
}

export const stems: readonly BlockFamily[] = [...stemOf('melon'), ...stemOf('pumpkin')]
