import { ARENA_GAMES, type Arenas, tellRules } from '../../../minigames/index.ts'
import type { Player } from '../../../survival/index.ts'
import * as arg from '../../arguments/index.ts'
import { command, playerForm } from '../../core/declare.ts'

const gameName = arg.choice(
  'game',
  ARENA_GAMES.map(({ name }) => name),
)
const named = (game: string) => ARENA_GAMES.find(({ name }) => name === game)!
const simple = (name: string, run: (arenas: Arenas, player: Player) => void) =>
  command(
    name,
    {},
    playerForm([], ({ player }, { arenas }) => run(arenas, player)),
  )

export const minigameCommand = command(
  'minigame',
  { aliases: ['minigames', 'minigry'] },
  playerForm([gameName], ({ player, game }, { arenas }) => arenas.play(player, named(game))),
  playerForm([], ({ player }, { skyblock }) => skyblock.arcade.openMenu(player)),
  simple('join', (arenas, player) => arenas.join(player)),
  simple('start', (arenas, player) => arenas.start(player)),
  simple('leave', (arenas, player) => arenas.leave(player)),
  simple('bests', (arenas, player) => arenas.tellBests(player)),
  command(
    'rules',
    {},
    playerForm([gameName], ({ player, game }) => tellRules(player, named(game))),
  ),
)
