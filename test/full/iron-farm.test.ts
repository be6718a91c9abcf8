import { expect, test } from 'vitest'
import { DAY_TICKS } from '../../survival/index.ts'
import { at, below, beside, centreOf, opposite } from '../../world/index.ts'
import { setSky, spawn } from '../survival/mobs/scene.ts'
import { NIGHT, restarted, village, WORK_HOUR } from '../survival/villagers/village.ts'

const CHEST = at(25, 69, 26)
const LANE = [22, 23, 24]

/**
 * Three villagers stand on their beds and see a zombie through a hatch, which a daylight detector covers at night so
 * that they sleep. Above them a stream carries golems into lava that signs hold over hoppers. Ola places every part that
 * does something; the shell is glass, on which no golem appears.
 */
function build(ola) {
  const { island } = ola
  /** Against the block on that side of `pos`. */
  function put(item, pos, side = 'down', cursor = undefined) {
    ola.standAt(at(pos.x + 0.5, pos.y + 2, pos.z + 0.5), { yaw: 0 })
    ola.hold(item)
    ola.useOn(beside(pos, side), opposite(side), { cursor })
    expect(ola.held, item).toBeNull()
  }
  function pour(bucket, pos, onto) {
    ola.standAt(at(pos.x + 0.5, pos.y + 1, pos.z + 0.5))
    ola.hold(bucket)
    ola.useItem(onto)
    expect(island.nameAt(pos)).toBe(bucket.replace('_bucket', ''))
  }
  ola.sneak()
  island.fill(at(10, 64, 10), at(40, 64, 40), 'glass')
  island.fill(at(20, 65, 20), at(25, 65, 25), 'glass')
  island.fill(at(21, 66, 20), at(25, 67, 25), 'glass')
  island.fill(at(22, 65, 21), at(24, 67, 22), 'air')
  for (const x of LANE) put('red_bed', at(x, 65, 21))
  island.fill(at(23, 66, 24), at(23, 67, 24), 'air')
  island.fill(at(21, 66, 23), at(21, 67, 23), 'air')
  island.fill(at(22, 67, 23), at(23, 67, 23), 'air')
  island.set(at(22, 66, 23), 'stone')
  island.set(at(23, 67, 23), 'oak_trapdoor[half=top,facing=north]')
  put('redstone_torch', at(22, 67, 23))
  put('redstone', at(21, 66, 23))
  put('daylight_detector', at(20, 66, 23))
  island.fill(at(21, 68, 20), at(25, 68, 25), 'glass')
  island.set(at(23, 68, 24), 'stone_slab')

  island.fill(at(21, 69, 17), at(25, 72, 27), 'glass')
  island.fill(at(22, 69, 18), at(24, 69, 25), 'stone')
  island.fill(at(22, 70, 18), at(24, 72, 26), 'air')
  island.fill(at(22, 69, 26), CHEST, 'air')
  put('chest', CHEST, 'south')
  for (const x of LANE.toReversed()) put('hopper', at(x, 69, 26), 'east')
  for (const x of LANE) {
    put('oak_sign', at(x, 70, 26), 'south')
    put('oak_sign', at(x, 71, 25), 'west')
  }
  for (const x of LANE) pour('water_bucket', at(x, 70, 18), centreOf(below(at(x, 70, 18))))
  pour('lava_bucket', at(23, 71, 26), at(23.5, 71.5, 27))
  ola.standAt(at(35.5, 65, 35.5))
}

const ironIn = (island) =>
  (island.dataAt(CHEST).items ?? []).reduce((sum, stack) => sum + (stack?.item === 'iron_ingot' ? stack.count : 0), 0)

function expectTwoMoreGolems(game, island) {
  const before = ironIn(island)
  game.tickUntil(() => ironIn(island) > before + 5, 4000)
  expect([island.entities('villager').length, island.entities('zombie').length]).toEqual([3, 1])
}

test('an iron farm works once its villagers have slept, and carries on across an unload and a restart', async () => {
  const { game, ola, island } = await village({ settings: { islands: { unloadMinutes: 0.01 } } })
  build(ola)
  const villagers = LANE.map((x) => spawn(ola, 'villager', at(x + 0.5, 65.6, 22)))
  spawn(ola, 'zombie', at(23.5, 66, 24.5), { baby: false }).persistent = true
  game.tick(600)
  expect(island.entities('iron_golem')).toEqual([])

  setSky(island, { dayTime: NIGHT + 3000 })
  game.tickUntil(() => villagers.every(({ state }) => state.asleep), 600)
  setSky(island, { dayTime: DAY_TICKS + 1000 })
  expectTwoMoreGolems(game, island)

  await ola.quit()
  await game.skipMinutes(1)
  await game.run(60)
  await game.settle()
  const back = await game.join('Ola')
  await game.settle()
  expect(back.island.world).not.toBe(island.world)
  setSky(back.island, { dayTime: DAY_TICKS + WORK_HOUR })
  expectTwoMoreGolems(game, back.island)

  const next = await restarted(game)
  expectTwoMoreGolems(next.game, next.island)
})
