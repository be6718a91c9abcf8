import { expect, test } from 'vitest'
import { SEED } from '../../../bench/pang-solver/recording.ts'
import { scoreOf } from '../../../minigames/pang/core/index.ts'
import { openSqliteInProcess } from '../../../storage/index.ts'
import { FIRST_SCREEN_MAP_ID } from '../../../survival/index.ts'
import { scratchFile } from '../../storage/samples.ts'
import { socketGame } from '../../support/socket-game.ts'
import { open, painted, pauseAnd, pick, playRecording, startModule, tap } from './cabinet-keys.ts'
import { sit, sees } from './socket-seat.ts'

/** The left end of the bar, which the clock does not reach. */
const SCORE_WIDTH = 80

const start = (options) => socketGame({ surroundings: { newSeed: () => SEED }, ...options })
const top = async (c) => {
  await c.command('/pang top')
  return c.messages.slice(c.messages.findLastIndex((line) => /Pang campaign/.test(line)) + 1)
}

test('the seat holds the player before an upright, unmirrored screen that lies in view, and gives all back', async () => {
  const server = await start()
  const c = await server.owner('Ola')
  const { skyblock } = server.game.parts
  server.game.fund({ player: server.playerOf(c) }, { coins: 100_000, crystals: 1000 })
  await c.command('/island boosters mining buy')
  await server.console('give Ola diamond 5')
  await server.console('effect give Ola nausea 100')
  await c.selectSlot(4)
  await server.run(5)
  const shown = () => ({
    ...{ world: c.worldName, position: c.position, yaw: c.yaw, mode: c.gameMode, slot: c.selectedSlot },
    ...{ items: c.inventory.filter(Boolean), effects: Object.keys(c.effects).sort(), flying: c.abilities.flying },
    ...{ sidebar: c.sidebar?.title, bars: c.bossBars.length, listedAs: c.players.get(c.uuid).gameMode },
  })
  const before = shown()
  expect(before).toMatchObject({ sidebar: expect.any(String), bars: 1, effects: ['haste', 'nausea'] })

  const ola = await sit(server, c)
  skyblock.sidebar.choose(server.playerOf(c), true)
  await server.run(21)
  expect(shown()).toMatchObject({
    world: 'wyspa:pang',
    mode: 'spectator',
    listedAs: 'spectator',
    items: [],
    effects: [],
    sidebar: undefined,
    bars: 0,
  })
  expect([c.vehicle.type, c.self.metadata.effect_particles ?? [], c.attributes.movement_speed]).toEqual([
    'item_display',
    [],
    expect.closeTo(0.0818, 4),
  ])
  expect([...c.maps.keys()].every((id) => id >= FIRST_SCREEN_MAP_ID)).toBe(true)
  for (const {
    position: { x, y, z },
    facing,
  } of c.entitiesOf('glow_item_frame'))
    expect([facing, c.blockAt(x, y, z).name, c.blockAt(x, y, z - 1).name]).toEqual(['south', 'air', 'black_concrete'])

  const { eyes } = c
  await c.keys('shift', 'forward', 'jump')
  expect([c.eyes, c.vehicle.type]).toEqual([eyes, 'item_display'])
  const { width, height, view } = c.screen
  expect([width, height]).toEqual([384, 256])
  expect(view.distance).toBeCloseTo(2.2, 2)
  expect(view.left + view.right).toBeCloseTo(0, 6)
  expect(view.top + view.bottom).toBeCloseTo(0, 6)
  // The default field of view is 70 degrees from top to bottom. Even a square window has room.
  expect(Math.max(view.top, view.right) / view.distance).toBeLessThan(Math.tan((35 * Math.PI) / 180))
  await sees(c, ola.machine)

  await c.keys()
  await server.travel(c, () => c.keys('jump'))
  expect([shown(), c.vehicle]).toEqual([before, undefined])
})

test('each module is picked from the menu, and a board of each is won with keys alone', async () => {
  const server = await start()
  const c = await server.join('Ola')
  const ola = await sit(server, c)
  for (const module of ['quick', 'campaign', 'challenge']) {
    await startModule(ola, module)
    await playRecording(ola)
    expect(ola.machine.run).toMatchObject({ module, phase: 'cleared' })
    await sees(c, ola.machine)
    await pauseAnd(ola, 'end')
    await pick(ola, 0)
  }
  expect(c.sounds.length).toBeGreaterThan(10)
  await open(ola, 'leave')
  await c.waitForWorld('wyspa:pang')
})

test('the score bar on the wire follows the points in the campaign and the challenge', async () => {
  const server = await start()
  const ola = await sit(server, await server.join('Ola'))
  for (const module of ['campaign', 'challenge']) {
    await startModule(ola, module)
    const [scores, bars] = [new Set(), new Set()]
    async function keys(...held) {
      await ola.keys(...held)
      const { phase, boardScore } = ola.machine.run
      if (phase !== 'playing' || scores.has(boardScore)) return
      const { pixels } = ola.c.screen
      const rows = Array.from({ length: 24 }, (_, y) => pixels.subarray(y * 384, y * 384 + SCORE_WIDTH))
      scores.add(boardScore)
      bars.add(rows.join())
    }
    await playRecording({ ...ola, keys })
    expect([bars.size, scores.size > 3]).toEqual([scores.size, true])
    await pauseAnd(ola, 'end')
    await pick(ola, 0)
  }
})

