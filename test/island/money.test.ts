import { beforeAll, describe, expect, test } from 'vitest'
import { MAX_AMOUNT, SHOP } from '../../island/index.ts'
import { Random } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'
import { bankKeyOf, bankOf, coinsOf, expectBooksToBalance, linesOf, sum, walletKey } from './money-books.ts'

async function funded(funds, options) {
  const game = await testGame(options)
  const ola = await game.owner('Ola')
  game.fund(ola, funds)
  return { game, ola }
}

const clickOn = (player, name) => ({
  kind: 'click',
  click: { type: 'pick', button: 'left', slot: player.icons.find((icon) => icon.name === name).slot },
})

describe('amounts', () => {
  let ola
  beforeAll(async () => ({ ola } = await funded({ wallet: 100_000_000_000 })))

  test.each([
    [1000, ['1000', '1 000', '1\u00a0000', '1\u202f000', '1,000', '1k', '1K', '1 k', '1.0k', '01000']],
    [1500, ['1.5k', '1,5k', '1.50k']],
    [2_010, ['2.01k']],
    [2_000_000, ['2m', '2,000,000', '2 000 000', '2 000k']],
    [500_000_000, ['0.5b', '.5b']],
  ])('%i can be written as %j', async (coins, spellings) => {
    for (const typed of spellings) {
      const before = bankOf(ola).coins
      await ola.command(`island deposit ${typed}`)
      expect([typed, bankOf(ola).coins - before]).toEqual([typed, coins])
    }
  })

  test.each([
    ['is negative', ['-5', '−1k', '-1 000']],
    ['not a whole number', ['1.5', '0.01', '1.2345k']],
    ['more than one way', ['1,5', '1.000', '1,500k', '10 00', '0,500', '1,000 000', '1,000.5']],
    ['too much', ['1000000000001', '9999b', '9'.repeat(200)]],
    ['not an amount', ['lots', '1e3', '0x10', 'NaN', 'Infinity', 'k', '.', '5 coins', 'all 5', '١٢', '9'.repeat(9000)]],
    ['at least 1', ['0', '0k']],
  ])('refused: %s', async (reason, spellings) => {
    const before = coinsOf(ola)
    for (const typed of spellings) {
      expect([typed, ...(await ola.command(`island bank deposit ${typed}`))]).toEqual([
        typed,
        expect.stringContaining(reason),
      ])
    }
    expect(coinsOf(ola)).toBe(before)
  })
})

