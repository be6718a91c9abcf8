import { expect, test } from 'vitest'
import { socketGame } from '../../support/socket-game.ts'
import { lampsBefore, solve } from './scripts.ts'

const carried = ({ inventory }) => inventory.flatMap((stack) => (stack ? `${stack.name} ${stack.count}` : []))

async function meet(name) {
  const server = await socketGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await server.owner('Ola')
  const kuba = await server.visitor('Kuba', ola, { locale: 'pl_pl' })
  await server.console('give Kuba diamond 3')
  const home = { world: kuba.worldName, position: kuba.position }
  await server.travel(ola, `/island minigame ${name}`)
  await server.travel(kuba, '/island minigame join')
  const [round] = server.game.parts.arenas.rounds
  while (round.phase !== 'play') await server.run(20)
  for (const client of [ola, kuba]) await client.waitForChunks()
  return { server, ola, kuba, home }
}

test('a round of the puzzle over real sockets, from the invitation to the way home', async () => {
  const { server, ola, kuba, home } = await meet('puzzle-solver')
  expect([carried(kuba), kuba.gameMode, kuba.bossBars[0].title]).toEqual([
    ['clock 1'],
    'adventure',
    expect.stringMatching(/^Pozostały czas/),
  ])
  expect([...kuba.teams.values()]).toEqual([{ collisionRule: 'never', players: ['Kuba'] }])
  for (const client of [kuba, ola]) {
    const lamps = lampsBefore(client.position)
    const lit = lamps.map(({ x, y, z }) => String(client.blockAt(x, y, z).properties.lit) === 'true')
    for (const cell of solve(lit)) await client.useOn(lamps[cell], { face: 'north' })
  }
  await server.run(10)
  expect(ola.sidebar.lines.slice(0, 2)).toEqual([expect.stringMatching(/^1\. Kuba/), expect.stringMatching(/^2\. Ola/)])
  expect(kuba.messages.join()).toMatch(/Twoja nagroda: 300 monet/)
  expect(ola.messages.join()).toMatch(/You win 200 coins \+ 2 crystals/)
  expect(ola.entitiesOf('player').map(({ position }) => position.y - ola.position.y)).toEqual([1])

  await server.travel(kuba, () => server.run(600))
  expect(kuba.teams.size).toBe(0)
  expect([kuba.worldName, kuba.position, carried(kuba), kuba.bossBars]).toEqual([
    home.world,
    home.position,
    ['diamond 3'],
    [],
  ])
})

test('a client that dies in the arena watches on, and comes home whole', async () => {
  const { server, ola, kuba, home } = await meet('mob-arena')
  expect(carried(kuba)).toContain('iron_sword 1')
  await server.run(80)
  expect(ola.entitiesOf('zombie').length).toBeGreaterThan(0)
  const kill = (client) => {
    const { body, world } = server.playerOf(client).double
    body.hurtByNature(world, 'magic', 100)
  }
  kill(kuba)
  await server.run(30)
  expect([kuba.gameMode, kuba.health]).toEqual(['spectator', 20])
  kill(ola)
  await server.run(30)
  expect([ola.gameMode, ola.health, ola.titles.length > 0]).toEqual(['adventure', 20, true])
  await server.travel(kuba, '/island minigame leave')
  expect([kuba.worldName, carried(kuba), kuba.health]).toEqual([home.world, ['diamond 3'], 20])
})
