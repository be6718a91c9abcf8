import { type Language, LANGUAGES } from '../../data/index.ts'

const known = (tag: string) => LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0])

/** The one that the address asks for, or else the one that the browser likes best, or else English. */
export function languageFor(asked: string | null, acceptLanguage = ''): Language {
  const liked = acceptLanguage
    .split(',')
    .map((entry) => ({
      language: known(entry.split(';')[0]!),
      weight: Number(/;\s*q=([\d.]+)/i.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ language, weight }) => language && weight > 0)
    .sort((a, b) => b.weight - a.weight)
  return known(asked ?? '') ?? liked[0]?.language ?? 'en'
}
