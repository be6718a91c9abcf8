/** Getting about by move intents alone. Routes rise and drop one block at a time, so each can be walked back. */
import {
  above,
  at,
  below,
  beside,
  boxAround,
  collides,
  HORIZONTALS,
  NORMALS,
  pack,
  samePos,
} from '../../../../world/index.ts'

const SPRINT_TICKS_A_BLOCK = 4
const WALK_TICKS_A_BLOCK = 5
const JUMP_TICKS = 6
/** How far from a block's middle a sneaking player can stand. */
const LEAN = 0.75
const EYES = { standing: 1.62, sneaking: 1.27 }
const LONGEST_LEAP = 64

const topOf = ({ boxes }) => Math.max(0, ...boxes.map((box) => box[4]))
const isClear = (world, cell) => {
  const { boxes, fluid, name } = world.blockAt(cell)
  return boxes.length === 0 && !fluid && name !== 'fire'
}
const hasRoom = (world, cell) => isClear(world, cell) && isClear(world, above(cell))
const hasFloor = (world, cell) => topOf(world.blockAt(below(cell))) > 0.9 && topOf(world.blockAt(below(cell))) <= 1
const feetIn = (world, cell) => at(cell.x + 0.5, cell.y - 1 + topOf(world.blockAt(below(cell))), cell.z + 0.5)

/** The cell of the feet. Someone who leans over an edge is still in the cell that holds them up. */
function cellOf({ island, position: { x, y, z } }) {
  const cells = [at(0, 0, 0), ...HORIZONTALS.map((side) => NORMALS[side])].map((side) =>
    at(Math.floor(x + side.x * 0.29), Math.round(y), Math.floor(z + side.z * 0.29)),
  )
  const cell = cells.find((each) => hasFloor(island, each))
  if (!cell) throw new Error(`Nothing holds the player up at ${x} ${y} ${z}`)
  return cell
}

/** A step down onto farmland would trample it. */
function stepsFrom(world, cell) {
  return HORIZONTALS.flatMap((side) => {
    const next = beside(cell, side)
    const up = isClear(world, beside(cell, 'up', 2)) ? [above(next)] : []
    const down = hasRoom(world, next) && !world.blockAt(beside(next, 'down', 2)).is('farmland') ? [below(next)] : []
    return [next, ...up, ...down].filter((to) => hasFloor(world, to) && hasRoom(world, to))
  })
}

/** Every cell within walking distance, nearest first, as `{ cell, previous }`. */
function* routes(who) {
  const queue = [{ cell: cellOf(who) }]
  const seen = new Set()
  for (const route of queue) {
    const key = pack(route.cell.x, route.cell.y, route.cell.z)
    if (seen.has(key)) continue
    seen.add(key)
    yield route
    queue.push(...stepsFrom(who.island, route.cell).map((cell) => ({ cell, previous: route })))
  }
}

/** The middle of a cell, and then each edge that can be leant over. */
function* stancesIn(world, cell) {
  const stance = (feet, sneaking) => {
    const eyes = { ...feet, y: feet.y + (sneaking ? EYES.sneaking : EYES.standing) }
    return { cell, feet, eyes, sneaking, box: boxAround(feet, 0.6, sneaking ? 1.5 : 1.8) }
  }
  const middle = feetIn(world, cell)
  yield stance(middle, false)
  for (const side of HORIZONTALS) {
    const next = beside(cell, side)
    if (hasFloor(world, next) || !hasRoom(world, next)) continue
    const leaning = stance(at(middle.x + NORMALS[side].x * LEAN, middle.y, middle.z + NORMALS[side].z * LEAN), true)
    if (!collides(world, leaning.box)) yield leaning
  }
}

async function moveTo(who, position, ticks, onGround = true) {
  await who.move(position, onGround)
  if (!samePos(who.position, position)) throw new Error(`The server refused a move to ${JSON.stringify(position)}`)
  await who.wait(ticks - 1)
}

async function shuffleTo(who, feet, sneaking) {
  if (sneaking && !who.sneaking) await who.sneak(true)
  if (!samePos(who.position, feet)) await moveTo(who, feet, 2 * WALK_TICKS_A_BLOCK)
  if (!sneaking && who.sneaking) await who.sneak(false)
}

async function follow(who, route) {
  const world = who.island
  const cells = []
  for (let step = route; step; step = step.previous) cells.unshift(step.cell)
  if (cells.length === 1) return
  await shuffleTo(who, feetIn(world, cells.shift()), false)
  const sprinting = who.sprints && cells.length > 3 && who.food > 6
  if (sprinting) await who.sprint(true)
  for (const cell of cells) {
    const [from, to] = [who.position, feetIn(world, cell)]
    if (to.y > from.y + 0.5) await moveTo(who, { ...from, y: to.y + 0.1 }, JUMP_TICKS, false)
    if (to.y < from.y - 0.5) await moveTo(who, { ...to, y: from.y }, 1, false)
    await moveTo(who, to, sprinting ? SPRINT_TICKS_A_BLOCK : WALK_TICKS_A_BLOCK)
  }
  if (sprinting) await who.sprint(false)
}

/**
 * Goes to the nearest stance, `{ cell, feet, eyes, box, sneaking }`, for which `suits` gives something, and returns
 * that. Without one it stays, and returns undefined.
 */
export async function goWhere(who, suits) {
  for (const route of routes(who)) {
    for (const stance of stancesIn(who.island, route.cell)) {
      const found = suits(stance)
      if (!found) continue
      await follow(who, route)
      await shuffleTo(who, stance.feet, stance.sneaking)
      return found
    }
  }
  return undefined
}

export async function walkTo(who, target) {
  if (!(await goWhere(who, ({ cell }) => samePos(cell, target)))) throw new Error(`No way to ${JSON.stringify(target)}`)
}

/** Jumps on the spot, and does `atTop` there, which must put a block underfoot. */
export async function jumpUp(who, atTop) {
  const cell = cellOf(who)
  await walkTo(who, cell)
  await moveTo(who, { ...who.position, y: cell.y + 1.2 }, JUMP_TICKS, false)
  await atTop(cell)
  await moveTo(who, feetIn(who.island, above(cell)), 3)
}

/** Walks off an edge, and falls to the ground below. */
export async function leapOff(who, side) {
  const world = who.island
  let landing = beside(cellOf(who), side)
  await moveTo(who, at(landing.x + 0.5, landing.y, landing.z + 0.5), WALK_TICKS_A_BLOCK, false)
  for (let depth = 0; !hasFloor(world, landing); depth++, landing = below(landing)) {
    if (depth > LONGEST_LEAP) throw new Error('That is a leap into the void')
  }
  const end = feetIn(world, landing)
  for (let speed = 0.08; who.position.y - speed > end.y; speed = (speed + 0.08) * 0.98) {
    await moveTo(who, { ...end, y: who.position.y - speed }, 1, false)
  }
  await moveTo(who, end, 1)
}
