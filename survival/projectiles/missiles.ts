import { potionColour } from '../../data/index.ts'
import { at, blockPosOf, NORMALS, type Point } from '../../world/index.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import { isMob } from '../mobs/census.ts'
import type { Impact } from './impact.ts'
import { type Landing, STRAIGHT, type Throwable } from './thrown.ts'

/** A point that far out from the side that was struck. */
export function outside({ point, face }: Impact, gap: number): Point {
  const { x, y, z } = NORMALS[face]
  return at(point.x + x * gap, point.y + y * gap, point.z + z * gap)
}

function shatter({ world, thrown, impact }: Landing, amount: number): void {
  if (impact.target) thrown.harm(world, impact.target, { type: 'thrown', amount })
  world.announceAbout({ kind: 'entityCue', id: thrown.id, cue: 'shatter' }, [thrown])
}

export const snowball: Throwable = {
  type: 'snowball',
  items: ['snowball'],
  sound: 'entity.snowball.throw',
  flight: STRAIGHT,
  land: (landing) => shatter(landing, landing.impact.target?.type === 'blaze' ? 3 : 0),
}

const BREEDS: Readonly<Record<string, string>> = { egg: 'temperate', blue_egg: 'cold', brown_egg: 'warm' }

function hatch({ game, world, thrown, impact }: Landing): void {
  const random = world.random('eggs')
  if (!random.oneIn(8)) return
  for (let left = random.oneIn(32) ? 4 : 1; left > 0; left--) {
    const chick = game.mobs.create(game, world, 'chicken', outside(impact, impact.face === 'up' ? 0 : 0.36), 'bred')
    if (!chick) return
    const verdict = world.edit(thrown.cause, (edit) => edit.spawn(chick))
    if (!thrown.accept(world, verdict)) return
    if (isMob(chick)) chick.update(world, { variant: BREEDS[thrown.stack.item] })
  }
}

export const egg: Throwable = {
  type: 'egg',
  items: Object.keys(BREEDS),
  sound: 'entity.egg.throw',
  flight: STRAIGHT,
  land(landing) {
    shatter(landing, 0)
    hatch(landing)
  },
}

export const experienceBottle: Throwable = {
  type: 'experience_bottle',
  items: ['experience_bottle'],
  sound: 'entity.experience_bottle.throw',
  flight: { speed: 0.7, gravity: 0.07, lift: 20 },
  land({ game, world, thrown, impact }) {
    const random = world.random('orbs')
    const pos = blockPosOf(outside(impact, 0.01))
    world.announce({ kind: 'blockCue', cue: 'splash', pos, data: potionColour('water') }, pos)
    awardExperience(
      game,
      world,
      outside(impact, impact.face === 'up' ? 0 : 0.5),
      3 + random.int(0, 4) + random.int(0, 4),
      thrown.leftBy,
    )
  },
}
