import { type Command, command, playerForm } from '../core/declare.ts'
import { pageNumber, showHelpPage } from './help.ts'

const goHome = playerForm([], ({ player }, { travel }) => travel.home(player))

export const island: Command = command(
  'island',
  { aliases: ['is', 'wyspa'] },
  goHome,
  command(
    'create',
    { aliases: ['c', 'new'] },
    playerForm([], ({ player }, { islands }) => islands.create(player)),
  ),
  command('home', { aliases: ['h', 'tp', 'teleport'] }, goHome),
  command(
    'help',
    { aliases: ['?', 'pomoc', 'commands'] },
    playerForm([pageNumber], (call) => showHelpPage(call, [island], call.page)),
  ),
)

export const lobby = command(
  'lobby',
  { aliases: ['spawn', 'hub'] },
  playerForm([], ({ player }, { travel }) => travel.toLobby(player)),
)
