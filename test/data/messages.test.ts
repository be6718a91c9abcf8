import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { languageOfLocale, Messages, packagePath } from '../../data/index.ts'

/** Each message's key, with the arguments that it uses. */
function catalogue(language) {
  const folder = packagePath('data/locales', language)
  const source = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n')
  return [...source.matchAll(/^([\w-]+) *=(.*(?:\n(?: .*|))*)/gm)]
    .map(([, key, body]) => [key, [...new Set(body.match(/\$\w+/g))].sort()])
    .sort()
}

test('Polish and English have the same messages with the same arguments, each once', () => {
  const keys = catalogue('en').map(([key]) => key)
  expect(catalogue('pl')).toEqual(catalogue('en'))
  expect(new Set(keys).size).toBe(keys.length)
  const messages = new Messages()
  expect(keys.filter((key) => !messages.has('en', key) || !messages.has('pl', key))).toEqual([])
})

test('every key that the source names outright is a message', () => {
  const USES = [
    [/\.say\(\s*'\w+',\s*'([\w-]+)'/g, ''],
    [/\b(?:translate|problem|misuse)\(\s*'([\w-]+)'/g, ''],
    [/\btell\([^,()]+, '\w+', '([\w-]+)'/g, ''],
    [/\brefuse\('([\w-]+)'[,)]/g, 'refusal-'],
  ]
  const sources = ['world', 'survival', 'island', 'minigames', 'commands', 'server/game'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(packagePath(folder, file), 'utf8')),
  )
  const named = USES.flatMap(([use, prefix]) =>
    sources.flatMap((text) => [...text.matchAll(use)].map(([, key]) => prefix + key)),
  )
  const messages = new Messages()
  expect(named.length).toBeGreaterThan(500)
  expect(named.filter((key) => !messages.has('en', key))).toEqual([])
})

test('only Polish locales get Polish', () => {
  expect(['pl_pl', 'PL_PL', 'en_us', 'plx', ''].map(languageOfLocale)).toEqual(['pl', 'pl', 'en', 'en', 'en'])
})

test('an operator’s file, as Windows saves it, replaces only the messages that it has', () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  mkdirSync(join(dir, 'pl'))
  writeFileSync(join(dir, 'pl', 'Mine.FTL'), '\ufeffwelcome = Cześć!\r\n')
  const messages = new Messages(dir)
  expect([messages.format('pl', 'welcome'), messages.format('pl', 'create-ready')]).toEqual([
    'Cześć!',
    'Twoja wyspa jest gotowa!',
  ])
})
