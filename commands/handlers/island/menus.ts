import { type Command, command, playerForm } from '../../core/declare.ts'
import { minigameCommand } from './minigames.ts'

export const menuCommands: readonly Command[] = [
  command(
    'menu',
    { aliases: ['gui', 'panel', 'm'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.settings.openMain(player)),
  ),
  command(
    'schematics',
    {},
    playerForm([], ({ player }, { skyblock }) => skyblock.settings.openTypes(player)),
  ),
  minigameCommand,
]
