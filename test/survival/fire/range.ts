import { Messages } from '../../../data/index.ts'
import { builtinGameData } from '../../../recipes/load.ts'
import { act, behaviourOf, enterWorld, itemBehaviourOf, Player, survivalRules } from '../../../survival/index.ts'
import { Living } from '../../../survival/living/living.ts'
import { ALLOWED, at, emptyWorld, NATURE, refuse, World } from '../../../world/index.ts'
import { RecordingClient } from '../../support/recording-client.ts'
import { TestWorld } from '../../support/test-world.ts'

/** A living thing that stands still. */
class Dummy extends Living {
  get maxHealth() {
    return 100
  }

  get category() {
    return 'monster'
  }

  die() {}

  tick({ world }) {
    this.live(world)
  }
}

let shared

/**
 * One bare world with a watcher far off. Its gate refuses the kinds of action in `denied`, whoever asks. Only the
 * world ticks, which makes long runs cheap.
 */
export function range({ dimension = 'overworld', biome = 'plains', randomTickSpeed = 0, seed = 1 } = {}) {
  shared ??= { data: builtinGameData(), messages: new Messages() }
  let lastId = 0
  const ids = { entityId: () => ++lastId, uuid: () => `entity-${lastId}` }
  const settings = { rules: {}, itemDespawnTicks: 6000, difficulty: 'normal', documents: { save() {} } }
  const game = { ...shared, ...settings, ids, behaviourOf, itemBehaviourOf, report() {} }
  const denied = new Set()
  const conditions = { hunger: false, mobSpawning: false }
  const world = new World(emptyWorld({ id: 'range', dimension, biome, seed, dayTime: 0 }), {
    policy: { check: (_, { kind }) => (denied.has(kind) ? refuse('world-busy') : ALLOWED) },
    limits: { randomTickSpeed, updatesPerTick: 1e6, scheduledTicksPerTick: 1e5, maxEntities: 1e4 },
    rules: survivalRules(game),
    conditions,
  })
  const pose = { x: 0.5, y: 120, z: 0.5, yaw: 0, pitch: 0 }
  const record = { inventory: [], loose: [], heldSlot: 0, pose, gameMode: 'survival', flying: false }
  const watcher = new Player(game, new RecordingClient('Ola'), world, record)
  enterWorld(watcher, world, pose, pose)

  return {
    game,
    world,
    denied,
    conditions,
    watcher,
    blocks: new TestWorld(undefined, world),
    nature: (change) => world.edit(NATURE, change),
    step(ticks) {
      for (let i = 0; i < ticks; i++) world.step()
    },
    dummy(position) {
      const dummy = new Dummy(game, 'cow', position, 100)
      world.edit(NATURE, (edit) => edit.spawn(dummy))
      return dummy
    },
    click: (pos) => act(watcher, { kind: 'useOn', hand: 'mainhand', pos, face: 'up', cursor: at(0.5, 0.5, 0.5) }),
  }
}
