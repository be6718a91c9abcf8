import { idleItems } from '../blocks/unsimulated.ts'
import { brewingItems } from '../brewing/index.ts'
import { boatItems } from '../boats/index.ts'
import { decorationItems } from '../decorations/index.ts'
import { farmingItems } from '../farming/index.ts'
import { fireItems } from '../fire/index.ts'
import { fishingItems } from '../fishing/index.ts'
import { mobItems } from '../mobs/index.ts'
import { projectileItems } from '../projectiles/index.ts'
import { vitalsItems } from '../vitals/index.ts'
import type { ItemBehaviour, ItemFamily } from './behaviour.ts'

const FAMILIES: readonly ItemFamily[] = [
  idleItems,
  ...vitalsItems,
  ...farmingItems,
  ...fireItems,
  ...decorationItems,
  ...projectileItems,
  ...fishingItems,
  ...mobItems,
  ...brewingItems,
  ...boatItems,
]

const merged = new Map<string, ItemBehaviour>()

export function itemBehaviourOf(item: string): ItemBehaviour {
  let behaviour = merged.get(item)
  if (!behaviour) {
    behaviour = {}
    for (const family of FAMILIES) if (family.matches(item)) Object.assign(behaviour, family.behaviour)
    merged.set(item, behaviour)
  }
  return behaviour
}
