import { registryId } from '../../data/index.ts'
import {
  at,
  blockPosOf,
  distanceSquared,
  type ItemStack,
  NATURE,
  type Point,
  type Slot,
  typeOf,
  withComponent,
} from '../../world/index.ts'
import { lostToVoid } from '../entities/physics.ts'
import { FULL_AIR } from '../living/surroundings.ts'
import { isDay, lightAt, rainsAt, seesSky } from '../sky/daylight.ts'
import { jostle } from './crowd.ts'
import type { MobEvent } from './definition.ts'
import { DESPAWN_TICKS, isForgotten } from './despawning.ts'
import { Goals } from './goals/goal.ts'
import type { Mob } from './mob.ts'

const DEATH_TICKS = 20
const SUNBURN_TICKS = 160
/** The sun is looked at every this many ticks, with that much more chance of catching fire. */
const SUN_TICKS = 5
/** Mobs that have only walked ask for a save this often, all in the same tick. */
const SAVE_TICKS = 200
/** Blocks walked from one footfall to the next. */
const STRIDE = 1 / 0.6

/** One mob's tick, with the counters that only it needs. */
export class Life {
  private readonly goals: Goals
  private deadTicks = 0
  private nextCall: number | undefined
  private walked = 0
  private savedAt: Point

  constructor({ definition, position }: Mob) {
    this.goals = new Goals(definition.goals())
    this.savedAt = at(position.x, position.y, position.z)
  }

  tick(event: MobEvent): void {
    const { mob, world, edit } = event
    const beat = world.round + mob.id
    jostle(world)
    if (lostToVoid(world, mob) || (beat % DESPAWN_TICKS === 0 && mob.alive && isForgotten(event))) {
      if (edit.despawn(mob).ok) mob.definition.discarded?.(event)
      return
    }
    if (!mob.alive) return this.lieDead(event)
    this.goals.tick(event)
    mob.lure.tick(world, mob.target)
    mob.navigator.tick(world)
    mob.definition.tick?.(event)
    if (!world.entities.has(mob)) return
    mob.head.tick(mob.motion.pace !== 0)
    const { x, z } = mob.position
    const moved = mob.motion.tick(world)
    if (moved || mob.fireTicks > 0 || mob.air < FULL_AIR || mob.effects.shown.length > 0) mob.live(world)
    if (!mob.alive) return
    if (moved && mob.onGround) this.tread(event, Math.hypot(mob.position.x - x, mob.position.z - z))
    if (mob.definition.burnsByDay && beat % SUN_TICKS === 0) feelSun(event)
    this.call(event)
    if (world.round % SAVE_TICKS === 0 && distanceSquared(mob.position, this.savedAt) > 1) {
      this.savedAt = mob.position.clone()
      world.markUnsaved()
    }
  }

  private lieDead(event: MobEvent): void {
    const { mob, world, edit } = event
    mob.motion.tick(world)
    if (++this.deadTicks < DEATH_TICKS) return
    world.announceAbout({ kind: 'entityCue', id: mob.id, cue: 'poof' }, [mob])
    if (edit.despawn(mob).ok) mob.definition.vanished?.(event)
  }

  /** The ambient sound: a pause, and then about 40 ticks more. */
  private call({ mob, world, random }: MobEvent): void {
    if (this.nextCall !== undefined && world.age < this.nextCall) return
    const pause = mob.category === 'animal' ? 120 : 80
    if (this.nextCall !== undefined) mob.makeSound(world, mob.soundOf('ambient'))
    this.nextCall = world.age + (this.nextCall === undefined ? random.int(1, pause) : pause + random.int(5, 75))
  }

  private tread({ mob, world }: MobEvent, distance: number): void {
    this.walked += distance
    if (this.walked < STRIDE) return
    this.walked = 0
    const sound = mob.soundOf('step')
    if (mob.inWater || registryId('sound_event', sound) === undefined) return
    world.playSound(sound, mob.position, { category: mob.category === 'monster' ? 'hostile' : 'neutral', volume: 0.15 })
  }
}

/** A helmet takes the sun instead, and wears away. */
function feelSun({ mob, world, random }: MobEvent): void {
  const eyes = blockPosOf(mob.eyes)
  if (!isDay(world) || !seesSky(world, eyes) || mob.inWater) return
  const light = lightAt(world, eyes) / 15
  const brightness = light / (4 - 3 * light)
  if (brightness <= 0.5 || !random.chance((SUN_TICKS * (brightness - 0.4)) / 15) || rainsAt(world, eyes)) return
  const { head } = mob.equipment()
  if (head) mob.equip({ head: worn(head, random.int(0, 1)) })
  else if (world.check(NATURE, { kind: 'hurt', entity: mob, damageType: 'on_fire' }).ok) mob.ignite(SUNBURN_TICKS)
}

function worn(stack: ItemStack, points: number): Slot {
  const limit = typeOf(stack).maxDamage
  const damage = Number(stack.components?.damage ?? 0) + points
  if (!limit || points === 0) return stack
  return damage < limit ? withComponent(stack, 'damage', damage) : null
}
