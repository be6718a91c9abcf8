import * as arg from '../arguments/index.ts'
import { command, form, optional } from '../core/declare.ts'
import { misuse, problem } from '../core/outcome.ts'

export const gamemode = command(
  'gamemode',
  { level: 2 },
  form([arg.gameMode('gamemode'), optional(arg.players('targets'))], ({ sender, gamemode: mode, targets }) => {
    const players = targets ?? (sender.player && [sender.player])
    if (!players) return misuse('command-console-is-no-player')
    const key = `gamemode-${mode}`
    // A mode that is only lent is set too, which ends the loan.
    const changing = players.filter((player) => player.gameMode !== mode || player.ownGameMode)
    if (changing.length === 0) return problem('gamemode-unchanged', { mode: sender.translate(key) })
    for (const player of changing) {
      player.setGameMode(mode)
      player.say('good', 'gamemode-yours', { mode: player.translate(key) })
      if (player === sender.player) continue
      sender.say('good', 'gamemode-theirs', { name: player.name, mode: sender.translate(key) })
    }
  }),
)
