import { describe, expect, test } from 'vitest'
import { offlineUuid } from '../../protocol/index.ts'
import { at } from '../../world/index.ts'
import { parseCommand } from '../strict/command-tree.ts'
import { clientTree } from '../commands/scene.ts'
import { expectConserved } from '../support/conservation.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const pl = { locale: 'pl_PL' }
const CHEST = at(2, 65, 2)
const clicksOf = ({ client }) => client.texts.flatMap((text) => text.click_event?.command ?? [])
const rolesOf = (game, owner) => game.recordOf(owner).members.map(({ name, role }) => `${name} ${role}`)
const names = (list) => list.map(({ name }) => name)

/** Ola owns an island and stands on it; Kuba is in the lobby. Both read Polish. */
async function scene(options) {
  const game = await testGame(options)
  const ola = await game.owner('Ola', pl)
  const kuba = await game.join('Kuba', pl)
  kuba.messages.length = kuba.client.texts.length = ola.messages.length = 0
  return { game, ola, kuba }
}

async function enlist(host, guest) {
  await host.command(`island invite ${guest.player.name}`)
  return guest.command(`island accept ${host.player.name}`)
}

/** Runs a command in the tick that falls exactly at that time. */
function commandAt(player, time, line) {
  player.game.now = time - 50
  return player.command(line)
}

/** The time of the tick in which the next command will run. */
const nextTick = (game) => game.now + 50

