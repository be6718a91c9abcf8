import { join } from 'node:path'
import { encodingOf, readBytes, replaceFile } from './files.ts'
import { continues, parseProperties } from './properties.ts'
import { folded } from './spelling.ts'

/**
 * Sets one key of server.properties wherever it stands, or at the end. Everything else stays byte for byte: comments,
 * encoding and line ends. Neither key nor value may need escaping. Throws a `SettingsError`.
 */
export function writeProperty(dir: string, key: string, value: string): void {
  const file = join(dir, 'server.properties')
  const bytes = readBytes(file) ?? Buffer.alloc(0)
  const encoding = encodingOf(bytes)
  const whole = encoding.decode(bytes)
  const text = whole.replace(encoding.mark, '')
  const lines: string[] = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []
  const bare = lines.map((line) => line.replace(/[\r\n]+$/, ''))

  const entries = parseProperties(bare.join('\n')).filter((entry) => folded(entry.key) === folded(key))
  for (const { line } of entries) {
    let last = line - 1
    for (; continues(bare[last]!) && last + 1 < lines.length; last++) lines[last] = ''
    lines[last] = `${key}=${value}${lines[last]!.slice(bare[last]!.length)}`
  }
  if (entries.length === 0) {
    const end = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
    if (lines.at(-1) !== undefined && lines.at(-1) === bare.at(-1)) lines.push(end)
    if (continues(bare.at(-1) ?? '')) lines.push(end)
    lines.push(`${key}=${value}${end}`)
  }
  replaceFile(file, encoding.encode(whole.slice(0, whole.length - text.length) + lines.join('')))
}
