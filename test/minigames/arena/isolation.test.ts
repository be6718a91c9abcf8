import { describe, expect, test } from 'vitest'
import { trackOf } from '../../../minigames/arena/games/race-track.ts'
import { at, blockPosOf, stackOf } from '../../../world/index.ts'
import { begin, chanceOf, party, roundOf } from './party.ts'
import { bodyOf, builder, click, miner, put, useSlot } from './scripts.ts'

const run = (game, script) => game.tickUntil(() => script.next().done)

function belongings({ player }) {
  const { inventory, loose, heldSlot, experience, vitals, gameMode } = player.save(0)
  return { inventory, loose, heldSlot, experience, vitals, gameMode }
}

/** Ola and her guest Kuba, who is hurt and has things, in the middle of a round. */
async function midRound(name) {
  const { game, players } = await party(2)
  const [ola, kuba] = players
  const { player } = kuba
  player.inventory.set(3, { item: 'diamond_sword', count: 1, components: { damage: 7 } })
  player.inventory.set(20, stackOf('dirt', 33))
  player.inventory.set(39, stackOf('golden_helmet'))
  player.inventory.select(3)
  player.experience.add(77)
  player.hunger.food = 11
  player.body.health = 9
  const before = { things: belongings(kuba), pose: player.body.pose, worldId: player.world.id }
  const round = await begin(name, players)
  return { game, ola, kuba, round, before }
}

describe("a player gets back exactly their own, and nothing of the arena's", () => {
  const ways = {
    leaving: async ({ kuba }) => (await kuba.command('island minigame leave'), kuba),
    quitting: async ({ game, kuba }) => (await kuba.quit(), game.join('Kuba')),
    'a second login': ({ game }) => game.join('Kuba'),
    'a ban from the island': async ({ ola, kuba }) => (await ola.command('island ban Kuba'), kuba),
    async 'a ban from the server'({ game, kuba }) {
      await game.console('ban Kuba')
      await game.run(2)
      expect(kuba.player).toBeUndefined()
      await game.console('pardon Kuba')
      return game.join('Kuba')
    },
    async "the island's deletion"({ ola, kuba }) {
      for (const line of ['island delete', 'island delete confirm']) await ola.command(line)
      return kuba
    },
    async dying({ game, kuba, round }) {
      await game.run(1)
      bodyOf(kuba).hurtByNature(round.world, 'magic', 100)
      game.tick(25)
      expect([kuba.client.death, kuba.client.status.gameMode]).toEqual([undefined, 'spectator'])
      await kuba.command('island minigame leave')
      return kuba
    },
    async 'leaving while dead'({ kuba, round }) {
      bodyOf(kuba).hurtByNature(round.world, 'magic', 100)
      await kuba.command('island minigame leave')
      return kuba
    },
    'a stop': async ({ game }) => (await game.restart()).join('Kuba'),
    async 'a crash'({ game }) {
      await game.run(45)
      return (await game.crash()).join('Kuba')
    },
  }

  test.each(Object.keys(ways))('after %s', async (way) => {
    const scene = await midRound('mob-arena')
    scene.kuba.click(36)
    expect(scene.kuba.client.cursor.item).toBe('iron_sword')
    const back = await ways[way](scene)
    back.game.tick(6)
    const { gameMode, ...things } = belongings(back)
    expect({ ...things, gameMode: 'survival' }).toEqual(scene.before.things)
    expect(back.client.status).toMatchObject({ health: 9, food: 11, gameMode, experience: { total: 77 } })
    expect([back.client.world, back.client.cursor, back.client.bossBars]).toEqual([back.player.world, null, []])
    expect(back.client.slots.map((stack) => stack?.item)).not.toContain('bow')
    expect(back.client.sidebar.title).not.toMatch(/Arena/)
  })
})

test('a checkpoint in mid-round holds the player as they left, and no arena', async () => {
  const { game, kuba, round, before } = await midRound('speed-mining')
  const { skyblock } = game.parts
  const progress = () => structuredClone([skyblock.accounts.of(kuba.player.id), game.recordOf(kuba)])
  const [earlier, recipes] = [progress(), kuba.client.book.size]
  run(game, miner(kuba, 5, []))
  await game.console('save-all')
  expect(round.standings[0].entry.score[0]).toBeGreaterThan(4)
  expect(await game.storage.player(kuba.player.id)).toMatchObject({
    ...before.things,
    pose: before.pose,
    worldId: before.worldId,
  })
  expect(await game.storage.world(round.world.id)).toBeUndefined()
  expect([progress(), kuba.client.book.size]).toEqual([earlier, recipes])
  expect([...round.world.entities].map(({ type }) => type)).toEqual(['player', 'player'])
})

test('what a player is given meanwhile goes to their own inventory', async () => {
  const { game, kuba } = await midRound('creative-build')
  await game.console('give Kuba emerald 5')
  expect(kuba.client.slots.map((stack) => stack?.item)).not.toContain('emerald')
  await kuba.command('island minigame leave')
  expect(kuba.count('emerald')).toBe(5)
})

test('shops, quests, skills and Pang are out of reach', async () => {
  const { ola } = await midRound('speed-mining')
  for (const line of [
    'shop',
    'pay Kuba 1',
    'quests',
    'skills',
    'pets',
    'island bank',
    'island menu',
    'island minigame',
    'pang',
  ]) {
    expect(await ola.command(line), line).toEqual(['Leave the arena first: /island minigame leave'])
    ola.game.tick(20)
  }
  expect(ola.client.window).toBeUndefined()
  expect(await ola.command('society chat hello')).toEqual([expect.stringMatching(/society/)])
})

