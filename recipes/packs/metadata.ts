/** pack.mcmeta. The formats that a pack declares for itself are not looked at, since they are so often wrong. */
import { z } from 'zod'
import type { Json } from '../../data/index.ts'
import { isList, isObject } from '../eras/upgrade.ts'
import type { PackFile } from './file.ts'
import { readFilter, type Pattern } from './filter.ts'

export interface Metadata {
  /** As plain text on one line. */
  readonly description: string
  /** The folders whose `data` is laid over the pack's own, in lower case. Later ones win. */
  readonly overlays: readonly string[]
  readonly filter: readonly Pattern[]
}

export const NO_METADATA: Metadata = { description: '', overlays: [], filter: [] }

const MAX_OVERLAYS = 256
const MAX_DESCRIPTION = 200

/** A format as one number that sorts: 101.1 is 101_001. */
const MINORS = 1000
const format = (major: number, minor: number) => major * MINORS + Math.min(minor, MINORS - 1)
const GAME_FORMAT = format(101, 1)

/** `101`, `[101]`, `[101, 1]` or `101.1`. */
const versionField = (missingMinor: number) =>
  z
    .union([z.number().transform((n) => String(n).split('.').map(Number)), z.array(z.int()).min(1)], {
      error: 'expected a number or [major, minor]',
    })
    .transform(([major, minor]) => format(major!, minor ?? missingMinor))

const majorsField = z.union(
  [
    z.number().transform((n) => [n, n] as const),
    z.tuple([z.number(), z.number()]),
    z
      .object({ min_inclusive: z.number(), max_inclusive: z.number() })
      .transform((range) => [range.min_inclusive, range.max_inclusive] as const),
  ],
  { error: 'expected a number, [min, max] or {"min_inclusive": …, "max_inclusive": …}' },
)

const overlaySchema = z
  .object({
    directory: z.string().regex(/^(?!\.+$)[-\w.]+$/, 'expected the name of a folder in the pack'),
    formats: majorsField.optional(),
    min_format: versionField(0).optional(),
    max_format: versionField(Infinity).optional(),
  })
  .refine(
    (entry) => entry.formats ?? entry.min_format ?? entry.max_format,
    'needs formats, or min_format and max_format',
  )
  .transform(({ directory, formats: [least, most] = [0, Infinity], min_format, max_format }) => ({
    directory: directory.toLowerCase(),
    active:
      (min_format ?? format(Math.floor(least), 0)) <= GAME_FORMAT &&
      GAME_FORMAT <= (max_format ?? format(Math.floor(most), Infinity)),
  }))

const packSchema = z.object({ pack: z.object({ description: z.custom<Json>().optional() }) })
const overlaysSchema = z.object({ overlays: z.object({ entries: z.array(z.unknown()).max(MAX_OVERLAYS) }).optional() })

/** A bad section or entry is reported, and the others still count. */
export function readMetadata(file: PackFile): Metadata {
  const json = file.json()
  if (json === undefined) return NO_METADATA
  const description = plainText(file.check(packSchema, json)?.pack.description)
  if (!isObject(json)) return NO_METADATA
  const overlays = (file.check(overlaysSchema, json)?.overlays?.entries ?? []).flatMap((entry, index) => {
    const overlay = file.check(overlaySchema, entry, ['overlays', 'entries', index])
    return overlay?.active ? [overlay.directory] : []
  })
  return {
    description: description
      .replace(/§.?/gs, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, MAX_DESCRIPTION),
    overlays,
    filter: readFilter(file, json),
  }
}

function plainText(text: Json | undefined): string {
  if (isList(text)) return text.map(plainText).join('')
  if (isObject(text)) return plainText(text.text ?? text.fallback ?? text.translate) + plainText(text.extra)
  return String(text ?? '')
}
