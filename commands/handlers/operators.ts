import * as arg from '../arguments/index.ts'
import { command, type Context, form } from '../core/declare.ts'
import { excerpt } from '../core/outcome.ts'
import type { Identity, OperatorChange } from '../services.ts'

const LEVEL = 3

/** Tells the sender how it went, and the player too if they are online. */
function report({ sender, services }: Context, verb: 'op' | 'deop', who: Identity, change: OperatorChange): void {
  const { name } = who
  if (!change.ok) return sender.say('bad', 'op-failed', { reason: change.problem })
  if (!change.changed) return sender.say('bad', `${verb}-unchanged`, { name })
  sender.say('good', `${verb}-done`, { name })
  const player = services.players.named(name)
  if (player?.id === who.id && player !== sender.player) player.say('hint', `${verb}-yours`)
}

function grant(context: Context, name: string): void {
  const { sender, services } = context
  const finish = (who: Identity | undefined) => {
    if (!who) sender.say('bad', 'command-player-unknown', { name: excerpt(name) })
    // A look-up takes time, in which the sender can lose the right.
    else if (sender.operatorLevel >= LEVEL) report(context, 'op', who, services.operators.grant(who))
  }
  const online = services.players.named(name)
  if (online) finish({ id: online.id, name: online.name })
  else services.players.lookUp(name, finish)
}

function revoke(context: Context, name: string): void {
  const { operators, players } = context.services
  const all = operators.list()
  // The list may hold a player under a name that they have since changed.
  const online = players.named(name)
  const who =
    online && all.some(({ id }) => id === online.id)
      ? online
      : all.find((each) => each.name.toLowerCase() === name.toLowerCase())
  if (who) report(context, 'deop', who, operators.revoke(who.id))
  else context.sender.say('bad', 'deop-unchanged', { name: excerpt(name) })
}

const ordinaryPlayers = ({ services }: Context) =>
  [...services.players.all()].filter(({ operatorLevel }) => operatorLevel === 0).map(({ name }) => name)

const operatorNames = ({ services }: Context) => services.operators.list().map(({ name }) => name)

export const op = command(
  'op',
  { level: LEVEL },
  form([arg.playerNames('targets', ordinaryPlayers)], (call) => call.targets.forEach((name) => grant(call, name))),
)

export const deop = command(
  'deop',
  { level: LEVEL },
  form([arg.playerNames('targets', operatorNames)], (call) => call.targets.forEach((name) => revoke(call, name))),
)
