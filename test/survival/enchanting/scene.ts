import { at } from '../../../world/index.ts'
import { atStation, NO_TIME_AWAY, put, SPOT } from '../stations/scene.ts'

export { put, SPOT }

export const item = (name, components, count = 1) => ({ item: name, count, ...(components && { components }) })
export const gear = (name, enchantments, more) => item(name, { enchantments, ...more })
export const book = (levels) => item('enchanted_book', { stored_enchantments: levels })

export const lay = (who, slot, stack) => put(who, slot, stack.item, stack.count, stack.components)
export const shift = (who, slot) => who.click({ type: 'shift', slot })
export const levelOf = ({ player }) => player.experience.shown.level
export const setLevel = ({ player }, level) => player.experience.setLevel(level)
export const carried = ({ player }) => player.inventory.save().inventory.filter(Boolean)

/** Ola, with the station's window open. */
export async function using(block) {
  const scene = await atStation(block)
  scene.ola.useOn(SPOT)
  return scene
}

export async function restarted({ game }, how = 'restart') {
  const again = await game[how](NO_TIME_AWAY)
  const ola = await again.join('Ola')
  ola.act({ kind: 'loaded' })
  return { game: again, ola, island: ola.island }
}

/** Fifteen shelves round the station, open towards Ola. */
export function shelve(island) {
  island.fill(at(18, 100, 21), at(22, 100, 25), 'bookshelf')
  island.fill(at(19, 100, 22), at(21, 100, 24), 'air')
  island.set(at(20, 100, 21), 'air')
  island.set(SPOT, 'enchanting_table')
}

/** A pyramid of iron under the station. */
export function pyramid(island, tiers, { x, y, z } = SPOT) {
  for (let n = 1; n <= tiers; n++) island.fill(at(x - n, y - n, z - n), at(x + n, y - n, z + n), 'iron_block')
}
