/** Markup, as opposed to text. Only `html` makes it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup }
type Content = Markup | string | number | false | undefined | readonly Content[]

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (typeof content === 'object') return content.map(sourceOf).join('')
  if (content === false || content === undefined) return ''
  return String(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
}

/** Whatever is put in stays text, in an element or a quoted attribute, unless it came from `html` itself. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.map((part, i) => part.replace(/\n\s+/g, '\n') + sourceOf(contents[i])).join(''))
