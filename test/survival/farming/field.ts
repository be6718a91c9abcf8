import { at, NATURE } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'

/** On the stone floor, three blocks from Ola. */
export const SOIL = at(20, 100, 23)
export const PLANT = at(20, 101, 23)

export const field = (randomTickSpeed = 0) => onStoneFloor({ settings: { world: { randomTickSpeed } } })

export const moved = ({ x, y, z }, dx, dy, dz = 0) => at(x + dx, y + dy, z + dz)

/** Calls one of a block's hooks as nature does. */
export function call({ world }, { game }, hook, pos, ...rest) {
  const state = world.blockAt(pos)
  return world.edit(NATURE, (edit) => game.behaviourOf(state)[hook]?.({ game, world, edit, pos, state }, ...rest))
}

export function randomTicks({ island, ola }, pos, count = 1) {
  const { game } = ola.player
  for (let i = 0; i < count; i++) {
    const state = island.blockAt(pos)
    if (game.behaviourOf(state).ticksRandomly?.(state) !== false) call(island, ola.player, 'randomTick', pos)
  }
}

export const settleLight = ({ game, island }) => game.tickUntil(() => island.world.lightSettled)

/** Stacks blocks upwards from `pos`. */
export const stack = (island, pos, ...blocks) => blocks.forEach((block, i) => island.set(moved(pos, 0, i), block))

export function heightAt(island, pos, name, step = 1) {
  let height = 0
  while (island.nameAt(moved(pos, 0, height * step)).startsWith(name)) height++
  return height
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
