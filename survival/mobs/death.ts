import { enchantmentLevel } from '../../recipes/index.ts'
import { type ItemStack, type Random, typeOf, withComponent } from '../../world/index.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import type { Damage } from '../entities/target.ts'
import type { MobEvent } from './definition.ts'

/** For each piece of its gear, when a player kills it. */
const GEAR_CHANCE = 0.085
const GEAR_CHANCE_PER_LOOTING = 0.01
const PICKUP_DELAY = 10

/** Drops items where a mob stands. The event's handle must be nature's. */
export function dropItems({ mob, game, world, edit }: MobEvent, stacks: readonly ItemStack[]): void {
  const random = world.random('drops')
  for (const stack of stacks) {
    const item = new DroppedItem(game, mob.position, { stack, pickupDelay: PICKUP_DELAY, age: 0 })
    item.velocity.set(random.spread(0.1), 0.2, random.spread(0.1))
    edit.spawn(item)
  }
}

/**
 * Its loot, and for a player's kill its experience and perhaps some gear. A baby animal leaves nothing.
 * Returns what its table rolled.
 */
export function dropLoot(event: MobEvent, { attacker, weapon }: Damage): ItemStack[] {
  const { mob, game, world } = event
  const { type, definition } = mob
  if (mob.category === 'animal' && mob.stats.baby) return []
  const random = world.random('mob loot')
  const killedByPlayer = world.age < mob.playersKillUntil
  const tool = attacker?.equipment()?.mainhand ?? weapon ?? null
  const entity = {
    type,
    onFire: mob.fireTicks > 0,
    baby: mob.stats.baby === true,
    ...definition.lootFacts?.(mob.state),
  }
  const context = {
    random,
    tool,
    entity,
    killer: attacker?.type,
    killedByPlayer,
    rareDrops: world.conditions.rareDrops,
  }
  const loot = game.data.loot.roll(`entities/${type}`, context)
  dropItems(event, loot)
  if (!killedByPlayer) return loot

  let points = definition.experience?.(event) ?? (mob.category === 'monster' ? 5 : random.int(1, 3))
  for (const [slot, stack] of Object.entries(mob.equipment())) {
    if (!stack) continue
    if (random.chance(GEAR_CHANCE + GEAR_CHANCE_PER_LOOTING * enchantmentLevel(tool, 'looting'))) {
      dropItems(event, [battered(stack, random)])
      mob.equip({ [slot]: null })
    } else points += random.int(1, 3)
  }
  awardExperience(game, world, mob.position, points)
  return loot
}

/** Most of a mob's gear is nearly worn out. */
function battered(stack: ItemStack, random: Random): ItemStack {
  const limit = typeOf(stack).maxDamage
  if (!limit) return stack
  return withComponent(stack, 'damage', limit - 1 - random.int(0, random.int(0, Math.max(0, limit - 4))))
}
