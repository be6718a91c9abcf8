import { describe, expect, test } from 'vitest'
import { loadTemplate } from '../../data/index.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

const pl = { locale: 'pl_PL' }
const CHEST = at(2, 65, 2)
const FROZEN = 'Society jest zamrożone, bo jego lider nie ma rangi VIP.'
const societyOf = (player) => player.game.recordOf(player, 'society')
const ranksOf = (player) => societyOf(player).members.map(({ name, role }) => `${name} ${role}`)

async function vip(game, name) {
  const player = await game.join(name, pl)
  await game.console(`rank ${name} vip`)
  return player
}

async function recruit(leader, name) {
  const player = await leader.game.join(name, pl)
  await leader.command(`society invite ${name}`)
  await player.command(`society accept ${leader.player.name}`)
  await player.command('soc island')
  return player
}

/** Ola leads Żółte Smoki, and Kuba is a recruit. Both stand on its island. */
async function scene(options) {
  const game = await testGame(options)
  const ola = await vip(game, 'Ola')
  await ola.command('society create Żółte Smoki')
  await ola.command('society island')
  return { game, ola, kuba: await recruit(ola, 'Kuba') }
}

test("/island accept shows a society's invitation, and does not take it up", async () => {
  const { game, ola } = await scene()
  const ewa = await game.join('Ewa', pl)
  await ola.command('society invite Ewa')
  for (const line of ['island accept', 'island accept Ola'])
    expect(await ewa.command(line)).toContain('[Przyjmij] /society accept Ola')
  expect(societyOf(ewa)).toBe('none')
})

describe('founding', () => {
  test('it takes a VIP and a good, free name', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.join('Ewa')
    expect((await ewa.command('society')).join(' ')).toMatch(/\/society create.*invitation/)
    expect(await ewa.command('society create Wilki')).toEqual(['Founding a society takes the VIP rank.'])
    expect(await ewa.command('rank Ewa vip')).toContainEqual(expect.stringMatching(/^Unknown command/))
    await game.console('rank Ewa vip')
    for (const name of ['ab', 'x'.repeat(25), 'Wi§lki', 'Wilki!', '-Wilki', 'Wіlki', 'a--b']) {
      expect((await ewa.command(`society create ${name}`))[0], name).toMatch(/^A name has 3 to 24/)
    }
    expect(await ewa.command('society create żÓŁTE   smoki')).toEqual(['The name żÓŁTE smoki is taken.'])
    for (const each of [ola, kuba]) expect(await each.command('soc create Wilki')).toEqual(['Należysz już do society.'])
    expect([societyOf(ewa), ranksOf(ola), ola.island.nameAt(CHEST)]).toEqual(['none', ['Kuba recruit'], 'chest'])
  })

  test('two at once get one name, and one player one society', async () => {
    const game = await testGame()
    const [ola, ewa] = [await vip(game, 'Ola'), await vip(game, 'Ewa')]
    ola.send({ kind: 'command', line: 'society create Wilki' }, { kind: 'command', line: 'society create Lisy' })
    expect(await ewa.command('society create WILKI')).toEqual(['Nazwa WILKI jest zajęta.'])
    expect(await ewa.command('society list')).toEqual(['Society: 1 (strona 1 z 1)', 'Wilki - lider Ola, 1/30'])
  })

  test('a failed island is tried again every 5 minutes', async () => {
    let tries = 0
    const template = (name) => {
      if (name === 'classic' && ++tries === 1) throw new Error('the template is broken')
      return loadTemplate(name)
    }
    const game = await testGame({ expectErrors: true, surroundings: { types: { list: () => [], template } } })
    const ola = await vip(game, 'Ola')
    ola.send({ kind: 'command', line: 'society create Wilki' })
    while (tries === 0) await game.run(1)
    ola.act({ kind: 'command', line: 'society island' })
    expect(ola.messages.at(-1)).toBe('Wyspa society jest w przygotowaniu. Spróbuj ponownie za chwilę.')
    expect(1 + game.tickUntil(() => tries > 1)).toBe(6000)
    await game.settle()
    await ola.command('society island')
    expect(ola.player.world.id).toBe(`island/${societyOf(ola).id}`)
  })

  test('founding and disbanding count against the day’s islands, across restarts', async () => {
    let game = await testGame()
    await (await vip(game, 'Ola')).command('island create')
    const replies = []
    for (let round = 0; round < 3; round++) {
      game = await game.restart()
      const ola = await game.join('Ola')
      replies.push((await ola.command('society create Wilki'))[0].slice(0, 16))
      for (const line of ['society disband', 'society disband confirm']) await ola.command(line)
    }
    expect(replies).toEqual(['You have founded', 'You have founded', 'You can create a'])
    await game.skipMinutes(24 * 60)
    expect((await (await game.join('Ola')).command('society create Wilki'))[0]).toMatch(/^You have founded/)
  })
})

