import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'
import { brief, carried, entitiesOf, expectSameBlocks } from './seen.ts'

const SNEAKING = 0x02
const SPRINTING = 0x08
const CROUCHING_POSE = 5

async function pair(options) {
  const server = await socketGame()
  const ola = await server.owner('Ola')
  const kuba = await server.visitor('Kuba', ola, options)
  const seen = async () => (await server.run(3), kuba.entities.get(ola.entityId))
  return { server, ola, kuba, seen }
}

describe('another player', () => {
  test('is seen to walk, turn, sneak and sprint', async () => {
    const { ola, seen } = await pair()
    await ola.walkTo([-0.25, 65, 0.75])
    await ola.look(90, 45)
    expect(await seen()).toMatchObject({ position: { x: -0.25, y: 65, z: 0.75 }, yaw: 90, headYaw: 90, pitch: 45 })
    await ola.sneak()
    expect((await seen()).metadata).toMatchObject({ shared_flags: SNEAKING, pose: CROUCHING_POSE })
    await ola.sneak(false)
    await ola.sprint()
    expect((await seen()).metadata).toMatchObject({ shared_flags: SPRINTING, pose: 0 })
  })

  test('is seen to hold, wear and swing, also by one who comes later', async () => {
    const { server, ola, kuba, seen } = await pair()
    for (const item of ['torch', 'stone_sword', 'iron_helmet']) await server.console(`give Ola ${item}`)
    await ola.swapHands()
    await ola.click(38, { mode: 'shift' })
    await ola.selectSlot(1)
    await ola.swing()
    const equipment = { mainHand: { name: 'stone_sword' }, offHand: { name: 'torch' }, head: { name: 'iron_helmet' } }
    expect((await seen()).equipment).toMatchObject(equipment)
    expect(kuba.received('animation')).toEqual([{ entityId: ola.entityId, animation: 0 }])
    expect(ola.received('animation')).toEqual([])
    expect((await server.visitor('Ewa', ola)).entities.get(ola.entityId).equipment).toMatchObject(equipment)
    await ola.selectSlot(5)
    expect((await seen()).equipment.mainHand).toBeNull()
  })

  test('is seen to dig: cracks, then the break', async () => {
    const { server, ola, kuba } = await pair()
    await ola.dig([0, 65, -1], { face: 'south' })
    await server.sync()
    const stages = kuba.received('block_break_animation').map(({ destroyStage }) => destroyStage)
    expect(stages).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1])
    expect(kuba.received('world_event')).toMatchObject([{ effectId: 2001, location: { x: 0, y: 65, z: -1 } }])
    expect(kuba.blockAt(0, 65, -1).name).toBe('air')
    // The digger's own client draws both.
    expect([...ola.received('block_break_animation'), ...ola.received('world_event')]).toEqual([])
  })

  test('is heard in every world, with emoji and without formatting', async () => {
    const { server, ola, kuba } = await pair({ signedChat: false })
    const ewa = await server.join('Ewa')
    await ola.chat('Zażółć 🏝️🌴 %s {"text":"x"}')
    await kuba.chat('hej')
    await ola.acknowledgeMessages()
    expect((await ola.command('/list', { signed: true })).join()).toContain('3 players')
    await server.sync()
    for (const c of [ola, kuba, ewa])
      expect(c.messages.filter((line) => line.startsWith('<'))).toEqual([
        '<Ola> Zażółć 🏝️🌴 %s {"text":"x"}',
        '<Kuba> hej',
      ])
  })

  test('leaves sight with a change of world, and the Tab list with the game', async () => {
    const { server, ola, kuba } = await pair()
    const names = (entries) => [...entries].map(({ name }) => name).sort()
    await server.travel(ola, '/lobby')
    await server.sync()
    expect([entitiesOf(kuba, 'player'), entitiesOf(ola, 'player')]).toEqual([[], []])
    expect(names(kuba.players.values())).toEqual(['Kuba', 'Ola'])
    expect(kuba.players.get(ola.uuid)).toMatchObject({ listed: true, gameMode: 'adventure' })
    await server.travel(ola, '/is')
    await server.sync()
    expect([names(entitiesOf(kuba, 'player')), names(entitiesOf(ola, 'player'))]).toEqual([['Ola'], ['Kuba']])
    await ola.close()
    await kuba.until(() => kuba.players.size === 1)
    expect(entitiesOf(kuba, 'player')).toEqual([])
  })
})

