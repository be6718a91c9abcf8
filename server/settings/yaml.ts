import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml'
import { quoted, SettingsError } from './errors.ts'
import type { Entry } from './properties.ts'

/** The entries of a file of sections, with keys such as `islands.build-area`. Values stay text, as in the other sources. */
export function parseYaml(text: string, file: string): Entry[] {
  const lineCounter = new LineCounter()
  // Text pasted from a web page has no-break spaces where YAML needs plain ones.
  const source = text.replace(/^[ \u00a0]+|:\u00a0+/gm, (gap) => gap.replaceAll('\u00a0', ' '))
  const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter })
  const lineOf = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line

  // One slip confuses the parser for the lines after it, so only its first complaint is worth showing.
  const [error] = document.errors
  if (error) {
    const reason = error.code === 'MULTIPLE_DOCS' ? 'a second document begins here' : error.message
    const { line } = lineCounter.linePos(error.pos[0])
    const near = quoted(source.split('\n')[line - 1] ?? '')
    throw new SettingsError(`${file}, line ${line}: not valid YAML: ${reason}, near ${near}.`)
  }

  const entriesOf = (map: YAMLMap, section?: string): Entry[] =>
    map.items.flatMap((pair) => {
      const name = isScalar(pair.key) ? String(pair.key.value) : '?'
      const node = isAlias(pair.value) ? pair.value.resolve(document) : pair.value
      if (isMap(node) && section === undefined) return entriesOf(node, name)
      const value = node === null ? '' : isScalar(node) ? String(node.value) : undefined
      const items = isSeq(node) && node.items.every(isScalar) ? node.items.map((item) => String(item.value)) : undefined
      return { key: section === undefined ? name : `${section}.${name}`, value, items, line: lineOf(pair.key) }
    })

  const root = document.contents
  if (root === null || (isScalar(root) && root.value === '')) return []
  if (isMap(root)) return entriesOf(root)
  throw new SettingsError(
    `${file}, line ${lineOf(root)}: expected sections such as "islands:" with "key: value" lines.`,
  )
}
