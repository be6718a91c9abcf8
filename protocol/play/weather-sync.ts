import type { Weather } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'

/** A fade takes this many ticks. */
const STEPS = 100
/** The game events that set each level. Those that begin and end rain only reset its level, so they are not sent. */
const EVENTS = { rain: 7, thunder: 8 }

/** A client draws the levels of rain and thunder that it is told, and fades nothing by itself. */
export class WeatherSync {
  private levels = { rain: 0, thunder: 0 }

  constructor(private readonly connection: Connection) {}

  /** A new world begins clear, and gets its weather at once. */
  enter(weather: Weather): void {
    this.levels = { rain: 0, thunder: 0 }
    this.step(weather, STEPS)
  }

  /** Call once a tick. */
  step(weather: Weather, steps = 1): void {
    this.move('rain', weather === 'clear' ? -steps : steps)
    this.move('thunder', weather === 'storm' ? steps : -steps)
  }

  private move(kind: keyof typeof EVENTS, steps: number): void {
    const level = Math.min(Math.max(this.levels[kind] + steps, 0), STEPS)
    if (level === this.levels[kind]) return
    this.levels[kind] = level
    this.connection.send('play/game_state_change', { reason: EVENTS[kind], gameMode: level / STEPS })
  }
}
