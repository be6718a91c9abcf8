import { FluentBundle, FluentResource } from '@fluent/bundle'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packagePath } from './game-data.ts'

export const LANGUAGES = ['en', 'pl'] as const
export type Language = (typeof LANGUAGES)[number]

/** Arguments are inserted as they are, never read as markup. Pass numbers as numbers, so that plurals agree. */
export type MessageArgs = Readonly<Record<string, string | number>>

export function languageOfLocale(locale: string): Language {
  return /^pl([_-]|$)/i.test(locale) ? 'pl' : 'en'
}

/** The texts that players read, from Fluent files at `<folder>/<language>/*.ftl`. */
export class Messages {
  private readonly bundles = new Map<Language, FluentBundle>()

  /** The messages in `overrides`, a folder laid out like the built-in one, replace those with the same key. */
  constructor(private readonly overrides?: string) {
    this.reload()
  }

  /** Reads the files again. */
  reload(): void {
    const { overrides } = this
    for (const language of LANGUAGES) {
      const bundle = new FluentBundle(language, { useIsolating: false })
      for (const root of [packagePath('data/locales'), ...(overrides ? [overrides] : [])]) {
        for (const source of readFolder(join(root, language))) {
          bundle.addResource(new FluentResource(source), { allowOverrides: true })
        }
      }
      this.bundles.set(language, bundle)
    }
  }

  has(language: Language, key: string): boolean {
    return this.bundles.get(language)!.hasMessage(key)
  }

  /** Throws on an unknown key. An argument that is missing shows as `{$name}`. */
  format(language: Language, key: string, args?: MessageArgs): string {
    const bundle = this.bundles.get(language)!
    const pattern = bundle.getMessage(key)?.value
    if (!pattern) throw new Error(`No ${language} message ${key}`)
    return bundle.formatPattern(pattern, args, [])
  }
}

function readFolder(folder: string): string[] {
  if (!existsSync(folder)) return []
  const names = readdirSync(folder).filter((name) => /\.ftl$/i.test(name))
  // TextDecoder drops a byte order mark.
  return names.sort().map((name) => new TextDecoder().decode(readFileSync(join(folder, name))).replace(/\r\n?/g, '\n'))
}
