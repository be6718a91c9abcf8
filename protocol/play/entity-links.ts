import type { EntityView, WorldEvent } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import { encodeAppearance } from './entities.ts'
import { Passengers } from './passengers.ts'

const NOBODY = 0

/**
 * Leads, fishing lines and seats as one client has them. A client ties each to an entity that it holds at that moment, so a
 * link is made only while both ends are there, and made again when one of them returns.
 */
export class EntityLinks {
  private ownId = 0
  /** The entities that the game has shown, bobbers aside. */
  private readonly shown = new Set<number>()
  /** The holder of each shown entity's lead. */
  private readonly leads = new Map<number, number>()
  private readonly bobbers = new Map<number, { entity: EntityView; ownerId: number }>()
  private readonly passengers: Passengers

  constructor(private readonly connection: Connection) {
    this.passengers = new Passengers(connection, (id) => this.has(id))
  }

  enter(ownId: number): void {
    this.ownId = ownId
    this.shown.clear()
    this.leads.clear()
    this.bobbers.clear()
    this.passengers.clear()
  }

  /** Call before the player is moved or made anew. */
  standUp(): void {
    this.passengers.unseat(this.ownId)
  }

  /** The client has made its player anew. */
  respawned(): void {
    this.tieLeads(this.ownId, this.ownId)
  }

  /** Call before the event is sent. True if it is about a bobber that the client would discard for lack of its owner. */
  withholds(event: WorldEvent): boolean {
    if (event.kind === 'entityAppeared' && event.entity.type === 'fishing_bobber') {
      this.bobbers.set(event.entity.id, { entity: event.entity, ownerId: event.entity.traits().ownerId ?? NOBODY })
    }
    if (this.bobbers.size === 0) return false
    const id = 'id' in event ? event.id : 'entity' in event && 'id' in event.entity ? event.entity.id : NOBODY
    const bobber = this.bobbers.get(id)
    if (event.kind === 'entityGone') this.bobbers.delete(id)
    return bobber !== undefined && !this.has(bobber.ownerId)
  }

  /** Call after the event is sent. */
  sent(event: WorldEvent): void {
    if (event.kind === 'entityAppeared') this.appeared(event.entity)
    else if (event.kind === 'entityTraits') this.updateLead(event.entity)
    else if (event.kind === 'entityGone') this.gone(event.id)
    this.passengers.sent(event)
  }

  private appeared(entity: EntityView): void {
    if (entity.type !== 'fishing_bobber') this.shown.add(entity.id)
    this.tieLeads(entity.id, entity.id)
    this.updateLead(entity)
    for (const bobber of this.bobbers.values()) {
      if (bobber.ownerId !== entity.id) continue
      for (const packet of encodeAppearance(bobber.entity)) this.connection.sendPacket(packet)
    }
  }

  private gone(id: number): void {
    this.shown.delete(id)
    this.leads.delete(id)
    this.tieLeads(id, NOBODY)
    for (const [bobberId, { ownerId }] of this.bobbers) {
      if (ownerId === id) this.connection.send('play/entity_destroy', { entityIds: [bobberId] })
    }
  }

  private updateLead(entity: EntityView): void {
    const before = this.leads.get(entity.id) ?? NOBODY
    const holder = entity.traits().leashHolderId ?? NOBODY
    if (holder === before) return
    if (holder === NOBODY) this.leads.delete(entity.id)
    else this.leads.set(entity.id, holder)
    if (this.has(holder)) this.tie(entity.id, holder)
    else if (this.has(before)) this.tie(entity.id, NOBODY)
  }

  private tieLeads(heldBy: number, to: number): void {
    for (const [id, holder] of this.leads) if (holder === heldBy) this.tie(id, to)
  }

  private tie(entityId: number, vehicleId: number): void {
    this.connection.send('play/attach_entity', { entityId, vehicleId })
  }

  private has(id: number): boolean {
    return id === this.ownId || this.shown.has(id)
  }
}
