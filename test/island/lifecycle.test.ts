import { describe, expect, test } from 'vitest'
import { loadTemplate } from '../../data/index.ts'
import { at } from '../../world/index.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const pl = { locale: 'pl_PL' }
const TEN_MINUTES = 12_000
const loadedCount = (game) => [...game.parts.skyblock.loaded.all()].length

const storedIsland = async ({ storage }, { player }) =>
  (await storage.islands({ by: 'member', playerId: player.id, kind: 'player' })).records[0]

/** Islands cannot be built while `broken.now` is set. */
function withBrokenTemplate() {
  const broken = { now: true }
  const load = (name) => {
    if (name === 'classic' && broken.now) throw new Error('the template is broken')
    return loadTemplate(name)
  }
  return { broken, options: { expectErrors: true, surroundings: { types: { list: () => [], template: load } } } }
}

/** A game whose database holds Ola's island, with Ola in the lobby and the island unloaded. */
async function unloaded(world) {
  const wrapStorage = faultyStorage({ world: (read, id) => (/^island\/[^/]+$/.test(id) ? world(read) : read()) })
  const game = await testGame({ wrapStorage, expectErrors: true, settings: { islands: { unloadMinutes: 0.01 } } })
  const ola = await game.owner('Ola', pl)
  ola.island.set(at(5, 64, 5), 'gold_block')
  await ola.command('lobby')
  await game.run(20)
  expect(loadedCount(game)).toBe(0)
  ola.messages.length = 0
  return { game, ola }
}

