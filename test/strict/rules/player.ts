import { GAME_MODES } from '../facts/game.ts'
import { check, checkRange } from '../violation.ts'

/** Applies a teleport, each of whose fields may be relative, to anything with a position, yaw and pitch. */
export function teleport(body, { flags = {}, ...to }) {
  const value = (key, old) => to[key] + (flags[key] ? old : 0)
  const { x, y, z } = body.position ?? { x: 0, y: 0, z: 0 }
  body.position = { x: value('x', x), y: value('y', y), z: value('z', z) }
  body.yaw = value('yaw', body.yaw)
  body.pitch = value('pitch', body.pitch)
  for (const axis of Object.values(body.position)) checkRange(axis, -3e7, 3e7, 'a coordinate')
}

function gameModeOf(id) {
  checkRange(id, 0, 3, 'the game mode')
  return GAME_MODES[id]
}

function moved(s, { x, y, z, yaw = s.yaw, pitch = s.pitch }) {
  Object.assign(s, { yaw, pitch, position: x === undefined ? s.position : { x, y, z } })
}

function updatePlayer(s, action, { uuid, player, gamemode, listed, latency, displayName }) {
  if (action.add_player && !s.players.has(uuid)) s.players.set(uuid, { uuid, ...player, listed: false })
  const entry = s.players.get(uuid)
  check(entry, 'player-unknown', `an update for ${uuid}, who was never added`)
  if (action.update_game_mode) entry.gameMode = gameModeOf(gamemode)
  if (action.update_listed) entry.listed = Boolean(listed)
  if (action.update_latency) entry.latency = latency
  if (action.update_display_name) entry.displayName = displayName
}

export const player = {
  rules: { 'player-unknown': "a player's entity or list update before the player_info that adds them" },
  state: () => ({ players: new Map(), yaw: 0, pitch: 0, teleports: 0 }),
  enter(s, { first }) {
    if (!first) s.limitedCrafting = false
    Object.assign(s, { position: undefined, opLevel: 0, abilities: {}, experience: undefined })
  },
  sent: { position: moved, position_look: moved, look: moved },
  play: {
    login(s, { doLimitedCrafting }) {
      s.limitedCrafting = doLimitedCrafting
    },
    position(s, params) {
      teleport(s, params)
      s.teleports++
    },
    abilities(s, { flags, flyingSpeed, walkingSpeed }) {
      checkRange(flags, 0, 15, 'the ability flags')
      const [invulnerable, flying, mayFly, instantBuild] = [1, 2, 4, 8].map((bit) => (flags & bit) !== 0)
      s.abilities = { invulnerable, flying, mayFly, instantBuild, flyingSpeed, walkingSpeed }
    },
    experience(s, { experienceBar, level, totalExperience }) {
      checkRange(experienceBar, 0, 1, 'the experience bar')
      s.experience = { progress: experienceBar, level, total: totalExperience }
    },
    game_state_change(s, { reason, gameMode }) {
      if (reason === 'change_game_mode') s.gameMode = gameModeOf(gameMode)
      if (reason === 'limited_crafting') s.limitedCrafting = gameMode === 1
    },
    entity_status(s, { entityId, entityStatus }) {
      if (entityId === s.entityId && entityStatus >= 24 && entityStatus <= 28) s.opLevel = entityStatus - 24
    },
    player_info(s, { action, data }) {
      for (const entry of data) updatePlayer(s, action, entry)
    },
    player_remove(s, { players }) {
      for (const uuid of players) s.players.delete(uuid)
    },
  },
}
