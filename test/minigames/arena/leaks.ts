import { setImmediate as turn } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect } from 'vitest'
import { ARENA_GAMES } from '../../../minigames/index.ts'
import { at } from '../../../world/index.ts'
import { begin, party } from './party.ts'

/** Plays rounds of each game in turn, every third to its podium and beyond, and checks that the collector takes them all. */
export async function leavesNothingAfter(rounds) {
  const { game, players } = await party(2)
  const { island } = players[0]
  const state = () => ({
    blocks: island.census(at(-16, 50, -16), at(16, 80, 16)),
    entities: island.world.entities.size,
    waiting: island.world.waiting,
    points: structuredClone(game.recordOf(players[0]).points),
    timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
  })
  game.tick(200)
  const before = state()
  const remains = []

  async function play(turn) {
    const round = await begin(ARENA_GAMES[turn % ARENA_GAMES.length].name, players)
    game.tick(70)
    remains.push(...[round, round.world, ...round.world.entities].map((each) => new WeakRef(each)))
    if (turn % 3 === 2) round.end()
    else for (const each of players) await each.command('island minigame leave')
    game.tickUntil(() => game.parts.arenas.rounds.length === 0, 600)
    for (const { client } of players) client.events.length = 0
  }
  for (let i = 0; i < rounds; i++) await play(i)

  await game.run(2)
  for (const { client } of players) client.events.length = 0
  await turn()
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  expect(remains.length).toBeGreaterThanOrEqual(4 * rounds)
  expect(remains.flatMap((each) => each.deref()?.constructor.name ?? [])).toEqual([])
  const after = state()
  expect(after.timers).toBeLessThanOrEqual(before.timers)
  expect({ ...after, timers: 0 }).toEqual({ ...before, timers: 0 })
}
