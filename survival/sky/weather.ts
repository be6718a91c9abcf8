import type { Edit, Verdict, Weather } from '../../world/index.ts'

/** The shortest and the longest spell of each kind, in ticks. */
const SPELLS: Record<Weather, readonly [number, number]> = {
  clear: [12_000, 180_000],
  rain: [12_000, 24_000],
  storm: [3_600, 15_600],
}
/** Vanilla times thunder apart from rain. One wet spell in this many gives storms the same share of the time. */
const STORM_ODDS = 6

/** Without `ticks` it lasts as long as a natural spell. */
export function setWeather(edit: Edit, kind: Weather, ticks?: number): Verdict {
  const { world } = edit
  return edit.setSky({ weather: { kind, until: world.age + (ticks ?? world.random('weather').int(...SPELLS[kind])) } })
}

/** Clear and wet spells take turns, starting with a clear one. Only the turn changes the world. */
export function stepWeather(edit: Edit): void {
  const { world } = edit
  const spell = world.weatherSpell
  if (world.conditions.weather || (spell && world.age < spell.until)) return
  if (spell?.kind !== 'clear') setWeather(edit, 'clear')
  else setWeather(edit, world.random('weather').oneIn(STORM_ODDS) ? 'storm' : 'rain')
}
