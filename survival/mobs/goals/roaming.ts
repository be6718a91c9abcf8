import { at, below, type BlockPos, blockPosOf, distanceSquared, type Point } from '../../../world/index.ts'
import { isSturdy } from '../../blocks/building/support.ts'
import { isDay, lightAt, seesSky } from '../../sky/daylight.ts'
import type { MobEvent } from '../definition.ts'
import { type Goal, JUMP, MOVE, THINK_TICKS } from './goal.ts'

const TRIES = 10
/** A mob with no player within 32 blocks stops wandering after this many ticks. */
const LONELY_TICKS = 100
/** A wound is fled from for this many ticks. */
const FRIGHT_TICKS = 40

const walking = ({ mob }: MobEvent) => !mob.navigator.idle

/** Monsters like the dark; animals like grass, and then light. */
function appeal({ mob, world }: MobEvent, pos: BlockPos): number {
  if (mob.category === 'monster') return -lightAt(world, pos)
  return world.blockAt(below(pos)).is('grass_block') ? 16 : lightAt(world, pos)
}

/** The most appealing of ten random places nearby that are dry, have a floor and pass `accepts`. There may be none. */
export function somewhereNear(
  event: MobEvent,
  level: number,
  upright: number,
  accepts?: (pos: BlockPos) => boolean,
): Point | undefined {
  const { mob, world, random } = event
  const { x, y, z } = blockPosOf(mob.position)
  let best: BlockPos | undefined
  for (let i = 0; i < TRIES; i++) {
    const pos = at(x + random.int(-level, level), y + random.int(-upright, upright), z + random.int(-level, level))
    const floor = world.blockAt(below(pos))
    if (floor.isAir || !isSturdy(floor, 'up') || world.blockAt(pos).fluid || accepts?.(pos) === false) continue
    if (!best || appeal(event, pos) > appeal(event, best)) best = pos
  }
  return best && at(best.x + 0.5, best.y, best.z + 0.5)
}

/** A goal that walks to the place that `choose` gives, whenever it gives one. */
export const walkTo = (pace: number, choose: (event: MobEvent) => Point | undefined): Goal => ({
  controls: MOVE,
  start(event) {
    const place = choose(event)
    if (place) event.mob.navigator.goTo(place, pace)
    return place !== undefined
  },
  keepsOn: walking,
})

/** Keeps its head above water. The undead have no such goal, and sink. */
export function float(): Goal {
  const afloat = ({ mob }: MobEvent) => mob.motion.around.fluid === 'lava' || mob.motion.around.depth > mob.wadingDepth
  return {
    controls: JUMP,
    start: afloat,
    keepsOn: afloat,
    tick({ mob, random }) {
      if (random.chance(0.8)) mob.motion.jumping = true
    },
  }
}

/** Sets off about once in 120 ticks. */
export const wander = (pace = 1): Goal =>
  walkTo(pace, (event) =>
    event.mob.lonelyTicks < LONELY_TICKS && event.random.chance(THINK_TICKS / 120)
      ? somewhereNear(event, 10, 7)
      : undefined,
  )

/** Runs about after a wound of a kind in `#panic_causes`, and to water if it burns. */
export const panic = (pace: number): Goal =>
  walkTo(pace, (event) => {
    const { mob, game, world } = event
    const { lastBlow } = mob
    if (!lastBlow || world.age - lastBlow.age > FRIGHT_TICKS) return undefined
    if (!game.data.tags.has('damage_type', 'panic_causes', lastBlow.damage.type)) return undefined
    return (mob.fireTicks > 0 ? waterNear(event) : undefined) ?? somewhereNear(event, 5, 4)
  })

function waterNear({ mob, world }: MobEvent): Point | undefined {
  const from = blockPosOf(mob.position)
  let nearest: BlockPos | undefined
  for (let i = 0; i < 11 * 11 * 3; i++) {
    const pos = at(from.x - 5 + (i % 11), from.y - 1 + Math.floor(i / 121), from.z - 5 + (Math.floor(i / 11) % 11))
    if (world.blockAt(pos).fluid !== 'water') continue
    if (!nearest || distanceSquared(pos, from) < distanceSquared(nearest, from)) nearest = pos
  }
  return nearest && at(nearest.x + 0.5, nearest.y, nearest.z + 0.5)
}

/** Makes for shade when the sun has set it alight and it has nobody to chase. */
export const fleeSun = (pace = 1): Goal =>
  walkTo(pace, (event) => {
    const { mob, world } = event
    if (mob.fireTicks <= 0 || mob.target || mob.equipment().head || !isDay(world)) return undefined
    return seesSky(world, blockPosOf(mob.position))
      ? somewhereNear(event, 10, 3, (pos) => !seesSky(world, pos))
      : undefined
  })
