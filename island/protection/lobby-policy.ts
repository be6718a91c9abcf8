import { type Action, ALLOWED, type Policy, refuse, type Verdict } from '../../world/index.ts'

const FOR_PLAYERS: Record<Action['kind'], Verdict> = {
  place: refuse('cannot-build'),
  break: refuse('cannot-break'),
  use: refuse('cannot-use'),
  open: refuse('cannot-use'),
  take: refuse('cannot-use'),
  spawn: refuse('cannot-build'),
  change: refuse('cannot-use'),
  blast: refuse('cannot-break'),
  handle: refuse('cannot-use'),
  sky: refuse('cannot-use'),
  launch: ALLOWED,
  drop: ALLOWED,
  pickUp: ALLOWED,
  hurt: ALLOWED,
}

/** Nobody builds in the lobby by hand, in any game mode. Operators change it with commands. */
export const lobbyPolicy: Policy = {
  check: (cause, action) => (cause.kind === 'player' ? FOR_PLAYERS[action.kind] : ALLOWED),
}
