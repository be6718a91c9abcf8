import { describe, expect, test } from 'vitest'
import { parseCommand } from '../strict/command-tree.ts'
import { clientTree, scene } from './scene.ts'

describe('island and lobby', () => {
  test.each(['c', 'new', 'CREATE'])('/is %s creates an island and stays in the lobby', async (word) => {
    const { kuba } = await scene()
    expect(await kuba.command(`is ${word}`)).toContain('Twoja wyspa jest gotowa!')
    expect(kuba.player.world.id).toBe('lobby')
  })

  test('every way home and to the lobby', async () => {
    const { ola } = await scene()
    const home = ola.player.world
    const ways = ['island', 'is', 'WYSPA', 'island home', 'is h', 'is tp', 'wyspa  Teleport ']
    for (const [i, way] of ways.entries()) {
      await ola.command(['lobby', 'spawn', 'Hub'][i % 3])
      expect(ola.player.world.id).toBe('lobby')
      await ola.command(way)
      expect(ola.player.world).toBe(home)
    }
  })

  test('an unknown subcommand is named, with a way to help', async () => {
    const { kuba } = await scene()
    expect(await kuba.command('is craete')).toEqual([
      'Nieznana podkomenda: craete',
      'Czy chodziło o create?',
      'Wpisz "/island help", aby zobaczyć komendy.',
    ])
    expect(await kuba.command('is home now')).toEqual(['Nieoczekiwany tekst: now', 'Użycie: /island home'])
  })

  test.each(['help', '?', 'pomoc', 'commands 1'])('/is %s lists the subcommands', async (words) => {
    const { kuba } = await scene()
    expect((await kuba.command(`is ${words}`)).slice(0, 3)).toEqual([
      expect.stringMatching(/^Komendy \/island \(strona 1 z \d+\)$/),
      '/island create [typ] - Zakłada wyspę.',
      '/island home - Przenosi na twoją wyspę.',
    ])
  })

  test('the console has no body', async () => {
    const { run } = await scene()
    for (const line of ['island', '/is create', 'lobby', 'lang pl', 'tp 0 70 0', 'tp Ola']) {
      expect(await run(line)).toEqual(['Only a player can use the command this way.'])
    }
  })
})

test('/lang overrides the locale, and outlasts a restart', async () => {
  const { game, ola, kuba } = await scene()
  expect(await kuba.command('lang')).toEqual(['Twój język zależy od ustawień gry - teraz to polski.'])
  expect(await kuba.command('lang EN')).toEqual(['Your language is English.'])
  expect(await kuba.command('lang de')).toEqual(['"de" is not one of: pl, en, auto.'])
  expect(await kuba.command('lang auto')).toEqual(['Twój język zależy od ustawień gry - teraz to polski.'])
  await ola.command('lang pl')
  const again = await (await game.restart()).join('Ola')
  expect(await again.command('lang')).toEqual(['Twój język to polski.'])
})

test('/list counts in both languages', async () => {
  const { ola, kuba, run } = await scene()
  expect(await kuba.command('list')).toEqual(['Na serwerze jest 2 graczy: Kuba, Ola'])
  expect(await ola.command('list')).toEqual(['There are 2 players online: Kuba, Ola'])
  expect(await run('minecraft:list uuids')).toEqual([
    `There are 2 of a max of 100 players online: Kuba (${kuba.player.id}), Ola (${ola.player.id})`,
  ])
  await ola.quit()
  expect(await kuba.command('list')).toEqual(['Na serwerze jest 1 gracz: Kuba'])
  await kuba.quit()
  expect(await run('list')).toEqual(['There are 0 of a max of 100 players online: '])
})

