import { describe, expect, test } from 'vitest'
import { ARENA_GAMES } from '../../../minigames/index.ts'
import { testGame } from '../../support/game.ts'
import { leavesNothingAfter } from './leaks.ts'
import { begin, party, playOut, roundOf, winnings } from './party.ts'
import { builder, solver, useSlot } from './scripts.ts'

/** A round of the puzzle in which each solves it after their delay. Leaves them on the podium. */
async function solve(players, delays) {
  const { game } = players[0]
  game.tick(100)
  const round = await begin('puzzle-solver', players)
  playOut(
    game,
    round,
    players.map((each, seat) => solver(each, delays[seat])),
  )
  return round
}

describe('opening and joining', () => {
  test('the team opens rounds, guests only join them, and the lobby has none', async () => {
    const { game, players } = await party(2)
    const [ola, guest] = players
    const [member, outsider] = [await game.member('Ala', ola), await game.join('Ewa')]
    expect(await outsider.command('island minigame race-track')).toEqual([expect.stringMatching(/played on islands/)])
    expect(await outsider.command('island minigame join')).toEqual(['No round is open here.'])
    expect(await guest.command('island minigame race-track')).toEqual([expect.stringMatching(/tylko zespół/)])
    expect((await ola.command('island minigame golf'))[0]).toMatch(/golf.*speed-mining/)

    await member.command('island minigame Race-Track')
    expect(ola.client.texts.at(-1)).toMatchObject({ click_event: { command: '/island minigame join' } })
    expect(await ola.command('island minigame mob-arena')).toEqual([
      'A round of Race Track is under way on this island.',
    ])
    expect((await guest.command('island minigame join')).slice(0, 2)).toEqual([
      'Tor wyścigowy',
      expect.stringMatching(/3 okrążenia/),
    ])
    expect(await guest.command('island minigame start')).toEqual(['Tylko Ala może zacząć tę rundę wcześniej.'])
    game.tick(10)
    expect(guest.client.sidebar).toEqual({
      title: 'Tor wyścigowy',
      lines: ['Ala', 'Kuba', '', 'Nie masz jeszcze rekordu'],
    })

    const round = roundOf(member)
    game.tickUntil(() => round.phase === 'countdown', 400)
    expect(game.tickUntil(() => round.phase === 'play')).toBe(200)
    expect(guest.client.titles.slice(1, 4)).toEqual(['3', '2', '1'])
    expect(await ola.command('island minigame join')).toEqual(['A round of Race Track is under way on this island.'])
  })

  test('the menu lists all ten beside Pang, with their rules in both languages', async () => {
    const { players } = await party(2)
    for (const each of players) await each.command('island minigame')
    const [english, polish] = players.map(({ icons }) => icons.filter(({ name }) => name))
    expect(english.map(({ item }) => item)).toEqual([
      'fire_charge',
      'gold_ingot',
      ...ARENA_GAMES.map(({ icon }) => icon),
    ])
    english.slice(1).forEach(({ name, lore }, i) => {
      expect(polish[i + 1].name).not.toBe(name)
      expect(Math.min(lore.length, polish[i + 1].lore.length)).toBeGreaterThan(80)
    })
    await players[0].press('Pang')
    expect(players[0].client.bare).toBe(true)
    await players[0].command('pang leave')
    await players[0].command('island minigame')
    await players[0].press('Speed Mining')
    await players[1].press('Szybkie kopanie')
    expect(roundOf(players[0]).entrants).toHaveLength(2)
  })

  test('a round has eight seats, and a server eight arenas', async () => {
    const game = await testGame()
    const owners = []
    for (let i = 0; i < 9; i++) owners.push(await game.owner(`Owner${i}`))
    const replies = []
    for (const owner of owners) replies.push((await owner.command('island minigame puzzle-solver'))[0])
    expect(replies.slice(7)).toEqual(['Puzzle Solver', 'All 8 arenas are in use. Try again in a few minutes.'])
    for (const owner of owners.slice(1)) {
      game.parts.skyblock.travel.teleport(owner.player, owners[0].player.world, owners[0].player.body.pose)
      owner.send({ kind: 'command', line: 'island minigame join' })
    }
    game.tick()
    expect(game.parts.arenas.rounds.map(({ entrants }) => entrants.length)).toEqual([8])
    expect(owners[8].messages.at(-1)).toBe('This round already has its 8 players.')
  })

  test('the hotbar starts a round, plays again and leaves', async () => {
    const { game, players } = await party(2)
    const [ola] = players
    await ola.command('island minigame puzzle-solver')
    const first = roundOf(ola)
    useSlot(ola, 4)
    expect(game.tickUntil(() => first.phase === 'play')).toBeLessThan(203)
    playOut(game, first, [solver(ola, 0)])
    useSlot(ola, 4)
    game.tick(2)
    expect(game.parts.arenas.rounds.map((round) => [round === first, round.phase])).toEqual([[false, 'gathering']])
    useSlot(ola, 8)
    game.tick()
    expect([ola.client.world, game.parts.arenas.rounds]).toEqual([ola.player.world, []])
    expect((await ola.command('island minigame puzzle-solver'))[0]).toMatch(/^Wait 5 s/)
  })
})