describe('members', () => {
  test('ranks, the limit of 30, info and a restart', async () => {
    const { game, ola, kuba } = await scene()
    await kuba.command('island create')
    for (let i = 0; i < 3; i++) await ola.command('society promote Kuba')
    await recruit(kuba, 'Ewa')
    for (let i = 0; i < 2; i++) await kuba.command('society promote Ewa')
    expect(await ola.command('society info')).toEqual([
      'Society Żółte Smoki, założone 2026-01-01',
      'Członkowie: 3/30, w grze: 3',
      'Lider: Ola',
      'Oficer: Kuba',
      'Członek: Ewa',
    ])
    const others = Array.from({ length: 26 }, (_, i) => ({ id: `id${i}`, name: `P${i}`, role: 'recruit' }))
    game.change(ola, { members: [...societyOf(ola).members, ...others] }, 'society')
    await recruit(ola, 'Jan')
    const late = await recruit(ola, 'Zosia')
    expect([societyOf(late), ola.messages.at(-1)]).toEqual(['none', 'Society jest pełne (limit: 30).'])
    expect(late.complete('/society info ż').matches).toEqual(['Żółte Smoki'])
    const again = await game.restart()
    const stranger = await again.join('Zosia')
    expect((await stranger.command('society info żółte smoki'))[1]).toBe('Members: 30/30, online: 0')
    const back = await again.join('Kuba')
    expect([ranksOf(back)[0], again.recordOf(back).ownerName]).toEqual(['Kuba officer', 'Kuba'])
  })

  test('whoever is kicked or leaves goes to the lobby, and cannot come back', async () => {
    const { ola, kuba } = await scene()
    const ewa = await recruit(ola, 'Ewa')
    await ola.command('society kick Kuba')
    await ewa.command('society leave confirm')
    for (const each of [kuba, ewa]) {
      expect(each.messages).toContain('Nie masz już dostępu do tej wyspy society.')
      await each.command('society island')
      expect(each.player.world.id).toBe('lobby')
    }
  })

  test('on its island /island acts on the society, or says what to use', async () => {
    const { game, ola, kuba } = await scene()
    await ola.command('island create')
    const own = game.recordOf(ola)
    for (const line of ['promote Kuba', 'permissions recruit place on', 'permissions trusted place off']) {
      await ola.command(`island ${line}`)
    }
    await ola.command('society permissions recruit manage-team on')
    expect([ranksOf(ola), societyOf(ola).permissions]).toEqual([['Kuba member'], { 'recruit.place': true }])
    for (const line of ['trust Kuba', 'untrust Kuba', 'ban Kuba', 'unban Kuba', 'bans', 'delete', 'delete confirm']) {
      expect(await ola.command(`island ${line}`)).toEqual([expect.stringMatching(/\/society (kick|disband)/)])
    }
    expect(await kuba.command('island chat hej')).toEqual(['[Society] Kuba: hej'])
    expect(ola.complete('/island kick ').matches).toEqual(['Kuba'])
    expect(game.recordOf(ola)).toBe(own)
  })

  test('an answer about an island’s team is not taken for one about the society', async () => {
    const { game, kuba } = await scene()
    const ewa = await game.owner('Ewa')
    await ewa.command('island invite Kuba')
    for (const line of ['island accept Ewa', 'lobby', 'island leave', 'society island']) await kuba.command(line)
    expect((await kuba.command('island leave confirm'))[0]).toBe('Czy na pewno chcesz opuścić society Żółte Smoki?')
    expect([game.recordOf(kuba).ownerName, societyOf(kuba).ownerName]).toEqual(['Ewa', 'Ola'])
  })

  test('the menu leads to the island and to the 14 permissions', async () => {
    const { ola } = await scene()
    for (const line of ['lobby', 'society']) await ola.command(line)
    await ola.press('Uprawnienia')
    expect(ola.icons.filter(({ item }) => item.endsWith('_dye'))).toHaveLength(14)
    for (const name of ['Rekrut', 'Lot', 'Wróć', 'Wyspa society']) await ola.press(name)
    const { id, permissions } = societyOf(ola)
    expect([permissions, ola.player.world.id]).toEqual([{ 'recruit.fly': true }, `island/${id}`])
  })

  test('only the leader disbands, within 30 s; everyone goes to the lobby, and the name is free', async () => {
    const { game, ola, kuba } = await scene()
    const { id } = societyOf(ola)
    expect(await kuba.command('society disband')).toEqual(['Może to zrobić tylko lider society.'])
    await ola.command('society disband')
    await game.skipMinutes(0.5)
    expect(await ola.command('society disband confirm')).toEqual(['Żądanie rozwiązania society wygasło.'])
    for (const line of ['society disband', 'society disband confirm']) await ola.command(line)
    for (const each of [ola, kuba]) expect([societyOf(each), each.player.world.id]).toEqual(['none', 'lobby'])
    expect(await kuba.command('society list')).toEqual(['Nie ma jeszcze żadnego society.'])
    await ola.command('society create Żółte Smoki')
    expect(societyOf(ola).id).not.toBe(id)
    expect((await game.storage.islands({ by: 'ids', ids: [id] })).records[0].status).toBe('deleted')
  })
})

