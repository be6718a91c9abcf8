/**
 * The client shows its own guess of a dig or placement until the action's sequence is acknowledged, and then falls
 * back to the last state that the server sent. An acknowledgement ahead of the change makes the block flicker.
 */
import { positionKey } from '../level.ts'
import { beside } from '../play/geometry.ts'
import { check } from '../violation.ts'

const START_DIG = 0
const FINISH_DIG = 2
const RELEASE = 5

function track(s, name, sequence, positions) {
  s.highestSequence = Math.max(s.highestSequence, sequence)
  if (sequence <= 0) return
  const action = { sequence, positions: positions.map(positionKey) }
  s.actions.add(action)
  s.afterRoundTrip(() => {
    check(!s.actions.delete(action) || action.acknowledged, 'ack-missing', `${name} with sequence ${sequence}`)
  })
}

/**
 * Only a ping that was sent with the action shows where its tick ends. Without one, or once the server has answered
 * with a block, a later change may be the world's own doing.
 */
export function blockSent(s, pos, changed) {
  const key = positionKey(pos)
  const actions = [...s.actions].filter(({ positions }) => positions.includes(key))
  const late = changed && actions.every((action) => action.acknowledged && action.pinged && !action.answered)
  check(!late || actions.length === 0, 'ack-early', `the block at ${key} changed after its acknowledgement`)
  for (const action of actions) action.answered = true
}

export const acknowledgements = {
  rules: {
    'ack-missing': 'a dig, placement or use whose sequence is not acknowledged',
    'ack-early': 'an acknowledgement ahead of its block change, or of a sequence that was never sent',
  },
  state: () => ({ actions: new Set(), highestSequence: 0 }),
  enter(s, { newLevel }) {
    if (newLevel) s.actions.clear()
  },
  sent: {
    block_dig(s, { status, location, sequence }) {
      if (status >= START_DIG && status <= FINISH_DIG) track(s, 'block_dig', sequence, [location])
      if (status === RELEASE) track(s, 'block_dig', sequence, [])
    },
    block_place: (s, { location, direction, sequence }) =>
      track(s, 'block_place', sequence, [location, beside(location, direction)]),
    use_item: (s, { sequence }) => track(s, 'use_item', sequence, []),
    ping_request(s) {
      for (const action of s.actions) action.pinged ??= !action.flushed
    },
  },
  flush(s) {
    for (const action of s.actions) action.flushed = true
  },
  play: {
    acknowledge_player_digging(s, { sequenceId }) {
      check(sequenceId <= s.highestSequence, 'ack-early', `sequence ${sequenceId} was never sent`)
      for (const action of s.actions) action.acknowledged ||= action.sequence <= sequenceId
    },
  },
}
