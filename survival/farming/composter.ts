import { above, alter, centreOf, stackOf, TICKS_PER_SECOND, type Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { useUp } from '../items/held.ts'
import { compostChanceOf } from './compost.ts'
import { harvest } from './harvest.ts'

const FULL = 7
const READY = 8

/** The first layer never fails. A full composter takes the click but not the item, as the client expects. */
function fill(click: BlockEvent & BlockClick, chance: number): Verdict {
  const { edit, world, pos, state } = click
  const level = state.number('level')
  const allowed = edit.checkAll([alter(pos, state)])
  if (!allowed.ok || level === FULL) return allowed
  const rises = level === 0 || world.random('compost').chance(chance)
  if (rises) edit.setBlock(pos, state.with({ level: level + 1 }))
  useUp(click)
  world.announce({ kind: 'blockCue', cue: 'composter', pos, data: rises ? 1 : 0 }, pos)
  return allowed
}

export const composter = defineBlocks('composter', {
  use(click) {
    const { pos, state, player, hand } = click
    if (state.number('level') === READY) {
      const left = state.with({ level: 0 })
      return harvest(click, { left, items: [stackOf('bone_meal')], sound: 'block.composter.empty', from: above(pos) })
    }
    const held = player.inventory.held(hand)
    const chance = held && compostChanceOf(held)
    return chance ? fill(click, chance) : undefined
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