describe('prizes', () => {
  test('equals share a place, and everyone goes home 30 s after the end', async () => {
    const { game, players } = await party(4)
    await solve(players, [5, 5, 9, 12])
    expect(players.map(winnings)).toEqual([
      [300, 3],
      [300, 3],
      [100, 1],
      [0, 0],
    ])
    expect(players.map(({ client }) => client.titles.at(-1))).toEqual([
      '1st place!',
      '1. miejsce!',
      '3rd place!',
      'Round over',
    ])
    expect(game.tickUntil(() => !players[0].player.double)).toBe(600)
    expect(players.map(({ client, player }) => client.world === player.world)).toEqual([true, true, true, true])
  })

  test('a lone player is paid only for beating their best, which survives a restart', async () => {
    const { game, players } = await party(1)
    const paid = []
    for (const delay of [20, 30, 20, 10]) {
      await solve(players, [delay])
      paid.push(winnings(players[0])[0])
    }
    expect(paid).toEqual([0, 0, 0, 300])
    const best = players[0].messages.findLast((line) => line.startsWith('New personal best: ')).slice(19)
    const ola = await (await game.restart()).join('Ola')
    expect(await ola.command('island minigame bests')).toEqual(
      expect.arrayContaining([`Puzzle Solver. Your best: ${best}`, 'Paid rounds left today: 4 of 5']),
    )
  })

  test('five rounds a day pay', async () => {
    const { game, players } = await party(2)
    for (let i = 0; i < 6; i++) await solve(players, [0, 5])
    expect(players.map(winnings)).toEqual([
      [1500, 15],
      [1000, 10],
    ])
    expect(players[0].messages.at(-1)).toMatch(/^No prize: .*limit/)
    await game.skipMinutes(24 * 60)
    await solve(players, [0, 5])
    expect(winnings(players[0])).toEqual([1800, 18])
  })

  test('to finish and leave keeps a place; to leave sooner, or to do nothing, earns none', async () => {
    const { game, players } = await party(3)
    const homeless = await game.visitor('Ewa', players[0])
    const [ola, kuba] = players
    const round = await begin('puzzle-solver', [...players, homeless])
    for (const each of [ola, homeless]) for (const script = solver(each, 0); !script.next().done;) game.tick()
    for (const each of [ola, kuba]) await each.command('island minigame leave')
    playOut(game, round, [])
    expect([...players, homeless].map(winnings)).toEqual([
      [300, 3],
      [0, 0],
      [0, 0],
      [200, 0],
    ])
    expect(round.standings.map(({ entry }) => entry.player.name)).toEqual(['Ola', 'Ewa', 'Zosia'])
  })

  test('a loser who walks out cannot cancel the prize of a winner who has gone home', async () => {
    const { game, players } = await party(2)
    await begin('puzzle-solver', players)
    for (const script = solver(players[0], 0); !script.next().done;) game.tick()
    for (const each of players) await each.command('island minigame leave')
    game.tick(2)
    expect(players.flatMap(winnings)).toEqual([300, 3, 0, 0])
    expect(players[0].messages).toContainEqual(expect.stringMatching(/^New personal best/))
  })

  test('withholding a vote gains nothing, and the plot of someone who has left is not shown', async () => {
    const { game, players } = await party(3)
    const [ola, kuba, zosia] = players
    const round = await begin('building-contest', players)
    const scripts = players.map((each) => builder(each, 2))
    game.tickUntil(() => round.clock.label === 'arena-clock-vote' || scripts.forEach((script) => script.next()))
    await zosia.command('island minigame leave')
    const votingBegan = round.ticks
    playOut(game, round, scripts.slice(0, 1))
    expect(ola.messages).toEqual(expect.arrayContaining(['1. Ola: 3.00 of 5', '2. Kuba: 2.00 of 5']))
    expect([ola, kuba].flatMap(winnings)).toEqual([300, 3, 200, 2])
    expect(round.ticks - votingBegan).toBeLessThan(400)
  })
})

test.each(ARENA_GAMES)('$name goes on with one player left, and ends with none', async ({ name }) => {
  const { game, players } = await party(2)
  const round = await begin(name, players)
  await players[0].quit()
  game.tick(10)
  expect([round.phase, players[1].client.sidebar.lines.length]).toEqual(['play', 3])
  await players[1].command('lobby')
  expect([game.parts.arenas.rounds, round.world.viewerCount, winnings(players[1])]).toEqual([[], 0, [0, 0]])
})

test('a round whose rules throw is called off, and its island goes on', async () => {
  const { game, players } = await party(2, { expectErrors: true })
  const round = await begin('race-track', players)
  round.match.tick = () => JSON.parse('{')
  game.tick()
  expect(game.logs.at(-1).msg).toMatch(/^Calling off a round of race-track/)
  expect(players.map(({ client }) => client.world)).toEqual([players[0].player.world, players[0].player.world])
})

test('rounds leave nothing behind, and the island as it was', () => leavesNothingAfter(3))