describe('wallets', () => {
  test('a payment reaches a player online or not, and never oneself, a stranger or an overdraft', async () => {
    const { game, ola } = await funded({ wallet: 100 })
    const kuba = await game.join('Kuba', { locale: 'pl_PL' })
    expect(await ola.command('pay kuba 1')).toEqual(['You paid Kuba 1 coin.'])
    expect([kuba.messages.at(-1), ...(await kuba.command('bal'))]).toEqual([
      'Ola przekazuje ci 1 monetę.',
      'Masz 1 monetę.',
    ])

    const again = await game.restart()
    const payer = await again.join('Ola')
    const replies = []
    for (const line of ['KUBA 22', 'ola 5', 'Nobody 5', 'Kuba 78'])
      replies.push(...(await payer.command(`pay ${line}`)))
    expect(replies).toEqual([
      'You paid Kuba 22 coins.',
      'You cannot pay yourself.',
      'Nobody called Nobody has played here.',
      'You do not have enough coins.',
    ])
    const last = await again.restart()
    expect(await (await last.join('Kuba')).command('money')).toEqual(['You have 23 coins.'])
    expect(await (await last.join('Ola')).command('balance')).toEqual(['You have 77 coins.'])
  })

  test('what happened to a wallet while its owner was away is told once, even after a restart', async () => {
    const { game, ola } = await funded({ wallet: 100 })
    const away = await game.join('Kuba')
    const { id } = away.player
    await away.quit()
    for (const coins of [5, 17]) await ola.command(`pay Kuba ${coins}`)
    for (let i = 0; i < 6; i++) game.parts.skyblock.money.news.paid(id, `P${i}`, 1)
    await game.console('eco give Kuba 8')
    const again = await game.restart()
    const newsFor = (who) => who.messages.filter((line) => /coin/.test(line))
    const kuba = await again.join('Kuba')
    expect(newsFor(kuba)).toEqual([
      'While you were away, Ola paid you 22 coins.',
      ...[0, 1, 2, 3].map((i) => `While you were away, P${i} paid you 1 coin.`),
      'Other players paid you 2 coins in all.',
      expect.stringMatching(/30 coins/),
    ])
    await kuba.quit()
    expect(newsFor(await again.join('Kuba'))).toEqual([])
  })

  test('two payments that wait for the database cannot spend the same coins', async () => {
    const { game } = await funded({ wallet: 100 })
    await game.join('Kuba')
    const again = await game.restart()
    const ola = await again.join('Ola')
    ola.send({ kind: 'command', line: 'pay Kuba 100' })
    await ola.command('pay Kuba 100')
    expect([coinsOf(ola), coinsOf(await again.join('Kuba'))]).toEqual([0, 100])
  })

  test('operators change coins and crystals and give custom items, all in the log; others cannot', async () => {
    const { game, ola } = await funded({})
    const lines = ['eco give Ola 1k', 'isadmin crystals give Ola 7', 'isadmin give Ola incubator 2']
    for (const line of lines) await ola.command(line)
    expect([coinsOf(ola), bankOf(ola).crystals, ola.count('wyspa:incubator')]).toEqual([0, 0, 0])

    const log = []
    for (const line of [
      ...lines,
      'eco take Ola 1',
      'eco take Ola 1k',
      'eco give Ola 1000b',
      'isadmin crystals set Ola 5',
      'isadmin give Ola dirt',
    ])
      log.push(...(await game.console(line)))
    expect([coinsOf(ola), bankOf(ola).crystals, ola.count('wyspa:incubator')]).toEqual([999, 5, 2])
    for (const line of [
      /changed the coins of Ola .* from 1000 to 999/,
      /crystals of Ola's Island .* from 7 to 5/,
      /gave 2 of wyspa:incubator/,
      /has only 999/,
      /does not fit/,
      /no custom item/,
    ])
      expect(log).toContainEqual(expect.stringMatching(line))

    await ola.quit()
    await game.console('eco set Ola 0')
    expect((await linesOf(game, walletKey(ola))).map(({ coins, detail }) => `${coins} ${detail}`)).toEqual([
      '1000 Server',
      '-1 Server',
      '-999 Server',
    ])
  })
})

