import { expect, test } from 'vitest'
import { itemTypes } from '../../data/index.ts'
import { ORE_VALUES } from '../../minigames/arena/games/speed-mining.ts'
import { isInPalette } from '../../minigames/arena/round/palette.ts'
import { above, at, blockPosOf, stackOf } from '../../world/index.ts'
import { begin, party, playOut, PODIUM, winnings } from '../minigames/arena/party.ts'
import * as play from '../minigames/arena/scripts.ts'
import { positionsBetween, TestWorld } from '../support/test-world.ts'

/** Four play a round to its end. `scriptOf` gets each with their seat. */
async function contest(name, scriptOf) {
  const { game, players } = await party(4)
  const round = await begin(name, players)
  for (const { client } of players) client.teleports.length = 0
  playOut(game, round, players.map(scriptOf))
  game.tick(10)
  return players
}

const boardOf = ({ client }) => client.sidebar.lines.slice(0, -2)
/** The one that put them on the podium aside. */
const setbacks = ({ client }) => client.teleports.length - 1

test('parkour: the three fastest are paid, and the referee never troubles an honest jumper', async () => {
  const players = await contest('parkour-challenge', (each, seat) => play.after(seat * 40, play.jumper(each)))
  expect(players.map(winnings)).toEqual(PODIUM)
  expect(players.map(setbacks)).toEqual([0, 0, 0, 0])
  expect(players[0].client.actionBars.filter((line) => line.startsWith('Checkpoint'))).toHaveLength(5)
  expect(boardOf(players[0])[0]).toMatch(/^1\. Ola {2}\d:\d\d\.\d\d$/)
})

test('race: three laps through the gates, by any honest way of running', async () => {
  const styles = [{ bounding: true, aside: 1.5 }, { bounding: true }, { aside: -1.5 }, {}]
  const players = await contest('race-track', (each, seat) => play.after(seat * 150, play.racer(each, styles[seat])))
  expect(players.map(winnings)).toEqual(PODIUM)
  expect(players.map(setbacks)).toEqual([0, 0, 0, 0])
  const sounds = players[2].client.events.map(({ sound }) => sound)
  expect(sounds).toContain('entity.firework_rocket.launch')
  expect(sounds.filter((sound) => sound === 'entity.player.levelup')).toHaveLength(3)
})

test('survival: whoever stops moving falls, and the last one standing wins', async () => {
  const players = await contest('survival-challenge', (each, seat) => play.survivor(each, [900, 500, 100, 0][seat]))
  expect(players[0].client.actionBars).toContain('The lava rises in 1…')
  expect(players[0].player.double.world.blockAt({ x: 13, y: 64, z: 0 }).name).toBe('lava')
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('mob arena: the most waves, and then the most kills', async () => {
  const players = await contest('mob-arena', (each, seat) =>
    play.fighter(
      each,
      ...[
        [2, 3],
        [1, 2],
        [1, 1],
        [0, 0],
      ][seat],
    ),
  )
  const rows = boardOf(players[0]).map((line) => /(\w+) {2}(\d+) waves?, (\d+) kills?/.exec(line))
  const merits = rows.map(([, , waves, kills]) => 1000 * waves + Number(kills))
  expect(merits).toEqual([...new Set(merits)].sort((a, b) => b - a))
  expect(merits[0]).toBeGreaterThan(2000)
  expect(rows.map(([, name]) => winnings(players.find(({ player }) => player.name === name)))).toEqual(PODIUM)
  expect(players.map(({ client }) => [client.death, client.status.health > 0])).toEqual(
    Array(4).fill([undefined, true]),
  )
})

test('treasure hunt: the hints lead to the chests, and the most gold wins', async () => {
  const turns = [[0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 17, 18, 19, 20, 21, 22, 23], [1, 14, 15, 16], [2], []]
  const players = await contest('treasure-hunt', (each, seat) => play.digger(each, turns[seat]))
  expect(players.map(winnings)).toEqual(PODIUM)
  expect(players[3].messages.filter((line) => /found a chest/.test(line))).toHaveLength(23)
  expect(new Set(players[0].client.actionBars.map((line) => line.slice(6)))).toContain('Warm')
})

test('speed mining: the cubes are alike, and each ore counts for its value', async () => {
  const mined = [[], [], [], []]
  const players = await contest('speed-mining', (each, seat) => play.miner(each, 8 - 2 * seat, mined[seat]))
  const values = mined.map((ores) => ores.reduce((sum, ore) => sum + ORE_VALUES[ore], 0))
  expect(mined[1]).toEqual(mined[0].slice(0, 6))
  expect(boardOf(players[1])).toEqual(players.map(({ player }, i) => `${i + 1}. ${player.name}  ${values[i]} pkt`))
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('fishing: the heaviest catch in all', async () => {
  const players = await contest('fishing-tournament', (each, seat) => play.angler(each, [16, 7, 2, 0][seat]))
  const kilos = players[0].client.actionBars.flatMap((line) => /([\d.]+) kg/.exec(line)?.[1] ?? [])
  expect(boardOf(players[0])[0]).toBe(`1. Ola  ${kilos.reduce((sum, each) => sum + Number(each), 0).toFixed(2)} kg`)
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('puzzle: the fastest, and then the fewest moves', async () => {
  const ways = [[10], [20], [20, 2], [30]]
  const players = await contest('puzzle-solver', (each, seat) => play.solver(each, ...ways[seat]))
  const [, second, third] = boardOf(players[0]).map((line) => /(\S+), moves: (\d+)/.exec(line))
  expect([third[1], third[2] - second[2]]).toEqual([second[1], 4])
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('creative build: the most matching blocks', async () => {
  const players = await contest('creative-build', (each, seat) => play.copyist(each, 3 * seat))
  expect(boardOf(players[0]).slice(0, 2)).toEqual([
    expect.stringMatching(/100% in/),
    expect.stringMatching(/\d%, wrong: 0/),
  ])
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('building contest: the best mean of the marks that the others give', async () => {
  const players = await contest('building-contest', (each, seat) => play.builder(each, 5 - seat))
  expect(boardOf(players[0])).toEqual([
    '1. Ola  5.00 of 5',
    '2. Kuba  4.00 of 5',
    '3. Zosia  3.00 of 5',
    '4. Jan  2.00 of 5',
  ])
  expect(players.map(winnings)).toEqual(PODIUM)
})

test('no block of the palette, placed and clicked, opens a window, makes an entity or reaches beyond the plot', async () => {
  const { game, players } = await party(1)
  const [ola] = players
  const { world } = await begin('building-contest', players)
  const floor = blockPosOf(play.bodyOf(ola).position.offset(0, -1, 2))
  const palette = itemTypes.map(({ name }) => stackOf(name)).filter(isInPalette)
  const around = () => new TestWorld(game, world).census(at(-40, 60, -10), at(40, 64, 25))
  const before = around()
  let placed = 0
  for (const stack of palette) {
    ola.send({ kind: 'creativeSlot', slot: 36, stack })
    ola.useOn(floor)
    if (!world.blockAt(above(floor)).isAir) placed++
    ola.useOn(above(floor), 'north')
    expect([ola.client.window, world.entities.size], stack.item).toEqual([undefined, 1])
    const built = positionsBetween(at(floor.x - 1, 65, floor.z - 1), at(floor.x + 1, 66, floor.z + 1))
    ola.act(...built.map((pos) => ({ kind: 'dig', stage: 'start', pos })))
  }
  expect(placed).toBeGreaterThan(700)
  expect(around()).toEqual(before)
})
