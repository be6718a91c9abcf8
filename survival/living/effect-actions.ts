import { NATURE, type World } from '../../world/index.ts'
import type { Damage } from '../entities/target.ts'
import type { Living } from './living.ts'

/** Who threw a potion, and how much of an instant effect arrived, from 0 to 1. `hidden` means no swirls. */
export type EffectSource = Partial<Pick<Damage, 'cause' | 'attacker' | 'direct'>> & {
  readonly share?: number
  readonly hidden?: boolean
}

/** Instant Health or Instant Damage, which the undead take the other way round. */
export function healOrHarm(
  living: Living,
  world: World,
  heals: boolean,
  amplifier: number,
  source: EffectSource,
): void {
  const { cause = NATURE, attacker, direct, share = 1 } = source
  const scaled = (base: number) => Math.round(base * 2 ** Math.min(amplifier, 24) * share)
  if (heals !== living.undead) return living.heal(scaled(4))
  living.hurt(world, { type: direct ? 'indirect_magic' : 'magic', amount: scaled(6), cause, attacker, direct })
}

/** Ticks between the pulses of level I. Each further level halves them. */
const PULSE_TICKS = new Map(Object.entries({ regeneration: 50, poison: 25, wither: 40 }))

/** One tick of the effects that heal or harm over time. */
export function pulseEffects(living: Living, world: World): void {
  for (const { effect, amplifier, ticks } of living.effects.shown) {
    const period = PULSE_TICKS.get(effect)
    if (!period || (ticks === -1 ? world.age : ticks) % (period >> Math.min(amplifier, 8) || 1) !== 0) continue
    if (effect === 'regeneration') living.heal(1)
    else if (effect === 'wither') living.hurtByNature(world, 'wither', 1)
    else if (living.health > 1) living.hurtByNature(world, 'magic', 1)
  }
}