describe('the bank', () => {
  test('each role does what it may, by command and by button', async () => {
    const { game, ola } = await funded({ coins: 1000 })
    const moved = {}
    for (const role of ['owner', 'coOwner', 'moderator', 'member', 'trusted', 'visitor']) {
      const outsider = role === 'trusted' || role === 'visitor'
      const who = role === 'owner' ? ola : await (outsider ? game.visitor(role, ola) : game.member(role, ola, role))
      if (role === 'trusted') game.change(ola, { trusted: [{ id: who.player.id, name: role }] })
      game.fund(who, { wallet: 500 })
      const before = bankOf(ola).coins
      for (const line of ['deposit 3', 'bank withdraw 1', 'bank']) await who.command(`island ${line}`)
      if (who.client.window) for (const name of [/^Deposit 100 /, /^Withdraw 10 /]) await who.press(name)
      moved[role] = [bankOf(ola).coins - before, 500 - coinsOf(who), (await who.command('island log')).length > 1]
    }
    const [both, inOnly, none] = [
      [92, 92, true],
      [103, 103, true],
      [0, 0, false],
    ]
    expect(moved).toEqual({
      owner: both,
      coOwner: both,
      moderator: inOnly,
      member: inOnly,
      trusted: none,
      visitor: none,
    })
  })

  test('an open window obeys a lost permission, and closes on leaving the team', async () => {
    const { game, ola } = await funded({ coins: 100 })
    const kuba = await game.member('Kuba', ola, 'coOwner')
    await kuba.command('island bank')
    game.change(ola, { permissions: { 'coOwner.bankWithdraw': false } })
    expect(await kuba.press('Withdraw all')).toEqual([expect.stringContaining('permission')])
    game.change(ola, { members: [] })
    game.tick()
    expect([kuba.client.window, bankOf(ola).coins]).toEqual([undefined, 100])
  })

  test('on a society’s island it is the society’s bank, and a frozen one moves nothing', async () => {
    const { game, ola } = await funded({ wallet: 100 })
    await game.console('rank Ola vip')
    for (const line of ['society create Klub', 'society island', 'island deposit 60']) await ola.command(line)
    game.change(ola, { society: { name: 'Klub', frozen: true } }, 'society')
    for (const line of ['island deposit 1', 'island withdraw 1']) await ola.command(line)
    expect([bankOf(ola, 'society').coins, bankOf(ola).coins, coinsOf(ola)]).toEqual([60, 0, 40])
  })

  test('50 clicks in a tick deposit 100 coins once, and two who withdraw everything share nothing', async () => {
    const { game, ola } = await funded({ wallet: 100 })
    const kuba = await game.member('Kuba', ola, 'coOwner')
    const deeds = []
    game.parts.skyblock.happened.on(({ deed, count }) => deeds.push(`${deed} ${count}`))
    for (const each of [ola, kuba]) await each.command('island bank')
    ola.send(...Array(50).fill(clickOn(ola, 'Deposit 100 coins')))
    game.tickUntil(() => ola.client.intents.length === 0)
    expect([coinsOf(ola), bankOf(ola).coins, deeds]).toEqual([0, 100, ['deposit 100']])

    for (const each of [ola, kuba]) each.send(clickOn(each, 'Withdraw all'))
    game.tick()
    expect([coinsOf(ola) + coinsOf(kuba), bankOf(ola).coins]).toEqual([100, 0])
    expect((await linesOf(game, bankKeyOf(ola))).map(({ coins }) => coins)).toEqual([100, -100])
    await expectConserved(game)
  })

  test('at a cap, a sum that does not fit is refused, and "all" moves what does', async () => {
    const { game, ola } = await funded({ wallet: 10, coins: MAX_AMOUNT - 5 })
    const full = ['That is more than the receiving account can hold.']
    expect(await ola.command('island deposit 10')).toEqual(full)
    await ola.command('island deposit all')
    expect([coinsOf(ola), bankOf(ola).coins]).toEqual([5, MAX_AMOUNT])
    game.fund(ola, { wallet: MAX_AMOUNT - 8 })
    expect(await ola.command('island withdraw 4')).toEqual(full)
    await ola.command('island withdraw all')
    expect(await ola.command('island withdraw all')).toEqual(full)
    expect([coinsOf(ola), bankOf(ola).coins]).toEqual([MAX_AMOUNT, MAX_AMOUNT - 3])
    await expectConserved(game)
  })

  test('the log has pages, the newest first, and shows a reason that has no message any more', async () => {
    const { game, ola } = await funded({ wallet: 100 })
    game.parts.skyblock.money.move({ to: { island: game.recordOf(ola) }, coins: 2, crystals: 1, reason: 'gone' })
    for (let coins = 1; coins <= 9; coins++) await ola.command(`island deposit ${coins}`)
    await ola.command('island withdraw 22')
    const back = await (await game.restart()).join('Ola', { locale: 'pl_PL' })
    const page = async (line) => (await back.command(line)).map((text) => text.replace(/^2026.* UTC: /, ''))
    const first = await page('island bank log')
    expect([first.length, first[1], first[2]]).toEqual([12, '-22 monety, wypłata (Ola)', '+9 monet, wpłata (Ola)'])
    expect((await page('island bank log 2')).slice(1)).toEqual(['+2 monety, +1 kryształ, gone'])
    expect(await page('island bank log 3')).toEqual(['Historia banku nie sięga tak daleko.'])
  })

  test('the log gives coins and crystals each their sign', async () => {
    const { ola } = await funded({ coins: 500, crystals: 10 })
    await ola.command('island upgrades generator 2')
    const lines = (await ola.command('island bank log')).join('\n')
    expect(lines).toMatch(/: -500 coins, -10 crystals, .*\n.*: \+500 coins, \+10 crystals, /)
  })

  test('deleting and disbanding say what the bank holds, unless it is empty', async () => {
    const { game, ola } = await funded({})
    expect(await ola.command('island delete')).toHaveLength(3)
    game.fund(ola, { coins: 50_000, crystals: 100 })
    expect((await ola.command('island delete'))[2]).toMatch(/bank will be lost too: 50,000 coins \+ 100 crystals/)
    await game.console('rank Ola vip')
    for (const line of ['create Smoki', 'island']) await ola.command(`society ${line}`)
    game.fund(ola, { crystals: 1 })
    expect((await ola.command('society disband'))[2]).toMatch(/bank will be lost too: 1 crystal\./)
  })

  test('a deleted island keeps its bank until the purge closes it', async () => {
    const { game, ola } = await funded({ coins: 70, crystals: 3 })
    const key = bankKeyOf(ola)
    const remove = async (from) => {
      for (const end of ['', ' confirm']) await from.console(`isadmin delete Ola${end}`)
    }
    await remove(game)
    const again = await game.restart()
    await again.console('isadmin undelete Ola')
    expect(bankOf(await again.join('Ola'))).toEqual({ coins: 70, crystals: 3 })

    await remove(again)
    const last = await again.restart()
    await last.skipMinutes(8 * 24 * 60)
    await last.settle()
    expect(await linesOf(last, key)).toMatchObject([{ coins: 70 }, { coins: -70, crystals: -3, reason: 'closed' }])
  })

  test('a save whose answer is lost is repeated without doubling a line', async () => {
    let fail = false
    const commit = async (real) => {
      await real()
      if (fail && !(fail = false)) throw new Error('No answer')
    }
    const { game, ola } = await funded({ wallet: 9 }, { expectErrors: true, wrapStorage: faultyStorage({ commit }) })
    await linesOf(game, walletKey(ola))
    fail = true
    await ola.command('island deposit 4')
    await game.run(50)
    expect([fail, (await linesOf(game, walletKey(ola))).map(({ coins }) => coins)]).toEqual([false, [9, -4]])
  })
})

