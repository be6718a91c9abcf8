import { z } from 'zod'
import { effectColour, type JsonObject, MAX_AMPLIFIER } from '../../data/index.ts'
import type { Living } from './living.ts'
import { DROWNING_AIR, FULL_AIR } from './surroundings.ts'

const savedDose = z.object({
  effect: z.string().refine((effect) => effectColour(effect) !== undefined, 'unknown effect'),
  ticks: z.int().min(-1),
  amplifier: z.int().min(0).max(MAX_AMPLIFIER),
  hidden: z.boolean().optional(),
})

const savedVitals = z.object({
  health: z.number().min(0),
  absorption: z.number().min(0).default(0),
  fireTicks: z.int().min(0).default(0),
  air: z.int().min(DROWNING_AIR).max(FULL_AIR).default(FULL_AIR),
  fallDistance: z.number().min(0).default(0),
  effects: z.array(savedDose).default([]),
})

/** Leaves out whatever is as usual, but for the health. */
export function vitalsOf({ health, absorption, fireTicks, air, fallDistance, effects }: Living): JsonObject {
  return {
    health,
    ...(absorption > 0 && { absorption }),
    ...(fireTicks > 0 && { fireTicks }),
    ...(air < FULL_AIR && { air }),
    ...(fallDistance > 0 && { fallDistance }),
    ...(effects.shown.length > 0 && { effects: effects.save() }),
  }
}

export function restoreVitals(living: Living, saved: unknown): void {
  const { data, error } = savedVitals.safeParse(saved)
  if (error) throw new Error(`damaged vitals: ${z.prettifyError(error)}`)
  const { effects, ...numbers } = data
  Object.assign(living, numbers)
  for (const dose of effects) living.effects.add(dose)
}