describe('the freeze', () => {
  test('it closes windows and takes every right, but one can enter, leave and disband', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.join('Ewa', pl)
    for (const line of ['promote Kuba', 'invite Ewa', 'permissions']) await ola.command(`society ${line}`)
    kuba.useOn(CHEST)
    expect([ola, kuba].map(({ client }) => !!client.window)).toEqual([true, true])
    expect(await game.console('rank Ola default')).toContain('Ola now has the default rank.')
    for (const each of [ola, kuba]) expect([each.client.window, each.messages.at(-1)]).toEqual([undefined, FROZEN])
    for (const line of ['invite Ewa', 'kick Kuba', 'demote Kuba', 'permissions', 'permissions member fly on']) {
      expect(await ola.command(`society ${line}`)).toEqual([FROZEN])
    }
    expect(await ewa.command('society accept Ola')).toEqual([FROZEN])
    for (const line of ['lobby', 'society island']) await kuba.command(line)
    expect(kuba.player.world).toBe(ola.player.world)
    await kuba.command('society leave confirm')
    for (const line of ['society disband', 'society disband confirm']) await ola.command(line)
    expect([societyOf(kuba), societyOf(ola)]).toEqual(['none', 'none'])
  })

  test('it follows the rank of a leader who is offline, and of nobody else', async () => {
    const first = (await scene()).game
    const second = await first.restart()
    expect(await second.console('rank Nikt vip')).toContain('Nobody named Nikt has played here.')
    await second.console('rank ola default')
    const game = await second.restart()
    const kuba = await game.join('Kuba', pl)
    expect(kuba.messages).toContain(FROZEN)
    await game.console('rank Kuba vip')
    expect(await game.console('rank Kuba vip')).toContain('Kuba already has that rank.')
    expect(societyOf(kuba).society.frozen).toBe(true)
    await game.console('rank Ola vip')
    expect([societyOf(kuba).society.frozen, kuba.messages.at(-1)]).toEqual([false, 'Society nie jest już zamrożone.'])
  })

  test('it follows a transfer, to someone offline too', async () => {
    const { game, ola, kuba } = await scene()
    await kuba.quit()
    expect(await ola.command('society transfer Kuba')).toContainEqual(expect.stringMatching(/będzie zamrożone/))
    expect(await ola.command('society transfer Kuba confirm')).toEqual(['Liderem society jest teraz Kuba.', FROZEN])
    expect(ranksOf(ola)).toEqual(['Ola officer'])
    const back = await game.join('Kuba')
    for (const line of ['society transfer Ola', 'society transfer Ola confirm']) await back.command(line)
    expect([societyOf(ola).society.frozen, ola.messages.at(-1)]).toEqual([false, 'Society nie jest już zamrożone.'])
  })
})
