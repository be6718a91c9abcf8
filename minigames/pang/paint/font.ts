import { Canvas } from './canvas.ts'
import { inks, WHITE } from './palette.ts'
import { doubled, lazy, outlined, readSheet, spriteOf } from './sprites.ts'

/** Rows above a capital, for its accent. */
const HEADROOM = 3
const CAPITAL = 7
export const LINE_HEIGHT = 12
const ELLIPSIS = '…'

/** Each Polish letter but Ł is a plain one with a mark. */
function marked(plain: Canvas, letter: string): Canvas {
  const glyph = new Canvas(plain.width, LINE_HEIGHT, plain.pixels.slice())
  const [top, middle, right] = [letter === letter.toLowerCase() ? 2 : 0, plain.width >> 1, plain.width - 1]
  if ('ĄąĘę'.includes(letter)) glyph.line(right - 1, 10, right, 11, WHITE)
  else if ('Żż'.includes(letter)) glyph.dot(middle, top + 1, WHITE)
  else glyph.line(middle, top + 1, middle + 1, top, WHITE)
  return glyph
}

const shapes = lazy(() => {
  const font = new Map<string, Canvas>()
  for (const [letter, shape] of readSheet('font')) {
    const glyph = new Canvas(shape.width, LINE_HEIGHT)
    glyph.stamp(shape, 0, HEADROOM)
    font.set(letter, glyph)
  }
  for (const letter of 'ĄąĆćĘęŃńÓóŚśŹźŻż') font.set(letter, marked(font.get(letter.normalize('NFD')[0]!)!, letter))
  for (const space of ' \u00a0\u202f') font.set(space, new Canvas(3, LINE_HEIGHT))
  return font
})

function emboldened(shape: Canvas): Canvas {
  return spriteOf(shape.width + 1, shape.height, (x, y) => shape.at(x, y) || shape.at(x - 1, y))
}

type Align = 'left' | 'centre' | 'right'

/** Writes outlined text in one colour and size. `y` is the top of a capital. A letter the font lacks shows as `?`. */
export class Pen {
  private readonly colours: number[]
  private readonly glyphs: Canvas[] = []

  /** `colours` are spread over a letter from top to bottom. */
  constructor(
    colours: string,
    private readonly scale: 1 | 2 = 1,
  ) {
    this.colours = inks(colours)
  }

  widthOf(text: string): number {
    let width = 0
    for (let index = 0; index < text.length; index++) width += this.advance(text.charCodeAt(index))
    return width - 1
  }

  /** Text wider than `room` is cut short with an ellipsis. */
  write(canvas: Canvas, text: string, x: number, y: number, room: number, align: Align = 'left'): void {
    let shown = text
    for (let keep = Math.min(text.length, room); keep >= 0 && this.widthOf(shown) > room; keep--) {
      shown = text.slice(0, keep) + ELLIPSIS
    }
    if (align !== 'left') x -= this.widthOf(shown) >> (align === 'centre' ? 1 : 0)
    for (let index = 0; index < shown.length; index++) x += this.put(canvas, shown.charCodeAt(index), x, y)
  }

  /** Writes a whole number without making a string of it, padded with zeros to `digits`. Returns where it ends. */
  number(canvas: Canvas, value: number, x: number, y: number, digits = 1): number {
    if (value > 9 || digits > 1) x = this.number(canvas, Math.floor(value / 10), x, y, digits - 1)
    return x + this.put(canvas, 48 + (value % 10), x, y)
  }

  /** Breaks text at spaces into at most `most` lines, of which the last takes the rest. No line ends in a lone letter. */
  wrap(text: string, room: number, most: number): string[] {
    const lines: string[] = []
    for (const word of text.split(/(?<!(?:^| )\p{L})[ \n]/u)) {
      const longer = `${lines.at(-1)} ${word}`
      if (lines.length === most || (lines.length > 0 && this.widthOf(longer) <= room)) lines[lines.length - 1] = longer
      else lines.push(word)
    }
    return lines
  }

  private put(canvas: Canvas, code: number, x: number, y: number): number {
    canvas.stamp(this.glyph(code), x - 1, y - 1 - HEADROOM * this.scale)
    return this.advance(code)
  }

  private advance(code: number): number {
    return this.glyph(code).width - 1
  }

  private glyph(code: number): Canvas {
    const known = this.glyphs[code]
    if (known) return known
    const shape = shapes().get(String.fromCharCode(code))
    return shape ? (this.glyphs[code] = this.render(shape)) : this.glyph('?'.charCodeAt(0))
  }

  private render(plain: Canvas): Canvas {
    const { colours, scale } = this
    const shape = scale === 2 ? emboldened(doubled(plain)) : plain
    const band = (y: number) => Math.floor(((y / scale - HEADROOM) / CAPITAL) * colours.length)
    const colourOf = (y: number) => colours[Math.min(Math.max(band(y), 0), colours.length - 1)]!
    const coloured = spriteOf(shape.width, shape.height, (x, y) => shape.at(x, y) && colourOf(y))
    return outlined(coloured)
  }
}

export const PENS = {
  plain: new Pen('snow3'),
  quiet: new Pen('clay3'),
  gold: new Pen('gold3'),
  accent: new Pen('diamond3'),
  heading: new Pen('sand3 gold3 gold3 orange3', 2),
  figure: new Pen('snow3 snow3 snow2', 2),
  alarm: new Pen('pink3 fire3 fire3 fire2', 2),
}
