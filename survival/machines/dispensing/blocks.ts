/** What a dispenser does to the block in front of it. */
import { blockState } from '../../../data/index.ts'
import { below, centreOf, place, stackOf } from '../../../world/index.ts'
import { tagged } from '../../blocks/building/support.ts'
import { unpackBox } from '../../blocks/shulker-box.ts'
import { feedBlock, feedPool } from '../../farming/bone-meal/item.ts'
import { holdsWater, WATER_BOTTLE } from '../../farming/tools/bottles.ts'
import { kindle } from '../../fire/flames.ts'
import { lightBlock } from '../../fire/lighters.ts'
import { fillingSound, pourInto, POURS, scoop } from '../../items/bucket.ts'
import { wornDown } from '../../items/durability.ts'
import { hasRoomFor } from '../hatches.ts'
import { type Action, SPENT, spentIf, toss } from './outlet.ts'

export const pour: Action = (outlet) => {
  const verdict = pourInto(outlet.front, POURS.get(outlet.stack.item)!)
  if (!verdict) return toss(outlet)
  return verdict.ok ? { left: stackOf('bucket') } : undefined
}

export const pourSnow: Action = (outlet) => {
  const { edit, world, pos, state } = outlet.front
  if (!state.isAir) return toss(outlet)
  if (!edit.apply([place(pos, blockState('powder_snow'), { origin: 'placed' })]).ok) return undefined
  world.playSound('item.bucket.empty_powder_snow', centreOf(pos))
  return { left: stackOf('bucket') }
}

export const fillBucket: Action = (outlet) => {
  const { edit, world, pos } = outlet.front
  const found = scoop(world, pos)
  if (!found) return toss(outlet)
  if (!edit.apply([found.change]).ok) return undefined
  world.playSound(fillingSound(found.contents), centreOf(pos))
  return { left: stackOf(`${found.contents}_bucket`) }
}

export const fillBottle: Action = (outlet) =>
  outlet.front.state.fluid === 'water' ? { left: WATER_BOTTLE } : toss(outlet)

export const makeMud: Action = (outlet) => {
  const { edit, world, pos, state } = outlet.front
  if (!holdsWater(outlet.stack) || !tagged(outlet, 'convertable_to_mud', state)) return toss(outlet)
  if (!edit.setBlock(pos, blockState('mud')).ok) return undefined
  world.playSound('item.bottle.empty', centreOf(pos))
  return { left: stackOf('glass_bottle') }
}

export const fertilise: Action = ({ front }) => spentIf(feedBlock(front) ?? feedPool(front))

export const ignite: Action = ({ world, front, stack }) =>
  (lightBlock(front) ?? kindle(front, front.pos))?.ok ? { left: wornDown(world, stack, 1) } : undefined

/** The box opens upwards if it has a floor, and otherwise away from the dispenser. */
export const placeBox: Action = ({ front, side, stack }) => {
  const { edit, world, pos } = front
  if (!(front.state.isAir || tagged(front, 'replaceable', front.state)) || !hasRoomFor(front, stack)) return undefined
  const state = blockState(stack.item, { facing: world.blockAt(below(pos)).isAir ? side : 'up' })
  const data = stack.components && { components: stack.components }
  if (!edit.apply([place(pos, state, { data, origin: 'placed' })]).ok) return undefined
  unpackBox({ ...front, state })
  return SPENT
}
