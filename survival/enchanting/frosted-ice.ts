import { beside, type BlockPos, DIRECTIONS, type Edit, type World } from '../../world/index.ts'
import { defineBlocks } from '../blocks/behaviour.ts'
import { meltwater } from '../blocks/ice.ts'
import { lightAt } from '../sky/daylight.ts'

const LAST_AGE = 3
/** Fresh ice cracks above this light, and each age lowers it by one. */
const THAW_LIGHT = 10

const frostBeside = (world: World, pos: BlockPos) =>
  DIRECTIONS.map((side) => beside(pos, side)).filter((near) => world.blockAt(near).is('frosted_ice'))

/** True if it has turned to water. */
function crack(edit: Edit, pos: BlockPos): boolean {
  const state = edit.world.blockAt(pos)
  const age = state.number('age')
  return (
    edit.setBlock(pos, age < LAST_AGE ? state.with({ age: age + 1 }) : meltwater(edit.world)).ok && age === LAST_AGE
  )
}

/** What Frost Walker leaves. It thaws in the light, from the rim inwards. */
export const frostedIce = defineBlocks('frosted_ice', {
  leftBehind: ({ world }) => meltwater(world),
  changed({ edit, world, pos, state }) {
    if (state.number('age') === 0) edit.schedule(pos, world.random('frost').int(60, 120))
  },
  scheduledTick({ edit, world, pos, state }) {
    const random = world.random('frost')
    const around = frostBeside(world, pos)
    const thaws = (random.oneIn(3) || around.length < 4) && lightAt(world, pos) > THAW_LIGHT - state.number('age')
    if (thaws && crack(edit, pos)) for (const near of around) crack(edit, near)
    else edit.schedule(pos, random.int(20, 40))
  },
})
