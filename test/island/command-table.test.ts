import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { island } from '../../commands/handlers/island/index.ts'
import { testGame } from '../support/game.ts'
import { plainText } from '../support/recording-client.ts'

const pl = { locale: 'pl_PL' }
const ROLES = ['owner', 'coOwner', 'moderator', 'member', 'trusted', 'visitor']
const [EVERYONE, TEAM, MANAGERS, OWNER] = [6, 4, 3, 1].map((count) => ROLES.slice(0, count))
const GUESTS = ROLES.slice(4)

const NO_ISLAND = 'Nie masz jeszcze wyspy! Użyj /island create aby utworzyć swoją wyspę.'
const NOT_A_MANAGER = { member: 'Twoja rola nie ma tego uprawnienia: Zapraszanie, wyrzucanie i bany.' }
const HOME = 'Przygotowuję twoją wyspę... Przenoszę cię na wyspę...'

/**
 * Each row: the names, what follows them, who may, their reply, and the others' replies where that is not `NO_ISLAND`.
 * Ola owns the island, Adam is a member, Zofia is banned, and Ewa has a public island and has invited everyone.
 */
const TABLE = [
  [
    ['create', 'c', 'new'],
    '',
    GUESTS,
    'Tworzę twoją wyspę... Twoja wyspa jest gotowa!',
    {
      owner: 'Masz już swoją wyspę! Użyj /island home aby się na nią przenieść.',
      ...Object.fromEntries(TEAM.slice(1).map((role) => [role, 'Należysz do zespołu wyspy.'])),
    },
  ],
  [['', 'home', 'h', 'tp', 'teleport'], '', TEAM, HOME],
  [['visit', 'v', 'go', 'odwiedz'], 'Ewa', EVERYONE, 'Teleportowanie na wyspę gracza Ewa'],
  [['visit', 'v', 'go', 'odwiedz'], '', EVERYONE, '[Odwiedź Wyspę]'],
  [['info', 'i', 'information', 'stats', 'statistics'], '', TEAM, "Wyspa: Ola's Island"],
  [
    ['info', 'i', 'information', 'stats', 'statistics'],
    'Ola',
    TEAM,
    'Właściciel: Ola',
    {
      trusted: 'Wyspa gracza Ola jest prywatna!',
      visitor: 'Wyspa gracza Ola jest prywatna!',
    },
  ],
  [['settings', 'config', 'options', 'ustawienia'], '', TEAM, '[Ustawienia Wyspy]'],
  [['menu', 'gui', 'panel', 'm'], '', EVERYONE, '[Menu Wyspy]'],
  [
    ['invite', 'add', 'zapros'],
    'Ewa',
    MANAGERS,
    'Zaproszono gracza Ewa. Zaproszenie wygasa za 3 minuty.',
    NOT_A_MANAGER,
  ],
  [['accept', 'akceptuj', 'tak', 'yes'], '', EVERYONE, "Ewa's Island, od gracza Ewa. Rola: Członek. Wygasa za"],
  [
    ['accept', 'akceptuj', 'tak', 'yes'],
    'Ewa',
    GUESTS,
    "Dołączasz do zespołu wyspy Ewa's Island. Twoja rola: Członek.",
    {
      owner: 'Masz własną wyspę. Najpierw ją usuń',
      ...Object.fromEntries(TEAM.slice(1).map((role) => [role, 'Najpierw użyj /island leave.'])),
    },
  ],
  [['deny', 'odrzuc', 'nie', 'no', 'decline'], 'Ewa', EVERYONE, 'Odrzucono zaproszenie od gracza Ewa.'],
  [['kick', 'remove', 'wyrzuc'], 'Adam', MANAGERS, 'Wyrzucono gracza Adam z zespołu wyspy.', NOT_A_MANAGER],
  [
    ['leave', 'opusc', 'quit', 'exit'],
    '',
    TEAM.slice(1),
    'Wpisz /island leave confirm aby potwierdzić.',
    { owner: 'Właściciel nie może opuścić własnej wyspy.' },
  ],
  [
    ['leave', 'opusc', 'quit', 'exit'],
    'confirm',
    TEAM.slice(1),
    "Opuszczasz zespół wyspy Ola's Island.",
    { owner: 'Właściciel nie może opuścić własnej wyspy.' },
  ],
  [
    ['ban', 'zbanuj', 'block', 'blokuj'],
    'Adam',
    MANAGERS,
    'Powód: Brak podanego powodu Gracz został również usunięty z zespołu wyspy.',
    NOT_A_MANAGER,
  ],
  [
    ['ban', 'zbanuj', 'block', 'blokuj'],
    'Ewa za kradzież',
    MANAGERS,
    'Zbanowano gracza Ewa. Powód: za kradzież',
    NOT_A_MANAGER,
  ],
  [['unban', 'odbanuj', 'unblock', 'odblokuj'], 'Zofia', MANAGERS, 'Zdjęto bana graczowi Zofia.', NOT_A_MANAGER],
  [['border', 'borders', 'granice', 'b'], 'show', EVERYONE, 'Pokazuję granicę 115 x 115 przez 10 s.'],
  [['border', 'borders', 'granice', 'b'], 'info', EVERYONE, 'Obszar budowy: 128 x 128'],
  [
    ['delete', 'del', 'usun'],
    '',
    OWNER,
    'Czy na pewno chcesz usunąć swoją wyspę? Ta akcja jest nieodwracalna! Wpisz /island delete confirm aby potwierdzić.',
    Object.fromEntries(TEAM.slice(1).map((role) => [role, 'Może to zrobić tylko właściciel wyspy.'])),
  ],
  [['help', '?', 'pomoc', 'commands'], '', EVERYONE, '/island create [typ]'],
]

