import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Choices, type Environment, type SettingsFlags } from './choices.ts'
import { SettingsError } from './errors.ts'
import { doubtAboutLetters, fileError, readText } from './files.ts'
import { readIcon } from './icon.ts'
import { parseProperties } from './properties.ts'
import { defaultFile } from './render.ts'
import { assemble, type Settings, type SettingsFile } from './settings.ts'
import { parseYaml } from './yaml.ts'

export type { SettingsFlags }

const MAX_MESSAGES = 50

/**
 * Creates the folder and either settings file if it is missing, unless `create` is false; a file that exists is left as
 * it is. Flags beat variables, which beat files. Bad values throw one `SettingsError` that lists them; unknown keys are
 * only warnings.
 */
export function loadSettings(sources: { dir: string; flags?: SettingsFlags; env?: Environment; create?: boolean }): {
  settings: Settings
  warnings: string[]
} {
  const dir = resolve(sources.dir)
  const { create = true } = sources
  try {
    if (create) mkdirSync(dir, { recursive: true })
  } catch (error) {
    throw fileError(`create the folder ${dir}`, error)
  }

  const choices = new Choices()
  const { problems, warnings } = choices
  for (const [file, parse] of [
    ['server.properties', parseProperties],
    ['config.yml', parseYaml],
  ] as const) {
    const path = join(dir, file)
    const text = readText(path) ?? (create ? writeDefault(file, path) : '')
    noting(problems, () => choices.takeFile(file, path, parse(text, path)))
    const doubt = doubtAboutLetters(path, text)
    if (doubt) warnings.push(doubt)
  }
  choices.takeVariables(sources.env ?? {})
  choices.takeFlags(sources.flags ?? {})
  if (problems.length > 0) throw new SettingsError(...shortened(problems))

  const icon = noting(warnings, () => readIcon(join(dir, 'server-icon.png')))
  const addresses = join(dir, 'banned-ips.json')
  if (noting(warnings, () => readText(addresses))?.includes('{')) {
    warnings.push(`${addresses} is NOT in force: Wyspa bans accounts, not addresses. Block them in a firewall.`)
  }
  return { settings: assemble(dir, icon, (setting) => choices.values.get(setting)), warnings }
}

function writeDefault(file: SettingsFile, path: string): string {
  const text = defaultFile(file)
  try {
    writeFileSync(path, text)
  } catch (error) {
    // Half a file would be taken for the operator's own on the next start.
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path, { force: true })
    throw fileError(`write ${path}`, error)
  }
  return text
}

/** Adds the problems of a `SettingsError` to `messages` instead of throwing it. */
function noting<T>(messages: string[], read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error
    messages.push(...error.problems)
    return undefined
  }
}

function shortened(messages: string[]): string[] {
  const more = messages.length - MAX_MESSAGES
  return more > 0 ? [...messages.slice(0, MAX_MESSAGES), `There are ${more} more problems.`] : messages
}
