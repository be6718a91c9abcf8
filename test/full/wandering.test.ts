import { expect, test } from 'vitest'
import { at, blockPosOf, Random } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, expectSameBlocks, ownSlots } from '../socket/seen.ts'

const NAMES = ['Ola', 'Kuba', 'Ewa']
const ITEMS = ['sand', 'torch', 'chest', 'oak_sign', 'oak_door', 'oak_slab', 'water_bucket', 'lava_bucket', 'bucket']
const HOTBAR = [0, 1, 2, 3, 4, 5, 6, 7, 8]
const MODES = ['survival', 'creative', 'spectator', 'adventure']

/** Each starts an action and does not wait, so that several share a tick. */
function actions(pick) {
  const near = ({ position: { x, y, z } }) => [x + pick([-2, -1, 1, 2]), y - 1, z + pick([-1, 0, 1])].map(Math.floor)
  return [
    (c) => c.command(pick(['/is', '/is', '/lobby'])),
    (c) => c.command(`/tp ${pick(NAMES)}`),
    (c) => c.command(`/tp ${pick([1, 1, 20, 45, -70])} 65 1`),
    (c) => c.command(`/gamemode ${pick(MODES)}`),
    (c) => c.command(`/give @s ${pick(ITEMS)}`),
    (c) => c.command(`/setblock ~1 ~3 ~ ${pick(['sand', 'water', 'glowstone', 'oak_sign', 'air destroy'])}`),
    (c) => c.selectSlot(pick([0, 1, 2])),
    (c) => c.useOn(near(c)),
    (c) => c.useOn(near(c)),
    (c) => c.startDig(near(c)),
    (c) => c.drop(),
    (c) => c.sneak(!c.sneaking),
    (c) => c.click(pick([0, 1, 36, 37]), { mode: pick(['pickup', 'shift']) }),
    (c) => c.closeWindow(),
  ]
}

test.each([1, 2, 3, 4])(
  'three operators at random break no rule, and end up seeing the truth (seed %i)',
  async (seed) => {
    const server = await socketGame({ seed })
    const random = new Random(seed, 'wandering')
    const pick = (choices) => choices[random.int(0, choices.length - 1)]
    const clients = []
    for (const name of NAMES) {
      clients.push(await server.owner(name))
      await server.console(`op ${name}`)
    }
    for (let round = 0; round < 100; round++) {
      for (let i = 0; i < 4; i++) pick(actions(pick))(pick(clients)).catch(() => {})
      await server.sync()
    }

    for (const c of clients) {
      await c.closeWindow()
      await c.waitForChunks()
      const { inventory, world, gameMode, body } = server.playerOf(c)
      const { x, z } = blockPosOf(c.position)
      expect([c.worldName, c.gameMode, c.position]).toEqual([`wyspa:${world.id}`, gameMode, { ...body.position }])
      expect(ownSlots(c).slice(36, 45).map(brief)).toEqual(HOTBAR.map((slot) => brief(inventory.get(slot))))
      expectSameBlocks(server, c, at(x - 6, 60, z - 6), at(x + 6, 70, z + 6))
      const others = [
        ...world.entities,
        ...clients
          .map((each) => server.playerOf(each))
          .filter((each) => each.world === world)
          .map((each) => each.body),
      ]
      const known = others.filter(({ id }) => c.entities.has(id)).map(({ id }) => id)
      const close = others.filter(
        (each) => each !== body && !each.hidden && each.position.distanceTo(body.position) < 16,
      )
      expect(new Set(known)).toEqual(new Set(c.entities.keys()))
      expect(known).toEqual(expect.arrayContaining(close.map(({ id }) => id)))
    }
  },
)