describe('invitations', () => {
  test('an invitation is told, clicked and accepted, and home is then the team’s island', async () => {
    const { game, ola, kuba } = await scene()
    await ola.command('is zapros kuba')
    expect(kuba.messages).toEqual([
      "Ola zaprasza cię do zespołu wyspy Ola's Island.",
      'Zaproszenie wygasa za 3 minuty!',
      '[Przyjmij] /island accept Ola',
      '[Odrzuć] /island deny Ola',
    ])
    expect(kuba.complete('/island accept ').matches).toEqual(['Ola'])
    await kuba.command(clicksOf(kuba)[0])
    expect([rolesOf(game, ola), ola.messages.at(-1)]).toEqual([
      ['Kuba member'],
      'Gracz Kuba dołączył do zespołu wyspy.',
    ])
    await kuba.command('island home')
    expect(kuba.player.world).toBe(ola.player.world)
    await kuba.command('island leave')
    await ola.command('island transfer Kuba')
    const tree = clientTree(0)
    expect([...clicksOf(kuba), ...clicksOf(ola)].filter((line) => !parseCommand(tree, line.slice(1)))).toEqual([])
  })

  test('not oneself, a stranger, a member or twice; denying frees the way', async () => {
    const { game, ola, kuba } = await scene()
    await game.member('Ewa', ola)
    await ola.command('island invite Kuba')
    for (const [name, reply] of Object.entries({
      Ola: 'Nie możesz wskazać samego siebie.',
      Nikt: 'Gracz Nikt nigdy nie był na tym serwerze.',
      Ewa: 'Gracz Ewa już należy do zespołu wyspy.',
      Kuba: "Gracz Kuba ma już zaproszenie do: Ola's Island.",
    })) {
      expect(await ola.command(`island invite ${name}`)).toEqual([reply])
    }
    await kuba.command('island nie Ola')
    expect(ola.messages.at(-1)).toBe('Gracz Kuba odrzucił twoje zaproszenie.')
    expect(await kuba.command('island tak Ola')).toEqual(['Nie masz zaproszenia od gracza Ola.'])
    await enlist(ola, kuba)
    expect(rolesOf(game, ola)).toEqual(['Ewa member', 'Kuba member'])
  })

  test.each([
    [179_999, ['Kuba member']],
    [180_000, []],
  ])('accepting after %i ms', async (delay, members) => {
    const { game, ola, kuba } = await scene()
    const sent = nextTick(game)
    await ola.command('island invite Kuba')
    const replies = await commandAt(kuba, sent + delay, 'island accept Ola')
    expect(rolesOf(game, ola)).toEqual(members)
    expect(replies.includes('Zaproszenie od gracza Ola wygasło.')).toBe(members.length === 0)
  })

  test('settled: the invitation list', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.owner('Ewa')
    expect(await kuba.command('island accept')).toEqual(['Nie masz żadnych zaproszeń.'])
    const sent = nextTick(game)
    await ola.command('island invite Kuba')
    await commandAt(ewa, sent + 55_000, 'island invite Kuba')
    const listed = await commandAt(kuba, sent + 115_000, 'island accept')
    expect(listed.filter((line) => line.includes('Rola'))).toEqual([
      "Ola's Island, od gracza Ola. Rola: Członek. Wygasa za 1 minutę 5 sekund.",
      "Ewa's Island, od gracza Ewa. Rola: Członek. Wygasa za 2 minuty.",
    ])
  })

  test('someone offline is told at login, after a restart too, and joins an island whose team is away', async () => {
    const { game, ola, kuba } = await scene()
    await kuba.quit()
    await ola.command('island invite Kuba')
    await game.skipMinutes(1)
    const again = await game.restart()
    const back = await again.join('Kuba')
    expect(back.messages).toContain("Ola invites you to the team of Ola's Island.")
    expect(back.messages).toContain('The invitation expires in 2 minutes!')
    await back.command('island accept Ola')
    expect(rolesOf(again, back)).toEqual(['Kuba member'])
    const third = await (await again.restart()).join('Kuba')
    expect(await third.command('island accept')).toEqual(['You have no invitations.'])
  })

  test('one team has at most 32 waiting, and one player 16', async () => {
    const { game, ola, kuba } = await scene()
    const { realm, teams } = game.parts.skyblock
    realm.findPlayer = (name, then) => then({ id: offlineUuid(name), name })
    for (let i = 0; i < 33; i++) teams.invitations.invite(ola.player, game.recordOf(ola), `Guest${i}`)
    expect(ola.messages.map((line) => line.split(' ')[0])).toEqual([...Array(32).fill('Zaproszono'), 'Czeka'])
    await game.skipMinutes(3)
    for (let i = 0; i < 17; i++) {
      const host = await game.owner(`Host${i}`)
      await host.command('island invite Kuba')
      await host.quit()
    }
    expect(teams.invitations.waitingFor(kuba.player, 'player')).toHaveLength(16)
  })

  test('settled: the member limit', async () => {
    const { game, ola, kuba } = await scene()
    await game.member('Ewa', ola)
    await game.member('Jan', ola)
    const zosia = await game.join('Zosia', pl)
    for (const name of ['Kuba', 'Zosia']) await ola.command(`island invite ${name}`)
    kuba.send({ kind: 'command', line: 'island accept Ola' })
    expect(await zosia.command('island accept Ola')).toEqual(['Zespół jest pełny (limit: 4).'])
    await game.join('Piotr')
    expect(await ola.command('island invite Piotr')).toEqual(['Zespół jest pełny (limit: 4).'])
    await ola.command('island trust Piotr')
    await ola.command('island kick Jan')
    await zosia.command('island accept Ola')
    expect(names(game.recordOf(ola).members)).toEqual(['Ewa', 'Kuba', 'Zosia'])
  })

  test('settled: accepting an invitation with an island of one’s own', async () => {
    const { game, ola, kuba } = await scene()
    await kuba.command('island create')
    const ewa = await game.member('Ewa', kuba)
    expect(await enlist(ola, kuba)).toEqual([expect.stringMatching(/^Masz własną wyspę.*\/island delete/)])
    expect(await enlist(ola, ewa)).toEqual(["You are already on an island's team. First use /island leave."])
    await ewa.command('island leave confirm')
    await ewa.command('island accept Ola')
    expect(rolesOf(game, ola)).toEqual(['Ewa member'])
  })

  test.each([
    ['island demote Ewa', /Ewa nie ma już prawa zapraszać/],
    ['island kick Ewa', /Ewa nie ma już prawa zapraszać/],
    ['island permissions moderator manage-team off', /Ewa nie ma już prawa zapraszać/],
    ['island ban Kuba|island unban Kuba', /Nie masz zaproszenia/],
    ['island delete|island delete confirm', /Nie masz zaproszenia/],
  ])('an invitation does not outlast: %s', async (lines, reply) => {
    const { game, ola, kuba } = await scene()
    await (await game.member('Ewa', ola, 'moderator')).command('island invite Kuba')
    for (const line of lines.split('|')) await ola.command(line)
    expect(await kuba.command('island accept Ewa')).toEqual([expect.stringMatching(reply)])
    expect(game.recordOf(kuba)).toBe('none')
  })

  test('someone whose own island is unreadable cannot accept, and a damaged document stops nobody', async () => {
    const { game } = await scene()
    const wrapStorage = faultyStorage({
      document: (read, key) => (key === 'invitations' ? Promise.resolve({ waiting: 1 }) : read()),
      islands: (read, { playerId }) =>
        playerId === offlineUuid('Kuba')
          ? Promise.resolve({ records: [], damaged: [{ id: 'x', problem: 'bad' }] })
          : read(),
    })
    const again = await game.restart({ wrapStorage, expectErrors: true })
    const [ola, kuba] = [await again.join('Ola'), await again.join('Kuba')]
    expect(again.logs.some(({ msg }) => msg.startsWith('Could not read invitations'))).toBe(true)
    expect(await enlist(ola, kuba)).toEqual([expect.stringMatching(/^Your island's data could not be read/)])
    expect(rolesOf(again, ola)).toEqual([])
  })
})

describe('members', () => {
  test('settled: the rights of team members, and the alias remove', async () => {
    const { game, ola, kuba } = await scene()
    await enlist(ola, kuba)
    await kuba.command('island home')
    kuba.hold('stone', 2)
    kuba.useOn(at(-2, 64, 2))
    kuba.useOn(CHEST)
    expect([ola.island.nameAt(at(-2, 65, 2)), !!kuba.client.window]).toEqual(['stone', true])
    const stood = kuba.position
    await ola.command('island remove Kuba')
    expect(kuba.messages.at(-1)).toBe('Zostałeś wyrzucony z zespołu wyspy gracza Ola')
    expect([kuba.client.window, kuba.position, kuba.player.world.id]).toEqual([undefined, stood, ola.player.world.id])
    kuba.useOn(at(-2, 65, 2))
    expect([kuba.count('stone'), game.recordOf(ola).status]).toEqual([1, 'ready'])
  })

  test('each role reaches only those below it, and raises nobody to its own', async () => {
    const { game, ola } = await scene({ settings: { teams: { size: 10 } } })
    const team = { Ola: ola }
    const roles = { Co: 'coOwner', Mod: 'moderator', Mod2: 'moderator', Mem: 'member', Mem2: 'member' }
    for (const [name, role] of Object.entries(roles)) team[name] = await game.member(name, ola, role)
    const { members } = game.recordOf(ola)
    const cases = `Mem invite Kuba|Mem kick Mem2|Mem ban Kuba|Mem trust Kuba|Mem promote Mem2|Mod kick Mod2|Mod kick Co
      Mod ban Mod2|Mod ban Ola|Mod demote Mod2|Mod promote Mem|Mod demote Mem|Co promote Mod|Co kick Ola|Co demote Co
      Co transfer Mod|Co permissions member place off|Co permissions|Ola promote Co|Ola ban Ola|Ola kick Kuba
      Ola leave confirm|Ola transfer Kuba|Ola transfer Co confirm|Ola trust Mem|Ola unban Kuba|Ola untrust Mem
      Mod kick Mem > none|Mod ban Mem > none|Co promote Mem > moderator|Co demote Mod > member
      Ola promote Mod > coOwner|Ola demote Co > moderator|Ola kick Co > none`
    for (const each of cases.split(/\||\n */)) {
      const [line, result] = each.split(' > ')
      const [who, ...words] = line.split(' ')
      const before = game.change(ola, { members, bans: [] })
      await team[who].command(`island ${words.join(' ')}`)
      const after = game.recordOf(ola)
      if (result) expect(after.members.find(({ name }) => name === words[1])?.role ?? 'none', line).toBe(result)
      else expect([after, team[who].client.texts.at(-1).color], line).toEqual([before, 'red'])
    }
  })

  test('a right lost during the look-up of a name is lost', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.member('Ewa', ola, 'moderator')
    await kuba.quit()
    ewa.act({ kind: 'command', line: 'island ban Kuba' })
    await ola.command('island demote Ewa')
    expect([game.recordOf(ola).bans, ewa.messages.at(-1)]).toEqual([[], expect.stringMatching(/lacks this permission/)])
  })

  test('leaving asks and warns, but its confirmation needs no question and has no time limit', async () => {
    const { game, ola } = await scene()
    const [ewa, jan] = [await game.member('Ewa', ola, 'member', pl), await game.member('Jan', ola)]
    expect((await ewa.command('island opusc')).at(-1)).toBe('Wpisz /island leave confirm aby potwierdzić.')
    expect(rolesOf(game, ola)).toHaveLength(2)
    await game.skipMinutes(120)
    for (const member of [ewa, jan]) await member.command('island leave confirm')
    expect([rolesOf(game, ola), ewa.player.world.id]).toEqual([[], ola.player.world.id])
  })

  test('a transfer is confirmed in 30 s, for the player asked about, who may be offline', async () => {
    const { game, ola } = await scene()
    await (await game.member('Ewa', ola)).quit()
    await game.member('Jan', ola)
    let asked = nextTick(game)
    await ola.command('island transfer Jan')
    expect(await ola.command('island transfer Ewa confirm')).toEqual([expect.stringMatching(/^Nie ma czego/)])
    expect(await commandAt(ola, asked + 30_001, 'island transfer Jan confirm')).toEqual([
      'Żądanie przekazania wygasło.',
    ])
    asked = nextTick(game)
    await ola.command('island transfer Ewa')
    await commandAt(ola, asked + 29_900, 'island transfer Ewa confirm')
    const again = await game.restart()
    const ewa = await again.join('Ewa')
    expect(again.recordOf(ewa)).toMatchObject({ ownerId: ewa.player.id, ownerName: 'Ewa', name: "Ewa's Island" })
    expect(rolesOf(again, ewa)).toEqual(['Ola coOwner', 'Jan member'])
  })

  test('team chat reaches the team alone, as plain text, and ends with membership', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.member('Ewa', ola)
    kuba.messages.length = 0
    await ewa.command('island chat { $owner } hej')
    expect(ola.client.texts.at(-1)).toEqual({ text: '[Zespół] Ewa: { $owner } hej', color: 'green' })
    await ewa.command('island chat')
    expect([await ewa.chat('sekret'), kuba.messages]).toEqual([['[Team] Ewa: sekret'], []])
    await ewa.command('island chat')
    await ewa.chat('jawne')
    await ewa.command('island chat')
    await ola.command('island kick Ewa')
    expect(ewa.messages.at(-1)).toBe('Your chat goes to everyone again.')
    await ewa.chat('znowu')
    expect(kuba.messages).toEqual(['chat.type.text Ewa jawne', 'chat.type.text Ewa znowu'])
  })
})

