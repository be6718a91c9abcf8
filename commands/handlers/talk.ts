import * as arg from '../arguments/index.ts'
import { type Command, command, type Context, form, playerForm } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'
import type { Correspondent } from '../services.ts'

export const isMuted = ({ sender, services }: Context): boolean =>
  sender.player !== undefined && !services.moderation.mayChat(sender.player)

function whisper({ sender, services }: Context, { id, name }: Correspondent, message: string): void {
  const { post } = services
  services.audit(`[${sender.name} -> ${name}] ${message}`)
  if (sender.player) post.showWhisper(sender.player, 'outgoing', { id, name }, message)
  else if (!sender.readsLog) sender.say('plain', 'whisper-sent', { name, message })
  if (id) post.send({ kind: 'whisper', to: [id], from: { id: sender.player?.id, name: sender.name }, message })
}

const message = arg.words('message')

const broadcast = (translate: string, inLog: (name: string) => string) =>
  form([message], ({ sender: { name }, message }, services) => {
    services.audit(`${inLog(name)} ${message}`)
    services.post.send({ kind: 'broadcast', text: { translate, with: [name, message] } })
  })

export const talkCommands: readonly Command[] = [
  command(
    'msg',
    { aliases: ['tell', 'w'], unless: isMuted },
    form([arg.playersAnywhere('targets'), message], (call) =>
      call.targets.forEach((to) => whisper(call, to, call.message)),
    ),
  ),
  command(
    'r',
    { aliases: ['reply'], unless: isMuted },
    playerForm([message], (call, { post }) => {
      const other = post.correspondentOf(call.player)
      if (!other) return problem('whisper-nobody')
      if (other.id && !arg.namedAnywhere(call, other.name))
        return problem('command-player-offline', { name: other.name })
      whisper(call, other, call.message)
    }),
  ),
  command(
    'me',
    { unless: isMuted },
    broadcast('chat.type.emote', (name) => `* ${name}`),
  ),
  command(
    'say',
    { level: 2, unless: isMuted },
    broadcast('chat.type.announcement', (name) => `[${name}]`),
  ),
]