describe('creation', () => {
  test('a newcomer is welcomed, creates an island, stays put, and goes there on request', async () => {
    const game = await testGame()
    const ola = await game.join('Ola', pl)
    expect(ola.messages).toEqual(['Witaj na serwerze wysp!', 'Użyj /island create aby utworzyć swoją wyspę.'])
    expect(await ola.command('island')).toEqual([
      'Nie masz jeszcze wyspy! Użyj /island create aby utworzyć swoją wyspę.',
    ])
    ola.send({ kind: 'command', line: 'island create' })
    expect((await ola.command('is c')).slice(0, 3)).toEqual([
      'Tworzę twoją wyspę...',
      'Twoja wyspa jest właśnie tworzona!',
      'Twoja wyspa jest gotowa!',
    ])
    expect([ola.client.world.id, ola.client.status.gameMode]).toEqual(['lobby', 'adventure'])
    expect(await ola.command('wyspa new')).toEqual([
      'Masz już swoją wyspę! Użyj /island home aby się na nią przenieść.',
    ])
    expect((await ola.command('island')).slice(0, 3)).toEqual([
      'Przygotowuję twoją wyspę...',
      'Przenoszę cię na wyspę...',
      expect.stringMatching(/^Krok 1 z/),
    ])
    expect([ola.client.status.gameMode, ola.position]).toEqual(['survival', at(0.5, 65, 2.5)])
    expect(await storedIsland(game, ola)).toMatchObject({
      name: "Ola's Island",
      status: 'ready',
      size: 128,
    })
  })

  test('the classic island has exactly its blocks within 7 x 7 x 16, and its 22 stacks', async () => {
    const game = await testGame()
    const { island } = await game.owner('Ola')
    const blocks = { grass_block: 45, dirt: 44, oak_leaves: 37, oak_log: 6, sand: 3, bedrock: 1, chest: 1, oak_sign: 1 }
    expect(island.census(at(-3, 56, -3), at(3, 71, 3))).toEqual(blocks)
    expect(island.census(at(-16, 32, -16), at(15, 95, 15))).toEqual(blocks)
    game.tick(2000)
    const { grass_block: grass, dirt, ...rest } = island.census(at(-3, 56, -3), at(3, 71, 3))
    expect([grass + dirt, { ...rest, grass_block: 45, dirt: 44 }]).toEqual([89, blocks])
    expect(island.world.skyLightAt(at(0, 65, 2))).toBe(15)
    const stacks = island.dataAt(at(2, 65, 2)).items.flatMap((stack) => (stack ? `${stack.count} ${stack.item}` : []))
    expect(stacks.join(', ')).toBe(
      '2 ice, 1 melon_slice, 1 cactus, 1 lava_bucket, 1 lava_bucket, 1 red_mushroom, 1 brown_mushroom, 1 pumpkin_seeds, ' +
        '1 sugar_cane, 1 oak_sign, 16 cobblestone, 5 cooked_porkchop, 16 torch, 5 dirt, 5 sand, 1 grass_block, ' +
        '1 mycelium, 8 bone, 4 coal, 1 bow, 32 arrow, 1 stone_sword',
    )
  })

  test('the queue builds one island a tick, each in a world of its own', async () => {
    const game = await testGame()
    const players = [await game.join('A'), await game.join('constructor'), await game.join('__proto__')]
    for (const player of players) player.send({ kind: 'command', line: 'island create' })
    expect([1, 2, 3].map(() => (game.tick(), loadedCount(game)))).toEqual([1, 2, 3])
    await game.settle()
    for (const player of players) await player.command('island')
    expect(new Set(players.map(({ client }) => client.world.id)).size).toBe(3)
  })

  test('a failed creation goes back in the queue, across a restart too', async () => {
    const { broken, options } = withBrokenTemplate()
    const game = await testGame(options)
    const ola = await game.join('Ola', pl)
    expect(await ola.command('island create')).toContain('Tworzenie wyspy się nie powiodło - ponawiam próbę...')
    expect(game.logs.at(-1).msg).toMatch(/Ola's Island: the template is broken/)
    const again = await game.restart()
    const back = await again.join('Ola', pl)
    broken.now = false
    await again.run(110)
    expect(back.messages).toContain('Twoja wyspa jest gotowa!')
  })

  test('the lock on creating lasts 10 minutes, and an unfinished island is set aside after 60', async () => {
    const game = await testGame(withBrokenTemplate().options)
    const ola = await game.join('Ola')
    await ola.command('island create')
    await game.skipMinutes(9.9)
    expect(await ola.command('island create')).toEqual(['Your island is being created right now!'])
    await game.skipMinutes(0.1)
    expect(await ola.command('island create')).toContain('Creating your island...')
    await game.run(21)
    await game.skipMinutes(59.9)
    expect(await ola.command('island')).toEqual(['Your island is being created right now!'])
    await game.skipMinutes(0.1)
    await game.run(21)
    expect(await ola.command('island')).toEqual(['You have no island yet! Use /island create to make one.'])
    expect(await storedIsland(game, ola)).toBeUndefined()
  })

  test('an owner who leaves in mid-creation finds the island on return', async () => {
    const game = await testGame()
    const ola = await game.join('Ola')
    ola.send({ kind: 'command', line: 'island create' })
    ola.client.connected = false
    game.tick()
    const back = await game.join('Ola')
    await back.command('island')
    expect([back.client.world.id, loadedCount(game)]).toEqual([expect.stringMatching(/^island/), 1])
  })
})

describe('loading and unloading', () => {
  test('an island stays while anyone is on it, and goes after 10 empty minutes', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const kuba = await game.visitor('Kuba', ola)
    await ola.quit()
    game.tick(TEN_MINUTES + 100)
    await kuba.command('lobby')
    game.tick(TEN_MINUTES - 20)
    await game.settle()
    expect(loadedCount(game)).toBe(1)
    await game.run(30)
    expect(loadedCount(game)).toBe(0)
  })

  test('the player waits as a spectator, then arrives in survival on the island as it was', async () => {
    const { game, ola } = await unloaded((read) => read())
    ola.act({ kind: 'command', line: 'island home' })
    expect([ola.client.status.gameMode, ola.player.save(0).gameMode]).toEqual(['spectator', 'adventure'])
    await game.settle()
    expect([ola.client.status.gameMode, ola.island.nameAt(at(5, 64, 5))]).toEqual(['survival', 'gold_block'])
  })

  test('a load that takes 60 s is given up, and the player is as before', async () => {
    const { game, ola } = await unloaded(() => new Promise(() => {}))
    const from = ola.position
    ola.act({ kind: 'command', line: 'island' })
    ola.move(at(3, 60, 3))
    await game.run(1197)
    expect(ola.messages).toEqual(['Przygotowuję twoją wyspę...'])
    await game.run(2)
    expect(ola.messages.at(-1)).toBe('Nie udało się przygotować wyspy - spróbuj ponownie.')
    expect([ola.client.status.gameMode, ola.position]).toEqual(['adventure', from])
  })

  test('an island that fails to load is neither replaced nor overwritten', async () => {
    let damaged = true
    const { game, ola } = await unloaded(async (read) => {
      const saved = await read()
      if (damaged) saved.chunks[0].sections[0].palette[0] = 'ruby_block'
      return saved
    })
    expect((await ola.command('island')).at(-1)).toBe('Nie udało się przygotować wyspy - spróbuj ponownie.')
    expect(game.logs.at(-1).msg).toMatch(/Ola's Island.*unknown block ruby_block/)
    expect((await ola.command('island create'))[0]).toMatch(/^Masz już/)
    await ola.quit()
    const back = await game.join('Ola')
    expect([back.client.world.id, back.messages]).toEqual(['lobby', ['The island could not be prepared - try again.']])
    damaged = false
    await back.command('island')
    expect(back.island.nameAt(at(5, 64, 5))).toBe('gold_block')
  })

  test.each(['a neighbour update', 'saving an entity'])(
    'a fault in %s freezes the island and kicks nobody',
    async (where) => {
      const game = await testGame({ expectErrors: true })
      const ola = await game.owner('Ola')
      const fail = () => {
        throw new Error('a bug')
      }
      ola.hold('dirt', 2)
      ola.act({ kind: 'dropHeld', all: false })
      if (where === 'saving an entity') ola.island.entities('item')[0].save = fail
      const { rules } = game.parts.skyblock
      const { neighbourChanged } = rules
      if (where === 'a neighbour update') rules.neighbourChanged = fail
      ola.useOn(at(-2, 64, 2))
      rules.neighbourChanged = neighbourChanged
      await game.run(30)
      expect([ola.client.connected, ola.client.world.id]).toEqual([true, 'lobby'])
      await ola.command('island')
      expect([ola.island.nameAt(at(-2, 65, 2)), ola.count('dirt')]).toEqual(['dirt', 0])
    },
  )

  test('an island that throws is saved and put away, and the others go on', async () => {
    const game = await testGame({ expectErrors: true })
    const [ola, kuba] = [await game.owner('Ola'), await game.owner('Kuba')]
    ola.island.set(at(5, 64, 5), 'gold_block')
    ola.player.world.step = () => {
      throw new Error('a bug')
    }
    await game.settle()
    expect([ola.client.world.id, kuba.client.world.id === 'lobby', loadedCount(game)]).toEqual(['lobby', false, 1])
    await ola.command('island')
    expect(ola.island.nameAt(at(5, 64, 5))).toBe('gold_block')
  })
})
