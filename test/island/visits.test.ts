import { describe, expect, test } from 'vitest'
import { testGame } from '../support/game.ts'

const PL = { locale: 'pl_pl' }
const blocks = (points) => ({ blocks: points, quests: 0, team: 0, helpers: 0, blueprints: 0 })
const personOf = ({ client: { profile } }) => ({ id: profile.id, name: profile.name })
const placeOf = ({ game, player }) => game.parts.skyblock.loaded.of(player.world)?.record.ownerName ?? 'lobby'
/** The names of a list's entries. */
const rows = ({ icons }) => icons.filter(({ slot, name }) => slot > 8 && slot < 45 && name).map(({ name }) => name)

/** Ola is on her public island. Kuba reads Polish, in the lobby. */
async function scene(settings) {
  const game = await testGame({ settings })
  const ola = await game.owner('Ola')
  game.change(ola, { access: 'public' })
  return { game, ola, kuba: await game.join('Kuba', PL), sky: game.parts.skyblock }
}

/** The records, without worlds, of public islands `Isle 1` and on, with 100 points for each step. */
function addIslands(game, like, count, changes = {}) {
  return Array.from({ length: count }, (_, i) => {
    const own = { id: `isle-${i + 1}`, name: `Isle ${i + 1}`, ownerId: `owner-${i + 1}`, ownerName: `Owner${i + 1}` }
    game.parts.skyblock.directory.add({ ...game.recordOf(like), ...own, points: blocks(100 * (i + 1)), ...changes })
    return own.id
  })
}

describe('visiting by name', () => {
  test('settled: visits bypass privacy and bans', async () => {
    const { game, ola, kuba } = await scene()
    const [listed, bans] = [[personOf(kuba)], [{ ...personOf(kuba), at: 0 }]]
    const [closed, banned] = ['Nie masz dostępu do tej wyspy!', 'Jesteś zbanowany na tej wyspie!']
    const going = 'Teleportowanie na wyspę gracza Ola'
    for (const [changes, reply] of [
      [{ access: 'private' }, closed],
      [{ access: 'private', whitelist: listed }, closed],
      [{ access: 'whitelist' }, closed],
      [{ access: 'whitelist', whitelist: listed, bans }, banned],
      [{ access: 'public', bans }, banned],
      [{ access: 'whitelist', whitelist: listed }, going],
      [{ access: 'public' }, going],
    ]) {
      await kuba.command('lobby')
      game.change(ola, { whitelist: [], bans: [], ...changes })
      const [first] = await kuba.command('island visit ola')
      expect([first, placeOf(kuba)]).toEqual([reply, reply === going ? 'Ola' : 'lobby'])
    }
  })

  test('settled: aliases (go means visit)', async () => {
    const { game } = await scene()
    const ewa = await game.owner('Ewa')
    await ewa.command('is go Ola')
    expect(placeOf(ewa)).toBe('Ola')
  })

  test("finds an offline member's unloaded island, and says why there is none to go to", async () => {
    const { game, ola } = await scene()
    await game.member('Ewa', ola)
    const again = await game.restart()
    const jan = await again.join('Jan')
    expect(await jan.command('is visit Nikt')).toEqual(['Nobody called Nikt has played here.'])
    expect(await jan.command('is visit Kuba')).toEqual(['Kuba has no island.'])
    jan.send({ kind: 'command', line: 'is create' })
    expect(await jan.command('is visit Jan')).toContain("Jan's island is still being created.")
    expect(await jan.command('is visit ewa')).toEqual(["Teleporting to Ewa's island", "Welcome to Ola's Island!"])
    expect([placeOf(jan), jan.position, jan.player.gameMode]).toEqual(['Ola', { x: 0.5, y: 65, z: 2.5 }, 'survival'])
  })

  test('someone who quits while the name is looked up goes nowhere', async () => {
    const { game, ola, kuba, sky } = await scene()
    const { id } = game.recordOf(ola)
    await ola.quit()
    kuba.act({ kind: 'command', line: 'is visit Ola' })
    await kuba.quit()
    expect([sky.playersIn(sky.loaded.get({ id })), sky.directory.byId(id).visits]).toEqual([[], 0])
  })
})

