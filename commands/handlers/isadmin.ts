import { ADMIN_LEVEL, type IslandTarget } from '../../island/index.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, type Command, command, form, optional, playerForm } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok } from '../core/outcome.ts'

const SOCIETY = 'society:'
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i

function targetOf(typed: string): IslandTarget {
  if (UUID.test(typed)) return { by: 'id', name: typed.toLowerCase() }
  if (!typed.toLowerCase().startsWith(SOCIETY)) return { by: 'player', name: excerpt(typed) }
  return { by: 'society', name: excerpt(typed.slice(SOCIETY.length)).replaceAll('+', ' ') }
}

/** Of the client's parsers, that of profiles takes any one word, even with a colon. A `+` stands for a space. */
const island: Argument<'island', IslandTarget> = {
  name: 'island',
  shape: { parser: { type: 'game_profile' }, askServer: true },
  read: (input) => ok(targetOf(input.word())),
  suggest(typed, { services: { players, skyblock } }) {
    const names = [...players.all()].flatMap(({ id, name }) => {
      const found = skyblock.directory.of(id, 'society')
      return typeof found === 'string' || !found.society
        ? [name]
        : [name, SOCIETY + found.society.name.replaceAll(' ', '+')]
    })
    return startingWith(typed, [...new Set([SOCIETY, ...names])].sort())
  },
}

const version = arg.integer('version', { min: 1, examples: [1, 2, 3] })
const confirm = optional(arg.choice('confirm', ['confirm']))

const isadmin = command(
  'isadmin',
  { level: ADMIN_LEVEL },
  command(
    'tp',
    {},
    playerForm([island], (call, { skyblock }) => skyblock.history.teleport(call.sender, call.player, call.island)),
  ),
  command(
    'info',
    {},
    form([island], (call, { skyblock }) => skyblock.history.showDetails(call.sender, call.island)),
  ),
  command(
    'bypass',
    {},
    playerForm([optional(arg.choice('state', ['on', 'off']))], ({ player, state }, { skyblock }) =>
      skyblock.history.setBypass(player, state && state === 'on'),
    ),
  ),
  command(
    'delete',
    {},
    form([island, confirm], (call, { skyblock }) => skyblock.history.delete(call.sender, call.island, !!call.confirm)),
  ),
  command(
    'undelete',
    {},
    form([island], (call, { skyblock }) => skyblock.history.undelete(call.sender, call.island)),
  ),
  command(
    'history',
    {},
    form([island], (call, { skyblock }) => skyblock.history.showVersions(call.sender, call.island)),
  ),
  command(
    'restore',
    {},
    form([island, version, confirm], (call, { skyblock }) =>
      skyblock.history.restore(call.sender, call.island, call.version, !!call.confirm),
    ),
  ),
)

export const adminCommands: readonly Command[] = [isadmin]
