import { ALLOWED, emptyWorld, World } from '../../world/index.ts'
import { TestWorld } from '../support/test-world.ts'

const NO_RULES = {
  ticksRandomly: () => false,
  randomTick() {},
  scheduledTick() {},
  changed() {},
  neighbourChanged() {},
  blockEntityRemoved() {},
  loadBlockData: (_, data) => data,
}

/** A world in which blocks do nothing, unless `rules` says so. */
export function bareWorld({ saved, dimension = 'overworld', rules, limits, policy = { check: () => ALLOWED } } = {}) {
  const world = new World(saved ?? emptyWorld({ id: 'test', dimension, biome: 'plains', seed: 1, dayTime: 0 }), {
    policy,
    rules: { ...NO_RULES, ...rules },
    limits: {
      randomTickSpeed: 3,
      updatesPerTick: 4096,
      scheduledTicksPerTick: 1024,
      entityWorkPerTick: 50_000,
      maxEntities: 100,
      ...limits,
    },
    conditions: { hunger: true, mobSpawning: false },
  })
  const settleLight = () => {
    do world.publish()
    while (!world.lightSettled)
  }
  return Object.assign(new TestWorld(undefined, world), { settleLight })
}
