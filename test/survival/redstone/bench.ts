import { ADMIN, at, beside, opposite } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { YAWS } from '../building/yard.ts'

/** A cell of the workbench, whose floor is at y -1 and reaches 20 east and 6 south. */
export const cell = (x, y = 0, z = 0) => at(20 + x, 100 + y, 20 + z)

export const STILL = { world: { randomTickSpeed: 0 } }

export async function openBench(settings = STILL) {
  const game = await testGame({ settings })
  const ola = await game.owner('Ola')
  return clear(benchOf(game, ola))
}

export function clear(bench) {
  const { island, ola, game } = bench
  island.fill(cell(-2, 0, -2), cell(20, 5, 6), 'air')
  island.fill(cell(-2, -1, -2), cell(20, -1, 6), 'stone')
  island.world.edit(ADMIN, (edit) => {
    for (const entity of [...island.world.entities]) if (entity.category !== 'player') edit.despawn(entity)
  })
  ola.standAt(cell(0.5, 0, 3.5))
  ola.hold(null)
  game.tick()
  ola.client.events.length = 0
  return bench
}

export function benchOf(game, ola) {
  const { island } = ola
  const bench = {
    game,
    ola,
    island,

    /** Sets blocks from west to east. An empty text leaves its cell alone. */
    row(blocks, start = cell(0)) {
      blocks.forEach((block, index) => block && island.set(beside(start, 'east', index), block))
    },

    names: (count, start = cell(0)) =>
      Array.from({ length: count }, (_, index) => island.nameAt(beside(start, 'east', index))),

    saw: (kind) => ola.client.events.filter((event) => event.kind === kind),

    read: (pos, property) => island.blockAt(pos).properties[property],

    /** A flag after each of the next ticks: `#` for on. */
    trace(pos, property, ticks) {
      return Array.from({ length: ticks }, () => (game.tick(), bench.read(pos, property) ? '#' : '.')).join('')
    },

    /** A player walks up and puts an item at `pos`, against the block on side `on`. */
    build(item, pos, { on = 'down', look = 'north', by = ola } = {}) {
      by.standAt(at(pos.x + 0.5, 100, pos.z + 3.5), { yaw: YAWS[look], pitch: 0 })
      by.hold(item)
      by.player.body.sneaking = true
      by.useOn(beside(pos, on), opposite(on))
      by.player.body.sneaking = false
      by.hold(null)
    },

    click(pos, by = ola) {
      by.standAt(at(pos.x + 0.5, 100, pos.z + 3.5))
      by.hold(null)
      by.useOn(pos)
    },

    async restart() {
      return comeBack(await game.restart())
    },

    /** The owner leaves until the island has been unloaded. */
    async unload() {
      const loaded = game.parts.skyblock.loaded.get(game.recordOf(ola))
      await ola.quit()
      loaded.emptyTicks = Infinity
      await game.settle()
      await game.run(2)
      const back = await comeBack(game)
      if (back.island.world === island.world) throw new Error('The island was not unloaded')
      return back
    },
  }
  return bench
}

async function comeBack(game) {
  const ola = await game.join('Ola')
  if (ola.player.world === game.lobby.world) await ola.command('island home')
  return benchOf(game, ola)
}
