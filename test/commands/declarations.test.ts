import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { namesOf } from '../../commands/core/access.ts'
import { formUsages, summaryOf } from '../../commands/core/usage.ts'
import { COMMANDS } from '../../commands/handlers/all.ts'
import { Commands, consoleSender } from '../../commands/index.ts'
import { LANGUAGES, Messages } from '../../data/index.ts'
import { parseCommand } from '../strict/command-tree.ts'
import { clientTree } from './scene.ts'

const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const pathsOf = (commands, above = []) =>
  commands.flatMap((each) => [[...above, each], ...pathsOf(each.subcommands, [...above, each])])
const messages = new Messages()

test('declarations are well formed, and described in every language', () => {
  for (const path of pathsOf(COMMANDS)) {
    const siblings = (path.at(-2)?.subcommands ?? COMMANDS).flatMap(namesOf)
    expect([...new Set(siblings.map((name) => name.toLowerCase()))]).toEqual(siblings)
    const keys = [`help-${path.map(({ name }) => name).join('-')}`]
    for (const { args } of path.at(-1).forms) {
      const optional = args.map(({ fallback }) => Boolean(fallback))
      expect(optional).toEqual(optional.toSorted())
      const names = ['sender', 'player', 'world', 'origin', 'services', 'commands', ...args.map(({ name }) => name)]
      expect([...new Set(names)]).toEqual(names)
      keys.push(...args.filter(({ shape }) => shape.parser).map(({ name }) => `argument-${name}`))
    }
    for (const language of LANGUAGES) expect(keys.filter((key) => !messages.has(language, key))).toEqual([])
  }
})

test('both languages have the same messages', () => {
  const keysOf = (language) =>
    readFileSync(file(`data/locales/${language}/commands.ftl`), 'utf8').match(/^[\w-]+(?= =)/gm)
  expect(keysOf('pl')).toEqual(keysOf('en'))
  for (const language of LANGUAGES) expect(keysOf(language).filter((key) => !messages.has(language, key))).toEqual([])
})

test("trees follow vanilla's levels, and have no dead ends or twins", () => {
  const commands = new Commands({})
  const namesAt = (level) => commands.treeFor(level).map(({ name }) => name)
  const addedAt = (level) => namesAt(level).filter((name) => !namesAt(level - 1).includes(name))
  expect([1, 2, 3, 4].map(addedAt)).toEqual([
    [],
    `rank eco say gamemode give clear teleport tp setblock fill experience xp effect kill summon time weather difficulty recipe gamerule
     reload datapack isadmin`.split(/\s+/),
    'kick ban tempban pardon unban banlist mute tempmute unmute mutelist whitelist op deop tick tps'.split(' '),
    ['save-all', 'network', 'stop'],
  ])
  expect(commands.treeFor(4)).toBe(commands.treeFor(4))
  const check = (nodes) => {
    expect(new Set(nodes.map(({ name }) => name)).size).toBe(nodes.length)
    for (const { name, parser, executable, children } of nodes) {
      expect(name).toMatch(/^\S+$/)
      expect(parser?.type === 'greedy' ? executable && !children.length : executable || children.length > 0).toBe(true)
      check(children)
    }
  }
  check(commands.treeFor(4))
})

test('a model of Brigadier accepts each form, and no half of one', () => {
  const tree = clientTree(4)
  const whole = `is|wyspa ? 2|hub|lang|lang auto|help|help 2|help is create|gamemode creative|gamemode survival @a
    give Ola bow[damage=1]|give @p stone 64|tp Ola|tp ~ ~1 ~|tp @a Ola|teleport @a 1 2 3|tp @a ^ ^ ^1 90 0|op Ola
    setblock 1 2 3 stone keep|fill 1 2 3 ~ ~ ~ stone|fill 1 2 3 4 5 6 air replace|fill 1 2 3 4 5 6 air replace #logs
    tick sprint 1d|tick sprint stop|tick query|clear|clear @a #logs 0|ban Ola go away|tempban Ola 1d12h|msg Ola hi
    save-all|save-all flush|stop`
  const halves = 'give Ola|tp|tp 1 2 3 4 5 6 7|tick|tick sprint|fill 1 2 3 4 5 6|fill 1 2 3 4 5 6 air keep stone|is x'
  expect(whole.split(/\||\n */).filter((line) => !parseCommand(tree, line))).toEqual([])
  expect(halves.split('|').filter((line) => parseCommand(tree, line))).toEqual([])
})

test('the manual lists the commands as they are declared (vitest -u rewrites it)', async () => {
  const reader = { ...consoleSender(messages, () => {}), player: {}, prefix: '/' }
  const code = (text) => `\`${text.replaceAll('|', '\\|')}\``
  const rows = pathsOf(COMMANDS)
    .filter((path) => path.at(-1).forms.length > 0)
    .map((path) => {
      const { aliases, forms } = path.at(-1)
      const inConsole = forms.filter(({ playersOnly }) => !playersOnly).length
      return [
        formUsages(path, reader).map(code).join('<br>'),
        aliases.map(code).join(', '),
        Math.max(...path.map(({ level }) => level)),
        inConsole === 0 ? 'no' : inConsole < forms.length ? 'some forms' : 'yes',
        summaryOf(path, reader),
      ]
    })
  const head = [['Command', 'Aliases', 'Level', 'Console', 'What it does'], Array(5).fill('-')]
  const table = [...head, ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('')
  const place = /(## Reference\n[^|]*)(\|.*\n)+/
  const page = readFileSync(file('docs/commands.md'), 'utf8')
  expect(page).toMatch(place)
  const current = page.replace(place, (_, before) => before + table)
  const style = await resolveConfig(file('docs/commands.md'))
  await expect(await format(current, { ...style, parser: 'markdown' })).toMatchFileSnapshot(file('docs/commands.md'))
})
