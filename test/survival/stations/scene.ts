import { builtinPack, loadGameData } from '../../../recipes/index.ts'
import { at } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'

export const SPOT = at(20, 100, 23)

/** For a restart after which the ticks that it took are not made up for. */
export const NO_TIME_AWAY = { settings: { world: { randomTickSpeed: 0 }, islands: { catchUpDays: 0 } } }

/** Ola, three blocks from a station. */
export async function atStation(block) {
  const scene = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
  scene.island.set(SPOT, block)
  return scene
}

/** Puts a stack into a slot of the open window, by way of the cursor. What the slot refuses stays there. */
export function put(who, slot, item, count = 1, components = undefined) {
  who.player.inventory.set(41, { item, count, ...(components && { components }) })
  who.click(slot)
}

/** The first slots of the open window, as `coal 3` or null. */
export const top = ({ client }, size) => client.slots.slice(0, size).map((s) => s && `${s.item} ${s.count}`)

export const sounds = ({ client }) => client.events.filter(({ kind }) => kind === 'sound').map(({ sound }) => sound)

export const pointsLying = (island) =>
  island.entities('experience_orb').reduce((sum, { points, count }) => sum + points * count, 0)

/** The built-in pack with more recipes, by id. */
export function dataWith(recipes) {
  const files = new Map(Object.entries(recipes).map(([id, recipe]) => [`data/test/recipe/${id}.json`, recipe]))
  files.set('pack.mcmeta', { pack: { description: '', min_format: 101, max_format: 101 } })
  const pack = { name: 'test', paths: () => files.keys(), read: (path) => JSON.stringify(files.get(path)) }
  const { data, problems } = loadGameData([builtinPack(), pack])
  const error = problems.find(({ severity }) => severity === 'error')
  if (error) throw new Error(`A test's pack is wrong: ${JSON.stringify(error)}`)
  return data
}