let game, ola, kuba, ewa, start
const person = ({ client }) => ({ id: client.profile.id, name: client.profile.name })

beforeAll(async () => {
  game = await testGame({ settings: { islands: { createsPerDay: 1000 }, world: { randomTickSpeed: 0 } } })
  ola = await game.owner('Ola', pl)
  ewa = await game.owner('Ewa', pl)
  kuba = await game.join('Kuba', pl)
  const [adam, zofia] = [await game.join('Adam'), await game.join('Zofia')]
  start = { members: [{ ...person(adam), role: 'member' }], trusted: [], bans: [{ ...person(zofia), at: 0 }] }
  game.change(ewa, { access: 'public' })
})
afterAll(() => game.storage.close())

/** Puts everything back, and returns someone in that role who stands on Ola's island with an invitation from Ewa. */
async function cast(role) {
  const { skyblock } = game.parts
  const who = role === 'owner' ? ola : kuba
  if (game.recordOf(kuba).ownerId === kuba.player.id) skyblock.remove(game.recordOf(kuba))
  game.change(ewa, { members: [] })
  const members = TEAM.slice(1).includes(role) ? [...start.members, { ...person(kuba), role }] : start.members
  game.change(ola, { ...start, members, trusted: role === 'trusted' ? [person(kuba)] : [] })
  for (const name of ['Ola', 'Kuba']) ewa.send({ kind: 'command', line: `island deny ${name}` })
  await ewa.command(`island invite ${who.player.name}`)
  skyblock.travel.toSpawn(who.player, skyblock.loaded.get(game.recordOf(ola)).home)
  who.closeWindow()
  return who
}

/** The chat lines, and the title of any window in brackets. */
async function reply(who, line) {
  const lines = await who.command(line)
  return [...lines, ...(who.client.window ? [`[${plainText(who.client.window.title)}]`] : [])].join(' ')
}

describe.each(TABLE)('/island %j %s', (names, rest, allowed, expected, refusals = {}) => {
  test('answers each role in Polish, and changes nothing for those who may not', async () => {
    for (const role of ROLES) {
      const who = await cast(role)
      const before = [game.recordOf(ola), game.recordOf(who), who.client.world]
      const answer = await reply(who, `island ${names[0]} ${rest}`)
      expect(answer, role).toContain(allowed.includes(role) ? expected : (refusals[role] ?? NO_ISLAND))
      if (!allowed.includes(role))
        expect([game.recordOf(ola), game.recordOf(who), who.client.world], role).toEqual(before)
    }
  })

  test('has every alias, under /island, /is and /wyspa', async () => {
    for (const name of names) {
      for (const root of ['island', 'is', 'wyspa']) {
        expect(await reply(await cast(allowed[0]), `${root} ${name} ${rest}`), `${root} ${name}`).toContain(expected)
      }
    }
  })
})

test.each(['society', 'soc'])('/%s island is for members of a society', async (root) => {
  await game.console('rank Ola vip')
  await ola.command('society create Gildia')
  expect(await reply(await cast('member'), `${root} island`)).toContain('Nie należysz do society.')
  expect(await reply(await cast('owner'), `${root} island`)).toContain('Przenoszę cię na wyspę society...')
  expect(ola.client.world.id).toBe(`island/${game.recordOf(ola, 'society').id}`)
})

test('help lists exactly the commands that exist, 8 a page', async () => {
  const who = await cast('visitor')
  const pages = []
  for (let page = 1; pages.at(-1)?.length !== 0; page++) {
    pages.push((await who.command(`island help ${page}`)).flatMap((line) => /^\/island ([\w]+)/.exec(line)?.[1] ?? []))
  }
  expect(pages.slice(0, -2).map(({ length }) => length)).toEqual(Array(pages.length - 2).fill(8))
  expect(pages.flat()).toEqual(island.subcommands.map(({ name }) => name))
  expect(await reply(who, 'island nonsense')).toContain('Nieznana podkomenda')
})
