import { hingeSoundOf } from '../../../data/index.ts'
import { above, alter, type BlockPos, blockPosOf, centreOf, distanceSquared } from '../../../world/index.ts'
import type { MobEvent } from '../definition.ts'
import { always, type Goal } from '../goals/index.ts'
import { isShutDoor } from '../paths/terrain.ts'

/** It shuts the door once it is this far from it. */
const PAST = 2

function swing({ world, edit }: MobEvent, pos: BlockPos, open: boolean): boolean {
  const state = world.blockAt(pos)
  if (!state.name.endsWith('_door') || state.choice('half') !== 'lower' || state.flag('open') === open) return false
  const halves = [pos, above(pos)].filter((half) => world.blockAt(half).type === state.type)
  if (!edit.apply(halves.map((half) => alter(half, world.blockAt(half).with({ open })))).ok) return false
  world.playSound(hingeSoundOf(state.name, open), centreOf(pos))
  return true
}

/** Opens a wooden door on its path, and shuts it behind itself. */
export function useDoors(): Goal {
  let opened: BlockPos | undefined
  return always((event) => {
    const { mob, world } = event
    if (opened && distanceSquared(mob.position, centreOf(opened)) > PAST ** 2) {
      swing(event, opened, false)
      opened = undefined
    }
    const { next } = mob.navigator
    if (!next) return
    const door = [next, mob.position].map(blockPosOf).find((pos) => isShutDoor(world.blockAt(pos)))
    if (door && swing(event, door, true)) opened = door
  })
}
