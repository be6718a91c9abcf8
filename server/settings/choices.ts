import type { Value } from './declarations.ts'
import { quoted } from './errors.ts'
import type { Entry } from './properties.ts'
import { allSettings, type Setting, type SettingsFile } from './settings.ts'
import { closest, folded } from './spelling.ts'
import { unusedKeys } from './vanilla-keys.ts'

export type Environment = Readonly<Record<string, string | undefined>>

export interface SettingsFlags {
  host?: string | undefined
  port?: string | number | undefined
  offline?: boolean | undefined
  database?: string | undefined
  role?: string | undefined
  publicAddress?: string | undefined
  name?: string | undefined
}

const PREFIX = 'WYSPA_'
const byPath = new Map(allSettings.map((setting) => [folded(setting.path), setting]))
const sections = new Set(allSettings.map((setting) => folded(setting.group)))
/** A section's list may stand right under its name. */
const listBySection = new Map(allSettings.filter(({ kind }) => kind.list).map((each) => [folded(each.group), each]))
const unused = new Set(unusedKeys.map(folded))

/** What the operator has chosen, and what is wrong with it. A source taken later beats one taken earlier. */
export class Choices {
  readonly values = new Map<Setting, Value>()
  readonly problems: string[] = []
  readonly warnings: string[] = []

  takeFile(file: SettingsFile, location: string, entries: readonly Entry[]): void {
    const earlier = new Map<Setting, Entry>()
    for (const entry of entries) {
      const where = `${location}, line ${entry.line}: `
      const setting = byPath.get(folded(entry.key)) ?? (entry.items && listBySection.get(folded(entry.key)))
      if (setting?.file !== file) {
        this.#takeStranger(file, where, entry)
        continue
      }
      const first = earlier.get(setting)
      if (first && first.value !== entry.value) {
        this.warnings.push(`${where}${setting.path} is also set on line ${first.line}. The later one counts.`)
      }
      earlier.set(setting, entry)
      this.#set(setting, where + setting.path, (setting.kind.list ? entry.items?.join('\n') : undefined) ?? entry.value)
    }
  }

  /** An empty variable counts as unset, which is how container tools pass on one that was not given. */
  takeVariables(env: Environment): void {
    for (const [name, value] of Object.entries(env)) {
      if (!value || !name.toUpperCase().startsWith(PREFIX)) continue
      const key = name.slice(PREFIX.length)
      const setting = byPath.get(folded(key))
      if (setting) this.#set(setting, name, value)
      else {
        const meant = closestSetting(key, [])
        this.warnings.push(`Unknown variable ${name} is ignored.${meant ? ` Did you mean ${meant.variable}?` : ''}`)
      }
    }
  }

  takeFlags({ host, port, offline, database, role, publicAddress, name }: SettingsFlags): void {
    const flags = [
      ['--host', 'server-ip', host],
      ['--port', 'server-port', port],
      ['--offline', 'online-mode', offline ? false : undefined],
      ['--database', 'cluster.database', database],
      ['--role', 'cluster.role', role],
      ['--public-address', 'cluster.public-address', publicAddress],
      ['--name', 'cluster.name', name],
    ] as const
    for (const [flag, key, value] of flags) {
      if (value !== undefined) this.#set(byPath.get(folded(key))!, flag, String(value))
    }
  }

  #set(setting: Setting, what: string, text: string | undefined): void {
    const result = setting.kind.schema.safeParse(text)
    if (result.success) {
      this.values.set(setting, result.data)
      return
    }
    const shown = setting.kind.secret ? (setting.kind.fault ?? 'too long') : quoted(text ?? '')
    const given = text === undefined ? 'not a single value' : text === '' ? 'empty' : shown
    this.problems.push(`${what} is ${given}, but it must be ${setting.kind.allowed}.`)
  }

  /** A key that is no setting of this file. */
  #takeStranger(file: SettingsFile, where: string, { key, value }: Entry): void {
    if (file === 'server.properties' && unused.has(folded(key))) return
    if (file === 'config.yml' && sections.has(folded(key))) {
      if (value !== '')
        this.problems.push(`${where}${key} must be a section, with indented "key: value" lines under it.`)
      return
    }
    const others = file === 'server.properties' ? unusedKeys : []
    const meant = closestSetting(key, others)
    const elsewhere = meant?.file && meant.file !== file ? ` in ${meant.file}` : ''
    this.warnings.push(
      `${where}unknown key ${quoted(key)} is ignored.${meant ? ` Did you mean ${meant.path}${elsewhere}?` : ''}`,
    )
  }
}

function closestSetting(key: string, otherKeys: readonly string[]): (Partial<Setting> & { path: string }) | undefined {
  const path = closest(key, [...allSettings.map((setting) => setting.path), ...otherKeys])
  return path === undefined ? undefined : (byPath.get(folded(path)) ?? { path })
}
