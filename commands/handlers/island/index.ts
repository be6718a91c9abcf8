import * as arg from '../../arguments/index.ts'
import { type Command, command, optional, playerForm } from '../../core/declare.ts'
import { pageNumber, showHelpPage } from '../help.ts'
import { menuCommands } from './menus.ts'
import { pointCommands } from './points.ts'
import { bankCommands } from './money.ts'
import { upgradeCommands } from './upgrades.ts'
import { questCommands } from './quests.ts'
import { settingCommands } from './settings.ts'
import { teamCommands } from './team.ts'
import { visitCommands } from './visits.ts'

const goHome = playerForm([], ({ player }, { skyblock }) => skyblock.travel.home(player))

export const island: Command = command(
  'island',
  {
    aliases: ['is', 'wyspa'],
    unless: ({ sender, services }) => !!sender.player && services.skyblock.combat.stops(sender.player),
  },
  goHome,
  command(
    'create',
    { aliases: ['c', 'new', 'stworz'] },
    playerForm([optional(arg.islandType('type'))], ({ player, type }, { skyblock }) =>
      skyblock.creation.create(player, type),
    ),
  ),
  command('home', { aliases: ['h', 'tp', 'teleport', 'dom'] }, goHome),
  ...menuCommands,
  ...questCommands,
  ...teamCommands,
  ...pointCommands,
  ...bankCommands,
  ...upgradeCommands,
  ...visitCommands,
  command(
    'end',
    {},
    playerForm([], ({ player }, { skyblock }) => skyblock.dimensions.goToEnd(player)),
  ),
  ...settingCommands,
  command(
    'help',
    { aliases: ['?', 'pomoc', 'commands'] },
    playerForm([pageNumber], (call) => showHelpPage(call, [island], call.page)),
  ),
)

export const lobby = command(
  'lobby',
  { aliases: ['spawn', 'hub'] },
  playerForm([], ({ player }, { skyblock }) => skyblock.travel.toLobby(player)),
)