describe('coming and going', () => {
  test('settled: entry messages and the visit counter', async () => {
    const { game, ola, kuba, sky } = await scene({ islands: { visitCountSeconds: 0 } })
    const [hello, bye] = ["Witaj na wyspie Ola's Island!", "Opuszczasz wyspę Ola's Island"]
    const ways = [
      [() => kuba.command('is visit Ola'), () => kuba.command('lobby')],
      [() => kuba.command('is v').then(() => kuba.press('Ola')), () => game.change(ola, { access: 'private' })],
      [() => game.console('tp Kuba Ola'), () => sky.remove(game.recordOf(ola))],
    ]
    for (const [index, [enter, leave]] of ways.entries()) {
      await enter()
      expect([kuba.messages.at(-1), game.recordOf(ola).visits]).toEqual([hello, index + 1])
      await leave()
      expect(kuba.messages.at(-1)).toBe(bye)
    }
  })

  test('the team is neither greeted nor counted', async () => {
    const { game, ola } = await scene()
    game.change(ola, { greeting: 'Hi' })
    expect([...(await ola.command('lobby')), ...(await ola.command('is'))].join()).not.toMatch(/Hi\b|Ola's Island/)
    expect(game.recordOf(ola).visits).toBe(0)
  })

  test('a visitor counts once in 3 s, across a relog and a restart too', async () => {
    const { game, ola, kuba, sky } = await scene()
    const start = game.now
    const hop = (guest, time) => {
      const { travel, lobby, directory } = guest.game.parts.skyblock
      guest.game.now = start + time
      travel.toSpawn(guest.player, lobby)
      travel.goTo(guest.player, directory.of(personOf(ola).id, 'player'))
      return directory.of(personOf(ola).id, 'player').visits
    }
    expect([0, 1500, 2999, 3000].map((time) => hop(kuba, time))).toEqual([1, 1, 1, 2])
    await kuba.quit()
    expect(hop(await game.join('Kuba'), 5999)).toBe(2)
    expect(sky.accounts.of(personOf(kuba).id).visited).toHaveLength(1)
    const again = await game.restart()
    await again.join('Ola')
    const back = await again.join('Kuba')
    expect([hop(back, 5999), hop(back, 6000), hop(await again.join('Ewa'), 6000)]).toEqual([2, 3, 4])
  })
})

describe('lists', () => {
  test('settled: the public list (100 islands, 28 a page, by level, taking clicks)', async () => {
    const { game, ola, kuba } = await scene()
    addIslands(game, ola, 104)
    game.change(ola, { points: blocks(16_000) })
    await kuba.command('is visit')
    expect(kuba.client.window.title).toBe('Odwiedź Wyspę')
    const pages = [rows(kuba)]
    while (kuba.icons.some(({ name }) => name === 'Następna strona')) {
      await kuba.press('Następna')
      pages.push(rows(kuba))
    }
    expect(pages.map(({ length }) => length)).toEqual([28, 28, 28, 16])
    expect(pages.flat()).toEqual(["Ola's Island", ...Array.from({ length: 99 }, (_, i) => `Isle ${104 - i}`)])
    await kuba.command('is visit')
    game.tick(40)
    expect(kuba.icons.find(({ slot }) => slot === 10).lore).toContain('Właściciel: Ola Poziom: 5')
    await kuba.press('Ola')
    expect([placeOf(kuba), kuba.client.window]).toEqual(['Ola', undefined])
  })

  test.each([
    ['a ban', (guest) => ({ bans: [{ ...personOf(guest), at: 0 }] }), 'Jesteś zbanowany na tej wyspie!'],
    ['closing', () => ({ access: 'private' }), 'Nie masz dostępu do tej wyspy!'],
    ['deletion', () => ({ status: 'deleted', deletedAt: 0 }), 'Ta wyspa już nie istnieje.'],
  ])('a click is refused after %s while the list was open', async (_, changes, reply) => {
    const { game, ola, kuba } = await scene()
    await kuba.command('is visit')
    game.change(ola, changes(kuba))
    expect([await kuba.press('Ola'), placeOf(kuba)]).toEqual([[reply], 'lobby'])
  })

  test('settled: the public list (search)', async () => {
    const { game, ola, kuba } = await scene()
    addIslands(game, ola, 12)
    const search = async (text) => {
      await kuba.press('Szukaj Gracza')
      await kuba.chat(text)
      return rows(kuba)
    }
    await kuba.command('is visit')
    expect(await search('OWNER1')).toEqual(['Isle 12', 'Isle 11', 'Isle 10', 'Isle 1'])
    expect(await search("a's isl")).toEqual(["Ola's Island"])
    expect(await search('%')).toEqual(['Brak wysp'])
    await kuba.press('Wróć')
    expect([rows(kuba).length, ola.messages.join()]).toEqual([13, expect.not.stringContaining('OWNER1')])
  })

  test('settled: the public list (my visits, which outlast a restart and keep closed islands private)', async () => {
    const { game, ola, kuba, sky } = await scene()
    const ewa = await game.owner('Ewa')
    game.change(ewa, { access: 'public' })
    const gone = Array.from({ length: 100 }, (_, i) => ({ id: `gone-${i}`, at: 0 }))
    sky.accounts.update(kuba.player.id, () => ({ visited: gone }))
    for (const host of ['Ola', 'Ewa']) await kuba.command(`is visit ${host}`)
    expect(sky.accounts.of(kuba.player.id).visited).toHaveLength(100)
    game.change(ola, { access: 'private' })
    await game.skipMinutes(3)
    const back = await (await game.restart()).join('Kuba', PL)
    await back.command('is visit')
    await back.press('Moje Odwiedziny')
    expect(rows(back)).toEqual(["Ewa's Island", "Ola's Island"])
    expect(back.icons.find(({ slot }) => slot === 11).lore).toBe(
      'Właściciel: Ola Dostęp: Private (prywatna) Twoja ostatnia wizyta: 3 minuty temu Nie masz dostępu do tej wyspy!',
    )
    await back.press('Ewa')
    expect(placeOf(back)).toBe('Ewa')
  })

  test('the ranking gives places, and drops an island that is deleted', async () => {
    const { game, ola, kuba, sky } = await scene()
    addIslands(game, ola, 2)
    game.change(ola, { points: blocks(150) })
    await kuba.command('is menu')
    await kuba.press('Ranking')
    expect(kuba.client.window.title).toBe('Ranking Wysp')
    expect(rows(kuba)).toEqual(['#1 Isle 2', "#2 Ola's Island", '#3 Isle 1'])
    sky.remove({ id: 'isle-2' })
    game.tick(10)
    expect(rows(kuba)).toEqual(["#1 Ola's Island", '#2 Isle 1'])
  })
})

describe('ratings', () => {
  test('a visitor has one, which can be changed, also after a restart; the team has none', async () => {
    const { game, ola, kuba } = await scene()
    expect(await kuba.command('is rate 5')).toEqual(['Aby ocenić wyspę innego gracza, musisz na niej stać.'])
    await kuba.command('is visit Ola')
    expect(await kuba.command('is rate 2')).toEqual(["Dajesz wyspie Ola's Island 2 gwiazdki."])
    await (await game.visitor('Jan', ola)).command('is rate 5')
    for (const stars of ['0', '6', '4.5']) await kuba.command(`is rate ${stars}`)
    for (const own of [ola, await game.member('Ewa', ola)]) {
      expect(await own.command('is rate 5')).toEqual(["You cannot rate your own team's island."])
    }
    expect(game.recordOf(ola).rating).toEqual({ stars: 7, votes: 2 })
    const back = await (await game.restart()).join('Kuba', PL)
    await back.command('is visit Ola')
    expect(await back.command('is rate 4')).toEqual(["Twoja ocena wyspy Ola's Island to teraz 4/5."])
    expect(await back.command('is info Ola')).toContain('Ocena: 4,5/5 (2 głosy)')
  })

  test('joining the team withdraws it', async () => {
    const { game, ola, kuba } = await scene()
    await kuba.command('is visit Ola')
    await kuba.command('is rate 5')
    game.change(ola, { members: [{ ...personOf(kuba), role: 'member' }] })
    expect(game.recordOf(ola).rating).toEqual({ stars: 0, votes: 0 })
  })

  test("a player's 201st withdraws their oldest from its island", async () => {
    const { game, ola, kuba, sky } = await scene()
    const ids = addIslands(game, ola, 200, { rating: { stars: 8, votes: 2 } })
    sky.accounts.update(kuba.player.id, () => ({ ratings: Object.fromEntries(ids.map((id) => [id, 3])) }))
    const again = await game.restart()
    const back = await again.join('Kuba')
    await back.command('is visit Ola')
    await back.command('is rate 1')
    const { accounts, directory, loaded } = again.parts.skyblock
    const { id, rating } = loaded.of(back.player.world).record
    expect(Object.keys(accounts.of(back.player.id).ratings)).toEqual([...ids.slice(1), id])
    expect([directory.byId(ids[0]).rating, rating]).toEqual([
      { stars: 5, votes: 1 },
      { stars: 1, votes: 1 },
    ])
  })
})

describe('/island info', () => {
  test('settled: information on limits, and the build area', async () => {
    const { game, ola, kuba } = await scene()
    await game.member('Ewa', ola)
    game.change(ola, { size: 160, points: { blocks: 1324, quests: 2000, team: 600, helpers: 70, blueprints: 6 } })
    expect(await kuba.command('is info ewa')).toEqual([
      "Wyspa: Ola's Island",
      'Właściciel: Ola',
      'Poziom: 3',
      'Punkty: 4000 (Bloki: 1324, Zadania: 2000, Zespół: 600, Pomocnicy: 70, Blueprinty: 6)',
      'Zespół: 2/4 (Ola, Ewa)',
      'Dostęp: Public (publiczna)',
      'Obszar budowy: 160 x 160',
      'Biom: Równiny',
      'Odwiedziny: 1',
      'Ocena: brak',
      'Limit minionów: 5',
    ])
  })

  test('an island that is not public is shown to its team alone, and its position to its owner alone', async () => {
    const { game, ola, kuba } = await scene()
    const ewa = await game.member('Ewa', ola, 'coOwner')
    for (const access of ['private', 'whitelist']) {
      game.change(ola, { access, whitelist: [personOf(kuba)] })
      expect(await kuba.command('is info Ola')).toEqual(['Wyspa gracza Ola jest prywatna!'])
    }
    expect((await kuba.command('is info'))[0]).toMatch(/^Nie masz jeszcze wyspy!/)
    expect((await ewa.command('is stats Ola')).at(-1)).toBe('Minion limit: 5')
    expect((await ola.command('is i')).at(-1)).toBe(`Position: 0 65 2 in the world ${ola.player.world.id}`)
  })
})

describe('/island border', () => {
  const OWN = { size: 115, red: false, warningBlocks: 11, warningSeconds: 3 }
  const FOREIGN = { size: 115, red: true, warningBlocks: 23, warningSeconds: 10 }

  test('settled: the border (per player, on several islands at once, and hide always ends it)', async () => {
    const { game, ola } = await scene()
    const [ewa, jan, iza] = [await game.owner('Ewa'), await game.member('Jan', ola), await game.visitor('Iza', ola)]
    const borders = () => [ola, ewa, jan, iza].map(({ client }) => client.border)
    game.change(ewa, { size: 256 })
    for (const each of [ewa, jan, iza]) await each.command('is border')
    expect(borders()).toEqual([undefined, { ...OWN, size: 230, warningBlocks: 23 }, OWN, FOREIGN])
    await ola.command('is b show')
    await ewa.command('is granice hide')
    await jan.command('is borders')
    await iza.command('is border show')
    expect(borders()).toEqual([OWN, undefined, undefined, FOREIGN])
  })

  test('ends after 10 s, and on a change of world', async () => {
    const { game, ola } = await scene({ islands: { borderFactor: 0.5 } })
    ola.act({ kind: 'command', line: 'is border' })
    game.now += 9900
    game.tick()
    expect(ola.client.border.size).toBe(64)
    game.tick()
    expect(ola.client.border).toBeUndefined()
    for (const line of ['is border', 'lobby', 'is home']) await ola.command(line)
    expect([ola.client.border, await ola.command('is border hide')]).toEqual([
      undefined,
      ['The border is not being shown.'],
    ])
  })

  test('never shuts anyone out, and never hurts', async () => {
    const { game, ola } = await scene()
    const iza = await game.visitor('Iza', ola)
    const sizeAt = (x, z) => {
      iza.standAt({ x, z })
      game.tick(5)
      return iza.client.border?.size
    }
    await iza.command('is border')
    const walk = [sizeAt(57.5, 0), sizeAt(0, -57.7), sizeAt(0, 2), sizeAt(-64.2, 0), sizeAt(-63, 0)]
    expect(walk).toEqual([115, 128, 128, undefined, 128])
    sizeAt(90, 0)
    expect((await iza.command('is border show'))[0]).toMatch(/^You are outside the build area/)
    sizeAt(60, 0)
    expect(await iza.command('is border show')).toEqual(['Showing the border, 128 x 128, for 10 s.'])
    expect(iza.player.body.health).toBe(20)
  })

  test('info gives what is drawn, and the true area', async () => {
    const { kuba } = await scene()
    for (const line of ['is visit Ola', 'is border']) await kuba.command(line)
    expect(await kuba.command('is border info')).toEqual([
      "Granica wyspy Ola's Island",
      'Rozmiar: 115 x 115, środek w 0, 0',
      'Obszar budowy: 128 x 128, od -64 do 63 w osiach X i Z',
      'Kolor: czerwony (cudza wyspa)',
      'Ostrzeżenie: z odległości 23 bloków, czas 10 s',
      'Obrażenia poza granicą: brak',
      'Będzie widoczna jeszcze przez 10 s.',
    ])
  })

  test('from the lobby it goes home first, loading the island', async () => {
    const { game, ola, kuba, sky } = await scene({ islands: { unloadMinutes: 0 } })
    expect((await kuba.command('is border'))[0]).toMatch(/^Nie masz jeszcze wyspy!/)
    await ola.command('lobby')
    await game.run(8)
    expect(sky.loaded.get(game.recordOf(ola))).toBeUndefined()
    await ola.command('is border')
    expect([placeOf(ola), ola.client.border]).toEqual(['Ola', OWN])
  })
})
