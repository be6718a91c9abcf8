import type { BlockState } from '../../data/index.ts'
import { at, blockPosOf, type World } from '../../world/index.ts'
import type { Living } from './living.ts'
import { blockUnder, feelAround } from './surroundings.ts'

/** Blocks that can be fallen without harm. Each level of Jump Boost adds one. */
export const SAFE_FALL = 3

/** Whether water, a ladder, a cobweb or an effect takes the force out of a fall. */
function isHeld(living: Living, world: World): boolean {
  const { effects, game } = living
  if (living.inWater || effects.level('slow_falling') > 0 || effects.level('levitation') > 0) return true
  const state = world.blockAt(blockPosOf(living.position))
  if (state.isAir) return false
  return game.data.tags.has('block', 'fall_damage_resetting', state.name) || state.is('powder_snow')
}

export function countFall(living: Living, world: World, dy: number): void {
  if (dy >= 0 && living.fallDistance === 0) return
  // One move can reach both the water and the floor beneath it.
  if (living.onGround) feelAround(living, world)
  if (isHeld(living, world)) living.fallDistance = 0
  else if (dy < 0) living.fallDistance += living.inLava ? -dy / 2 : -dy
  if (!living.onGround || living.fallDistance === 0) return
  const distance = living.fallDistance
  living.fallDistance = 0
  land(living, world, distance)
}

function land(living: Living, world: World, distance: number): void {
  const { game, position } = living
  const pos = blockUnder(living, world)
  const state = world.blockAt(pos)
  const behaviour = game.behaviourOf(state)
  // A carpet does not keep the block beneath from softening a fall.
  const cushion = world.blockAt(at(pos.x, Math.min(pos.y, Math.floor(position.y - 0.2)), pos.z))
  const spike = state.is('pointed_dripstone') && state.properties.vertical_direction === 'up'
  const safe = SAFE_FALL + living.effects.level('jump_boost') - 1e-6
  const amount = Math.floor(spike ? (distance + 2.5 - safe) * 2 : softened(cushion, distance, safe))
  if (behaviour.landedOn) {
    world.edit(living.ownCause, (edit) =>
      behaviour.landedOn?.({ game, world, edit, pos, state, entity: living }, distance),
    )
  }
  if (amount <= 0 || !living.hurtByNature(world, spike ? 'stalagmite' : 'fall', amount)) return
  living.makeSound(world, `entity.generic.${amount > 4 ? 'big' : 'small'}_fall`)
}

function softened({ name }: BlockState, distance: number, safe: number): number {
  if (name === 'slime_block') return 0
  if (name.endsWith('_bed')) return distance / 2 - safe
  return (distance - safe) * (name === 'hay_block' || name === 'honey_block' ? 0.2 : 1)
}