describe('trust and bans', () => {
  test('trust says when the access mode keeps the player out, and joining ends it', async () => {
    const { game, ola, kuba } = await scene()
    for (const [changes, hint] of [
      [{ access: 'private' }, [expect.stringMatching(/prywatna.*\/island access/)]],
      [{ access: 'whitelist' }, [expect.stringMatching(/\/island whitelist add Kuba/)]],
      [{ access: 'public' }, []],
    ]) {
      game.change(ola, changes)
      expect((await ola.command('island trust Kuba')).slice(1)).toEqual(hint)
      expect(ola.complete('/island untrust ').matches).toEqual(['Kuba'])
      await ola.command('island untrust Kuba')
    }
    await ola.command('island trust Kuba')
    await enlist(ola, kuba)
    expect([game.recordOf(ola).trusted, rolesOf(game, ola)]).toEqual([[], ['Kuba member']])
  })

  test('settled: ejecting the banned', async () => {
    const { game, ola } = await scene()
    const ewa = await game.member('Ewa', ola, 'member', pl)
    game.change(ola, { access: 'public', whitelist: [{ id: ewa.player.id, name: 'Ewa' }] })
    expect(await ola.command('island zbanuj Ewa')).toEqual([
      'Zbanowano gracza Ewa. Powód: Brak podanego powodu',
      'Gracz został również usunięty z zespołu wyspy.',
    ])
    expect(ewa.messages.filter((line) => !line.startsWith('Opuszczasz'))).toEqual([
      'Zostałeś zbanowany na wyspie gracza Ola',
      'Zostałeś przeniesiony poza wyspę.',
      'Powód: Brak podanego powodu',
    ])
    game.tick(20)
    expect([ewa.player.world.id, game.recordOf(ola)]).toMatchObject(['lobby', { members: [], whitelist: [] }])
    for (const verb of ['invite', 'trust']) expect((await ola.command(`island ${verb} Ewa`))[0]).toMatch(/zbanowany/)
    await ola.command('island odbanuj Ewa')
    expect([ewa.messages.at(-1), game.recordOf(ola).bans]).toEqual(['Możesz teraz ponownie odwiedzić tę wyspę.', []])
  })

  test('lists and reasons have limits, and bans are paged', async () => {
    const { game, ola } = await scene({ settings: { teams: { listLimit: 9 } } })
    const people = Array.from({ length: 9 }, (_, i) => ({ id: `id${i}`, name: `P${i}` }))
    expect(await ola.command(`island ban Kuba ${'x'.repeat(101)}`)).toEqual([
      'Powód jest za długi (limit znaków: 100).',
    ])
    game.change(ola, { trusted: people, bans: people.map((each) => ({ ...each, at: 0 })) })
    for (const verb of ['ban', 'trust'])
      expect((await ola.command(`island ${verb} Kuba`))[0]).toMatch(/lista jest pełna/)
    expect((await ola.command('island bans')).at(-1)).toMatch(/\/island bans 2$/)
    expect(await ola.command('island bans 2')).toEqual([
      'Bany: 9 (strona 2 z 2)',
      'P0 (1970-01-01): Brak podanego powodu',
    ])
  })

  test('settled: membership and bans do not last', async () => {
    const { game, ola, kuba } = await scene()
    await enlist(ola, await game.join('Ewa'))
    await game.join('Jan')
    const lines = ['promote Ewa', 'trust Jan', 'trust Kuba', 'ban Kuba kradł', 'permissions trusted containers off']
    for (const line of lines) await ola.command(`island ${line}`)
    expect(kuba.messages.at(-1)).toBe('Powód: kradł')
    await game.skipMinutes(30 * 24 * 60)
    const again = await game.restart()
    const back = await again.join('Ola')
    const { trusted, permissions } = again.recordOf(back)
    expect([rolesOf(again, back), names(trusted)]).toEqual([['Ewa moderator'], ['Jan']])
    expect(permissions).toEqual({ 'trusted.containers': false })
    expect((await back.command('island bans'))[1]).toBe('Kuba (2026-01-01): kradł')
  })
})

