import { centreOf } from '../../world/index.ts'
import { defineBlocks } from '../blocks/behaviour.ts'
import { spillItems } from '../entities/drops.ts'
import { forgetLookers } from '../inventory/blocks/lookers.ts'
import {
  catchUpFurnace,
  FURNACE_TYPES,
  furnaceAt,
  furnaceData,
  type FurnaceData,
  payExperience,
  tendFurnace,
} from './furnace-block.ts'
import { furnaceHatch } from './furnace-hatch.ts'
import { openFurnace } from './furnace-window.ts'

/** The furnace, the blast furnace and the smoker. */
export const furnaces = defineBlocks(Object.keys(FURNACE_TYPES), {
  data: furnaceData,
  hatch: furnaceHatch,
  use: ({ player, game, world, pos, state }) => openFurnace(player, { game, world, pos, state }),
  changed: tendFurnace,
  scheduledTick: tendFurnace,
  catchUp: catchUpFurnace,
  removed(event, data: FurnaceData) {
    const { game, edit, world, pos } = event
    const { items, used } = furnaceAt(event, data)
    const stacks = items.filter((stack) => stack !== null)
    forgetLookers(world, pos)
    spillItems(game, edit, pos, stacks)
    payExperience(event, used, centreOf(pos))
  },
})
