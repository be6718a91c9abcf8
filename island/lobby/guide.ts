import type { Language, MessageArgs } from '../../data/index.ts'
import type { Text } from '../../world/index.ts'
import type { Realm } from '../realm.ts'
import { paginate, type Paragraph } from './pages.ts'

/** Each is described by the message `guide-<name>`. */
const COMMANDS = {
  home: '/island',
  menu: '/island menu',
  visit: '/island visit',
  team: '/island team',
  settings: '/island settings',
  society: '/society',
  lobby: '/lobby',
  help: '/island help',
  pang: '/pang',
  'pang-top': '/pang top',
}

/** The guide book, for the island types and the settings that the server runs with. */
export function guidePages({ game, types, settings }: Realm, language: Language): Text[] {
  const t = (key: string, args?: MessageArgs) => game.messages.format(language, `guide-${key}`, args)
  const heading = (key: string): Paragraph => ({ text: t(key), color: 'dark_purple' })
  const link = (text: string, command: string, tooltip: string): Paragraph => ({
    text,
    command,
    tooltip: tooltip ? `${tooltip}\n${command}` : command,
    color: 'dark_blue',
  })
  const links = (...names: (keyof typeof COMMANDS)[]) =>
    names.map((name) => link(COMMANDS[name], COMMANDS[name], t(name)))
  const { pvp, combatLockSeconds: seconds } = settings.lobby
  const lock = pvp !== 'off' && seconds > 0 ? [{ text: t('lock', { seconds }) }] : []
  const chapters: Paragraph[][] = [
    [
      heading('welcome'),
      { text: t('choose') },
      ...types
        .list()
        .map(({ id, title, description }) => link(title[language], `/island create ${id}`, description[language])),
    ],
    [heading('start'), { text: t('start-text') }, link(t('home'), COMMANDS.home, '')],
    [heading('commands'), ...links('home', 'menu', 'visit', 'society', 'lobby', 'help')],
    [heading('together'), { text: t('together-text') }, ...links('team', 'settings')],
    [heading('fights'), { text: t(`pvp-${pvp}`) }, ...lock],
    [heading('arcade'), { text: t('arcade-text') }, ...links('pang', 'pang-top')],
    [heading('items'), { text: t('items-text') }, link('Polski', '/lang pl', ''), link('English', '/lang en', '')],
  ]
  return chapters.flatMap(paginate)
}
