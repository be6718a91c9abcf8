import {
  at,
  blockPosOf,
  distanceSquared,
  type Entity,
  NATURE,
  type Point,
  stackOf,
  type World,
} from '../../../../world/index.ts'
import { giveItem, spillItems } from '../../../entities/drops.ts'
import { isPlayer } from '../../census.ts'
import { dropItems } from '../../death.ts'
import { bodyOf } from '../../senses.ts'
import { type Animal, type AnimalEvent, isAnimal } from '../state.ts'

/** In blocks: a lead pulls beyond the first, and snaps beyond the second. */
const SLACK = 6
const LENGTH = 12
/** Blocks a tick gained for each block of stretch, of which at most `MAX_STRETCH` count. */
const SPRING = at(0.8, 0.2, 0.8)
const MAX_STRETCH = 1
const DAMPING = 0.11
/** After a load, an animal waits this many ticks for the player who held it. */
const PATIENCE = 100

/** The other end of each lead: a player's body or a knot. It is found again from the saved state after a load. */
const holders = new WeakMap<Animal, Entity>()
const loadedAt = new WeakMap<Animal, number>()

export const holderOf = (animal: Animal): Entity | undefined => holders.get(animal)

export function animalsLedBy(world: World, holder: Entity): Animal[] {
  return [...world.entities].filter(isAnimal).filter((animal) => holderOf(animal) === holder)
}

export const leadReaches = (animal: Animal, place: Point): boolean =>
  distanceSquared(animal.position, place) <= LENGTH ** 2

/** Moves the other end of its lead. If it had none, the caller takes one from the player. */
export function tie(world: World, animal: Animal, holder: Entity): void {
  holders.set(animal, holder)
  animal.update(world, {
    lead: isPlayer(holder) ? { playerId: holder.player.id } : { fence: blockPosOf(holder.position) },
  })
  animal.show({ leashHolderId: holder.id })
}

/** Frees it and drops its lead, if it has one. A lead that would fall into the void goes to its holder instead. */
export function dropLead({ mob, world }: Pick<AnimalEvent, 'mob' | 'world'>): void {
  if (!mob.state.lead) return
  const holder = holderOf(mob)
  holders.delete(mob)
  mob.update(world, { lead: null })
  mob.show({ leashHolderId: null })
  const lead = stackOf('lead')
  world.edit(NATURE, (edit) => {
    if (!holder || !isOverVoid(world, mob)) dropItems(mob.eventWith(edit), [lead])
    else if (!isPlayer(holder)) spillItems(mob.game, edit, blockPosOf(holder.position), [lead], false)
    else if (holder.alive && world.entities.has(holder)) giveItem(holder.player, lead)
    else dropItems(mob.eventWith(edit), [lead])
  })
}

function isOverVoid(world: World, { position, onGround }: Animal): boolean {
  const { x, y, z } = blockPosOf(position)
  const top = world.highestBlockAt(x, z, ({ boxes }) => boxes.length > 0)
  return !onGround && (!top || top.y > y)
}

/** One tick on a lead. `findKnot` gives the knot on a fence, if that still stands. */
export function feelLead(event: AnimalEvent, findKnot: (event: AnimalEvent, fence: Point) => Entity | undefined): void {
  const { mob, world } = event
  const { lead } = mob.state
  if (!lead) return
  let holder = holderOf(mob)
  if (!holder) {
    if (!loadedAt.has(mob)) loadedAt.set(mob, world.age)
    holder = 'fence' in lead ? findKnot(event, lead.fence) : bodyOf(world, lead.playerId)
    if (holder) tie(world, mob, holder)
    else if ('playerId' in lead && world.age < loadedAt.get(mob)! + PATIENCE) return
  }
  if (!holder || !canHold(world, holder, mob)) return dropLead(event)
  if (leadReaches(mob, holder.position)) return pull(mob, holder.position)
  world.playSound('item.lead.break', holder.position, { category: 'neutral' })
  dropLead(event)
}

/** A player lets go on leaving, dying, becoming a spectator or losing the right to handle it. One who is away holds on. */
function canHold(world: World, holder: Entity, entity: Animal): boolean {
  const away = isPlayer(holder) && holder.player.away !== undefined
  if (!world.entities.has(holder) || (holder.hidden && !away)) return false
  return !isPlayer(holder) || (holder.alive && world.check(holder.player.cause, { kind: 'handle', entity }).ok)
}

function pull(animal: Animal, to: Point): void {
  const { position, velocity } = animal
  const distance = Math.sqrt(distanceSquared(position, to))
  if (distance <= SLACK) return
  const share = Math.min(distance - SLACK, MAX_STRETCH) / distance
  const along = (axis: keyof Point) => (to[axis] - position[axis]) * share * SPRING[axis] - velocity[axis] * DAMPING
  animal.push(at(along('x'), along('y'), along('z')))
  // One that is let down gently does not fall.
  if (velocity.y > -0.5) animal.fallDistance = Math.min(animal.fallDistance, 1)
}
