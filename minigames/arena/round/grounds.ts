/** An arena's world, and the rules within it. */
import { type Documents, type Game, type GameEvent } from '../../../survival/index.ts'
import { emptyWorld, type Policy, World, type WorldRules } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import type { ArenaHost } from '../host.ts'
import { MAX_ENTITIES, MAX_MOBS } from '../limits.ts'

const NOON = 6000
const NO_DOCUMENTS: Documents = { load: () => undefined, save: () => undefined }

/** The server's rules and data, cut off from its saves and from all that follows players' deeds. */
export function sealedGame(game: Game, report: (event: GameEvent) => void): Game {
  const own: Partial<Game> = {
    report,
    documents: NO_DOCUMENTS,
    // A pack may let a builder craft one, and a pet or a blueprint would go straight into their account.
    customItems: { behaviourOf: () => ({}), dress: (stack, reader) => game.customItems.dress(stack, reader) },
    difficulty: 'normal',
    mobSettings: { ...game.mobSettings, maxMobs: MAX_MOBS },
  }
  return Object.create(game, Object.getOwnPropertyDescriptors(own)) as Game
}

/** Blocks fit their neighbours, as fences do, and that is all: nothing flows, falls, grows, burns or carries power. */
function stillRules(game: Game): WorldRules {
  const nothing = () => undefined
  const unsaved = () => {
    throw new Error('An arena is never saved')
  }
  return {
    ticksRandomly: () => false,
    randomTick: nothing,
    scheduledTick: nothing,
    changed: nothing,
    blockEntityRemoved: nothing,
    neighbourChanged(edit, pos, state, side) {
      const fitting = game.behaviourOf(state).reshape?.({ game, world: edit.world, pos, state }, side)
      if (fitting && fitting !== state) edit.setBlock(pos, fitting)
    },
    loadBlockData: unsaved,
    loadEntity: unsaved,
  }
}

/** No checkpoint knows of it. */
export function arenaWorld(host: ArenaHost, kind: ArenaGame, game: Game, policy: Policy): World {
  const { biome = 'plains', dayTime = NOON } = kind
  const id = `arena/${game.ids.uuid()}`
  return new World(emptyWorld({ id, dimension: 'overworld', biome, seed: host.newSeed(), dayTime }), {
    policy,
    rules: stillRules(game),
    limits: { ...host.limits, maxEntities: MAX_ENTITIES },
    conditions: { dayTime, weather: 'clear', hunger: false, mobSpawning: false },
  })
}
