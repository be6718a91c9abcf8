import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const CHEST = at(2, 65, 2)

/** An item's count in the chest, on the ground and with the player. */
function total(player, item) {
  const inChest = player.island
    .dataAt(CHEST)
    ?.items.reduce((sum, stack) => sum + (stack?.item === item ? stack.count : 0), 0)
  return (inChest ?? 0) + (player.island.items()[item] ?? 0) + player.count(item)
}

describe('checkpoints', () => {
  test('a crash at any moment of moving items about leaves each of them once', async () => {
    const step = fc.oneof(
      fc.record({
        slot: fc.constantFrom(1, 2, 10, 12, 17, 20, 30, 36, 54, 62),
        type: fc.constantFrom('pick', 'shift', 'throw'),
      }),
      fc.constantFrom('open', 'open', 'close', 'wait', 'trip', 'relog', 'break'),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), async (steps) => {
        const game = await testGame({ settings: { saving: { intervalTicks: 3 } } })
        let ola = await game.owner('Ola')
        ola.island.fill(at(-6, 64, 4), at(6, 64, 8), 'stone')
        for (const next of ['open', ...steps]) {
          ola.look(0, 90)
          if (next === 'open') ola.useOn(ola.island.dataAt(CHEST) ? CHEST : at(40, 0, 0))
          else if (next === 'close') ola.closeWindow()
          else if (next === 'wait') await game.run(45)
          else if (next === 'trip') for (const line of ['lobby', 'island']) ola.act({ kind: 'command', line })
          else if (next === 'relog') ola = await game.join('Ola')
          else if (next === 'break') ola.island.set(CHEST, 'air')
          else ola.click({ ...next, button: 'right', all: false })
          await game.run(1)
        }
        const back = await (await game.crash()).join('Ola')
        expect(['melon_slice', 'cobblestone', 'torch', 'arrow'].map((item) => total(back, item))).toEqual([
          1, 16, 16, 32,
        ])
      }),
      { seed: 3, numRuns: 25 },
    )
  })

  test('a change is on disk a second later, and an idle game writes nothing', async () => {
    const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
    const ola = await game.owner('Ola')
    ola.island.set(at(5, 64, 5), 'gold_block')
    ola.give('diamond')
    await game.run(21)
    const last = await game.storage.lastCheckpoint()
    await game.run(200)
    expect(await game.storage.lastCheckpoint()).toBe(last)
    const back = await (await game.crash()).join('Ola')
    expect([back.island.nameAt(at(5, 64, 5)), back.count('diamond')]).toEqual(['gold_block', 1])
  })

  test('while saving fails it is reported, the last good save stays, play pauses, and then nothing is lost', async () => {
    let failing = false
    const commit = (real) => (failing ? Promise.reject(new Error('disk full')) : real())
    const game = await testGame({ expectErrors: true, wrapStorage: faultyStorage({ commit }) })
    const ola = await game.owner('Ola')
    await game.run(25)
    failing = true
    ola.give('diamond')
    await game.run(225)
    const { age } = ola.player.world
    await game.run(20)
    expect([ola.player.world.age, ola.messages]).toEqual([age, [expect.stringMatching(/paused/)]])
    expect(game.logs.some(({ msg }) => /Saving failed.*disk full/.test(msg))).toBe(true)
    expect((await game.storage.player(ola.player.id)).inventory.filter(Boolean)).toEqual([])
    const kuba = game.connect('Kuba')
    await game.run(5)
    expect(kuba.messages.at(-1)).toMatch(/paused/)
    kuba.client.connected = false
    game.tick()
    expect(game.parts.roster.size).toBe(1)
    failing = false
    await game.run(25)
    expect(ola.messages.at(-1)).toMatch(/goes on/)
    expect((await (await game.crash()).join('Ola')).count('diamond')).toBe(1)
  })

  test('a commit whose answer was lost is tried again harmlessly', async () => {
    let losses = 2
    const commit = (real) => real().then(() => losses-- > 0 && Promise.reject(new Error('no answer')))
    const game = await testGame({ expectErrors: true, wrapStorage: faultyStorage({ commit }) })
    const ola = await game.join('Ola')
    await ola.command('island create')
    await game.run(60)
    expect(ola.messages).toContain('Your island is ready!')
  })

  test('a stop that cannot save says so', async () => {
    const game = await testGame({
      wrapStorage: faultyStorage({ commit: () => Promise.reject(new Error('disk full')) }),
    })
    await expect(game.parts.shutDown()).rejects.toThrow('disk full')
  })
})

