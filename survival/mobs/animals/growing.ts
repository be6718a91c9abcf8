import { at, type Verdict } from '../../../world/index.ts'
import { useUp } from '../../items/held.ts'
import type { AnimalClick, AnimalEvent } from './state.ts'

export const CHILDHOOD_TICKS = 24_000
/** A golden dandelion does nothing this soon after another. */
const DANDELION_PAUSE = 40

const lastDandelion = new WeakMap<object, number>()

export function growUp({ mob, world }: AnimalEvent): void {
  mob.update(world, { baby: false, grownAt: null })
}

/** Does nothing to one that is not growing. */
export function hastenGrowth({ mob, world }: AnimalEvent, ticks: number): void {
  const { grownAt } = mob.state
  if (grownAt !== null) mob.update(world, { grownAt: grownAt - ticks })
}

/** Takes a tenth off the time that is left, in whole seconds. The feeder's client draws the sparkles by itself. */
export function feedBaby(click: AnimalClick): Verdict | undefined {
  const { mob, world, edit } = click
  const { grownAt } = mob.state
  if (grownAt === null) return undefined
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  hastenGrowth(click, Math.floor((grownAt - world.age) / 200) * 20)
  useUp(click)
  return verdict
}

/** One keeps a baby young for good, and another starts its childhood afresh. */
export function useGoldenDandelion(click: AnimalClick): Verdict | undefined {
  const { mob, world, edit, player, hand } = click
  if (player.inventory.heldItem(hand) !== 'golden_dandelion' || !mob.state.baby) return undefined
  if (world.age - (lastDandelion.get(mob) ?? -Infinity) < DANDELION_PAUSE) return undefined
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  const stops = mob.state.grownAt !== null
  mob.update(world, { grownAt: stops ? null : world.age + CHILDHOOD_TICKS })
  mob.persistent ||= stops
  lastDandelion.set(mob, world.age)
  useUp(click)
  world.playSound(`item.golden_dandelion.${stops ? 'use' : 'unuse'}`, mob.position, { category: 'player' })
  const particle = stops ? 'pause_mob_growth' : 'reset_mob_growth'
  world.announce(
    { kind: 'particles', particle, at: mob.eyes, spread: at(0.2, 0.2, 0.2), speed: 0, count: 20 },
    mob.eyes,
  )
  return verdict
}
