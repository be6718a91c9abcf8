import {
  at,
  blockPosOf,
  boxAround,
  centreOf,
  collides,
  eachBlockIn,
  type Point,
  refuse,
  slide,
  type World,
} from '../../world/index.ts'
import type { Impact } from './impact.ts'
import { outside } from './missiles.ts'
import { STRAIGHT, type Throwable } from './thrown.ts'

const WIDTH = 0.6
const HEIGHT = 1.8
const LONGEST_DROP = 24
const DAMAGE = 5

/** Room to stand, and ground or water not far below with no lava on the way. */
function isSafe(world: World, feet: Point): boolean {
  const box = boxAround(feet, WIDTH, HEIGHT)
  if (collides(world, box)) return false
  const drop = -slide(world, box, at(0, -LONGEST_DROP, 0)).y
  const fluids = new Set<string | undefined>()
  eachBlockIn([box[0], box[1] - drop, box[2], box[3], box[4], box[5]], (pos) => fluids.add(world.blockAt(pos).fluid))
  return !fluids.has('lava') && (drop < LONGEST_DROP || fluids.has('water'))
}

/** Each place tried has the body reach the point of impact, so none lies beyond a wall, a floor or a ceiling. */
function arrivalAt(world: World, impact: Impact): Point | undefined {
  if (impact.target) return [impact.target.position].find((feet) => isSafe(world, feet))
  const { y } = impact.point
  const cell = centreOf(blockPosOf(outside(impact, 0.01)))
  return [y, Math.floor(y), Math.floor(y) - 1, y - HEIGHT]
    .filter((feet) => feet >= y - HEIGHT)
    .flatMap((feet) => [outside(impact, WIDTH / 2 + 0.01), cell].map(({ x, z }) => at(x, feet, z)))
    .find((feet) => isSafe(world, feet))
}

export const enderPearl: Throwable = {
  type: 'ender_pearl',
  items: ['ender_pearl'],
  sound: 'entity.ender_pearl.throw',
  flight: STRAIGHT,
  cooldown: 20,
  land({ world, thrown, impact }) {
    if (impact.target) thrown.harm(world, impact.target, { type: 'thrown', amount: 0 })
    const player = thrown.playerIn(world)
    if (!player?.body.alive) return
    const feet = arrivalAt(world, impact)
    if (!feet) return void player.accept(refuse('pearl-unsafe'))
    const { body } = player
    player.teleport({ ...body.pose, x: feet.x, y: feet.y, z: feet.z })
    body.fallDistance = 0
    body.hurtByNature(world, 'ender_pearl', DAMAGE)
    world.playSound('entity.player.teleport', feet, { category: 'player' })
    world.announce(
      { kind: 'particles', particle: 'portal', at: body.eyes, spread: at(0, 0.5, 0), speed: 1, count: 32 },
      feet,
    )
  },
}
