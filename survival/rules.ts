import { z } from 'zod'
import { type BlockState, STATE_COUNT, stateById } from '../data/index.ts'
import type { BlockPos, Edit, World, WorldRules } from '../world/index.ts'
import type { BlockEvent } from './blocks/behaviour.ts'
import { destroyBlock } from './blocks/destroy.ts'
import { wakeAfterWrite } from './redstone/index.ts'
import { brewingLoaders } from './brewing/index.ts'
import { boatLoaders } from './boats/index.ts'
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
    ...brewingLoaders,
    ...boatLoaders,
  } satisfies EntityLoaders),
)

const MAX_GROWTH = 16

const growthIn = ({ conditions }: World) => Math.min(MAX_GROWTH, conditions.growth ?? 1)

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
  function ticksRandomly(stateId: number): boolean {
    if (ticking[stateId] === -1) {
      const state = stateById(stateId)
      const behaviour = game.behaviourOf(state)
      ticking[stateId] = behaviour.randomTick !== undefined && behaviour.ticksRandomly?.(state) !== false ? 1 : 0
    }
    return ticking[stateId] === 1
  }

  return {
    step(edit) {
      stepSky(game, edit)
      spawnMobs(game, edit)
    },

    catchUp(edit, pos, state, ticks) {
      const behaviour = game.behaviourOf(state)
      behaviour.catchUp?.(
        eventAt(edit, pos, state),
        ticks + ((behaviour.isPlant && edit.world.conditions.extraGrowthAway) || 0),
      )
    },

    ticksRandomly,

    randomTick(edit, pos, state) {
      const { world } = edit
      const behaviour = game.behaviourOf(state)
      const growth = behaviour.isPlant ? growthIn(world) : 1
      if (growth === 1) return behaviour.randomTick?.(eventAt(edit, pos, state))
      for (let turns = world.random('growth-pace').round(growth); turns > 0; turns--) {
        const now = world.blockAt(pos)
        if (now.type === state.type && ticksRandomly(now.id)) behaviour.randomTick?.(eventAt(edit, pos, now))
      }
    },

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

    written: (edit, pos, from, to) => wakeAfterWrite(eventAt(edit, pos, to), from),

    woken: (edit, pos, state) => game.behaviourOf(state).powerChanged?.(eventAt(edit, pos, state)),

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
