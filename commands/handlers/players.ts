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
  form([], ({ sender }, { players }) => {
    const all = [...players.all(), ...players.elsewhere()]
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, 'en'))
    const names = all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), '…'] : all
    sender.say('plain', 'list-players', { count: all.length, names: names.join(', ') })
  }),
)
