import { hasBlocks, Level } from '../level.ts'
import { check, checkRange } from '../violation.ts'
import { entryName } from './references.ts'

function enter(s, worldState, { first = false, keep = 0 }) {
  const { name, dimension, hashedSeed, isFlat, isDebug, gamemode } = worldState
  check(isFlat && !isDebug, 'world-flat', `${name} has isFlat ${isFlat} and isDebug ${isDebug}`)
  const dimensionType = entryName(s, 'dimension_type', dimension)
  const newLevel = name !== s.worldName
  if (newLevel) {
    s.level = new Level(name, s.registryData.get('dimension_type').get(dimensionType))
    s.time = s.border = undefined
    s.weather = { rain: 0, thunder: 0 }
  } else {
    const sameWorld = s.health <= 0 && dimensionType === s.dimensionType && hashedSeed === s.hashedSeed
    const cleared = s.entities.size === 0 && ![...s.level.columns.values()].some(hasBlocks)
    check(
      sameWorld || (cleared && dimensionType === s.dimensionType),
      'world-stale',
      `the name is still ${name}, so the client keeps the chunks, entities and dimension type that it has`,
    )
  }
  Object.assign(s, { worldName: name, dimensionType, hashedSeed, gameMode: gamemode })
  s.notify('enter', { newLevel, first, keep })
}

/** `diameter` is where a moving border ends up. */
function resizeBorder(s, { oldDiameter, newDiameter, speed: ticks }) {
  for (const size of [oldDiameter, newDiameter]) checkRange(size, 1, 59_999_968, "the border's diameter")
  const moves = ticks > 0 && oldDiameter !== newDiameter
  const colour = !moves ? 'blue' : newDiameter < oldDiameter ? 'red' : 'green'
  s.border = { ...s.border, size: moves ? oldDiameter : newDiameter, diameter: newDiameter, colour }
}

/** The client sets the level of rain to 0 when told that it begins, and to 1 when told that it ends. */
function changeWeather(s, { reason, gameMode: level }) {
  const kind = { rain_level_change: 'rain', thunder_level_change: 'thunder' }[reason]
  if (kind) checkRange(level, 0, 1, `the level of ${kind}`)
  if (kind) s.weather[kind] = level
  if (reason.endsWith('_raining')) s.weather.rain = reason === 'start_raining' ? 0 : 1
}

function moveBorder(s, { x, z }) {
  s.border = { ...s.border, x, z }
}

export const worlds = {
  rules: {
    'world-flat': 'a world that is not flat, whose sky turns black below y 63',
    'world-stale': "a living player's respawn under the same world name, which leaves the old world on screen",
  },
  state: () => ({ level: undefined, worldName: undefined }),
  play: {
    login(s, { entityId, worldState }) {
      check(!s.level, 'packet-order', 'a second login packet')
      check(entityId !== 0, 'entity-id', 'the player has entity id 0')
      s.entityId = entityId
      enter(s, worldState, { first: true })
    },
    respawn: (s, { worldState, copyMetadata }) => enter(s, worldState, { keep: copyMetadata }),
    difficulty(s, { difficulty }) {
      s.difficulty = difficulty
    },
    spawn_position(s, { globalPos }) {
      s.spawnPosition = globalPos.location
    },
    update_time(s, { age, clockUpdates }) {
      s.time = { ...s.time, age: Number(age) }
      for (const { id, totalTicks, rate } of clockUpdates)
        s.time[entryName(s, 'world_clock', id)] = { ticks: Number(totalTicks), rate }
    },
    initialize_world_border(s, params) {
      moveBorder(s, params)
      resizeBorder(s, params)
      Object.assign(s.border, { warningBlocks: params.warningBlocks, warningTicks: params.warningTime })
    },
    world_border_center: moveBorder,
    world_border_size: (s, { diameter }) => resizeBorder(s, { oldDiameter: diameter, newDiameter: diameter }),
    world_border_lerp_size: resizeBorder,
    game_state_change: changeWeather,
    set_ticking_state: (s, params) => checkRange(params.tick_rate, 1, 10_000, 'the tick rate'),
    step_tick: (s, params) => checkRange(params.tick_steps, 0, Infinity, 'the number of steps'),
  },
}