test('a builder has plain blocks, their own plot, and nothing else', async () => {
  const { game, ola, kuba, round } = await midRound('building-contest')
  const { inventory } = ola.player.double
  const refused = ['ender_chest', 'shulker_box', 'oak_sign', 'map', 'lava_bucket', 'zombie_spawn_egg', 'barrier']
  for (const stack of [
    ...refused.map((item) => stackOf(item)),
    { ...stackOf('stone'), components: { custom_name: 'x' } },
  ]) {
    ola.act({ kind: 'creativeSlot', slot: 9, stack })
    expect(inventory.get(9), stack.item).toBeNull()
  }
  const start = blockPosOf(bodyOf(ola).position)
  const [inside, edge] = [at(start.x, start.y, start.z + 2), at(start.x + 1, start.y, start.z)]
  for (const pos of [inside, edge]) run(game, put(ola, pos, 'crafting_table'))
  click(ola, inside)
  ola.act({ kind: 'dropHeld', all: true }, { kind: 'dig', stage: 'start', pos: { ...inside, y: inside.y - 1 } })
  const names = [inside, edge, { ...inside, y: inside.y - 1 }].map((pos) => round.world.blockAt(pos).name)
  expect([names, ola.client.window, round.world.entities.size]).toEqual([
    ['crafting_table', 'air', 'grass_block'],
    undefined,
    2,
  ])
  const trespass = { kind: 'break', pos: inside, from: round.world.blockAt(inside), to: round.world.blockAt(edge) }
  expect([ola, kuba].map(({ player }) => round.world.check(player.cause, trespass).ok)).toEqual([true, false])
  expect(kuba.client.listed.get(ola.player.id).gameMode).toBe('creative')
})

test("a pet that a pack's recipe lets a builder craft cannot be adopted", async () => {
  const { game, ola } = await midRound('creative-build')
  const { accounts, items } = game.parts.skyblock
  const before = structuredClone(accounts.of(ola.player.id))
  ola.player.double.inventory.set(0, items.stack('wyspa:pet/wolf'))
  useSlot(ola, 0)
  game.tick()
  expect(accounts.of(ola.player.id)).toEqual(before)
})

test('a lone builder gets no vote', async () => {
  const { game, players } = await party(1)
  const round = await begin('building-contest', players)
  const script = builder(players[0], 3)
  game.tickUntil(() => round.phase === 'results' || script.next().done, 100)
  expect(players[0].messages.slice(-2)).toEqual(['– Ola: blocks: 3', 'You have no result this time, so no prize.'])
})

test('players cannot hurt each other, and monsters come even in peaceful', async () => {
  const { game, players } = await party(2, { settings: { server: { difficulty: 'peaceful' } } })
  const round = await begin('mob-arena', players)
  players[0].attack(bodyOf(players[1]))
  expect(bodyOf(players[1]).health).toBe(20)
  game.tickUntil(() => players.some((each) => bodyOf(each).health < 20), 600)
  expect([...round.world.entities].some(({ category }) => category === 'monster')).toBe(true)
})

describe('the referee', () => {
  async function runner(name) {
    const { game, players } = await party(1)
    await begin(name, players)
    const [ola] = players
    const start = { ...bodyOf(ola).position }
    ola.client.teleports.length = 0
    return { game, ola, start }
  }

  test('holds runners on their marks', async () => {
    const { game, players } = await party(1)
    const [ola] = players
    await ola.command('island minigame race-track')
    game.tickUntil(() => roundOf(ola).phase === 'marks')
    const start = { ...bodyOf(ola).position }
    ola.move({ ...start, x: start.x + 1 })
    expect({ ...bodyOf(ola).position }).toEqual(start)
  })

  test('stops a pace that islands would let pass', async () => {
    const { ola, start } = await runner('race-track')
    for (let i = 1; i <= 30; i++) ola.move({ ...start, x: start.x + (i % 2) * 0.6 })
    expect(ola.client.teleports.length).toBeGreaterThan(0)
  })

  test('lets a second of moves through at once, as after lag', async () => {
    const { game, ola, start } = await runner('race-track')
    game.tick(20)
    ola.act(
      ...Array.from({ length: 20 }, (_, i) => ({
        kind: 'move',
        position: { ...start, x: start.x + (i % 2) * 0.36 },
        onGround: true,
      })),
    )
    expect(ola.client.teleports).toEqual([])
  })

  test.each([
    ['gliding', (start, i) => at(start.x - 0.3 * i, start.y, start.z), 25],
    ['rising', (start, i) => at(start.x, start.y + 0.3 * i, start.z), 5],
  ])('takes someone who is %s back to their checkpoint', async (_, path, moves) => {
    const { ola, start } = await runner('parkour-challenge')
    for (let i = 1; i <= moves && ola.client.teleports.length === 0; i++) ola.move(path(start, i))
    expect(ola.client.teleports).toEqual([expect.objectContaining(start)])
  })

  test('counts no gate out of its order', async () => {
    const { game, ola } = await runner('race-track')
    const track = trackOf(chanceOf(ola))
    for (let turn = -0.01; turn > -0.3; turn -= 0.001) ola.move({ ...track(turn), y: 65 })
    game.tick(10)
    expect(ola.client.sidebar.lines[0]).toBe('1. Ola  lap 1/3, gate 0')
  })

  test('puts out someone who hangs over the lava by sending nothing', async () => {
    const { game, ola } = await runner('survival-challenge')
    expect(game.tickUntil(() => roundOf(ola).phase === 'results')).toBeLessThan(100)
  })
})
