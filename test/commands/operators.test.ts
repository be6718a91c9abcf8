import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { scene } from './scene.ts'

describe('op and deop', () => {
  test('change rights and the tree at once, and are logged', async () => {
    const { game, ola, kuba } = await scene()
    const hasGive = () => kuba.client.commands.some(({ name }) => name === 'give')
    expect(await ola.command('op kuba')).toEqual(['Kuba is now an operator.'])
    expect(game.logs.at(-1).msg).toMatch(/^Ola ran \/op kuba in island\//)
    expect(hasGive()).toBe(true)
    expect(await kuba.command('op Ola')).toEqual(['Nic się nie zmieniło: Ola już jest operatorem.'])
    expect(await ola.command('deop KUBA')).toEqual(['Kuba is no longer an operator.'])
    expect(kuba.messages.filter((line) => /jesteś/i.test(line))).toEqual([
      'Jesteś teraz operatorem.',
      'Nie jesteś już operatorem.',
    ])
    expect(hasGive()).toBe(false)
    expect(await ola.command('deop Kuba')).toEqual(['Nothing changed: Kuba is not an operator.'])
  })

  test('reach those who are offline', async () => {
    const { game, run } = await scene()
    expect(await run('op Zosia')).toEqual(['Zosia is now an operator.'])
    const zosia = await game.join('Zosia')
    expect(zosia.player.operatorLevel).toBe(4)
    await zosia.quit()
    expect(await run('deop zosia')).toEqual(['Zosia is no longer an operator.'])
    expect(await run('op no!name')).toEqual(['No player named no!name has played here.'])
  })

  test('someone who loses the right during a look-up grants nothing', async () => {
    const { game, ola } = await scene()
    ola.send({ kind: 'command', line: 'op Zosia' })
    await ola.command('deop @s')
    await game.settle()
    expect((await game.join('Zosia')).player.operatorLevel).toBe(0)
  })
})

test('/gamemode', async () => {
  const { ola, kuba, run } = await scene()
  expect(await ola.command('gamemode creative')).toEqual(['Your game mode is now Creative.'])
  expect(ola.client.status.gameMode).toBe('creative')
  expect(await ola.command('gamemode Creative @s')).toEqual(['Nothing changed: the game mode is already Creative.'])
  expect(await run('gamemode creative @a')).toEqual(["Kuba's game mode is now Creative."])
  expect(kuba.messages).toEqual(['Twój tryb gry to teraz: kreatywny.'])
  expect((await run('gamemode survival'))[0]).toBe('The console is not a player, so name one.')
  expect(await run('gamemode 1 Ola')).toEqual(['"1" is not one of: survival, creative, adventure, spectator.'])
})

describe('selectors', () => {
  test('@p is the nearest in the same world, and @r anyone', async () => {
    const { ola, kuba, run } = await scene()
    await run('give @p apple')
    await ola.command('give @p stick')
    expect([kuba.count('apple'), ola.count('stick'), kuba.count('stick')]).toEqual([1, 1, 0])
    for (let i = 0; i < 20; i++) await run('give @r brick')
    expect(ola.count('brick') + kuba.count('brick')).toBe(20)
    expect(ola.count('brick') * kuba.count('brick')).toBeGreaterThan(0)
  })

  test('say what is not supported', async () => {
    const { ola, kuba, run } = await scene()
    expect((await run('give @e stone'))[0]).toMatch(/^The selector @e is not supported/)
    expect((await run('give @a[name=Ola, limit=1] stone'))[0]).toMatch(/^Selector filters in \[ \] are not supported/)
    expect(await run('give @s stone')).toEqual(['The console is not a player, so name one.'])
    expect(await run('give __proto__ stone')).toEqual(['__proto__ is not online.'])
    expect(await run('tp Ola @a')).toEqual(['Only one player fits here, and @a can mean several.'])
    await Promise.all([ola.quit(), kuba.quit()])
    expect(await run('give @r stone')).toEqual(['Nobody is online.'])
  })
})

describe('/tp', () => {
  test.each([
    ['tp 1 70 -3', { x: 1.5, y: 70, z: -2.5, yaw: 90, pitch: 0 }],
    ['tp 1.0 70.25 -.5', { x: 1, y: 70.25, z: -0.5 }],
    ['teleport ~ ~2 ~-1.5', { x: 10, y: 82, z: 8.5 }],
    ['tp ^1 ^2 ^3', { x: 7, y: 82, z: 11 }],
    ['tp @s ~ ~ ~ ~180 100', { x: 10, y: 80, z: 10, yaw: -90, pitch: 90 }],
    ['tp 29999999 70 -29999999', { x: 29_999_999.5, z: -29_999_998.5 }],
  ])('%s', async (line, pose) => {
    const { game, ola } = await scene()
    ola.standAt(at(10, 80, 10), { yaw: 90, pitch: 0 })
    await ola.command(line)
    game.tick(5)
    expect(ola.client.pose).toMatchObject(pose)
  })

  test("crosses worlds, and a place is in the sender's world", async () => {
    const { game, ola, kuba, run } = await scene()
    const island = ola.player.world
    expect(await ola.command('tp Kuba ~ ~1 ~')).toEqual([expect.stringMatching(/^Teleported Kuba to [-\d. ]+\.$/)])
    expect(kuba.player.world).toBe(island)
    expect(await run('tp Kuba 0 80 0')).toEqual(['Teleported Kuba to 0.5 80 0.5.'])
    expect(kuba.player.world).toBe(game.lobby.world)
    expect(await run('tp @a Ola')).toEqual(['Teleported 2 players to Ola.'])
    expect(kuba.player.world).toBe(island)
    await kuba.command('lobby')
    expect(await ola.command('tp kuba')).toEqual(['Teleported Ola to Kuba.'])
    expect(ola.client.pose).toEqual(kuba.client.pose)
    expect(ola.player.world.id).toBe('lobby')
  })

  test('names what is wrong, and moves nobody', async () => {
    const { ola } = await scene()
    const before = ola.position
    for (const [line, reply] of [
      ['tp', 'The command is incomplete.'],
      ['tp 1 2', 'The command is incomplete.'],
      ['tp Kuba 1 2', 'The command is incomplete.'],
      ['tp Nobody', 'Nobody is not online.'],
      ['tp Kuba Nobody', 'Nobody is not online.'],
      ['tp 1 NaN 3', '"NaN" is not a coordinate'],
      ['tp 1 1e9 3', '"1e9" is not a coordinate'],
      ['tp 30000000 0 0', 'That position is too far away'],
      ['tp ~ ~-99999999 ~', 'That position is too far away'],
      ['tp ^ ~ ^', 'Either all three'],
      ['tp @s 0 0 0 ^ ^', 'A rotation cannot start with ^.'],
      ['tp @s 0 0 0 facing Kuba', '"facing" is not a coordinate'],
    ]) {
      expect((await ola.command(line))[0], line).toContain(reply)
    }
    expect(ola.position).toEqual(before)
  })
})

describe('the server', () => {
  test('/save-all replies once a crash would lose nothing', async () => {
    const { game, ola, run } = await scene()
    ola.give('diamond', 3)
    ola.act({ kind: 'command', line: 'save-all' })
    expect(ola.messages).toEqual(['Saving the game...'])
    await game.settle()
    expect(ola.messages.at(-1)).toBe('Saved the game.')
    expect((await (await game.crash()).join('Ola')).count('diamond')).toBe(3)
    expect((await run('save-all now'))[0]).toBe('"now" is not one of: flush.')
  })

  test('/tick sprint', async () => {
    const { game, ola, run } = await scene()
    const { world } = ola.player
    const start = world.age
    await ola.command('lang pl')
    const replies = await ola.command('tick sprint 1.1s')
    await game.run(2)
    expect(replies[0]).toBe('Przyspieszam grę na 22 ticki...')
    expect(ola.messages.at(-1)).toMatch(/^Koniec przyspieszenia: 22 ticki w \d+ ms/)
    expect(world.age - start).toBeGreaterThanOrEqual(22)
    expect(await run('tick sprint stop')).toEqual(['No sprint is running.'])
    expect((await run('tick sprint 0'))[0]).toMatch(/^0 is out of range/)
    expect((await run('tick sprint 5m'))[0]).toMatch(/^"5m" is not a time/)
    expect(await run('tick')).toEqual([
      'The command is incomplete.',
      'Usage: tick query',
      'Usage: tick sprint <time>',
      'Usage: tick sprint stop',
    ])
    ola.send({ kind: 'command', line: 'tick sprint 1d' })
    expect(await ola.command('tick sprint stop')).toContain('Przerwano przyspieszenie.')
  })

  test('/stop', async () => {
    const { game, run } = await scene()
    await run('stop now')
    expect(game.stopRequested).toBe(false)
    expect(await run('STOP')).toEqual(['Stopping the server...'])
    expect(game.stopRequested).toBe(true)
  })
})
