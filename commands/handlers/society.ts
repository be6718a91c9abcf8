import { ADMIN_LEVEL } from '../../island/index.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, type Command, command, type Context, form, optional, playerForm } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { pageNumber, showHelpPage } from './help.ts'
import { confirmation, onTeam } from './island/team-arguments.ts'
import { sharedCommands } from './island/team.ts'

/** Tab offers the societies that have someone online. */
const societyName: Argument<'name', string> = {
  ...arg.words('name'),
  shape: { parser: { type: 'greedy' }, askServer: true },
  suggest(typed, { services: { players, skyblock } }) {
    const found = [...players.all()].map(({ id }) => skyblock.directory.of(id, 'society'))
    const names = found.flatMap((each) => (typeof each === 'string' ? [] : (each.society?.name ?? [])))
    return startingWith(typed, names.sort())
  },
}

const society: Command = command(
  'society',
  { aliases: ['soc'] },
  playerForm([], ({ player }, { skyblock }) => skyblock.societies.openMenu(player)),
  command(
    'create',
    {},
    playerForm([arg.words('name')], ({ player, name }, { skyblock }) => skyblock.societies.create(player, name)),
  ),
  command(
    'island',
    {},
    playerForm([], ({ player }, { skyblock }) => skyblock.societies.goToIsland(player)),
  ),
  command(
    'info',
    {},
    playerForm([optional(societyName)], (call, { skyblock: { societies } }) => {
      if (call.name !== undefined) societies.listing.describeNamed(call.player, call.name)
      else onTeam('society', call, (_, own) => societies.listing.describe(call.player, own))
    }),
  ),
  command(
    'list',
    {},
    playerForm([pageNumber], ({ player, page }, { skyblock }) => skyblock.societies.listing.list(player, page)),
  ),
  ...sharedCommands('society'),
  command(
    'disband',
    {},
    playerForm([confirmation], (call) =>
      onTeam('society', call, ({ ownership }, own) => ownership.dissolve(call.player, own, !!call.confirm)),
    ),
  ),
  command(
    'help',
    { aliases: ['?', 'pomoc', 'commands'] },
    playerForm([pageNumber], (call) => showHelpPage(call, [society], call.page)),
  ),
)

const everyoneOnline = ({ services }: Context) => [...services.players.all()].map(({ name }) => name)

const rank = command(
  'rank',
  { level: ADMIN_LEVEL },
  form([arg.personName('target', everyoneOnline), arg.choice('rank', ['vip', 'default'])], (call, { skyblock }) => {
    const { sender, target, rank } = call
    skyblock.realm.findPlayer(target, (person) => {
      if (!person) return sender.say('bad', 'team-unknown-player', { name: target })
      // A look-up takes time, in which the sender can lose the right.
      if (sender.operatorLevel < ADMIN_LEVEL) return
      skyblock.societies.ranks.set(person, rank, (result) =>
        sender.say(result === 'done' ? 'good' : 'bad', `rank-${result}`, { name: person.name, rank }),
      )
    })
  }),
)

export const societyCommands: readonly Command[] = [society, rank]