describe('menus', () => {
  test('the team menu shows roles and who is online, and promotes, demotes, kicks and untrusts', async () => {
    const { game, ola } = await scene()
    await (await game.member('Jan', ola)).quit()
    const ewa = await game.member('Ewa', ola, 'moderator')
    await ola.command('island trust Kuba')
    for (const each of [ola, ewa]) await each.command('island team')
    expect(ewa.icons.filter(({ item }) => item === 'player_head').map(({ name, lore }) => `${name} ${lore}`)).toEqual([
      'Ola Role: Owner Online',
      'Ewa Role: Moderator Online',
      'Jan Role: Member Offline Click to manage',
      'Kuba Role: Trusted Online Click to manage',
    ])
    await ewa.press('^Jan')
    expect(names(ewa.icons)).toEqual(['Jan', 'Kick', 'Back'])
    for (const name of ['^Jan', 'Awansuj']) await ola.press(name)
    expect([rolesOf(game, ola)[0], ewa.client.window]).toEqual(['Jan moderator', undefined])
    await ewa.command('island team')
    for (const name of ['Zdegraduj', 'Wróć', '^Ewa', 'Wyrzuć', '^Kuba', 'Cofnij']) await ola.press(name)
    expect([rolesOf(game, ola), game.recordOf(ola).trusted, ewa.client.window]).toEqual([['Jan member'], [], undefined])
  })

  test('the permission editor takes effect at once, keeps only differences, and closes for a former owner', async () => {
    const { game, ola } = await scene()
    const ewa = await game.member('Ewa', ola)
    ewa.useOn(CHEST)
    await ola.command('island permissions')
    expect(ola.icons.filter(({ item }) => item.endsWith('_dye'))).toHaveLength(18)
    expect([!!ewa.client.window, await ola.press('Pojemniki')]).toEqual([true, ['Członek - Pojemniki: nie.']])
    for (const name of ['Odwiedzający', 'Interakcja']) await ola.press(name)
    expect(ewa.client.window).toBeUndefined()
    expect(game.recordOf(ola).permissions).toEqual({ 'member.containers': false, 'visitor.interact': true })
    await ola.press('Interakcja')
    for (const line of ['member containers on', 'CO-OWNER bank-withdraw off', 'officer fly on', 'owner fly off']) {
      await ola.command(`island permissions ${line}`)
    }
    expect(game.recordOf(ola).permissions).toEqual({ 'coOwner.bankWithdraw': false })
    expect(ola.complete('/island permissions m').matches).toEqual(['moderator', 'member'])
    for (const line of ['transfer Ewa', 'transfer Ewa confirm']) await ola.command(`island ${line}`)
    expect(ola.client.window).toBeUndefined()
  })
})

