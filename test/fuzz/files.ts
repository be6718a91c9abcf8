/** The operator's own files. Each is refused with the error that names a cause, or is used. */
import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { packagePath } from '../../data/index.ts'
import { DATA_FILES, fieldsFor } from '../../island/index.ts'
import { FileLists } from '../../server/lists/file-lists.ts'
import { Operators } from '../../server/operators.ts'
import { readDataFile } from '../../server/progression-file.ts'
import { loadProgression } from '../../server/progression.ts'
import { loadSettings, SettingsError } from '../../server/settings/index.ts'
import { defaultFile } from '../../server/settings/render.ts'
import { mutateJson, mutateText, mutateTree, pick, saved, times, unlessRefused } from './mutate.ts'

/** Whether `read` takes the folder with that one file in it. */
function takes(dir, { name, bytes }, read) {
  writeFileSync(join(dir, name), bytes)
  try {
    return Boolean(unlessRefused(SettingsError, read))
  } finally {
    rmSync(join(dir, name))
  }
}

const mutateYaml = (random, tree) =>
  random.oneIn(2) ? mutateText(random, stringify(tree)) : stringify(mutateTree(random, tree))

export function settings(random, dir) {
  const lines = defaultFile('server.properties').match(/^[^#\n].*/gm)
  const entries = Object.entries(parse(defaultFile('config.yml'))).flatMap(([section, keys]) =>
    Object.entries(keys ?? {}).map(([key, value]) => [section, { [key]: value }]),
  )
  const some = (list) => times(random.int(1, 3), () => pick(random, list))
  return {
    next: () =>
      random.oneIn(2)
        ? { name: 'server.properties', bytes: saved(random, mutateText(random, some(lines).join('\n'))) }
        : { name: 'config.yml', bytes: saved(random, mutateYaml(random, Object.fromEntries(some(entries)))) },
    feed: (file) =>
      takes(dir, file, () => {
        const sections = Object.values(loadSettings({ dir, create: false }).settings)
        const numbers = sections
          .flatMap((section) => Object.values(section ?? {}))
          .filter((value) => typeof value === 'number')
        assert(numbers.every(Number.isFinite))
      }),
  }
}

export function progression(random, dir) {
  const builtin = loadProgression(undefined, () => {})
  const itemsBefore = (index) =>
    new Map(
      DATA_FILES.slice(0, index)
        .flatMap((file) => [...(file.items?.(builtin.of(file)) ?? [])])
        .map((item) => [item.id, item]),
    )
  const samples = DATA_FILES.map((file, index) => ({
    name: `${file.name}.yml`,
    tree: parse(readFileSync(packagePath('data/progression', `${file.name}.yml`), 'utf8')),
    schema: file.schema(fieldsFor(itemsBefore(index))),
  }))
  return {
    next() {
      const { name, tree } = pick(random, samples)
      return { name, bytes: saved(random, mutateYaml(random, tree)) }
    },
    feed: (file) =>
      takes(dir, file, () => readDataFile(join(dir, file.name), samples.find(({ name }) => name === file.name).schema)),
  }
}

const OLA = { uuid: '0a1b2c3d-0000-4000-8000-00000000000b', name: 'Ola' }
const BAN = {
  ...OLA,
  created: '2026-01-31 18:00:00 +0100',
  source: 'Server',
  expires: '2030-02-28T10:00Z',
  reason: 'Lava',
}
const LISTS = {
  'ops.json': [{ ...OLA, level: 4, bypassesPlayerLimit: false }],
  'whitelist.json': [OLA, { name: 'Kuba' }],
  'banned-players.json': [BAN, { name: 'Kuba', expires: 'forever' }],
  'muted-players.json': [BAN],
}

export function lists(random, dir) {
  const clock = { now: () => Date.UTC(2026, 0, 1) }
  return {
    next() {
      const name = pick(random, Object.keys(LISTS))
      return { name, bytes: saved(random, mutateJson(random, LISTS[name])) }
    },
    feed: (file) =>
      takes(dir, file, () => {
        if (file.name === 'ops.json')
          return assert(
            Operators.load(dir)
              .list()
              .every(({ level }) => level >= 0 && level <= 4),
          )
        const read = new FileLists({ dir, whitelistOn: true, clock })
        for (const { name, expires = 0 } of ['bans', 'whitelist', 'mutes'].flatMap((list) => read.entries(list)))
          assert(name.length > 0 && Number.isFinite(expires))
      }),
  }
}
