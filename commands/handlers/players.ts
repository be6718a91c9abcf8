import * as arg from '../arguments/index.ts'
import { command, form, optional, playerForm } from '../core/declare.ts'

export const lang = command(
  'lang',
  {},
  playerForm([optional(arg.choice('language', ['pl', 'en', 'auto']))], ({ player, language }) => {
    if (language) player.chosenLanguage = language === 'auto' ? undefined : language
    player.say(language ? 'good' : 'plain', player.chosenLanguage ? 'lang-chosen' : 'lang-automatic')
  }),
)

const MAX_LISTED = 200

export const list = command(
  'list',
  {},
  form([optional(arg.choice('uuids', ['uuids']))], ({ sender, uuids }, { players, maxPlayers }) => {
    const all = [...players.all(), ...players.elsewhere()]
      .map(({ id, name }) => (uuids ? `${name} (${id})` : name))
      .sort((a, b) => a.localeCompare(b, 'en'))
    const names = (all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), '…'] : all).join(', ')
    if (sender.player) sender.say('plain', 'list-players', { count: all.length, names })
    else sender.say('plain', 'list-for-tools', { count: String(all.length), max: String(maxPlayers), names })
  }),
)