describe('sessions', () => {
  test('a second login takes over, with what the first had even though it is not saved yet', async () => {
    const game = await testGame({ wrapStorage: faultyStorage({ commit: () => new Promise(() => {}) }) })
    const first = await game.join('Ola')
    first.give('diamond', 2)
    const [second, third] = [game.connect('Ola'), game.connect('Ola')]
    await game.run(5)
    expect([first.client.kicked, second.client.kicked]).toEqual(Array(2).fill('You logged in from another place.'))
    expect([third.count('diamond'), game.parts.roster.size, game.lobby.world.entities.size]).toEqual([2, 1, 1])
  })

  test('a player whose save is damaged is turned away, and the save is left alone', async () => {
    const player = async (read) => ({ ...(await read()), inventory: [{ item: 'ruby', count: 1 }] })
    const game = await testGame()
    await game.owner('Ola')
    const again = await game.restart({ expectErrors: true, wrapStorage: faultyStorage({ player }) })
    const stored = await again.storage.playerNamed('Ola')
    const ola = await again.join('Ola')
    await again.run(25)
    expect(ola.client.kicked).toMatch(/could not be read/)
    expect(await again.storage.playerNamed('Ola')).toEqual(stored)
    expect(again.logs.at(-1).msg).toMatch(/save of Ola.*unknown item ruby/s)
  })

  test('a login that fails half-way leaves no body behind', async () => {
    const game = await testGame({ expectErrors: true })
    const ola = game.connect('Ola')
    ola.client.enterWorld = () => {
      throw new Error('a bug')
    }
    await game.settle()
    expect([ola.client.connected, game.parts.roster.size, game.lobby.world.viewerCount]).toEqual([false, 0, 0])
  })

  test('a full server turns newcomers away', async () => {
    const game = await testGame({ settings: { server: { maxPlayers: 1 } } })
    await game.join('Ola')
    const kuba = await game.join('Kuba', { locale: 'pl_pl' })
    expect(kuba.client.kicked).toBe('Serwer jest pełny.')
    expect(game.parts.host.admit(kuba.client.profile)).toBeDefined()
  })

  test('an error in one player’s action costs only their connection', async () => {
    const game = await testGame({ expectErrors: true })
    const [ola, kuba] = [await game.owner('Ola'), await game.owner('Kuba')]
    ola.give('diamond')
    ola.act({ kind: 'dig', stage: 'start', pos: undefined })
    expect([ola.client.connected, kuba.client.connected]).toEqual([false, true])
    expect((await game.join('Ola')).count('diamond')).toBe(1)
  })

  test('chat reaches every world as plain text, and the player list follows joins and modes', async () => {
    const game = await testGame()
    const [ola, kuba] = [await game.owner('Ola'), await game.join('Kuba')]
    kuba.act({ kind: 'chat', message: '{"text":"%s"} { $x }' })
    expect(ola.client.texts.at(-1)).toEqual({ translate: 'chat.type.text', with: ['Kuba', '{"text":"%s"} { $x }'] })
    const listed = () => [...kuba.client.listed.values()].map(({ profile, gameMode }) => `${profile.name} ${gameMode}`)
    expect(listed()).toEqual(['Ola survival', 'Kuba adventure'])
    await ola.quit()
    expect(listed()).toEqual(['Kuba adventure'])
  })
})
