import { isInstant, potionColour, potionEffects } from '../../data/index.ts'
import {
  at,
  beside,
  type BlockPos,
  blockPosOf,
  distanceToBoxSquared,
  grown,
  HORIZONTALS,
  remove,
  type Verdict,
  type World,
} from '../../world/index.ts'
import { Living } from '../living/living.ts'
import { lobbed, muzzleOf, scattered, senderOf } from './aim.ts'
import { contentsOf, splashEffects } from './doses.ts'
import { outside } from './missiles.ts'
import { type Landing, type Throwable, Thrown } from './thrown.ts'

const RADIUS = 4
const HURT_BY_WATER = new Set(['enderman', 'blaze', 'snow_golem', 'strider'])

function isWater({ thrown }: Landing): boolean {
  const contents = contentsOf(thrown.stack)
  const potion = typeof contents === 'object' && contents !== null && 'potion' in contents ? contents.potion : contents
  return (potion === 'water' || potion === 'minecraft:water') && potionEffects(contents).length === 0
}

function douseBlock({ world, thrown }: Landing, pos: BlockPos): void {
  const state = world.blockAt(pos)
  const flames = state.is('fire') || state.is('soul_fire')
  if (!flames && !(/campfire$|candle(_cake)?$/.test(state.name) && state.flag('lit'))) return
  const verdict = world.edit(thrown.cause, (edit) =>
    flames ? edit.apply([remove(pos)]) : edit.setBlock(pos, state.with({ lit: false })),
  )
  if (thrown.accept(world, verdict)) world.announce({ kind: 'blockCue', cue: 'extinguish', pos, data: 0 }, pos)
}

function drench({ world, thrown }: Landing, living: Living): void {
  if (HURT_BY_WATER.has(living.type)) thrown.harm(world, living, { type: 'indirect_magic', amount: 1 })
  if (living.fireTicks > 0 && thrown.mayHarm(world, living, 'indirect_magic')) living.extinguish()
}

/** Breaks a thrown potion. Water douses what is near; any other is given to each player or mob in reach by `dose`. */
export function burst(landing: Landing, dose?: (living: Living, share: number) => void): void {
  const { world, thrown, impact } = landing
  const water = isWater(landing)
  const pos = blockPosOf(outside(impact, 0.01))
  if (water && impact.pos) {
    for (const each of [pos, impact.pos, ...HORIZONTALS.map((side) => beside(pos, side))]) douseBlock(landing, each)
  }
  for (const entity of world.entitiesIn(grown(thrown.box, RADIUS, RADIUS / 2, RADIUS))) {
    if (!(entity instanceof Living) || entity.hidden || !entity.alive) continue
    const distance = entity === impact.target ? 0 : Math.sqrt(distanceToBoxSquared(impact.point, entity.box))
    if (distance >= RADIUS) continue
    if (water) drench(landing, entity)
    else dose?.(entity, 1 - distance / RADIUS)
  }
  const contents = contentsOf(thrown.stack)
  const cue = potionEffects(contents).some(({ effect }) => isInstant(effect)) ? 'instantSplash' : 'splash'
  world.announce({ kind: 'blockCue', cue, pos, data: potionColour(contents) }, pos)
}

export const splashPotion: Throwable = {
  type: 'splash_potion',
  items: ['splash_potion'],
  sound: 'entity.splash_potion.throw',
  flight: { speed: 0.5, gravity: 0.05, lift: 20 },
  land(landing) {
    const { world, thrown } = landing
    burst(landing, (living, share) => splashEffects(world, living, thrown.stack, thrown, share))
  },
}

/** A witch's throw at a target. `potion` is an id such as `harming`. It makes no sound. */
export function throwPotion(world: World, thrower: Living, target: Living, potion: string): Verdict {
  const stack = { item: 'splash_potion', count: 1, components: { potion_contents: { potion } } }
  const { x, y, z } = target.eyes
  const heading = lobbed(thrower.position, at(x + target.velocity.x, y - 1.1, z + target.velocity.z))
  const thrown = new Thrown(thrower.game, splashPotion, muzzleOf(thrower), { ...senderOf(thrower), stack })
  return thrown.launch(world, thrower, scattered(world, heading, 0.75, 8))
}
