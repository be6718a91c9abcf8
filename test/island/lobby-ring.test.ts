import { readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { loadTemplate } from '../../data/index.ts'
import { openSqliteInProcess } from '../../storage/index.ts'
import { explode } from '../../survival/fire/explosion.ts'
import { at, NATURE, remove } from '../../world/index.ts'
import { scratchFile, withRaw } from '../storage/samples.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const MIDDLE = at(0, 64, -25)
/** On the red line, the block inside it, and the two outside it. */
const [LINE, INSIDE, OUTSIDE, BRIDGE] = [-17.1, -18.5, -16.9, -15.5].map((z) => at(0.5, 65, z))
const RING_ONLY = 'In the lobby you can fight only in the PvP ring, with both players inside it!'
const NO_PVP = 'PvP is off in the lobby!'
const locked = (seconds) => `Jesteś w walce - poczekaj ${seconds} s.`

function stand(player, where) {
  player.standAt(where)
  player.act({ kind: 'loaded' })
  player.messages.length = 0
}

/** Ola, who reads Polish and has an island, and Kuba, both in the ring. */
async function duel(options) {
  const game = await testGame(options)
  const ola = await game.owner('Ola', { locale: 'pl_pl' })
  await ola.command('lobby')
  const kuba = await game.join('Kuba')
  stand(ola, INSIDE)
  stand(kuba, LINE)
  return { game, ola, kuba, hit: () => kuba.attack(ola.player.body) }
}

const isHurt = ({ player }) => player.body.health < 20
const secondsLeft = ({ game, client }) => game.parts.skyblock.combat.secondsLeft(client.profile.id)

/** The arrow is still in the air afterwards. */
function shoot(archer, target) {
  archer.hold('bow')
  archer.give('arrow')
  archer.useItemFor(20, target.player.body.eyes)
}

describe('fights', () => {
  const OWN_RING = { ringRadius: 2, ringX: 0, ringY: 64, ringZ: -15 }
  test.each([
    [{}, LINE, INSIDE, undefined],
    [{}, OUTSIDE, LINE, RING_ONLY],
    [{}, LINE, OUTSIDE, RING_ONLY],
    [{ pvp: 'everywhere' }, OUTSIDE, BRIDGE, undefined],
    [{ pvp: 'off' }, LINE, INSIDE, NO_PVP],
    [OWN_RING, OUTSIDE, BRIDGE, undefined],
    [OWN_RING, LINE, INSIDE, RING_ONLY],
  ])('with %j, from %j at %j: %s', async (lobby, from, to, refusal) => {
    const { ola, kuba, hit } = await duel({ settings: { lobby } })
    stand(kuba, from)
    stand(ola, to)
    hit()
    expect([isHurt(ola), secondsLeft(ola), secondsLeft(kuba)]).toEqual(refusal ? [false, 0, 0] : [true, 30, 30])
    if (refusal) expect(kuba.messages).toEqual([refusal])
  })

  test.each([
    ['stays', true, () => {}],
    ['steps out', false, (kuba) => kuba.standAt(BRIDGE)],
    ['quits', false, (kuba) => (kuba.client.connected = false)],
  ])('an arrow whose archer %s hurts: %s', async (_, hurts, then) => {
    const { game, ola, kuba } = await duel()
    stand(ola, at(0.5, 65, -28.5))
    shoot(kuba, ola)
    then(kuba)
    game.tick(10)
    expect([isHurt(ola), secondsLeft(ola) > 0]).toEqual([hurts, hurts])
  })

  test('a death loses nothing, and does not end the lock', async () => {
    const { game, ola, hit } = await duel()
    await ola.command('island')
    for (let slot = 0; slot < 41; slot++) ola.player.inventory.set(slot, { item: 'diamond', count: 2 })
    ola.player.experience.add(50)
    await ola.command('lobby')
    stand(ola, INSIDE)
    ola.click(9)
    ola.player.body.health = 0.1
    hit()
    expect(ola.client.death).toMatch(/Ola Kuba/)
    ola.act({ kind: 'respawn' })
    expect([ola.count('diamond'), ola.player.experience.total, game.lobby.items()]).toEqual([82, 50, {}])
    expect([ola.position, ola.client.slots[44].item, secondsLeft(ola)]).toEqual([at(0.5, 65, 0.5), 'nether_star', 30])
  })
})

describe('the combat lock', () => {
  test('stops every way of travelling', async () => {
    const { game, ola, hit } = await duel()
    const ewa = await game.owner('Ewa')
    game.change(ewa, { access: 'public' })
    await game.console('rank Ola vip')
    await ola.command('society create Wilki')
    await game.console('save-all')
    const use = async (slot, ...icons) => {
      ola.act({ kind: 'selectSlot', slot })
      ola.useItem()
      await game.settle()
      for (const icon of icons) await ola.press(icon)
    }
    const lines = ['island', 'is home', 'wyspa visit Ewa', 'lobby', 'spawn', 'hub', 'society island', 'soc island']
    const ways = [
      ...lines.map((line) => () => ola.command(line)),
      () => use(8),
      () => use(7, 'Moja Wyspa'),
      () => use(7, 'Odwiedź', "Ewa's Island"),
      () => use(7, 'Society', /^Wyspa/),
    ]
    hit()
    for (const [index, way] of ways.entries()) {
      ola.messages.length = 0
      await way()
      expect([index, ola.messages, ola.position]).toEqual([index, [locked(secondsLeft(ola))], INSIDE])
    }
  })

  test('stops a journey whose island was still loading', async () => {
    let held = Promise.resolve()
    const wrapStorage = faultyStorage({ world: (read) => held.then(read) })
    const { game, ola, kuba } = await duel({ wrapStorage, settings: { islands: { unloadMinutes: 0.01 } } })
    await game.run(25)
    stand(kuba, at(0.5, 65, -28.5))
    shoot(ola, kuba)
    let release
    held = new Promise((resolve) => (release = resolve))
    ola.act({ kind: 'command', line: 'island' })
    game.tick(10)
    expect([ola.player.gameMode, isHurt(kuba)]).toEqual(['spectator', true])
    release()
    await game.settle()
    expect([ola.messages.at(-1), ola.player.gameMode, ola.position]).toEqual([locked(30), 'adventure', INSIDE])
  })

  test('lasts 30 s from the last hit', async () => {
    const { game, ola, hit } = await duel()
    hit()
    await game.run(20)
    game.now += 19_000
    hit()
    const end = game.now + 30_000
    for (const [early, world] of [
      [1, /^lobby/],
      [0, /^island/],
    ]) {
      await game.settle()
      game.now = end - early - 50
      ola.act({ kind: 'command', line: 'island' })
      expect(ola.client.world.id).toMatch(world)
    }
    expect(ola.messages.filter((line) => line.startsWith('Jesteś w walce'))).toEqual([expect.any(String), locked(1)])
  })

  test('outlasts a relog and a restart', async () => {
    const { game, ola, hit } = await duel()
    hit()
    await ola.quit()
    game.now += 10_000
    const back = await game.join('Ola', { locale: 'pl_pl' })
    expect([back.messages.at(-1), back.position, back.client.slots[44].item]).toEqual([
      locked(20),
      INSIDE,
      'nether_star',
    ])
    const again = await (await game.restart()).join('Ola', { locale: 'pl_pl' })
    expect([await again.command('island'), again.client.world.id]).toEqual([[locked(20)], 'lobby'])
  })
})

describe('protection', () => {
  test('nature hurts no player and breaks no block, but /kill works', async () => {
    const { game, ola } = await duel()
    const { world } = game.lobby
    for (const type of ['fall', 'lava', 'mob_attack', 'in_wall']) ola.player.body.hurtByNature(world, type, 5)
    explode(game.parts.realm.game, world, { at: INSIDE, power: 4, cause: NATURE })
    expect(world.edit(NATURE, (edit) => edit.apply([remove(MIDDLE)])).ok).toBe(false)
    game.tick(5)
    expect([isHurt(ola), changedBlocks(game)]).toEqual([false, []])
    await game.console('kill Ola')
    expect(ola.player.body.alive).toBe(false)
  })

  test('nobody hurts or handles a decoration', async () => {
    const { game, kuba } = await duel()
    const entity = { category: 'decoration' }
    const hurt = { kind: 'hurt', entity, damageType: 'explosion' }
    const asked = [
      [NATURE, hurt],
      [kuba.player.cause, hurt],
      [kuba.player.cause, { kind: 'handle', entity }],
    ]
    expect(asked.map(([cause, action]) => game.lobby.world.check(cause, action).ok)).toEqual([false, false, false])
  })

  test('an item that would do nothing there is not spent', async () => {
    const { game, kuba } = await duel()
    const items =
      `egg snowball splash_potion fishing_rod bow water_bucket bone_meal flint_and_steel fire_charge item_frame
      armor_stand painting cow_spawn_egg oak_sapling wooden_hoe glass_bottle lily_pad stone`.split(/\s+/)
    stand(kuba, BRIDGE)
    kuba.player.inventory.set(1, { item: 'arrow', count: 1 })
    for (const item of items) {
      kuba.hold(item)
      kuba.useOn(at(0, 64, -15))
      kuba.useItemFor(5, at(0.5, 65, -14))
      expect([kuba.held, kuba.count('arrow'), game.lobby.world.entities.size]).toEqual([{ item, count: 1 }, 1, 2])
    }
  })
})

const changedBlocks = (game) =>
  loadTemplate('lobby').blocks.flatMap(({ pos, block }) => (game.lobby.nameAt(pos) === block.name ? [] : pos))

describe("the ring's blocks", () => {
  const GATE = [-1, 0, 1].map((x) => at(x, 65, -10))

  /** A lobby saved before there was a ring, with an operator's edits. */
  async function oldLobby(edits = []) {
    const file = scratchFile()
    withRaw(file, (db) => db.exec(readFileSync(new URL('../storage/format-1.sql', import.meta.url), 'utf8')))
    const storage = await openSqliteInProcess(file)
    onTestFinished(() => storage.close())
    const game = await testGame({ storage, run: 1 })
    for (const [pos, block] of edits) game.lobby.set(pos, block)
    await game.settle()
    return game
  }

  test('can be walked to from the spawn, past a sign in each language', async () => {
    const { lobby } = await testGame()
    for (let z = 0; z >= MIDDLE.z; z--)
      expect([64, 65, 66].map((y) => lobby.blockAt(at(1, y, z)).isAir)).toEqual([false, true, true])
    expect([-2, 2].map((x) => lobby.dataAt(at(x, 66, -14)).front.lines[0])).toEqual(['Ring PvP', 'PvP ring'])
  })

  test("are added to an old lobby once, round an operator's edits, and stay away once removed", async () => {
    const game = await (await oldLobby([[GATE[0], 'glass']])).restart()
    expect([changedBlocks(game), GATE.map((pos) => game.lobby.nameAt(pos))]).toEqual([[], ['glass', 'air', 'air']])
    expect(game.lobby.nameAt(at(3, 66, 3))).toBe('emerald_block')
    game.lobby.fill(at(-10, 62, -35), at(10, 69, -11), 'air')
    const again = await game.restart()
    const [ola, kuba] = [await again.join('Ola2'), await again.join('Kuba')]
    stand(kuba, ola.position)
    kuba.attack(ola.player.body)
    expect([again.lobby.nameAt(MIDDLE), kuba.messages]).toEqual(['air', [NO_PVP]])
  })

  test('are not added where an operator has built', async () => {
    const game = await oldLobby([[at(3, 65, -25), 'gold_block']])
    expect(game.lobby.census(at(-10, 62, -35), at(10, 69, -11))).toEqual({ gold_block: 1 })
    expect(game.lobby.nameAt(GATE[1])).toBe('flowering_azalea_leaves')
    expect(game.logs.at(-1).msg).toMatch(/set lobby.ring-radius/)
  })

  test('stay away from a new lobby too, once removed', async () => {
    const game = await testGame()
    game.lobby.fill(at(-10, 62, -35), at(10, 69, -11), 'air')
    const again = await game.restart()
    await again.settle()
    expect(again.lobby.nameAt(MIDDLE)).toBe('air')
  })
})
