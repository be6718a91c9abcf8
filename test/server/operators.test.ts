import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Operators } from '../../server/operators.ts'
import { SettingsError } from '../../server/settings/index.ts'
import { scratchFolder } from '../storage/samples.ts'

const ola = { id: '0a1b2c3d-0000-3000-8000-00000000000a', name: 'Ola' }
const kuba = { id: '0a1b2c3d-0000-3000-8000-00000000000b', name: '__proto__' }

function folder(content) {
  const dir = scratchFolder()
  const file = join(dir, 'ops.json')
  if (content !== undefined) writeFileSync(file, content)
  return { dir, file, saved: () => JSON.parse(readFileSync(file, 'utf8')) }
}

test.each([
  ['in memory', () => Operators.inMemory()],
  ['with no file', () => Operators.load(folder().dir)],
  ['with an empty file', () => Operators.load(folder('\r\n').dir)],
])('grants and revokes %s, and says whether anything changed', (_, open) => {
  const operators = open()
  expect([operators.grant(ola), operators.grant(ola), operators.grant(kuba)]).toEqual([true, false, true])
  expect([operators.revoke(kuba.id), operators.revoke(kuba.id)]).toEqual([true, false])
  expect([operators.levelOf(ola.id), operators.levelOf(kuba.id), operators.levelOf('constructor')]).toEqual([4, 0, 0])
  expect(operators.list()).toEqual([{ ...ola, level: 4 }])
})

test("writes vanilla's format, and keeps unknown fields and edits made meanwhile", () => {
  const { dir, file, saved } = folder()
  const operators = Operators.load(dir)
  const edited = { uuid: ola.id, name: 'Ola', level: 2, note: { since: 2020 } }
  writeFileSync(file, JSON.stringify([edited]))
  operators.grant(kuba)
  expect(saved()).toEqual([edited, { uuid: kuba.id, name: kuba.name, level: 4, bypassesPlayerLimit: false }])
  expect(Operators.load(dir).list()).toEqual([
    { ...ola, level: 2 },
    { ...kuba, level: 4 },
  ])
  expect(readdirSync(dir)).toEqual(['ops.json'])
})

test('reads a file typed by hand on Windows', () => {
  const entries = [
    { UUID: ola.id.replaceAll('-', '').toUpperCase(), Name: 'Ola', Level: '3' },
    { uuid: kuba.id, name: kuba.name },
  ]
  const { dir } = folder(Buffer.from(`\uFEFF${JSON.stringify(entries, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'))
  const operators = Operators.load(dir)
  expect(operators.list()).toEqual([
    { ...ola, level: 3 },
    { ...kuba, level: 0 },
  ])
  expect(operators.grant(kuba)).toBe(true)
})

test.each([
  ['[\n{"uuid": "x",}\n]', /ops.json, line 2: not valid JSON/],
  ['{}', /must be a list/],
  ['[null]', /entry 1: it must be an object/],
  ['[{"uuid": "Ola", "name": "Ola"}]', /entry 1: "uuid" must be a player's UUID/],
  [`[{"uuid": "${ola.id}", "name": "Ola", "level": 5}]`, /entry 1: "level" must be a whole number from 0 to 4/],
])('a broken file is refused and never overwritten: %j', (content, message) => {
  const { dir, file } = folder()
  const running = Operators.load(dir)
  running.grant(ola)
  writeFileSync(file, content)
  expect(() => Operators.load(dir)).toThrow(message)
  expect(() => running.grant(kuba)).toThrow(SettingsError)
  expect(() => running.revoke(ola.id)).toThrow(SettingsError)
  expect(readFileSync(file, 'utf8')).toBe(content)
  expect(running.list()).toEqual([{ ...ola, level: 4 }])
})

test('a change that cannot be written does not happen', () => {
  const { dir, file, saved } = folder('[]')
  const operators = Operators.load(dir)
  mkdirSync(`${file}.tmp`)
  expect(() => operators.grant(ola)).toThrow(/^Cannot write .*ops.json/)
  expect([operators.levelOf(ola.id), saved()]).toEqual([0, []])
})
