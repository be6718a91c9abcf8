import type { JsonObject } from '../../data/index.ts'
import type { MobEvent } from './definition.ts'
import type { Mob } from './mob.ts'
import { createMob } from './spawn.ts'

/** Replaces a mob with one of another kind, in one tick and whatever the caps. It keeps its name and what it holds. */
export function convert({ mob, game, world, edit }: MobEvent, type: string, state: JsonObject): Mob | undefined {
  const heir = createMob(game, world, game.mobs.definitionOf(type), mob.position, mob.reason, state)
  heir.yaw = heir.head.yaw = mob.yaw
  heir.customName = mob.customName
  heir.persistent ||= mob.persistent
  heir.equip(mob.equipment())
  if (!edit.check({ kind: 'spawn', entity: heir }).ok || !edit.despawn(mob).ok) return undefined
  edit.spawn(heir)
  return heir
}
