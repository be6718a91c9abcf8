import { BLOCK_ENTITY_TYPES } from './block-entities.ts'
import { game, once, words } from './game.ts'
import { MENUS } from './menus.ts'

const names = (entries) => entries.map((entry) => entry.name)

/** For registries whose entries no check needs by name. */
const numbered = (length) => Array.from({ length }, (_, id) => id)

export const DYES = words(
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black',
)

const MAP_DECORATIONS = [
  ...words(
    'player frame red_marker blue_marker target_x target_point player_off_map player_off_limits mansion monument',
  ),
  ...DYES.map((dye) => `banner_${dye}`),
  ...words(`red_x village_desert village_plains village_savanna village_snowy village_taiga jungle_temple swamp_hut
    trial_chambers`),
]

const effectName = ({ name }) =>
  name === 'BadLuck'
    ? 'unluck'
    : name
        .split(/(?=[A-Z])/)
        .join('_')
        .toLowerCase()

/** After a name, `+` stands for its long form and `!` for its strong one. */
const POTIONS = words(`water mundane thick awkward night_vision+ invisibility+ leaping+! fire_resistance+ swiftness+!
  slowness+! turtle_master+! water_breathing+ healing! harming! poison+! regeneration+! strength+! weakness+ luck
  slow_falling+ wind_charged weaving oozing infested`).flatMap((word) => {
  const name = word.replace(/\W/g, '')
  return [name, ...(word.includes('+') ? [`long_${name}`] : []), ...(word.includes('!') ? [`strong_${name}`] : [])]
})

/** The registries compiled into the game, each a list of entries by id. */
export const builtInRegistries = once(
  () =>
    new Map(
      Object.entries({
        block: names(game().blocksArray),
        block_state: numbered(game().blocksArray.at(-1).maxStateId + 1),
        item: names(game().itemsArray),
        entity_type: names(game().entitiesArray),
        sound_event: names(game().soundsArray),
        attribute: game().attributesArray.map(({ resource }) => resource.split(':')[1]),
        block_entity_type: BLOCK_ENTITY_TYPES.map(([name]) => name),
        menu: Object.keys(MENUS),
        fluid: ['empty', 'flowing_water', 'water', 'flowing_lava', 'lava'],
        map_decoration_type: MAP_DECORATIONS,
        mob_effect: game().effectsArray.map(effectName),
        potion: POTIONS,
        game_event: numbered(60),
        point_of_interest_type: numbered(21),
      }),
    ),
)

const WORLD_EVENT_RUNS = [
  [1000, 1002],
  [1004, 1004],
  [1009, 1011],
  [1015, 1035],
  [1038, 1051],
  [1500, 1505],
  [2000, 2004],
  [2006, 2013],
  [3000, 3009],
  [3011, 3021],
]

export const isWorldEvent = (id) => WORLD_EVENT_RUNS.some(([first, last]) => id >= first && id <= last)
