/** One key and value of a settings file. */
export interface Entry {
  readonly key: string
  /** Undefined for a list or a section where one value belongs. */
  readonly value: string | undefined
  /** For a list of plain values. */
  readonly items?: readonly string[] | undefined
  /** From 1. */
  readonly line: number
}

const ESCAPES = new Map(Object.entries({ t: '\t', n: '\n', r: '\r', f: '\f' }))

/** Unlike Java, which gives up on the whole file, we keep a malformed `\u` as a plain `u`. */
const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_, hex: string | undefined, letter: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES.get(letter) ?? letter),
  )

/** Whether the next line belongs to this one. */
export function continues(line: string): boolean {
  let backslashes = 0
  while (line[line.length - 1 - backslashes] === '\\') backslashes++
  return backslashes % 2 === 1
}

/** Java's properties format: `=`, `:` or a space after the key, `#` and `!` comments, escapes and continued lines. */
export function parseProperties(text: string): Entry[] {
  const entries: Entry[] = []
  const lines = text.split('\n').map((line) => line.trimStart())
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1
    let part = lines[index] ?? ''
    if (part === '' || part.startsWith('#') || part.startsWith('!')) continue
    let joined = ''
    for (; continues(part); part = lines[++index] ?? '') joined += part.slice(0, -1)
    const [, key = '', value = ''] = /^((?:\\.|[^\\=:\s])*)\s*[=:]?\s*(.*)$/s.exec(joined + part) ?? []
    entries.push({ key: unescaped(key), value: unescaped(value), line })
  }
  return entries
}
