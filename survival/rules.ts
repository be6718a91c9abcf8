import { z } from 'zod'
import { type BlockState, STATE_COUNT, stateById } from '../data/index.ts'
import type { BlockPos, Edit, WorldRules } from '../world/index.ts'
import type { BlockEvent } from './blocks/behaviour.ts'
import { destroyBlock } from './blocks/destroy.ts'
import { decorationLoaders } from './decorations/index.ts'
import { DroppedItem } from './entities/dropped-item.ts'
import { ExperienceOrb } from './entities/experience-orb.ts'
import { FallingBlock } from './entities/falling-block.ts'
import type { EntityLoaders } from './entities/loaders.ts'
import { fireLoaders } from './fire/index.ts'
import { disturbFluid, flow } from './fluids/flow.ts'
import type { Game } from './game.ts'
import { mobLoaders, spawnMobs } from './mobs/index.ts'
import { projectileLoaders } from './projectiles/index.ts'
import { stepSky } from './sky/index.ts'

const ENTITY_LOADERS = new Map(
  Object.entries({
    item: (game, record) => DroppedItem.load(game, record),
    experience_orb: (game, record) => ExperienceOrb.load(game, record),
    falling_block: (game, record) => FallingBlock.load(game, record),
    ...fireLoaders,
    ...decorationLoaders,
    ...projectileLoaders,
    ...mobLoaders,
  } satisfies EntityLoaders),
)

/** Minecraft's rules in the form that worlds call. One serves every world. */
export function survivalRules(game: Game): WorldRules {
  const eventAt = (edit: Edit, pos: BlockPos, state: BlockState): BlockEvent => ({
    game,
    edit,
    world: edit.world,
    pos,
    state,
  })
  const ticking = new Int8Array(STATE_COUNT).fill(-1)

  return {
    step(edit) {
      stepSky(game, edit)
      spawnMobs(game, edit)
    },

    catchUp: (edit, pos, state, ticks) => game.behaviourOf(state).catchUp?.(eventAt(edit, pos, state), ticks),

    ticksRandomly(stateId) {
      if (ticking[stateId] === -1) {
        const state = stateById(stateId)
        const behaviour = game.behaviourOf(state)
        ticking[stateId] = behaviour.randomTick !== undefined && behaviour.ticksRandomly?.(state) !== false ? 1 : 0
      }
      return ticking[stateId] === 1
    },

    randomTick: (edit, pos, state) => game.behaviourOf(state).randomTick?.(eventAt(edit, pos, state)),

    scheduledTick(edit, { pos, kind }) {
      const event = eventAt(edit, pos, edit.world.blockAt(pos))
      if (kind === 'fluid' && event.state.fluid) return flow(event, event.state.fluid)
      game.behaviourOf(event.state).scheduledTick?.(event)
      return undefined
    },

    changed(edit, pos, state) {
      const event = eventAt(edit, pos, state)
      game.behaviourOf(state).changed?.(event)
      if (state.fluid && edit.world.blockAt(pos) === state) disturbFluid(event, state.fluid)
    },

    neighbourChanged(edit, pos, state, side) {
      const event = eventAt(edit, pos, state)
      const behaviour = game.behaviourOf(state)
      const fitting = behaviour.reshape?.(event, side) ?? state
      if (behaviour.survives?.({ ...event, state: fitting }) === false) return void destroyBlock(event)
      if (fitting !== state) return void edit.setBlock(pos, fitting)
      behaviour.neighbourChanged?.(event, side)
      if (state.fluid && edit.world.blockAt(pos) === state) disturbFluid(event, state.fluid)
    },

    blockEntityRemoved: (edit, { pos, data }, state) =>
      game.behaviourOf(state).removed?.(eventAt(edit, pos, state), data),

    loadBlockData(state, data) {
      const checked = game.behaviourOf(state).data?.safeParse(data)
      if (checked?.error) throw new Error(`damaged ${state.name}: ${z.prettifyError(checked.error)}`)
      return data
    },

    loadEntity(record) {
      const load = ENTITY_LOADERS.get(record.type)
      if (!load) throw new Error(`unknown entity ${record.type}`)
      return load(game, record)
    },
  }
}
