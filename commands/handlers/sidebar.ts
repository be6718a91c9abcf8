import { type Command, command, playerForm } from '../core/declare.ts'

const choosing = (shown?: boolean) =>
  playerForm([], ({ player }, { skyblock }) => skyblock.sidebar.choose(player, shown))

export const sidebarCommands: readonly Command[] = [
  command('sidebar', {}, choosing(), command('on', {}, choosing(true)), command('off', {}, choosing(false))),
]
