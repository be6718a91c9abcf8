import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { defaultSettings, loadSettings, SettingsError } from '../../server/settings/index.ts'
import { parseProperties } from '../../server/settings/properties.ts'
import { scratchFolder } from '../storage/samples.ts'

/** Messages come back without the folder. */
function load(files = {}, sources = {}) {
  const dir = scratchFolder()
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content)
  const short = (messages) => messages.map((message) => message.replace(join(dir, '/'), ''))
  try {
    const { settings, warnings } = loadSettings({ dir, ...sources })
    return { ...settings, warnings: short(warnings) }
  } catch (error) {
    expect(error).toBeInstanceOf(SettingsError)
    return { problems: short(error.problems) }
  }
}

test('the first start writes both files, with the defaults and not the flags', () => {
  const dir = join(scratchFolder(), 'new', 'run')
  loadSettings({ dir, flags: { port: 1, offline: true }, env: { WYSPA_WORLD_FILL_LIMIT: '5' } })
  expect(readFileSync(join(dir, 'server.properties'), 'utf8')).toContain(
    '# Allowed: true or false.\nonline-mode=true\n',
  )
  expect(readFileSync(join(dir, 'config.yml'), 'utf8')).toContain('from 16 to 256.\n  build-area: 128\n')
  expect(loadSettings({ dir })).toEqual({ settings: defaultSettings({ dir }), warnings: [] })
})

test('defaultSettings overrides single values', () => {
  const { server, saving } = defaultSettings({ server: { port: 0, onlineMode: false } })
  expect(server).toMatchObject({ port: 0, onlineMode: false, maxPlayers: 100 })
  expect(saving).toEqual({ intervalTicks: 20, pauseAfterSeconds: 10 })
})

test('flags beat variables, which beat files', () => {
  const files = {
    'server.properties': 'server-port=1\nmax-players=1\nview-distance=2',
    'config.yml': 'islands:\n  build-area: 16',
  }
  const env = {
    WYSPA_SERVER_PORT: '2',
    WYSPA_MAX_PLAYERS: '2',
    WYSPA_VIEW_DISTANCE: '',
    WYSPA_ISLANDS_BUILD_AREA: '32',
  }
  expect(load(files, { env, flags: { port: '0', host: '[::1]', offline: true } })).toMatchObject({
    server: { port: 0, host: '::1', onlineMode: false, maxPlayers: 2, viewDistance: 2 },
    islands: { buildArea: 32 },
  })
})

test('every bad value is listed, with its place and what is allowed', () => {
  const files = {
    'server.properties': '# note\nserver-port=70000\nonline-mode=flase\nserver-ip=10.0.0.1:25565\nmax-players=',
    'config.yml': 'islands:\n  build-area: 33\n  unload-minutes: 1,5\nsaving:\n  interval-ticks: [1]\nworld: 3',
  }
  expect(load(files, { env: { WYSPA_DIFFICULTY: '4' }, flags: { port: 'x' } }).problems).toEqual([
    'server.properties, line 2: server-port is "70000", but it must be a whole number from 0 to 65535.',
    'server.properties, line 3: online-mode is "flase", but it must be true or false.',
    'server.properties, line 4: server-ip is "10.0.0.1:25565", but it must be an IP address or host name without a port, or empty.',
    'server.properties, line 5: max-players is empty, but it must be a whole number from 0 to 2147483647.',
    'config.yml, line 2: islands.build-area is "33", but it must be an even number from 16 to 256.',
    'config.yml, line 3: islands.unload-minutes is "1,5", but it must be a number from 0 to 10080.',
    'config.yml, line 5: saving.interval-ticks is not a single value, but it must be a whole number from 1 to 20.',
    'config.yml, line 6: world must be a section, with indented "key: value" lines under it.',
    'WYSPA_DIFFICULTY is "4", but it must be one of peaceful, easy, normal, hard.',
    '--port is "x", but it must be a whole number from 0 to 65535.',
  ])
})

test.each([
  ['islands:\n\tbuild-area: 16', /^config.yml, line 2: not valid YAML: Tabs/],
  ['\n- islands', /^config.yml, line 2: expected sections/],
  ['world:\n  fill-limit: *nowhere', /^config.yml, line 2: world.fill-limit is not a single value/],
  ['['.repeat(50_000), /^config.yml.*not valid YAML/],
  ['#'.repeat(2 ** 20 + 1), /larger than 1 MiB/],
])('a broken config.yml gets one line (%#)', (text, message) => {
  expect(load({ 'config.yml': text }).problems).toEqual([expect.stringMatching(message)])
})

test('a folder that cannot be used gets one line', () => {
  const dir = scratchFolder()
  mkdirSync(join(dir, 'config.yml'))
  expect(() => loadSettings({ dir })).toThrow(/^Cannot read .*config.yml: it is not a file.$/)
  expect(() => loadSettings({ dir: join(dir, 'server.properties', 'run') })).toThrow(/^Cannot create the folder .*$/)
})

