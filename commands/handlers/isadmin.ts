import { nearest } from '../../data/index.ts'
import { adjustCrystals, ADJUSTMENTS, ADMIN_LEVEL, giveCustomItem, type IslandTarget } from '../../island/index.ts'
import { amount } from '../arguments/amounts.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, type Command, command, type Context, form, optional, playerForm } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, problem } from '../core/outcome.ts'
import { lag } from './lag.ts'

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

const customIds = ({ services }: Context) => [...services.skyblock.realm.progression.items.keys()]

/** With or without `wyspa:`. It has the same parser as an island, for the same reason. */
const customItem: Argument<'item', string> = {
  name: 'item',
  shape: island.shape,
  read(input, context) {
    const typed = excerpt(input.word().toLowerCase(), 80)
    const [id, ids] = [typed.includes(':') ? typed : `wyspa:${typed}`, customIds(context)]
    return ids.includes(id) ? ok(id) : problem('money-admin-unknown-item', { text: typed }, nearest(id, ids))
  },
  suggest: (typed, context) => customIds(context).filter((id) => id.includes(typed.toLowerCase())),
}

const count = optional(arg.integer('count', { min: 1, max: 64 * 36, examples: [1, 16, 64] }), 1)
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
  command(
    'crystals',
    {},
    form([arg.choice('how', ADJUSTMENTS), island, amount('amount', { min: 0 })], (call, { skyblock }) =>
      adjustCrystals(skyblock, call.sender, call.island, call),
    ),
  ),
  command(
    'give',
    {},
    form([arg.player('target'), customItem, count], (call, { skyblock }) =>
      giveCustomItem(skyblock, call.sender, call.target, call.item, call.count),
    ),
  ),
  lag,
)

export const adminCommands: readonly Command[] = [isadmin]
