/** The declarations as text: the files written on first start, and the tables of the manual. */
import { stringify } from 'yaml'
import { allSettings, type Setting, type SettingsFile } from './settings.ts'

const HEADER =
  '# Wyspa reads this file when it starts. WYSPA_* variables and flags override it: see docs/settings.md.\n'

const settingsOf = (file: SettingsFile): Setting[] => allSettings.filter((setting) => setting.file === file)

const commented = ({ comment, kind }: Setting, line: string, indent = ''): string =>
  [`# ${comment}`, `# Allowed: ${kind.allowed}.`, line].map((text) => `${indent}${text}\n`).join('')

export function defaultFile(file: SettingsFile): string {
  const blocks = settingsOf(file).map((setting, index, settings) => {
    const { group, key, fallback } = setting
    if (file === 'server.properties') return commented(setting, `${key}=${String(fallback)}`)
    const heading = settings[index - 1]?.group === group ? '' : `${group}:\n`
    return heading + commented(setting, `${key}: ${stringify(fallback).trimEnd()}`, '  ')
  })
  return [HEADER, ...blocks].join('\n')
}

/** In Markdown. */
export function referenceTable(file: SettingsFile): string {
  const rows = settingsOf(file).map(({ path, variable, fallback, kind, comment }) => [
    `\`${path}\``,
    String(fallback) === '' ? 'empty' : `\`${String(fallback)}\``,
    kind.allowed,
    comment,
    `\`${variable}\``,
  ])
  const head = ['Key', 'Default', 'Allowed', 'Meaning', 'Variable']
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