describe.each([
  {
    locale: 'en_us',
    ...{ build: 'You cannot build here!', dig: 'You cannot break blocks here!', use: 'You cannot use that here!' },
    outside: "That is outside the island's build area!",
  },
  {
    locale: 'pl_pl',
    ...{ build: 'Nie możesz budować w tym miejscu!', dig: 'Nie możesz niszczyć bloków w tym miejscu!' },
    ...{ use: 'Nie możesz używać tego w tym miejscu!', outside: 'To miejsce leży poza obszarem budowy wyspy!' },
  },
])('refusals in $locale', ({ locale, ...said }) => {
  /** Like the game, shows the hand's guessed stack at once; the block at `pos` has to be sent again. */
  async function expectUndone(server, c, { guess = c.heldItem, pos, message }, action) {
    await server.run(20)
    const [held, changes, lines] = [brief(c.heldItem), c.received('block_change').length, c.messages.length]
    const done = action()
    c.inventory[36 + c.selectedSlot] = guess
    await done
    expect(c.messages.slice(lines)).toEqual([message])
    expect(brief(c.heldItem)).toBe(held)
    const resent = c.received('block_change').slice(changes)
    expect(resent).toContainEqual({ location: pos, type: server.worldOf(c).blockAt(pos).id })
  }

  test('a visitor changes nothing and loses nothing', async () => {
    const { server, kuba } = await pair({ locale })
    const before = server.worldOf(kuba).census(at(-3, 60, -3), at(3, 67, 3))
    for (const item of ['dirt', 'lava_bucket']) await server.console(`give Kuba ${item}`)
    const refused = (what, action) => expectUndone(server, kuba, what, action)
    await refused({ guess: null, pos: at(0, 65, 0), message: said.build }, () => kuba.useOn([0, 64, 0]))
    await refused({ pos: at(0, 64, 1), message: said.dig }, () => kuba.dig([0, 64, 1]))
    await refused({ pos: at(2, 65, 2), message: said.use }, () => kuba.useOn([2, 65, 2]))
    await refused({ pos: at(-2, 65, 1), message: said.use }, () => kuba.useOn([-2, 65, 1]))
    await kuba.selectSlot(1)
    const bucket = { ...kuba.heldItem, name: 'bucket' }
    await refused({ guess: bucket, pos: at(0, 65, 0), message: said.use }, () => kuba.useOn([0, 64, 0]))

    expect([kuba.window, kuba.signEditor, carried(kuba)]).toEqual([undefined, undefined, ['1 dirt', '1 lava_bucket']])
    expect(server.worldOf(kuba).census(at(-3, 60, -3), at(3, 67, 3))).toEqual(before)
    expectSameBlocks(server, kuba, at(-3, 60, -3), at(3, 67, 3))
  })

  test('nothing is placed or poured beyond the build area', async () => {
    const server = await socketGame()
    const c = await server.owner('Ola', { locale })
    server.worldOf(c).fill(at(60, 64, 0), at(62, 64, 2), 'stone')
    for (const item of ['dirt 2', 'water_bucket']) await server.console(`give Ola ${item}`)
    await server.console('op Ola')
    await c.command('/tp 62.5 65 1.5')
    await server.console('deop Ola')
    await c.waitForChunks()
    await c.useOn([62, 64, 0], { face: 'east' })
    expect(c.blockAt(63, 64, 0).name).toBe('dirt')
    const beyond = { guess: null, pos: at(64, 64, 0), message: said.outside }
    await expectUndone(server, c, beyond, () => c.useOn([63, 64, 0], { face: 'east' }))
    await c.selectSlot(1)
    await expectUndone(server, c, beyond, () => c.useOn([63, 64, 0], { face: 'east' }))
    await c.useOn([63, 64, 0])
    await server.run(20)
    expect([c.blockAt(63, 65, 0).name, c.blockAt(64, 65, 0).name]).toEqual(['water', 'air'])
    expect(carried(c)).toEqual(['1 dirt', '1 bucket'])
    expectSameBlocks(server, c, at(58, 58, -3), at(66, 66, 4))
  })
})
