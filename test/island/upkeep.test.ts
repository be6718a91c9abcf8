import { expect, test } from 'vitest'
import { at, below } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

const settings = { world: { randomTickSpeed: 0 } }
const errorsOf = (game) => game.logs.filter(({ level }) => level >= 50).map(({ msg }) => msg)
const inLobby = ({ game, player }) => player.world === game.lobby.world

function boom() {
  throw new Error('boom')
}

function use({ game, player }, id) {
  player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack(id))
}

/** Two islands, each with a minion and a booster. Ola's was loaded first. */
async function scene() {
  const game = await testGame({ settings, expectErrors: true })
  const owners = [await game.owner('Ola'), await game.owner('Kuba')]
  for (const who of owners) {
    who.island.fill(at(8, 64, 8), at(16, 64, 16), 'stone')
    who.standAt(at(11.5, 65, 11.5))
    use(who, 'wyspa:minion/cobblestone/1')
    who.useOn(below(at(12, 65, 12)))
    game.fund(who, { coins: 400 })
    await who.command('island boosters mining buy')
  }
  const [ola, kuba] = owners
  return { game, ola, kuba }
}

const minionOf = ({ island }) => island.entities('armor_stand')[0]

test.each([
  ['a minion', (ola) => (minionOf(ola).present = boom)],
  ['a booster', (ola) => (ola.game.parts.skyblock.loaded.of(ola.player.world).adjust = boom)],
])('an error in the upkeep of %s freezes its island, and no other', async (_, damage) => {
  const { game, ola, kuba } = await scene()
  damage(ola)
  await game.skipMinutes(60)
  await game.run(45)
  expect(errorsOf(game)).toEqual([expect.stringMatching(/^Freezing Ola's Island .*boom/)])
  expect([inLobby(ola), inLobby(kuba), ola.client.connected]).toEqual([true, false, true])
  expect([minionOf(kuba).state.stock.cobblestone > 0, kuba.client.bossBars]).toEqual([true, []])
  await ola.command('island home')
  expect(minionOf(ola).state.stock).toEqual(minionOf(kuba).state.stock)
})

test('an error while an island opens keeps everyone off it', async () => {
  const game = await (await scene()).game.restart()
  game.parts.skyblock.loaded.opened.on(({ record }) => record.ownerName === 'Ola' && boom())
  const [ola, kuba] = [await game.join('Ola'), await game.join('Kuba')]
  expect([inLobby(ola), inLobby(kuba)]).toEqual([true, false])
  expect(errorsOf(game)).toEqual([expect.stringMatching(/^Freezing Ola's Island/)])
})

test("an error in a pet costs its owner's connection, and nothing else", async () => {
  const { game, ola } = await scene()
  const ewa = await game.visitor('Ewa', ola)
  use(ewa, 'wyspa:pet/fox')
  ewa.useItem()
  ola.island.entities('fox')[0].follow = boom
  await game.run(3)
  expect(errorsOf(game)).toEqual(['Disconnecting Ewa after an error: boom'])
  expect([ewa.player, inLobby(ola), ola.island.entities('fox')]).toEqual([undefined, false, []])
})

test('a listener that throws in every tick stops no later one, and does not flood the log', async () => {
  const game = await testGame({ expectErrors: true })
  let later = 0
  game.parts.skyblock.ticked.on(boom)
  game.parts.skyblock.ticked.on(() => later++)
  game.tick(30)
  expect([later, errorsOf(game)]).toEqual([30, ["The islands' upkeep failed: boom"]])
})

test('islands made under a clock that ran far ahead do not use up the allowance', async () => {
  const game = await testGame({ settings: { islands: { createsPerDay: 1 } } })
  const ola = await game.owner('Ola')
  for (const line of ['delete', 'delete confirm']) await ola.command(`island ${line}`)
  await game.skipMinutes(-365 * 24 * 60)
  await ola.command('island create')
  expect(game.recordOf(ola).status).toBe('ready')
})
