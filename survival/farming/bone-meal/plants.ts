import { blockState, type BlockState } from '../../../data/index.ts'
import {
  above,
  below,
  beside,
  HORIZONTALS,
  NATURE,
  place,
  remove,
  stackOf,
  type Verdict,
} from '../../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../../blocks/behaviour.ts'
import { isLower } from '../../blocks/building/pairs.ts'
import { soaked } from '../../blocks/building/placing.ts'
import { facing } from '../../blocks/building/support.ts'
import { spillItems } from '../../entities/drops.ts'
import { chanceOf, couldSprout, endOf, isFree, mayGrowAt, movedTo, oneOf, plantAt } from '../sites.ts'

const MAX_PETALS = 4

/** Turns a plant into its form that is two blocks tall. */
export function heighten(event: BlockEvent, tall: string): Verdict | undefined {
  return isFree(event, above(event.pos)) ? event.edit.apply(plantAt(event.pos, blockState(tall))) : undefined
}

/** Judged as a break, since it yields a drop. */
function dropCopy({ game, edit, world, pos, state }: BlockEvent): Verdict {
  const verdict = edit.checkAll([remove(pos, state)])
  if (verdict.ok) world.edit(NATURE, (nature) => spillItems(game, nature, pos, [stackOf(state.name)]))
  return verdict
}

function seedBeside(event: BlockEvent, plant: BlockState): Verdict | undefined {
  const places = HORIZONTALS.map((side) => beside(event.pos, side)).filter((pos) => couldSprout(event, pos, plant))
  const pos = oneOf(chanceOf(event), places)
  return pos && event.edit.setBlock(pos, plant)
}

/** Makes a big dripleaf from `foot` up, as much of `height` as fits. Undefined if that is under two blocks. */
function raiseDripleaf(foot: BlockEvent, height: number): Verdict | undefined {
  const { edit, world, pos, state } = foot
  const column = [pos]
  for (let next = above(pos); column.length < height && mayGrowAt(foot, next); next = above(next)) {
    const there = world.blockAt(next)
    if (!there.isAir && !there.is('water') && !there.is('small_dripleaf')) break
    column.push(next)
  }
  if (column.length < 2) return undefined
  const partAt = (index: number) =>
    blockState(index === column.length - 1 ? 'big_dripleaf' : 'big_dripleaf_stem', { facing: facing(state) })
  return edit.apply(column.map((cell, index) => place(cell, soaked(world, cell, partAt(index)))))
}

const isBigDripleaf = ({ name }: BlockState) => name.startsWith('big_dripleaf')

/** What bone meal does to plants that do not grow by themselves. */
export const fedPlants: readonly BlockFamily[] = [
  defineBlocks('short_grass', { boneMeal: (event) => heighten(event, 'tall_grass') }),
  defineBlocks('fern', { boneMeal: (event) => heighten(event, 'large_fern') }),
  defineBlocks(['sunflower', 'lilac', 'rose_bush', 'peony'], { boneMeal: dropCopy }),
  defineBlocks(['pink_petals', 'wildflowers'], {
    boneMeal(event) {
      const { edit, pos, state } = event
      const amount = state.number('flower_amount')
      return amount < MAX_PETALS ? edit.setBlock(pos, state.with({ flower_amount: amount + 1 })) : dropCopy(event)
    },
  }),
  defineBlocks(['bush', 'firefly_bush'], { boneMeal: (event) => seedBeside(event, event.state) }),
  defineBlocks('short_dry_grass', { boneMeal: ({ edit, pos }) => edit.setBlock(pos, blockState('tall_dry_grass')) }),
  defineBlocks('tall_dry_grass', { boneMeal: (event) => seedBeside(event, blockState('short_dry_grass')) }),
  defineBlocks('pale_hanging_moss', {
    boneMeal(event) {
      const pos = below(endOf(event, 'down', ({ type }) => type === event.state.type).pos)
      return isFree(event, pos) ? event.edit.setBlock(pos, event.state.with({ tip: true })) : undefined
    },
  }),
  defineBlocks(['big_dripleaf', 'big_dripleaf_stem'], {
    boneMeal: (event) => raiseDripleaf(endOf(event, 'up', isBigDripleaf), 2),
  }),
  defineBlocks('small_dripleaf', {
    boneMeal: (event) =>
      raiseDripleaf(isLower(event.state) ? event : movedTo(event, below(event.pos)), chanceOf(event).int(2, 5)),
  }),
]
