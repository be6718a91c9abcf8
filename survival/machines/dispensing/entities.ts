/** What a dispenser sets down in front of it, or does to those who stand there. */
import { at, below, beside, centreOf, type Direction, typeOf } from '../../../world/index.ts'
import { raiseGolem } from '../../blocks/golem.ts'
import { launchBoat } from '../../boats/launching.ts'
import { ArmourStand } from '../../decorations/armour-stand.ts'
import { placeDecoration } from '../../decorations/placing.ts'
import { spawnTnt } from '../../fire/primed-tnt.ts'
import { playEquipSound } from '../../inventory/armour.ts'
import { WORN_SLOTS } from '../../inventory/inventory.ts'
import { wornDown } from '../../items/durability.ts'
import type { AnimalState } from '../../mobs/animals/state.ts'
import { fleece, type Wool } from '../../mobs/animals/sheep.ts'
import { isMob, isPlayer } from '../../mobs/census.ts'
import { MOBS } from '../../mobs/definitions.ts'
import type { Mob } from '../../mobs/mob.ts'
import { hatch } from '../../mobs/spawning/eggs.ts'
import { checkBuildArea } from '../../mobs/spawning/ground.ts'
import { type Action, entitiesBefore, SPENT, spentIf, toss } from './outlet.ts'

const BOAT_DISTANCE = 1.25
const YAWS: Readonly<Record<Direction, number>> = { south: 0, west: 90, north: 180, east: 270, up: 0, down: 0 }

export const lightTnt: Action = ({ world, front }) => {
  if (!checkBuildArea(world, front.pos).ok || !spawnTnt(front).ok) return undefined
  world.playSound('entity.tnt.primed', centreOf(front.pos))
  return SPENT
}

export const hatchEgg: Action = ({ game, edit, front, stack }) => {
  const definition = MOBS.get(stack.item.replace(/_spawn_egg$/, ''))
  return spentIf(definition && hatch(game, stack, edit, definition, front.pos))
}

export const setStand: Action = ({ game, world, edit, front: { pos }, side, stack }) => {
  if (!checkBuildArea(world, pos).ok) return undefined
  const worn = { feet: null, legs: null, chest: null, head: null }
  const stand = new ArmourStand(game, at(pos.x + 0.5, pos.y, pos.z + 0.5), { stack, yaw: YAWS[side], worn })
  return spentIf(placeDecoration(edit, undefined, stand))
}

/** It goes on water that is in front, or under the air in front. */
export const floatBoat: Action = (outlet) => {
  const { game, world, edit, pos, front, side, stack } = outlet
  const inWater = front.state.fluid === 'water'
  if (!inWater && !(front.state.isAir && world.blockAt(below(front.pos)).fluid === 'water')) return toss(outlet)
  const { x, y, z } = beside(centreOf(pos), side, BOAT_DISTANCE)
  return spentIf(launchBoat(game, edit, stack, { x, y: y + (inWater ? 1 : 0), z, yaw: YAWS[side], pitch: 0 }))
}

export const topGolem: Action = (outlet) => {
  const verdict = outlet.front.state.isAir ? raiseGolem(outlet.front) : undefined
  return verdict ? spentIf(verdict) : equip(outlet)
}

export const shear: Action = (outlet) => {
  const { world, edit, stack } = outlet
  for (const entity of entitiesBefore(outlet)) {
    if (!isMob(entity) || entity.type !== 'sheep' || !entity.alive) continue
    const sheep = entity as unknown as Mob<AnimalState & Wool>
    if (sheep.state.sheared || sheep.state.baby) continue
    if (fleece(sheep.eventWith(edit)).ok) return { left: wornDown(world, stack, 1) }
  }
  return undefined
}

/** Puts the item on the first player or armour stand in front whose part is bare. */
export const equip: Action = (outlet) => {
  const { edit, world, pos, state: block, stack } = outlet
  const part = typeOf(stack).equipSlot
  if (part === undefined || part === 'body' || part === 'saddle') return toss(outlet)
  for (const entity of entitiesBefore(outlet)) {
    if (entity.equipment()?.[part] !== null) continue
    if (entity instanceof ArmourStand && part !== 'offhand' && edit.touch(entity, 'handle').ok) {
      entity.dress(part, stack)
      world.playSound('item.armor.equip_generic', entity.position, { category: 'neutral' })
      return SPENT
    }
    // Only someone who may open the dispenser is dressed, so it is no trap for visitors.
    if (isPlayer(entity) && entity.alive && world.check(entity.ownCause, { kind: 'open', pos, block }).ok) {
      entity.player.inventory.set(WORN_SLOTS[part], stack)
      playEquipSound(entity.player, null, stack)
      return SPENT
    }
  }
  return toss(outlet)
}
