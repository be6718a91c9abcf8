import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../../data/index.ts'
import { DATA_FILES } from '../../island/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { testGame } from '../support/game.ts'

const SHOP = `categories:
  earth:
    name: { en: Earth and sand, pl: Żółć }
    icon: dirt
    items:
      dirt: { buy: 1000, sell: 3 }
`
const SKILLS = readFileSync(packagePath('data/progression/skills.yml'), 'utf8')

function write(dir, name, content) {
  writeFileSync(join(dir, 'progression', name), content)
  return dir
}

function folderWith(name, content) {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-progression-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  mkdirSync(join(dir, 'progression'))
  return write(dir, name, content)
}

function read(name, content, warn = expect.unreachable) {
  const file = DATA_FILES.find((each) => name.toLowerCase().startsWith(each.name))
  return loadProgression(folderWith(name, content), warn).of(file)
}

test.each([
  ['Windows line ends and a byte order mark', `\ufeff${SHOP.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${SHOP}`, 'utf16le')],
  ['separate accents', SHOP.normalize('NFD')],
  ['no-break spaces', SHOP.replaceAll(' ', '\u00a0')],
  ['a code fence', `\`\`\`yaml\n${SHOP}\`\`\`\n`],
  ['a long id in capitals', SHOP.replace('dirt: {', 'Minecraft:DIRT: {')],
])('a file with %s reads the same', (_, content) => {
  expect(read('Shop.YAML', content).categories).toEqual([
    { name: { en: 'Earth and sand', pl: 'Żółć' }, icon: 'dirt', wares: [{ item: 'dirt', buy: 1000, sell: 3, lot: 1 }] },
  ])
})

test.each([
  [`${SHOP}      DIRT: { buy: 1 }`, 'line 7: categories.earth.items.DIRT: it is there twice, first as "dirt"'],
  [`${SHOP}      minecraft:dirt: { buy: 1 }`, 'line 7: categories.earth.items.minecraft:dirt: it is there twice'],
  [`${SHOP}    icon: sand`, 'line 7: categories.earth.icon: it is there twice'],
  [
    `${SHOP}      wyspa:pet/cat: { buy: 1, lot: 2 }`,
    'line 7: categories.earth.items.wyspa:pet/cat: a pet is sold singly',
  ],
  [SHOP.replace('1000', '1,000'), 'line 6: categories.earth.items.dirt: a comma cuts a value short before "000"'],
  [SHOP.replace('1000', '5.000'), 'line 6: categories.earth.items.dirt.buy: 5.000 can be read in two ways'],
  [SHOP.replace('1000', '1 000'), 'line 6: categories.earth.items.dirt.buy: "1 000" is text; write numbers like'],
  [SHOP.replace('1000', '3.5'), 'line 6: categories.earth.items.dirt.buy: expected a whole number'],
  [
    SHOP.replace('dirt: {', 'dirtt: {'),
    'line 6: categories.earth.items.dirtt: unknown item "dirtt"; did you mean dirt?',
  ],
  [SHOP.replace('sell', 'sel'), 'line 6: categories.earth.items.dirt.sel: unknown key "sel"'],
  [SHOP.replace(', pl: Żółć', ''), 'line 3: categories.earth.name.pl: it is missing'],
  [SHOP.replace(/name: .*/, 'name:'), 'line 3: categories.earth.name: it has no value'],
  [SHOP.replace('    icon', '\ticon'), 'line 4: not valid YAML: Tabs'],
  [Buffer.from(SHOP.replace('Żółć', '\xaf\xf3\xb3\xe6'), 'latin1'), 'line 3: this is not UTF-8'],
])('a mistake is named with its file, line and key (%#)', (content, problem) => {
  expect(() => read('shop.yml', content)).toThrow(`shop.yml, ${problem}`)
})

test('an empty file is refused, and one with a wrong name is pointed out', () => {
  expect(() => read('shop.yml', '# Nothing\n')).toThrow('shop.yml is empty')
  const warnings = []
  read('shops.yml', SHOP, (line) => warnings.push(line))
  expect(warnings).toEqual([expect.stringMatching(/shops.yml is ignored. Did you mean shop.yml\?/)])
})

test('skills take ids and tags in any spelling', () => {
  const respelt = SKILLS.replace('melon:', 'Melon:')
    .replace('pumpkin:', 'minecraft:pumpkin:')
    .replace('#logs', '#Minecraft:Logs')
    .replace('witch:', 'WITCH:')
  expect(read('skills.yml', respelt)).toEqual(read('skills.yml', SKILLS))
  expect(() => read('skills.yml', SKILLS.replace('melon:', 'mellon:'))).toThrow('did you mean melon?')
})

test('a reload takes up a good file, and keeps the data in use if one is bad', async () => {
  const dir = folderWith('shop.yml', SHOP)
  const game = await testGame({ dir })
  const ola = await game.join('Ola')
  const price = () => game.parts.skyblock.shop.sellPrice({ item: 'dirt', count: 1 })
  await game.console('op Ola')
  expect(price()).toBe(3)
  write(dir, 'shop.yml', SHOP.replace('sell: 3', 'sell: 5'))
  await ola.command('reload')
  expect(price()).toBe(5)

  write(dir, 'shop.yml', SHOP.replace('sell: 3', 'sell: 7'))
  write(dir, 'quests.yml', '\nchains: 4\n')
  const problem = expect.stringMatching(/quests.yml, line 2: chains: expected/)
  expect(await ola.command('reload')).toContainEqual(problem)
  expect(await game.console('reload')).toContainEqual(problem)
  expect(price()).toBe(5)
})
