/** Placing blocks, using items on them, and buckets. */
import { at, below, beside, DIRECTIONS, distanceSquared, opposite, overlaps } from '../../../../world/index.ts'
import { aimAt, canSee, plus, rightClick } from './aiming.ts'
import { count, wield } from './pockets.ts'
import { goWhere, jumpUp } from './walking.ts'

/** A click on these would not place anything. */
const REACTS = /chest$|furnace$|_table$|door$/
const WATER_SURFACE = at(0.5, 0.85, 0.5)

const boxOf = ({ x, y, z }) => [x, y, z, x + 1, y + 1, z + 1]
const where = (pos) => `${pos.x} ${pos.y} ${pos.z}`

function supportsOf(world, pos, sides) {
  return sides.filter((side) => {
    const { boxes, name } = world.blockAt(beside(pos, side))
    return boxes.length > 0 && !REACTS.test(name)
  })
}

/** Goes where a neighbour of `pos` on one of those sides can be clicked, with the feet no lower than `lowest`. */
async function aimInto(who, pos, sides, lowest = -Infinity) {
  const world = who.island
  const supports = supportsOf(world, pos, sides)
  if (supports.length === 0) return undefined
  return goWhere(who, ({ cell, eyes, box }) => {
    if (cell.y < lowest || overlaps(box, boxOf(pos))) return undefined
    return supports.map((side) => aimAt(world, eyes, beside(pos, side), [opposite(side)])).find(Boolean)
  })
}

async function put(who, item, pos, aim) {
  if (!aim) throw new Error(`Nowhere to place ${item} at ${where(pos)} from`)
  const before = who.island.blockAt(pos)
  await wield(who, item)
  await rightClick(who, aim)
  if (who.island.blockAt(pos) === before) throw new Error(`${item} was not placed at ${where(pos)}`)
}

/** `against` is the side of `pos` on which the clicked block is. */
export async function place(who, item, pos, against = 'down') {
  await put(who, item, pos, await aimInto(who, pos, [against]))
}

/** Lays blocks of one height, the nearest first, and climbs onto them as soon as it can. */
export async function lay(who, item, positions) {
  const world = who.island
  const left = [...positions]
  const away = (pos) => distanceSquared(plus(pos, at(0.5, 0, 0.5)), who.position)
  while (left.length > 0) {
    const next = left
      .sort((a, b) => away(a) - away(b))
      .findIndex((pos) => supportsOf(world, pos, DIRECTIONS).length > 0)
    const [pos] = left.splice(next, 1)
    await put(
      who,
      item,
      pos,
      (await aimInto(who, pos, DIRECTIONS, pos.y + 1)) ?? (await aimInto(who, pos, DIRECTIONS, pos.y)),
    )
  }
}

/** Rises by one block, placed under a jump. */
export async function pillar(who, item) {
  await wield(who, item)
  await jumpUp(who, (cell) => put(who, item, cell, { pos: below(cell), face: 'up', cursor: at(0.5, 1, 0.5) }))
}

/** Right-clicks a block, holding `item` if one is named. */
export async function use(who, pos, item, faces) {
  const aim = await goWhere(who, ({ eyes, sneaking }) => !sneaking && aimAt(who.island, eyes, pos, faces))
  if (!aim) throw new Error(`Cannot get at ${where(pos)}`)
  if (item) await wield(who, item)
  await rightClick(who, aim)
}

export async function pour(who, fluid, pos, outcome = fluid) {
  const aim = await aimInto(who, pos, DIRECTIONS)
  if (!aim) throw new Error(`Nowhere to pour into ${where(pos)} from`)
  await wield(who, `${fluid}_bucket`)
  await who.lookAt(plus(aim.pos, aim.cursor))
  await who.useBucket(aim)
  if (who.island.nameAt(pos) !== outcome) throw new Error(`No ${outcome} came at ${where(pos)}`)
}

export async function drawWater(who, pos) {
  const surface = plus(pos, WATER_SURFACE)
  const before = count(who, 'water_bucket')
  await goWhere(who, ({ eyes }) => canSee(who.island, eyes, surface, 2.1))
  await wield(who, 'bucket')
  await who.lookAt(surface)
  await who.useItem()
  if (count(who, 'water_bucket') === before) throw new Error(`No water could be drawn at ${where(pos)}`)
}

/** Turns obsidian that was a lava source back into a bucket of lava. */
export async function scoopLava(who, pos) {
  const aim = await goWhere(who, ({ eyes }) => aimAt(who.island, eyes, pos))
  await wield(who, 'bucket')
  await who.lookAt(plus(pos, aim.cursor))
  await who.useBucket(aim)
  if (who.island.nameAt(pos) === 'obsidian') throw new Error(`No lava could be drawn at ${where(pos)}`)
}
