/** Moves in one stay in the air that are no fall. A jump takes 13, and the highest slime bounce about 50. */
const MAX_MOVES = 80
/** Blocks a move. Gravity brings a player to it within 7 ticks, and a boat within 12. */
const FALLING_SPEED = 0.45
const SLOW_FALLING_SPEED = 0.03

/**
 * Tells flying from jumping and falling. Only touching something starts the count again, so neither a slow glide nor a
 * dip now and then hides a flight.
 */
export class AirTime {
  private moves = 0

  end(): void {
    this.moves = 0
  }

  /** A move in mid-air, by `rise` blocks upwards. */
  count(rise: number, fallsSlowly = false): void {
    if (-rise < (fallsSlowly ? SLOW_FALLING_SPEED : FALLING_SPEED)) this.moves++
  }

  /** `allowance` multiplies the limit. */
  isTooLong(allowance = 1): boolean {
    return this.moves > MAX_MOVES * allowance
  }
}
