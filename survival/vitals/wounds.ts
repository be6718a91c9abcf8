import { combatStats, dose } from '../../data/index.ts'
import { enchantmentLevel } from '../../recipes/index.ts'
import { at, typeOf } from '../../world/index.ts'
import type { Damage } from '../entities/target.ts'
import { WORN_SLOTS } from '../inventory/inventory.ts'
import { wearArmour } from '../items/durability.ts'
import { damageIs } from '../living/defence.ts'
import { ARMOUR_PARTS } from '../living/gear.ts'
import type { Player } from '../player/player.ts'
import { EFFORT } from './hunger.ts'

const TOTEM_DOSES = [dose('regeneration', 45, 1), dose('absorption', 5, 1), dose('fire_resistance', 40)]

/** The difficulty changes what mobs and explosions do to a player. */
export function byDifficulty({ game }: Player, damage: Damage): number {
  const { amount, attacker } = damage
  if (!(attacker && attacker.category !== 'player') && !damageIs(game, damage, 'is_explosion')) return amount
  return { peaceful: 0, easy: Math.min(amount / 2 + 1, amount), normal: amount, hard: amount * 1.5 }[game.difficulty]
}

/** What a blow of that amount costs besides health: armour wears, and the body tires if it `bled`. */
export function strain(player: Player, damage: Damage, amount: number, bled: boolean): void {
  const { game, inventory } = player
  if (damageIs(game, damage, 'bypasses_armor')) return
  if (bled) player.hunger.exhaust(EFFORT.wound)
  for (const part of ARMOUR_PARTS) {
    const stack = inventory.get(WORN_SLOTS[part])
    if (!stack || !combatStats(stack.item)?.armor) continue
    if (typeOf(stack).fireResistant && damageIs(game, damage, 'is_fire')) continue
    wearArmour(player, part, Math.max(1, Math.floor(amount / 4)))
  }
}

/** Each piece with Thorns may strike back. */
export function prickAttacker(player: Player, { attacker, type }: Damage): void {
  const { world, body, inventory, cause } = player
  if (!attacker || attacker === body || type === 'thorns') return
  const random = world.random('thorns')
  for (const part of ARMOUR_PARTS) {
    if (!random.chance(0.15 * enchantmentLevel(inventory.get(WORN_SLOTS[part]), 'thorns'))) continue
    const blow = attacker.hurt(world, { type: 'thorns', amount: 1 + 4 * random.float(), cause, attacker: body })
    if (blow.ok) wearArmour(player, part, 2)
  }
}

/** For a player whose health has just run out: a totem in either hand gives them one point back. */
export function spendTotem(player: Player, damage: Damage): void {
  const { game, world, body, inventory } = player
  const hand = (['mainhand', 'offhand'] as const).find((each) => inventory.heldItem(each) === 'totem_of_undying')
  if (!hand || damageIs(game, damage, 'bypasses_invulnerability')) return
  inventory.consumeHeld(hand)
  body.health = 1
  body.removeEffect()
  for (const { effect, ticks, amplifier } of TOTEM_DOSES) body.addEffect(world, effect, ticks, amplifier)
  world.playSound('item.totem.use', body.position, { category: 'player' })
  const burst = { particle: 'totem_of_undying', at: body.eyes, spread: at(0.3, 0.5, 0.3), speed: 0.5, count: 100 }
  world.announce({ kind: 'particles', ...burst }, body.position)
}
