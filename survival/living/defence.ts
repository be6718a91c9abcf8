import type { Damage } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { armourStat, wornLevels } from './gear.ts'
import type { Living } from './living.ts'

export const damageIs = ({ data }: Game, { type }: Pick<Damage, 'type'>, tag: string): boolean =>
  data.tags.has('damage_type', tag, type)

/** The points of protection that a level gives against one kind of harm. */
const PROTECTIONS = [
  ['fire_protection', 'is_fire', 2],
  ['blast_protection', 'is_explosion', 2],
  ['projectile_protection', 'is_projectile', 2],
  ['feather_falling', 'is_fall', 3],
] as const

/** What is left of `amount` after armour, Resistance and enchantments. */
export function afterDefences(living: Living, damage: Damage, amount: number): number {
  const is = (tag: string) => damageIs(living.game, damage, tag)
  const equipment = living.equipment()
  if (!is('bypasses_armor')) {
    const points = Math.min(30, living.naturalArmour + armourStat(equipment, 'armor'))
    const pierced = amount / (2 + armourStat(equipment, 'armor_toughness') / 4)
    amount *= 1 - Math.min(20, Math.max(points / 5, points - pierced)) / 25
  }
  if (is('bypasses_effects')) return amount
  if (!is('bypasses_resistance')) amount *= Math.max(0, 1 - living.effects.level('resistance') / 5)
  if (!equipment || is('bypasses_enchantments') || is('bypasses_invulnerability')) return amount
  let protection = wornLevels(equipment, 'protection')
  for (const [name, tag, points] of PROTECTIONS) if (is(tag)) protection += points * wornLevels(equipment, name)
  return amount * (1 - Math.min(20, protection) / 25)
}
