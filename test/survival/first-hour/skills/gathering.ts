/** Mining, picking up, hunting and waiting. */
import { above, boxAround, distanceSquared, grown, overlaps, samePos } from '../../../../world/index.ts'
import { aimAt, canSee, plus } from './aiming.ts'
import { eatIfHungry, wieldBest } from './pockets.ts'
import { goWhere } from './walking.ts'

/** A client rests this long between two blocks. */
const DIG_PAUSE = 5
/** Time for a drop to land and to become free to take. */
const SETTLE_TICKS = 30
const ITEM_SIZE = 0.25
const SWORD_TICKS = 13
const SWORD_REACH = 3
const MAX_SWINGS = 100
export const MINUTE = 1200

function toolsFor({ name }) {
  if (/stone$|_ore$/.test(name)) return ['stone_pickaxe', 'wooden_pickaxe']
  return /_log$|^melon$/.test(name) ? ['stone_axe'] : []
}

/** Breaks a block from the nearest place that shows it, never from on top. False if there is no such place. */
async function tryMining(who, pos) {
  const world = who.island
  const aim = await goWhere(who, ({ cell, eyes }) => !samePos(cell, above(pos)) && aimAt(world, eyes, pos))
  if (!aim) return false
  await wieldBest(who, ...toolsFor(world.blockAt(pos)))
  await who.lookAt(plus(pos, aim.cursor))
  if (world.blockAt(pos).isAir) return true
  const { name, type } = world.blockAt(pos)
  await who.dig(aim)
  if (name === 'dirt' && world.nameAt(pos) === 'grass_block') await who.dig(aim)
  if (type.hardness > 0) await who.wait(DIG_PAUSE)
  return true
}

export async function mine(who, ...positions) {
  for (const pos of positions) if (!(await tryMining(who, pos))) throw new Error(`Cannot get at ${JSON.stringify(pos)}`)
}

/** Breaks all of these that can be reached, also those that others hid. */
export async function mineAll(who, positions) {
  const left = []
  for (const pos of positions) if (!who.island.blockAt(pos).isAir && !(await tryMining(who, pos))) left.push(pos)
  if (left.length > 0 && left.length < positions.length) await mineAll(who, left)
}

/** Walks up to every drop that can be reached. */
export async function collect(who) {
  await who.wait(SETTLE_TICKS)
  const away = (item) => distanceSquared(item.position, who.position)
  const drops = who.island.entities('item')
  while (drops.length > 0) {
    const item = drops.sort((a, b) => away(b) - away(a)).pop()
    if (!who.island.entities('item').includes(item)) continue
    const itemBox = boxAround(item.position, ITEM_SIZE, ITEM_SIZE)
    if (await goWhere(who, ({ box }) => overlaps(grown(box, 0.95, 0.5, 0.95), itemBox))) await who.wait(2)
  }
}

/** Chases a mob with charged blows until it is dead or out of reach. */
export async function hunt(who, mob) {
  const world = who.island
  const inReach = ({ eyes }) =>
    canSee(world, eyes, { ...mob.position, y: mob.position.y + mob.height / 2 }, SWORD_REACH)
  await wieldBest(who, 'stone_sword')
  for (let swings = 0; swings < MAX_SWINGS && mob.alive; swings++) {
    await who.wait(SWORD_TICKS)
    if (!(await goWhere(who, inReach))) return
    if (!inReach(who)) continue
    await who.lookAt(mob.position)
    await who.attack(mob)
  }
}

/** Does `meanwhile`, or else stands for a second, until `done()`. Fails after that many minutes of game time. */
export async function waitFor(who, what, minutes, done, meanwhile = () => who.wait(20)) {
  for (const deadline = who.ticks + minutes * MINUTE; !done();) {
    if (who.ticks > deadline) throw new Error(`No ${what} after ${minutes} minutes`)
    if (who.death) throw new Error(`Died waiting for ${what}: ${who.death}`)
    if (!who.client.window) await eatIfHungry(who)
    await meanwhile()
  }
}
