import { check } from '../violation.ts'

/** Round trips, each at least a server tick, that the loading screen may last. */
const PATIENCE = 100

/** What a new player object or a new level starts without. */
const PLAYER_STATE = ['position', 'abilities', 'window_items', 'update_health']
const LEVEL_STATE = ['update_time']

function checkArrival(s, { rule, missing }) {
  check(missing.size === 0, rule, `${[...missing].join(', ')} not sent in ${s.worldName}`)
}

function enter(s, { newLevel, first }) {
  const needed = [...PLAYER_STATE, ...(newLevel ? LEVEL_STATE : []), ...s.toResend]
  if (first) needed.push('declare_commands', 'player_info')
  const missing = new Set(needed.filter((name) => newLevel || name !== 'initialize_world_border'))
  const arrival = { rule: first ? 'join-incomplete' : 'respawn-incomplete', missing, waited: 0 }
  Object.assign(s, { arrival, loaded: false })
  s.afterRoundTrip(() => s.arrival === arrival && checkArrival(s, arrival))
}

const arrived = (name) => (s) => s.arrival.missing.delete(name)

/** For state that need only come again if it differs from a new player's. */
function remember(s, name, differs) {
  s.arrival.missing.delete(name)
  s.toResend[differs ? 'add' : 'delete'](name)
}

/** A dead player waits for no chunk. */
function updateLoaded(s) {
  s.loaded ||= Boolean(s.arrival.started && s.position && (s.health <= 0 || s.level.columnAt(s.position)))
}

const loadingProblem = (s) => (s.arrival.started ? "the player's own chunk never came" : 'game event 13 never came')

export const loading = {
  rules: {
    'join-incomplete': "a join without position, abilities, inventory, health, time, commands or the player's own info",
    'respawn-incomplete': 'a respawn after which state that the client has dropped is not sent again',
    'loading-screen': 'no game event 13 or no chunk under the player, so the loading screen stays',
  },
  state: () => ({ loaded: false, toResend: new Set() }),
  enter,
  sent: { held_item_slot: (s, { slotId }) => s.toResend[slotId === 0 ? 'delete' : 'add']('held_item_slot') },
  play: {
    ...Object.fromEntries(
      ['abilities', 'update_health', 'update_time', 'declare_commands'].map((n) => [n, arrived(n)]),
    ),
    window_items: (s, { windowId }) => windowId === 0 && s.arrival.missing.delete('window_items'),
    player_info: (s) => s.players.has(s.uuid) && s.arrival.missing.delete('player_info'),
    experience: (s) => remember(s, 'experience', true),
    initialize_world_border: (s) => remember(s, 'initialize_world_border', true),
    held_item_slot: (s, { slot }) => remember(s, 'held_item_slot', slot !== 0),
    entity_status(s, { entityId, entityStatus }) {
      if (entityId === s.entityId && entityStatus === 24 + s.opLevel) remember(s, 'entity_status', s.opLevel > 0)
    },
    position(s) {
      s.arrival.missing.delete('position')
      updateLoaded(s)
    },
    game_state_change(s, { reason }) {
      s.arrival.started ||= reason === 'level_chunks_load_start'
      updateLoaded(s)
    },
    chunk_batch_finished: updateLoaded,
    ping_response(s) {
      if (s.level && !s.loaded) check(++s.arrival.waited < PATIENCE, 'loading-screen', loadingProblem(s))
    },
  },
  arrived(s) {
    checkArrival(s, s.arrival)
    check(s.arrival.started, 'loading-screen', loadingProblem(s))
  },
}
