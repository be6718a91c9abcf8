/** What a client plays once and forgets: animations, particles, sounds and explosions. */
import { randomInt } from 'node:crypto'
import { fullId, registryId } from '../../data/index.ts'
import type { BlockCue, BlockPos, EntityCue, EquipmentSlot, SoundCategory, WorldEvent } from '../../world/ports.ts'
import { begin, encode } from '../wire/codec.ts'
import { particleTakesOptions } from '../wire/layouts.ts'
import { knownId } from '../wire/registries.ts'
import { IDENTIFIER, Writer } from '../wire/writer.ts'

export const BLOCK_CUES: Record<BlockCue | 'lavaFizzed' | 'blockBroken', number> = {
  dispense: 1000,
  dispenseFail: 1001,
  dispenseLaunch: 1002,
  extinguish: 1009,
  fireChargeShot: 1018,
  zombieInfected: 1026,
  zombieCured: 1027,
  anvilBroken: 1029,
  anvilUsed: 1030,
  anvilLanded: 1031,
  portalTravel: 1032,
  chorusGrew: 1033,
  chorusDied: 1034,
  brewed: 1035,
  grindstoneUsed: 1042,
  lavaDripped: 1046,
  waterDripped: 1047,
  composter: 1500,
  lavaFizzed: 1501,
  torchBurnout: 1502,
  endFrameFilled: 1503,
  dripstoneDrip: 1504,
  boneMeal: 1505,
  dispenseSmoke: 2000,
  blockBroken: 2001,
  splash: 2002,
  spawner: 2004,
  instantSplash: 2007,
  evaporate: 2009,
  waxOn: 3003,
  waxOff: 3004,
  scrape: 3005,
}

const ANIMATIONS = { wakeUp: 2, critical: 4, enchantedHit: 5 }

/** A slot stands for the breaking of what is in it. */
export const STATUSES: Record<Exclude<EntityCue, keyof typeof ANIMATIONS> | EquipmentSlot, number> = {
  death: 3,
  shatter: 3,
  attack: 4,
  finishUsing: 9,
  eatGrass: 10,
  hearts: 12,
  angry: 13,
  happy: 14,
  witchMagic: 15,
  curing: 16,
  love: 18,
  reelIn: 31,
  wobble: 32,
  teleport: 46,
  mainhand: 47,
  offhand: 48,
  head: 49,
  chest: 50,
  legs: 51,
  feet: 52,
  poof: 60,
}

const CATEGORIES: Record<SoundCategory, number> = {
  master: 0,
  record: 2,
  block: 4,
  hostile: 5,
  neutral: 6,
  player: 7,
  ambient: 8,
}
const MAX_PARTICLES = 1024
/** An explosion of this radius and more is drawn as a cloud of bursts. */
const LARGE_EXPLOSION = 2
/** What flies from an explosion's blocks, each with its share of the distance from the centre. */
const DEBRIS = Object.entries({ poof: 0.5, smoke: 1 })

export const encodeBlockCue = (cue: keyof typeof BLOCK_CUES, location: BlockPos, data: number): Buffer =>
  encode('play/world_event', { effectId: BLOCK_CUES[cue], location, data, global: false })

export const encodeEntityCue = (entityId: number, cue: EntityCue | EquipmentSlot): Buffer =>
  cue === 'wakeUp' || cue === 'critical' || cue === 'enchantedHit'
    ? encode('play/animation', { entityId, animation: ANIMATIONS[cue] })
    : encode('play/entity_status', { entityId, entityStatus: STATUSES[cue] })

/** The ids of the causes are one higher, so that 0 is nobody. */
export function encodeHurt(event: WorldEvent & { kind: 'entityHurt' }): Buffer {
  const { id, damageType, attackerId = -1, directId = attackerId } = event
  return encode('play/damage_event', {
    entityId: id,
    sourceTypeId: knownId('damage_type', damageType),
    sourceCauseId: attackerId + 1,
    sourceDirectId: directId + 1,
    sourcePosition: undefined,
  })
}

function plainParticle(name: string): number {
  if (particleTakesOptions(name)) throw new Error(`The particle ${name} needs options`)
  return knownId('particle_type', name)
}

export function encodeParticles({ particle, at, spread, speed, count }: WorldEvent & { kind: 'particles' }): Buffer {
  const writer = begin('play/world_particles').bool(false).bool(false).f64(at.x).f64(at.y).f64(at.z)
  writer.f32(spread.x).f32(spread.y).f32(spread.z).f32(speed)
  return writer.i32(Math.min(count, MAX_PARTICLES)).varint(plainParticle(particle)).finish()
}

export function encodeExplosion({ at, radius, blockCount }: WorldEvent & { kind: 'explosion' }): Buffer {
  const writer = begin('play/explosion').f64(at.x).f64(at.y).f64(at.z).f32(radius).i32(blockCount).bool(false)
  writer.varint(plainParticle(radius >= LARGE_EXPLOSION ? 'explosion_emitter' : 'explosion'))
  writer.bytes(soundHolder('entity.generic.explode')).varint(DEBRIS.length)
  // Each with a speed and a weight of 1.
  for (const [particle, scaling] of DEBRIS) writer.varint(plainParticle(particle)).f32(scaling).f32(1).varint(1)
  return writer.finish()
}

/** A sound that the game does not have goes by name: a resource pack may define it. */
function soundHolder(sound: string): Buffer {
  const id = registryId('sound_event', sound)
  if (id !== undefined) return new Writer().varint(id + 1).finish()
  if (!IDENTIFIER.test(sound)) throw new Error(`${sound} is not the id of a sound`)
  return new Writer().varint(0).string(fullId(sound)).bool(false).finish()
}

export function encodeSound({ sound, category, at, volume, pitch }: WorldEvent & { kind: 'sound' }): Buffer {
  return encode('play/sound_effect', {
    sound: soundHolder(sound),
    soundCategory: CATEGORIES[category],
    x: Math.trunc(at.x * 8),
    y: Math.trunc(at.y * 8),
    z: Math.trunc(at.z * 8),
    volume,
    pitch,
    seed: BigInt(randomInt(2 ** 32)),
  })
}
