import type { Dose } from '../../data/index.ts'
import type { Player } from '../../survival/index.ts'

/** The booster's Haste is a short dose, given again each second, under which a player's own runs on. */
const DOSE_TICKS = 60

const isLent = ({ hidden, ticks }: Dose) => hidden === true && ticks >= 0 && ticks <= DOSE_TICKS

export function lendHaste({ body, world }: Player, level: number): void {
  body.addEffect(world, 'haste', DOSE_TICKS, level - 1, { hidden: true })
}

/** Also a dose that came back from a save. */
export function takeBackHaste({ body, world }: Player): void {
  const doses = body.effects.save().filter(({ effect }) => effect === 'haste')
  if (!doses.some(isLent)) return
  body.removeEffect('haste')
  for (const dose of doses) {
    if (!isLent(dose)) body.addEffect(world, 'haste', dose.ticks, dose.amplifier, { hidden: dose.hidden ?? false })
  }
}