describe('life cycle', () => {
  test('deleting asks, waits 30 s, and frees the whole team', async () => {
    const { game, ola } = await scene()
    const ewa = await game.member('Ewa', ola)
    expect(await ola.command('island delete confirm')).toEqual([expect.stringMatching(/^Nie ma czego/)])
    let asked = nextTick(game)
    expect(await ola.command('island usun')).toEqual([
      'Czy na pewno chcesz usunąć swoją wyspę?',
      'Ta akcja jest nieodwracalna!',
      'Wpisz /island delete confirm aby potwierdzić.',
    ])
    expect(await commandAt(ola, asked + 30_001, 'island del confirm')).toEqual(['Żądanie usunięcia wyspy wygasło.'])
    asked = nextTick(game)
    await ola.command('island delete')
    expect((await commandAt(ola, asked + 30_000, 'island delete confirm'))[0]).toBe('Twoja wyspa jest usuwana...')
    for (const each of [ola, ewa]) expect([game.recordOf(each), each.player.world.id]).toEqual(['none', 'lobby'])
    expect(await ola.command('island create')).toContain('Twoja wyspa jest gotowa!')
    expect(game.recordOf(ola).members).toEqual([])
  })

  test('settled: deletion by a member', async () => {
    const { game, ola } = await scene()
    const ewa = await game.member('Ewa', ola, 'coOwner')
    await ola.command('island delete')
    for (const line of ['island delete', 'island delete confirm']) {
      expect(await ewa.command(line)).toEqual(["Only the island's owner can do that."])
    }
    for (const line of ['transfer Ewa', 'transfer Ewa confirm', 'delete confirm']) await ola.command(`island ${line}`)
    expect(game.recordOf(ewa).status).toBe('ready')
    await expectConserved(game)
  })

  test('deleting and creating five times, with restarts, yields three starter chests', async () => {
    let game = await testGame()
    let buckets = 0
    for (let round = 0; round < 5; round++) {
      const ola = await game.owner('Ola')
      if (game.recordOf(ola) !== 'none') {
        ola.useOn(CHEST)
        ola.act(...Array.from({ length: 27 }, (_, slot) => ({ kind: 'click', click: { type: 'shift', slot } })))
        buckets += ola.count('lava_bucket')
        ola.closeWindow()
        for (let slot = 0; slot < 36; slot++) ola.player.inventory.set(slot, null)
      }
      for (const line of ['island delete', 'island delete confirm']) await ola.command(line)
      game = await game.restart()
    }
    expect(buckets).toBe(6)
    await expectConserved(game)
  })

  test('islands, roles and bans follow the UUID, and a name finds whoever has it now', async () => {
    const game = await testGame()
    const [owner, member, banned] = [await game.owner('Ola'), await game.join('constructor'), await game.join('Kuba')]
    const [ownerId, memberId, bannedId] = [owner, member, banned].map(({ player }) => player.id)
    await enlist(owner, member)
    await owner.command('island ban Kuba')
    const again = await game.restart()
    const ola = await again.join('Aleksandra', { id: ownerId })
    await again.join('__proto__', { id: memberId })
    await again.join('Jakub', { id: bannedId })
    const [newOla, newKuba] = [await again.join('Ola', { id: 'new-1' }), await again.join('Kuba', { id: 'new-2' })]
    expect(again.recordOf(newOla)).toBe('none')
    expect((await ola.command('island invite Jakub'))[0]).toMatch(/^Jakub is banned/)
    await enlist(ola, newKuba)
    await ola.command('island promote __proto__')
    expect(again.recordOf(ola)).toMatchObject({
      members: [{ id: memberId, role: 'moderator' }, { id: 'new-2' }],
      bans: [{ id: bannedId }],
    })
    await ola.command('island unban Kuba')
    expect(again.recordOf(ola).bans).toEqual([])
    await expectConserved(again)
  })
})
