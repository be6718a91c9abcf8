import { CELL, HERO_HEIGHT, HERO_WIDTH } from './rules.ts'
import { clamp, middleOf, type Terrain } from './terrain.ts'
import type { Hero, Keys, Point, Rect } from './types.ts'

export const WALK_SPEED = 4
const CLIMB_SPEED = 4
const FALL_GAIN = 1.5
export const MAX_FALL_SPEED = 9
/** Speed gained a step on ice with a key held, and lost with none. */
const ICE_GRIP = 0.5
const ICE_DRAG = 0.25
/** How far from a ladder's middle it can be grabbed. */
const LADDER_REACH = 14

export function newHero({ x, y }: Point): Hero {
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    pose: 'stand',
    weapon: 'harpoon',
    reload: 0,
    buffered: 0,
    firing: false,
    shield: false,
    safe: 0,
    power: 0,
  }
}

const fits = (terrain: Terrain, x: number, y: number) => !terrain.meetsBody(x, y, HERO_WIDTH, HERO_HEIGHT)

/** The ladder within reach that goes on from here upwards (-1) or downwards (1), where it may begin a cell lower. */
function ladderTowards({ x, y }: Hero, terrain: Terrain, way: number): Rect | undefined {
  return terrain.board.ladders.find((ladder) => {
    const ahead = y + way / 2
    const top = way > 0 ? ladder.y - CELL : ladder.y
    return Math.abs(x - middleOf(ladder)) <= LADDER_REACH && ahead > top && ahead < ladder.y + ladder.height
  })
}

/** False if there is nothing to climb that way, or something is in the way. */
function climb(hero: Hero, terrain: Terrain, way: number): boolean {
  const ladder = ladderTowards(hero, terrain, way)
  if (!ladder) return false
  const x = middleOf(ladder)
  const y = clamp(Math.round(hero.y / CLIMB_SPEED + way) * CLIMB_SPEED, ladder.y, ladder.y + ladder.height)
  if (!fits(terrain, x, y)) return false
  hero.x = x
  hero.y = y
  hero.vx = hero.vy = 0
  hero.pose = terrain.supports(x, y, HERO_WIDTH) ? 'stand' : 'climb'
  return true
}

/** Lets go of a ladder sideways, onto a ledge if one is near. False if a wall is on that side. */
function stepOff(hero: Hero, terrain: Terrain, way: number): boolean {
  const beside = hero.x + way * CELL
  const line = Math.floor(hero.y / CELL) * CELL
  const ledge = [line, line - CELL].find(
    (y) => terrain.supports(beside, y, HERO_WIDTH) && fits(terrain, beside, y) && fits(terrain, hero.x, y),
  )
  if (ledge !== undefined) hero.y = ledge
  return fits(terrain, beside, hero.y)
}

/** Goes a pixel at a time, up to a wall, and up a step of one cell. */
function walk(hero: Hero, terrain: Terrain, grounded: boolean): void {
  for (let left = hero.vx; left !== 0;) {
    const stride = clamp(left, -1, 1)
    if (!fits(terrain, hero.x + stride, hero.y)) {
      if (!grounded || !fits(terrain, hero.x + stride, hero.y - CELL)) {
        hero.vx = 0
        return
      }
      hero.y -= CELL
    }
    hero.x += stride
    left -= stride
  }
}

function fall(hero: Hero, terrain: Terrain): boolean {
  const speed = Math.min(hero.vy + FALL_GAIN, MAX_FALL_SPEED)
  const steppingDown = hero.vy === 0 && terrain.supports(hero.x, hero.y + CELL, HERO_WIDTH)
  hero.y = terrain.fall(hero.x, hero.y, HERO_WIDTH, steppingDown ? CELL : speed)
  const falling = !terrain.supports(hero.x, hero.y, HERO_WIDTH)
  hero.vy = falling ? speed : 0
  return falling
}

/** One step of walking, sliding, climbing or falling. */
export function moveHero(hero: Hero, keys: Keys, terrain: Terrain, iceSlides: boolean): void {
  const across = Number(keys.right) - Number(keys.left)
  const along = Number(keys.down) - Number(keys.up)
  if (across) hero.facing = across > 0 ? 1 : -1
  if (along && climb(hero, terrain, along)) return
  if (hero.pose === 'climb' && !(across && stepOff(hero, terrain, across))) return

  const grounded = terrain.supports(hero.x, hero.y, HERO_WIDTH)
  const slippery = iceSlides && grounded && terrain.isIceBelow(hero.x, hero.y)
  const grip = !slippery ? Infinity : across ? ICE_GRIP : ICE_DRAG
  hero.vx += clamp(across * WALK_SPEED - hero.vx, -grip, grip)
  walk(hero, terrain, grounded)
  if (fall(hero, terrain)) hero.pose = 'fall'
  else hero.pose = hero.vx === 0 ? 'stand' : across ? 'walk' : 'slide'
}