test('a saved campaign resumes identically after a restart, is ranked once, and its save can be deleted', async () => {
  const file = scratchFile()
  const first = await start({ storage: await openSqliteInProcess(file) })
  let ola = await sit(first, await first.join('Ola'))
  await startModule(ola, 'campaign', 1)
  await playRecording(ola, 100)
  await pauseAnd(ola, 'save')
  const saved = structuredClone(ola.machine.run)
  expect(scoreOf(saved)).toBeGreaterThan(0)
  const shelf = await first.game.parts.realm.game.documents.read(`pang/saves/${ola.c.uuid}`)
  expect(shelf.saves.map(({ run }) => run)).toEqual([saved])
  await first.close()

  const storage = await openSqliteInProcess(file)
  const server = await start({ storage, now: first.game.now, run: 1 })
  const c = await server.join('Ola')
  ola = await sit(server, c)
  for (let round = 0; round < 2; round++) {
    await open(ola, 'saves')
    await pick(ola, 0)
    await pick(ola, 0)
    expect(ola.machine.run).toEqual(saved)
    await pauseAnd(ola, 'end')
    await sees(c, ola.machine)
    expect(await top(c)).toEqual([`1. Ola: ${scoreOf(saved).toLocaleString('en')} (level 2)`])
    await pick(ola, 0)
  }
  await open(ola, 'saves')
  for (const line of [0, 1, 1]) await pick(ola, line)
  const key = `pang/saves/${c.uuid}`
  await server.game.console('save-all')
  expect([ola.machine.screen, await storage.document(key)]).toEqual(['saves', { version: 1, saves: [] }])
})

test('a challenge is saved by a disconnect, and ending it shows the score but does not rank it', async () => {
  const server = await start()
  let c = await server.join('Ola')
  let ola = await sit(server, c)
  await startModule(ola, 'challenge', 1)
  await playRecording(ola, 100)
  await tap(ola, 'shift')
  const saved = structuredClone(ola.machine.run)
  await c.close()
  c = await server.join('Ola')
  ola = await sit(server, c)
  await open(ola, 'saves')
  await pick(ola, 0)
  await pick(ola, 0)
  expect([ola.machine.run, scoreOf(saved) > 0]).toEqual([saved, true])
  await pauseAnd(ola, 'end')
  expect([ola.machine.screen, await top(c)]).toEqual(['result', []])
})

test('three games and a late spectator run at once without mixing', async () => {
  const server = await start()
  const seats = []
  for (const name of ['Ola', 'Ewa', 'Jan']) seats.push(await sit(server, await server.join(name)))
  const kuba = await server.join('Kuba')
  const [ola, ewa, jan] = seats
  await startModule(ola, 'quick')
  await startModule(ewa, 'campaign', 1)
  await startModule(jan, 'challenge', 2)
  const starts = seats.map(({ machine }) => machine.run.board.hero.x)
  await ola.keys('left')
  await ewa.keys('right')
  await server.travel(kuba, '/pang watch Ewa')
  await kuba.keys('left', 'jump')
  await kuba.ticks(15)
  const moved = seats.map(({ machine }, i) => Math.sign(machine.run.board.hero.x - starts[i]))
  expect([moved, seats.map(({ machine }) => machine.run.module)]).toEqual([
    [-1, 1, 0],
    ['quick', 'campaign', 'challenge'],
  ])
  for (const { c, machine } of seats) await sees(c, machine)
  await sees(kuba, ewa.machine)
  expect(new Set(seats.map(({ machine }) => Buffer.from(painted(machine)).toString('base64'))).size).toBe(3)
  expect([kuba, ola.c].map((c) => c.entities.size)).toEqual([7, 7])
  await server.travel(kuba, () => kuba.keys('shift'))
  expect(kuba.worldName).toBe('wyspa:lobby')
})

test('a connection that goes silent has its game paused with every life left', async () => {
  const server = await start()
  const ola = await sit(server, await server.join('Ola'))
  await startModule(ola, 'campaign', 10)
  await pauseAnd(ola, 'resume')
  server.game.tick(600)
  expect([ola.machine.screen, ola.machine.run.lives]).toEqual(['pause', 5])
})

test('a client that stops answering is sent a second of frames at most, and then catches up', async () => {
  const server = await start()
  const c = await server.join('Ola')
  const ola = await sit(server, c)
  await startModule(ola, 'campaign')
  await c.ticks(30)
  const pings = c.received('ping').length
  server.game.tick(40)
  await expect.poll(() => c.received('ping').length).toBeGreaterThan(pings)
  await c.ticks(2)
  expect(c.received('ping').length - pings).toBeLessThanOrEqual(23)
  await sees(c, ola.machine)
})
