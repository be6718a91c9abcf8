import type { Text } from '../../world/index.ts'

/** A client's page, in pixels and lines. It does not draw what goes below the last line. */
const PAGE_WIDTH = 114
const PAGE_LINES = 14

/** One paragraph, which is never split between pages. */
export interface Paragraph {
  readonly text: string
  readonly color?: string
  /** Run by a click on it. */
  readonly command?: string
  readonly tooltip?: string
}

/** In the default font, with the gap after it; too much rather than too little. */
function widthOf(character: string): number {
  if (/[i!.,:;]/.test(character)) return 2
  if (/[ ltI]/.test(character)) return 4
  if (/[!-?A-}]/.test(character)) return 6
  return /[@~ąćęłńóśźż]/i.test(character) ? 7 : 9
}

const fits = (line: string) => [...line].reduce((sum, character) => sum + widthOf(character), 0) <= PAGE_WIDTH

/** Breaks at spaces, and within a word only if it is longer than a line. */
function wrap(text: string): string[] {
  const lines: string[] = []
  const extended = (by: string) => lines.length > 0 && fits(lines.at(-1) + by) && lines.push(lines.pop() + by) > 0
  for (const word of text.split(/\s+/)) {
    if (extended(` ${word}`)) continue
    lines.push('')
    for (const character of word) if (!extended(character)) lines.push(character)
  }
  return lines.slice(0, PAGE_LINES)
}

const styled = (text: string, { color, command, tooltip }: Paragraph): Text => ({
  text,
  ...(color && { color }),
  ...(command && { underlined: true, click_event: { action: 'run_command', command } }),
  ...(tooltip && { hover_event: { action: 'show_text', value: tooltip } }),
})

/** As many pages as the paragraphs need, with an empty line between two of them. */
export function paginate(paragraphs: readonly Paragraph[]): Text[] {
  const pages: Text[][] = []
  let used = PAGE_LINES
  for (const paragraph of paragraphs) {
    const lines = wrap(paragraph.text)
    const node = styled(lines.join('\n'), paragraph)
    used += 1 + lines.length
    if (used <= PAGE_LINES) pages.at(-1)!.push({ text: '\n\n' }, node)
    else {
      pages.push([node])
      used = lines.length
    }
  }
  return pages.map((extra) => ({ text: '', extra }))
}
