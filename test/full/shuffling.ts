/** Random play that moves items about without making or using up any. */
import { OUTSIDE } from '../strict/index.ts'
import { LOBBY } from '../support/server-process.ts'
import { CHEST, CHEST_SLOTS } from './island.ts'

export const MOVED = new Set(['diamond', 'emerald', 'cobblestone', 'arrow', 'torch'])
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i)
const GRID = range(1, 5)

/** Straight down, so that nothing lands in the void. */
function throwDown(c, slot, options) {
  c.look(c.yaw, 90)
  return c.click(slot, options)
}

function handleItems(c, random) {
  const { slots } = c.activeWindow
  const usable = c.window ? range(0, CHEST_SLOTS + 36) : [...GRID, ...range(9, 45)]
  const pick = (list) => list[random.int(list.length)]
  // The lobby outlives each pair of players, so nothing is left there.
  const throws = c.worldName !== LOBBY && random.int(5) === 0
  if (c.cursor) {
    if (throws) return ['throw', throwDown(c, OUTSIDE, { button: random.int(2) })]
    const places = !c.window && random.int(2) === 0 ? GRID : usable
    const slot = pick(places.filter((each) => !slots[each] || MOVED.has(slots[each].name)))
    return [!c.window && GRID.includes(slot) ? 'grid' : 'put', c.click(slot, { button: random.int(4) === 0 ? 1 : 0 })]
  }
  const slot = pick(usable.filter((each) => MOVED.has(slots[each]?.name)))
  if (slot === undefined) return ['wait', c.sync()]
  if (throws) return ['throw', throwDown(c, slot, { mode: 'throw', button: random.int(2) })]
  if (random.int(3) === 0) return [c.window ? 'chest' : 'shift', c.click(slot, { mode: 'shift' })]
  return ['cursor', c.click(slot, { button: random.int(2) })]
}

const travel = (c, command) => ['travel', c.command(command).then(() => c.ready())]

/** Each of these sends one action at once, and returns its kind and the promise of its end. */
export function ownerActs(c, random) {
  const roll = random.int(20)
  if (c.worldName === LOBBY) return roll < 8 ? travel(c, '/island') : handleItems(c, random)
  if (roll === 0) return travel(c, '/lobby')
  if (c.window && roll < 3) return ['close', c.closeWindow()]
  if (!c.window && !c.cursor && roll < 10) return ['open', c.useOn(CHEST, { face: 'west' })]
  return handleItems(c, random)
}

export function guestActs(c, random, host) {
  const roll = random.int(20)
  return roll < 3 ? travel(c, roll === 0 ? '/island' : `/tp ${host.name}`) : handleItems(c, random)
}
