import { type BlockState, STATE_COUNT, stateById } from './blocks.ts'
import { faceCover } from './solidity.ts'

const WHEN_LIT: readonly [RegExp, number][] = [
  [/furnace$|^smoker$/, 13],
  [/redstone_ore$/, 9],
  [/^redstone_(wall_)?torch$/, 7],
  [/^soul_campfire$/, 10],
  [/candle_cake$/, 3],
  [/exposed_copper_bulb$/, 12],
  [/weathered_copper_bulb$/, 8],
  [/oxidized_copper_bulb$/, 4],
]

function emission(state: BlockState): number {
  if (state.has('lit')) {
    if (!state.flag('lit')) return 0
    if (state.has('candles')) return 3 * state.number('candles')
    return WHEN_LIT.find(([pattern]) => pattern.test(state.name))?.[1] ?? 15
  }
  switch (state.name) {
    case 'light':
      return state.number('level')
    case 'sea_pickle':
      return state.fluid ? 3 + 3 * state.number('pickles') : 0
    case 'respawn_anchor':
      return Math.floor((state.number('charges') * 15) / 4)
    case 'cave_vines':
    case 'cave_vines_plant':
      return state.flag('berries') ? 14 : 0
    case 'glow_lichen':
      return ['down', 'up', 'north', 'south', 'west', 'east'].some((face) => state.flag(face)) ? 7 : 0
    case 'vault':
      return state.choice('vault_state') === 'inactive' ? 6 : 12
    case 'trial_spawner': {
      const phase = state.choice('trial_spawner_state')
      return phase === 'inactive' || phase === 'cooldown' ? 0 : phase === 'waiting_for_players' ? 4 : 8
    }
    default:
      return state.type.defaultEmission
  }
}

function opacity(state: BlockState): number {
  const { name, type, properties } = state
  if (properties.type === 'double' || properties.layers === 8) return 15
  if (state.flag('extended') || name.endsWith('copper_grate')) return 0
  if (state.fluid) return Math.max(1, type.defaultOpacity)
  // Corals and the like are waterlogged by default, and clear when dry.
  return stateById(type.defaultStateId).fluid ? 0 : type.defaultOpacity
}

/** Blocks that are not whole cubes, yet stop light at the faces which they cover. */
const SHADES_BY_SHAPE =
  /_(slab|stairs|shelf)$|sculk_(sensor|shrieker)$|^(farmland|dirt_path|daylight_detector|enchanting_table|end_portal_frame|lectern|piston|sticky_piston|piston_head|stonecutter)$/

function cover(state: BlockState): number {
  if (state.is('snow')) return faceCover([[0, 0, 0, 1, state.number('layers') / 8, 1]])
  return SHADES_BY_SHAPE.test(state.name) ? faceCover(state.boxes) : 0
}

const UNKNOWN = -1
const levels = new Int16Array(STATE_COUNT).fill(UNKNOWN)
const covers = new Int32Array(STATE_COUNT)

/** Emission in the low four bits, opacity in the next four. Worked out on first use. */
function levelsOf(stateId: number): number {
  if (levels[stateId] === UNKNOWN) {
    const state = stateById(stateId)
    levels[stateId] = emission(state) | (opacity(state) << 4)
    covers[stateId] = cover(state)
  }
  return levels[stateId]!
}

/** The block light that a state gives, 0 to 15. */
export const emissionOf = (stateId: number): number => levelsOf(stateId) & 15

/** How much a state dims the light that enters it: 0, 1 (water, leaves, ice) or 15. */
export const opacityOf = (stateId: number): number => levelsOf(stateId) >> 4

/** The `faceCover` with which a slab, stair or the like stops light; 0 for the rest. */
export function lightCoverOf(stateId: number): number {
  levelsOf(stateId)
  return covers[stateId]!
}