describe('random play with crashes', () => {
  const NAMES = ['Ola', 'Kuba', 'Ewa', 'Adam']
  const GOODS = ['sand', 'wheat_seeds', 'netherrack', 'ender_pearl', 'lava_bucket']

  function act(game, players, random) {
    const pick = (list) => list[random.int(0, list.length - 1)]
    const who = pick(players)
    const amount = pick([1, 7, 250, '1k', '40k'])
    const type = (line) => who.send({ kind: 'command', line })
    const { shop, realm } = game.parts.skyblock
    const ware = realm.progression.of(SHOP).wares.get(pick(GOODS))
    pick([
      () => type(`pay ${pick(NAMES)} ${amount}`),
      () => type(`island ${pick(['deposit', 'withdraw'])} ${pick([amount, amount, 'all'])}`),
      () => shop.buy(who.player, ware, pick([1, 3, 16])),
      () => shop.sell(who.player, ware, pick([1, 2, 'all'])),
      () => game.parts.runCommand(`isadmin crystals ${pick(['give', 'take'])} ${pick(NAMES)} ${random.int(1, 9)}`),
    ])()
  }

  test('coins, crystals and items match the ledger', async () => {
    const seed = 1
    const random = new Random(seed, 'play')
    let game = await testGame({ seed, settings: { world: { randomTickSpeed: 0 }, saving: { intervalTicks: 7 } } })
    const [ola, ewa] = [await game.owner('Ola'), await game.owner('Ewa')]
    let players = [ola, await game.member('Kuba', ola, 'coOwner'), ewa, await game.member('Adam', ewa)]
    for (const each of players) game.fund(each, { wallet: 20_000 })
    await linesOf(game, walletKey(ola))
    const reasons = new Set()

    for (let round = 0; round < 8; round++) {
      await players.splice(random.int(0, 3), 1)[0].quit()
      for (let ticks = random.int(20, 50); ticks > 0; ticks--) {
        for (let acts = 0; acts < 3; acts++) act(game, players, random)
        if (random.int(0, 3) === 0) game.tick()
        else await game.run(1)
      }
      game = await game.crash()
      players = []
      for (const name of NAMES) players.push(await game.join(name))

      const purses = Object.fromEntries(
        players.flatMap((each) => [
          [walletKey(each), { coins: coinsOf(each), crystals: 0 }],
          [bankKeyOf(each), bankOf(each)],
        ]),
      )
      const lines = {}
      for (const key of Object.keys(purses)) lines[key] = await linesOf(game, key)
      const items = Object.fromEntries(
        GOODS.map((item) => [item, players.reduce((all, each) => all + each.count(item), 0)]),
      )
      expectBooksToBalance({ lines, purses, items, wares: game.progression.of(SHOP).wares })
      const all = Object.values(lines).flat()
      expect(
        sum(
          all.filter(({ reason }) => reason === 'admin'),
          'coins',
        ),
      ).toBe(80_000)
      for (const { reason } of all) reasons.add(reason)
    }
    expect([...reasons].sort()).toEqual(['admin', 'buy', 'deposit', 'pay', 'sell', 'withdraw'])
  })
})
