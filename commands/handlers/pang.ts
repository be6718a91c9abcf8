import * as arg from '../arguments/index.ts'
import { command, form, playerForm } from '../core/declare.ts'
import type { Sender } from '../sender.ts'
import type { Services } from '../services.ts'

function showTop(sender: Sender, { pang }: Services): void {
  pang.top((runs) => {
    if (!runs) return sender.say('bad', 'cabinet-ranking-unreadable')
    sender.say('hint', runs.length > 0 ? 'cabinet-top-title' : 'cabinet-top-empty')
    runs.forEach(({ name, score, board }, i) =>
      sender.say('plain', 'cabinet-top-line', { place: i + 1, name, score, board }),
    )
  })
}

export const pangCommand = command(
  'pang',
  {},
  playerForm([], ({ player }, { pang }) => pang.play(player)),
  command(
    'leave',
    {},
    playerForm([], ({ player }, { pang }) => pang.leave(player)),
  ),
  command(
    'watch',
    {},
    playerForm([arg.player('target')], ({ player, target }, { pang }) => pang.watch(player, target)),
  ),
  command(
    'top',
    {},
    form([], ({ sender }, services) => showTop(sender, services)),
  ),
)
