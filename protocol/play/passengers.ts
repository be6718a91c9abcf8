import type { EntityView, WorldEvent } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'

interface Seating {
  wanted: readonly number[]
  /** Those of them that the client was told of. */
  believed: readonly number[]
}

/** Who sits in which boat, as one client has it. It seats only entities that it holds, and forgets those that go. */
export class Passengers {
  private readonly vehicles = new Map<number, Seating>()

  constructor(
    private readonly connection: Connection,
    private readonly has: (id: number) => boolean,
  ) {}

  clear(): void {
    this.vehicles.clear()
  }

  /** Call once the event is sent, and `has` knows of it. */
  sent(event: WorldEvent): void {
    if (event.kind === 'entityAppeared' || event.kind === 'entityTraits') this.update(event.entity)
    if (event.kind === 'entityGone') this.vehicles.delete(event.id)
    if (event.kind !== 'entityAppeared' && event.kind !== 'entityGone') return
    const id = event.kind === 'entityGone' ? event.id : event.entity.id
    for (const [vehicleId, seating] of this.vehicles) if (seating.wanted.includes(id)) this.correct(vehicleId, seating)
  }

  /** At once, since a client ignores a teleport of a passenger, and the boat's news comes only at the end of the tick. */
  unseat(id: number): void {
    for (const [vehicleId, seating] of this.vehicles) {
      seating.wanted = seating.wanted.filter((other) => other !== id)
      this.correct(vehicleId, seating)
    }
  }

  private update(vehicle: EntityView): void {
    const wanted = vehicle.traits().passengerIds
    if (!wanted) return
    const seating = { wanted, believed: this.vehicles.get(vehicle.id)?.believed ?? [] }
    if (wanted.length > 0) this.vehicles.set(vehicle.id, seating)
    else this.vehicles.delete(vehicle.id)
    this.correct(vehicle.id, seating)
  }

  private correct(entityId: number, seating: Seating): void {
    const passengers = seating.wanted.filter(this.has)
    if (passengers.join() === seating.believed.join()) return
    seating.believed = passengers
    this.connection.send('play/set_passengers', { entityId, passengers })
  }
}
