import { blockState } from '../../data/index.ts'
import {
  above,
  below,
  beside,
  type BlockChange,
  type BlockPos,
  type Direction,
  HORIZONTALS,
  opposite,
  place,
  type Verdict,
} from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { standsOn } from '../blocks/building/plants.ts'
import { growing, isUnripe } from './growth.ts'
import { chanceOf, isFree, movedTo } from './sites.ts'

const DEAD = 5
/** The most of its stem that a flower looks at. */
const STEM_SEEN = 5

const flower = (age: number) => blockState('chorus_flower', { age })

const isClear = ({ world }: BlockEvent, pos: BlockPos, except?: Direction) =>
  HORIZONTALS.every((side) => side === except || world.blockAt(beside(pos, side)).isAir)

/** The straight stem under the flower, and whether that stands on the ground. */
function stemOf(event: BlockEvent): { length: number; rooted: boolean } {
  const under = (steps: number) => beside(event.pos, 'down', steps)
  let length = 0
  while (length < STEM_SEEN && event.world.blockAt(under(length + 1)).is('chorus_plant')) length++
  return { length, rooted: length > 0 && standsOn(movedTo(event, under(length)), 'supports_chorus_flower') }
}

/** The flowers that take this one's place: one above it, some beside it, or none if it dies. */
function shootsOf(event: BlockEvent): Map<Direction, number> {
  const { world, pos, state } = event
  const [random, age] = [chanceOf(event), state.number('age')]
  const { length, rooted } = stemOf(event)
  const rises = length < 2 || length <= random.int(0, rooted ? 4 : 3)
  if (rises && isClear(event, above(pos)) && world.blockAt(beside(pos, 'up', 2)).isAir) return new Map([['up', age]])
  const shoots = new Map<Direction, number>()
  for (let tries = age < DEAD - 1 ? random.int(0, 3) + Number(rooted) : 0; tries > 0; tries--) {
    const side = HORIZONTALS[random.int(0, 3)]!
    const cell = beside(pos, side)
    if (isFree(event, cell) && world.blockAt(below(cell)).isAir && isClear(event, cell, opposite(side)))
      shoots.set(side, age + 1)
  }
  return shoots
}

function grow(event: BlockEvent): Verdict {
  const { edit, world, pos } = event
  const shoots = shootsOf(event)
  const joins = (side: Direction) => shoots.has(side) || world.blockAt(beside(pos, side)).is('chorus_plant')
  const stem = blockState('chorus_plant', {
    ...Object.fromEntries([...HORIZONTALS, 'up' as const].map((side) => [side, joins(side)])),
    down: !world.blockAt(below(pos)).isAir,
  })
  const changes: BlockChange[] = [...shoots].map(([side, age]) => place(beside(pos, side), flower(age)))
  const verdict = shoots.size > 0 ? edit.apply([place(pos, stem), ...changes]) : edit.setBlock(pos, flower(DEAD))
  if (verdict.ok)
    world.announce({ kind: 'blockCue', cue: shoots.size > 0 ? 'chorusGrew' : 'chorusDied', pos, data: 0 }, pos)
  return verdict
}

export const chorusFlower = defineBlocks(
  'chorus_flower',
  growing({
    grows: isUnripe,
    chance: (event) => Number(isFree(event, above(event.pos))),
    step: grow,
    tip: (event) => movedTo(event, above(event.pos)),
  }),
)
