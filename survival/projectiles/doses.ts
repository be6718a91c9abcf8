import { type Dose, isInstant, type Json, potionEffects } from '../../data/index.ts'
import { componentOf, type ItemStack, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'
import type { Projectile } from './projectile.ts'

const GLOW: Dose = { effect: 'glowing', ticks: 200, amplifier: 0 }
/** A splash gives no effect that would last this long or less. */
const TOO_BRIEF = 20

export const contentsOf = (stack: ItemStack): Json | undefined => componentOf(stack, 'potion_contents')

/** The share of a drink's time that other items give. */
const SCALES: Readonly<Record<string, number>> = { tipped_arrow: 1 / 8, lingering_potion: 1 / 4 }

/** The effects in a potion or a tipped arrow, for `share` of the time that the item gives them. */
export function dosesOf(stack: ItemStack, share: number): Dose[] {
  const scale = componentOf(stack, 'potion_duration_scale', SCALES[stack.item] ?? 1)
  return potionEffects(contentsOf(stack)).map((dose) => {
    const ticks = Math.max(1, Math.round(dose.ticks * share * (typeof scale === 'number' ? scale : 1)))
    return dose.ticks < 0 ? dose : { ...dose, ticks }
  })
}

function give(world: World, target: Living, doses: readonly Dose[], direct: Projectile, share: number): void {
  if (doses.length === 0 || !direct.mayHarm(world, target, 'indirect_magic')) return
  const source = { cause: direct.cause, attacker: direct.shooterIn(world), direct, share }
  for (const { effect, ticks, amplifier } of doses) target.addEffect(world, effect, ticks, amplifier, source)
}

export function tipEffects(world: World, target: Living, stack: ItemStack, arrow: Projectile): void {
  give(world, target, stack.item === 'spectral_arrow' ? [GLOW] : dosesOf(stack, 1), arrow, 1)
}

/** `share` is 1 for a direct hit, and falls to 0 at the edge of the splash. */
export function splashEffects(world: World, target: Living, stack: ItemStack, potion: Projectile, share: number): void {
  const doses = dosesOf(stack, share).filter(({ effect, ticks }) => isInstant(effect) || ticks < 0 || ticks > TOO_BRIEF)
  give(world, target, doses, potion, share)
}
