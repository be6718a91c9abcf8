import { above, alter, centreOf, stackOf, TICKS_PER_SECOND, type Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { useUp } from '../items/held.ts'
import { compostChanceOf } from './compost.ts'
import { harvest } from './harvest.ts'

const FULL = 7
const READY = 8

const BONE_MEAL = stackOf('bone_meal')

/** The first layer never fails. */
function rot({ edit, world, pos, state }: BlockEvent, chance: number): void {
  const level = state.number('level')
  const rises = level === 0 || world.random('compost').chance(chance)
  if (rises) edit.setBlock(pos, state.with({ level: level + 1 }))
  world.announce({ kind: 'blockCue', cue: 'composter', pos, data: rises ? 1 : 0 }, pos)
}

/** A full composter takes the click but not the item, as the client expects. */
function fill(click: BlockEvent & BlockClick, chance: number): Verdict {
  const { edit, pos, state } = click
  const allowed = edit.checkAll([alter(pos, state)])
  if (!allowed.ok || state.number('level') === FULL) return allowed
  rot(click, chance)
  useUp(click)
  return allowed
}

export const composter = defineBlocks('composter', {
  use(click) {
    const { pos, state, player, hand } = click
    if (state.number('level') === READY) {
      const left = state.with({ level: 0 })
      return harvest(click, { left, items: [BONE_MEAL], sound: 'block.composter.empty', from: above(pos) })
    }
    const held = player.inventory.held(hand)
    const chance = held && compostChanceOf(held)
    return chance ? fill(click, chance) : undefined
  },
  reading: ({ state }) => state.number('level'),
  /** One slot: what is put in from above rots at once, and the bone meal comes out below. */
  hatch: {
    size: 1,
    read: ({ state }) => [state.number('level') === READY ? BONE_MEAL : null],
    admits: ({ state }, _slot, stack, side) =>
      side === 'up' && state.number('level') < FULL && compostChanceOf(stack) !== undefined,
    releases: (_slot, _stack, side) => side === 'down',
    write(event, [stack]) {
      if (stack) return rot(event, compostChanceOf(stack)!)
      event.edit.setBlock(event.pos, event.state.with({ level: 0 }))
    },
  },
  changed({ edit, pos, state }) {
    if (state.number('level') === FULL) edit.schedule(pos, TICKS_PER_SECOND)
  },
  scheduledTick({ edit, world, pos, state }) {
    if (state.number('level') !== FULL) return
    edit.setBlock(pos, state.with({ level: READY }))
    world.playSound('block.composter.ready', centreOf(pos))
  },
})