test('unknown and repeated keys are warnings, with a guess', () => {
  const files = {
    'server.properties': 'onlin-mode=false\n__proto__=1\nbuild-area=16\nmotd=a\nmotd=b',
    'config.yml': 'islands:\n  biuld-area: 16\n  fill-limit: 1\nmax-players: 3\nworld:\nconstructor: 1',
  }
  const { server, warnings } = load(files, { env: { WYSPA_PORT: '1' } })
  expect(server).toMatchObject({ onlineMode: true, motd: 'b', maxPlayers: 100 })
  expect(warnings).toEqual([
    'server.properties, line 1: unknown key "onlin-mode" is ignored. Did you mean online-mode?',
    'server.properties, line 2: unknown key "__proto__" is ignored.',
    'server.properties, line 3: unknown key "build-area" is ignored. Did you mean islands.build-area in config.yml?',
    'server.properties, line 5: motd is also set on line 4. The later one counts.',
    'config.yml, line 2: unknown key "islands.biuld-area" is ignored. Did you mean islands.build-area?',
    'config.yml, line 3: unknown key "islands.fill-limit" is ignored. Did you mean world.fill-limit?',
    'config.yml, line 4: unknown key "max-players" is ignored. Did you mean max-players in server.properties?',
    'config.yml, line 6: unknown key "constructor" is ignored.',
    'Unknown variable WYSPA_PORT is ignored. Did you mean WYSPA_SERVER_PORT?',
  ])
})

describe("another server's files", () => {
  const vanilla = 'level-type=minecraft\\:normal\ndifficulty=2\nrcon.password=secret\nserver-ip=\ndebug=false\n'

  test('load quietly', () => {
    const files = { 'server.properties': `${vanilla}white-list=false\nenable-rcon=false`, 'banned-players.json': '[]' }
    expect(load(files)).toMatchObject({ server: { difficulty: 'normal', host: '' }, warnings: [] })
  })

  test('get a warning for banned addresses, which are not in force', () => {
    const files = {
      'server.properties': 'White-List=TRUE\nenable-rcon=true',
      'banned-players.json': '[{"name":"Kuba"}]',
      'banned-ips.json': '[{"ip":"192.0.2.1"}]',
    }
    expect(load(files)).toMatchObject({
      server: { whiteList: true, enableRcon: true },
      warnings: [expect.stringContaining('banned-ips.json is NOT in force')],
    })
  })

  test('an icon is used only if it is a small PNG of 64 x 64', () => {
    const png = (side, padding = 9) =>
      Buffer.from(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0${side}\0\0\0${side}${'\0'.repeat(padding)}`, 'latin1')
    expect(load({ 'server-icon.png': png('\x40') }).server.icon).toEqual(png('\x40'))
    for (const [file, reason] of [
      [png('\x20'), '32 x 32'],
      [png('\x40', 30_000), '20 KiB'],
      ['GIF89a', 'not a PNG'],
    ]) {
      const { server, warnings } = load({ 'server-icon.png': file })
      expect([server.icon, warnings]).toEqual([undefined, [expect.stringContaining(reason)]])
    }
  })
})

test("properties follow Java's syntax", () => {
  const text = '! note \\\n  a : 1\nb 2\nc\\ d=\\u00A7x\\n\\:\\\\\ne=one, \\\n   two\nf\ng==\\'
  expect(parseProperties(text).map(({ line, key, value }) => [line, key, value])).toEqual([
    [2, 'a', '1'],
    [3, 'b', '2'],
    [4, 'c d', '§x\n:\\'],
    [5, 'e', 'one, two'],
    [7, 'f', ''],
    [8, 'g', '='],
  ])
})

test.each([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['no-break spaces', (text) => text.replaceAll('  ', '\u00a0\u00a0').replaceAll(': ', ':\u00a0')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16 LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 with no BOM', (text) => Buffer.from(text, 'utf16le')],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('files saved with %s load, in any letter case', (name, save) => {
  const files = {
    'server.properties': save('MOTD=§aCafé\nOnline_Mode = FALSE \ndifficulty=Hard\n'),
    'config.yml': save('Islands:\n  buildArea: "64" # blocks\nnetwork:\n  session-server: http://localhost:1/\n'),
  }
  expect(load(files)).toMatchObject({
    server: { motd: '§aCafé', onlineMode: false, difficulty: 'hard' },
    islands: { buildArea: 64 },
    network: { sessionServer: 'http://localhost:1' },
    warnings: name === 'Latin-1' ? [expect.stringContaining('not UTF-8')] : [],
  })
})

test('Polish letters in a Windows code page are not misread in silence', () => {
  const saved = (text) => load({ 'server.properties': Buffer.from(text, 'latin1') }).warnings
  expect(saved('# \xb9\r\nmotd=Za\xbf\xf3\xb3\xe6\r\n')).toEqual([
    'server.properties, line 2: the file is not UTF-8, so letters here may be misread. Save it as UTF-8.',
  ])
  expect(saved('# \xb9\nmotd=§aZa\\u017C')).toEqual([])
})