describe('help', () => {
  const commandsIn = (lines) => lines.flatMap((line) => /^\/?([a-z-]+) .*- /.exec(line)?.[1] ?? [])

  test('lists what the sender may use, 8 a page for players', async () => {
    const { ola, kuba, run } = await scene()
    const forPlayers = commandsIn([...(await kuba.command('help')), ...(await kuba.command('help 2'))])
    expect([forPlayers.slice(0, 3), forPlayers.includes('give')]).toEqual([['island', 'society', 'lobby'], false])
    expect(await kuba.command('help 9')).toEqual([expect.stringMatching(/^Są tylko \d strony.$/)])
    const first = await ola.command('help')
    expect(commandsIn(first)).toHaveLength(8)
    expect(first.at(-1)).toBe('Next page: /help 2')
    const pages = [first]
    while (pages.at(-1).at(-1) === `Next page: /help ${pages.length + 1}`) {
      expect(commandsIn(pages.at(-1))).toHaveLength(8)
      pages.push(await ola.command(`help ${pages.length + 1}`))
    }
    const listed = commandsIn(pages.flat())
    expect(listed).toContain('stop')
    expect(listed).toEqual([...new Set(listed)])
    expect(await ola.command('help 0')).toEqual(['0 is too small: the least is 1.'])
    const forConsole = await run('help')
    expect(forConsole).toContain('give <players> <item> [count] - Gives items.')
    expect(commandsIn(forConsole)).not.toContain('island')
  })

  test('explains one command', async () => {
    const { ola, kuba, run } = await scene()
    expect(await kuba.command('help /is c')).toEqual([
      '/island create - Zakłada wyspę.',
      'Użycie: /island create [typ]',
      'Aliasy: c, new, stworz',
    ])
    expect(await kuba.command('help give')).toEqual(['Nieznana komenda: give'])
    expect(await ola.command('help tp')).toContain('Usage: /teleport <x y z>')
    expect(await run('help tp')).not.toContain('Usage: teleport <x y z>')
    expect(await run('help lobby')).toContain('Only a player can use the command this way.')
  })

  test('is offered for an unknown command', async () => {
    const { ola, run } = await scene()
    expect(await ola.command('xyzzy')).toEqual(['Unknown command: xyzzy', 'Type "/help" to see the commands.'])
    expect(await run('xyzzy')).toEqual(['Unknown command: xyzzy', 'Type "help" to see the commands.'])
    expect(await run('  ')).toEqual([])
  })

  test('points from a bare subcommand to its command, and takes Polish letters', async () => {
    const { kuba } = await scene()
    expect(await kuba.command('sethome')).toContain('Czy chodziło o /island sethome?')
    expect(await kuba.command('wyspa ZAPROŚ')).toContain('Użycie: /island invite <gracz>')
    expect(await kuba.command('pomoc')).toEqual(await kuba.command('help'))
  })

  test('whatever runs on a click parses in the tree', async () => {
    const { ola, kuba } = await scene()
    for (const [who, level] of [
      [ola, 4],
      [kuba, 0],
    ]) {
      for (const line of ['help', 'xyzzy', 'is xyzzy', 'tick xyzzy', 'is help', 'is']) await who.command(line)
      const clicks = who.client.texts.map((text) => text.click_event).filter((click) => click?.action === 'run_command')
      expect(clicks.length).toBeGreaterThan(3)
      for (const { command } of clicks) expect(parseCommand(clientTree(level), command.slice(1)), command).toBeDefined()
    }
  })
})

test("operators' commands look unknown to others", async () => {
  const { game, kuba } = await scene()
  const names = kuba.client.commands.map(({ name }) => name)
  const logged = game.logs.length
  for (const name of 'op deop give gamemode tp teleport setblock fill tick save-all stop'.split(' ')) {
    const [reply] = await kuba.command(name)
    expect(reply).toBe(`Nieznana komenda: ${name}`)
    expect(names).not.toContain(name)
    expect(kuba.complete(`/${name}`).matches).toEqual([])
    expect(kuba.complete(`/${name} `).matches).toEqual([])
  }
  expect(await kuba.command('gamemod')).toHaveLength(2)
  expect(game.stopRequested).toBe(false)
  expect(game.logs).toHaveLength(logged)
})

test('typed text comes back as plain, short text', async () => {
  const { kuba, run } = await scene()
  await kuba.command('{"text":"x","color":"blue"}{$name}')
  expect(kuba.client.texts.at(-2)).toEqual({
    text: 'Nieznana komenda: {"text":"x","color":"blue"}{$name}',
    color: 'red',
  })
  expect((await run('§c\u001b' + 'x'.repeat(500)))[0]).toBe(`Unknown command: ?c?${'x'.repeat(45)}…`)
  expect(await run('x'.repeat(40_000))).toEqual(['A command can be at most 32,500 characters long.'])
})
