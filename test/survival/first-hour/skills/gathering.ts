/** Mining, picking up, hunting and waiting. */
import { above, distanceSquared, grown, overlaps, samePos } from '../../../../world/index.ts'
import { aimAt, canSee, plus } from './aiming.ts'
import { eatIfHungry, wieldBest } from './pockets.ts'
import { goWhere } from './walking.ts'

/** A client rests this long between two blocks. */
const DIG_PAUSE = 5
/** Time for a drop to land and to become free to take. */
const SETTLE_TICKS = 30
const SWORD_TICKS = 13
const SWORD_REACH = 3
const MAX_SWINGS = 100
export const MINUTE = 1200

function toolsFor({ name }) {
  if (/stone$/.test(name)) return ['stone_pickaxe', 'wooden_pickaxe']
  return /_log$|^melon$/.test(name) ? ['stone_axe'] : []
}

/** Breaks a block from the nearest place that shows it, never from on top. False if there is no such place. */
function tryMining(who, pos) {
  const { world } = who.player
  const aim = goWhere(who, ({ cell, eyes }) => !samePos(cell, above(pos)) && aimAt(world, eyes, pos))
  if (!aim) return false
  wieldBest(who, ...toolsFor(world.blockAt(pos)))
  who.lookAt(plus(pos, aim.cursor))
  if (world.blockAt(pos).isAir) return true
  const ticks = who.dig(pos)
  if (ticks === undefined) throw new Error(`${world.blockAt(pos).name} at ${JSON.stringify(pos)} does not break`)
  if (ticks > 0) who.game.tick(DIG_PAUSE)
  return true
}

export function mine(who, ...positions) {
  for (const pos of positions) if (!tryMining(who, pos)) throw new Error(`Cannot get at ${JSON.stringify(pos)}`)
}

/** Breaks all of these that can be reached, also those that others hid. */
export function mineAll(who, positions) {
  const left = positions.filter((pos) => !who.island.blockAt(pos).isAir && !tryMining(who, pos))
  if (left.length > 0 && left.length < positions.length) mineAll(who, left)
}

/** Walks up to every drop that can be reached. */
export function collect(who) {
  who.game.tick(SETTLE_TICKS)
  const away = (item) => distanceSquared(item.position, who.position)
  const drops = who.island.entities('item')
  while (drops.length > 0) {
    const item = drops.sort((a, b) => away(b) - away(a)).pop()
    if (!who.island.entities('item').includes(item)) continue
    if (goWhere(who, ({ box }) => overlaps(grown(box, 0.95, 0.5, 0.95), item.box))) who.game.tick(2)
  }
}

/** Chases a mob with charged blows until it is dead or out of reach. */
export function hunt(who, mob) {
  const { world } = who.player
  const inReach = ({ eyes }) =>
    canSee(world, eyes, { ...mob.position, y: mob.position.y + mob.height / 2 }, SWORD_REACH)
  wieldBest(who, 'stone_sword')
  for (let swings = 0; swings < MAX_SWINGS && mob.alive; swings++) {
    who.game.tick(SWORD_TICKS)
    if (!goWhere(who, inReach)) return
    if (!inReach(who.player.body)) continue
    who.lookAt(mob.position)
    who.attack(mob)
  }
}

/** Does `meanwhile`, or else stands for a second, until `done()`. Fails after that many minutes of game time. */
export function waitFor(who, what, minutes, done, meanwhile = () => who.game.tick(20)) {
  const { world } = who.player
  for (const deadline = world.age + minutes * MINUTE; !done();) {
    if (world.age > deadline) throw new Error(`No ${what} after ${minutes} minutes`)
    if (!who.player.body.alive) throw new Error(`Died waiting for ${what}: ${who.client.death}`)
    if (!who.client.window) eatIfHungry(who)
    meanwhile()
  }
}
