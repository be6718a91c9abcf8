/** Play that turns items into a block and back. */
import { tally } from '../full/island.ts'

/** Worth no points, and it drops itself. */
export const BRICK = 'cobbled_deepslate'
export const KIT = ['netherite_pickaxe[unbreakable={},enchantments={efficiency:3}]', `${BRICK} 64`]
const FLOOR = [0, 64, 1]
const SPOT = [0, 65, 1]
const HOTBAR = 36

export const standing = (c) => (c.blockAt(SPOT).name === BRICK ? [{ name: BRICK, count: 1 }] : [])

/** A block placed on a drop squeezes it out, as in the game, and far enough to go over the island's edge. */
const dropInTheWay = (c) =>
  [...c.entities.values()].some(
    ({ type, position }) => type === 'item' && Math.hypot(position.x - 0.5, position.z - 1.5) < 1.2,
  )

async function hold(c, item) {
  await c.selectSlot(c.inventory.slice(HOTBAR, HOTBAR + 9).findIndex((stack) => stack?.name === item))
}

/** Places the block, or digs it if it stands. What falls is fetched first. */
export async function buildOrDig(c) {
  if (standing(c).length > 0) {
    await hold(c, 'netherite_pickaxe')
    await c.dig(SPOT)
  } else if (tally(c.inventory)[BRICK] && !dropInTheWay(c)) {
    await hold(c, BRICK)
    await c.useOn(FLOOR)
  } else {
    for (const z of [1.5, 2.5]) await c.walkTo([0.5, 65, z])
  }
}
