import { distanceSquared, type Entity, type Point, type World } from '../../../world/index.ts'
import type { Body } from '../../player/body.ts'
import { type Goal, LOOK, MOVE } from '../goals/index.ts'
import { nearestPlayer } from '../senses.ts'
import { holderOf } from './leads/lead.ts'
import { type Animal, type AnimalEvent, type AnimalState, isAnimal } from './state.ts'

/** A path is planned, and kin are looked for, every this many ticks. */
const GLANCE_TICKS = 10
const LURE_RANGE = 10
/** Once it has lost a lure, it ignores food for this many ticks. */
const CALM_TICKS = 100
const KIN_RANGE = 8
const PARENT = { near: 3, lost: 16 }

const glances = ({ mob, world }: AnimalEvent) => (world.round + mob.id) % GLANCE_TICKS === 0

export const isWithin = (a: Entity, b: Entity, range: number): boolean =>
  distanceSquared(a.position, b.position) < range ** 2

export const isPresent = (world: World, other: Animal): boolean => other.alive && world.entities.has(other)

/** Call each tick: walks after something that moves, and stands once it is within `gap`. */
export function approach(event: AnimalEvent, place: Point, pace: number, gap: number): void {
  const { navigator, position } = event.mob
  if (distanceSquared(position, place) < gap ** 2) navigator.stop()
  else if (glances(event)) navigator.goTo(place, pace)
}

/** The nearest other one of its kind that `accepts` takes. It finds one only on the ticks of a glance. */
export function nearestKin(event: AnimalEvent, accepts: (other: Animal) => boolean): Animal | undefined {
  const { mob, world } = event
  if (!glances(event)) return undefined
  let nearest: Animal | undefined
  let least = (KIN_RANGE + mob.width) ** 2
  for (const other of world.entities) {
    if (other.type !== mob.type || other === mob || !isAnimal(other) || !other.alive) continue
    const distance = distanceSquared(other.position, mob.position)
    if (distance < least && accepts(other)) [nearest, least] = [other, distance]
  }
  return nearest
}

/** Follows food in either hand of a player who may handle it, so that a visitor cannot draw a herd away. */
export function lured(pace: number, likes: (event: AnimalEvent, item: string) => boolean): Goal<AnimalState> {
  let tempter: Body | undefined
  let calmAt = 0
  function find(event: AnimalEvent): boolean {
    const { mob, world } = event
    tempter = nearestPlayer(world, mob.position, LURE_RANGE, ({ alive, player }) => {
      const held = [player.inventory.heldItem('mainhand'), player.inventory.heldItem('offhand')]
      const tempts = alive && held.some((item) => item && likes(event, item))
      return tempts && world.check(player.cause, { kind: 'handle', entity: mob }).ok
    })
    return tempter !== undefined
  }
  return {
    controls: MOVE | LOOK,
    start: (event) => event.world.age >= calmAt && find(event),
    keepsOn: find,
    tick(event) {
      event.mob.head.lookAt(tempter!.eyes, 95)
      approach(event, tempter!.position, pace, 2.5)
    },
    stop({ world }) {
      tempter = undefined
      calmAt = world.age + CALM_TICKS
    },
  }
}

/** A baby keeps near the nearest adult of its kind. */
export function followParent(pace: number): Goal<AnimalState> {
  let parent: Animal | undefined
  const trails = ({ mob, world }: AnimalEvent) =>
    parent !== undefined &&
    mob.state.baby &&
    isPresent(world, parent) &&
    isWithin(mob, parent, PARENT.lost) &&
    !isWithin(mob, parent, PARENT.near)
  return {
    controls: MOVE,
    start(event) {
      parent = event.mob.state.baby ? nearestKin(event, ({ state }) => !state.baby) : undefined
      return trails(event)
    },
    keepsOn: trails,
    tick: (event) => approach(event, parent!.position, pace, 0),
  }
}

/** One on a lead walks to within 2 blocks of its holder, once it is 3 away. */
export function followHolder(): Goal<AnimalState> {
  function strays({ mob }: AnimalEvent, range: number): boolean {
    const holder = holderOf(mob)
    return holder !== undefined && !isWithin(mob, holder, range)
  }
  return {
    controls: MOVE,
    start: (event) => strays(event, 3),
    keepsOn: (event) => strays(event, 2),
    tick(event) {
      const holder = holderOf(event.mob)
      if (holder) approach(event, holder.position, 1, 2)
    },
  }
}
