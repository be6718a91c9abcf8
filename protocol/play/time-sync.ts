import type { WorldView } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import { knownId } from '../wire/registries.ts'

/** In ticks. */
const INTERVAL = 400
const TOLERANCE = 20

/** A client runs its own clock. It is set every 20 seconds, and at once when the world's time jumps or stops. */
export class TimeSync {
  private ticks = 0
  private dayTime = 0
  private running = false

  constructor(private readonly connection: Connection) {}

  /** Call once a tick. */
  step(world: WorldView): void {
    this.ticks++
    const drift = world.dayTime - this.dayTime - (this.running ? this.ticks : 0)
    if (this.ticks >= INTERVAL || Math.abs(drift) >= TOLERANCE || world.daylightCycle !== this.running) this.send(world)
  }

  send({ age, dayTime, daylightCycle, dimension }: WorldView): void {
    this.ticks = 0
    this.dayTime = dayTime
    this.running = daylightCycle
    const id = knownId('world_clock', dimension.name === 'the_end' ? 'the_end' : 'overworld')
    this.connection.send('play/update_time', {
      age: BigInt(age),
      clockUpdates: [{ id, totalTicks: dayTime, partialTick: 0, rate: daylightCycle ? 1 : 0 }],
    })
  }
}
