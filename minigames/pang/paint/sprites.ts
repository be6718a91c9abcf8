import { readFileSync } from 'node:fs'
import { packagePath } from '../../../data/index.ts'
import { Canvas } from './canvas.ts'
import { ink, OUTLINE } from './palette.ts'

/** The colour of each letter in a sheet. A dot is see-through. */
const LEGEND: Readonly<Record<string, string>> = {
  '#': 'snow3',
  w: 'snow3',
  l: 'clay3',
  m: 'stone3',
  d: 'gray1',
  k: 'black1',
  y: 'gold3',
  o: 'orange3',
  r: 'fire3',
  R: 'fire1',
  s: 'raw_iron3',
  S: 'raw_iron2',
  h: 'terracotta_brown3',
  b: 'podzol3',
  t: 'diamond3',
  T: 'warped_stem3',
  n: 'lapis3',
  N: 'blue3',
  g: 'emerald2',
}

/** Makes a value on first use, so that a server on which nobody plays draws nothing. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined
  return () => (value ??= make())
}

export function spriteOf(width: number, height: number, colourAt: (x: number, y: number) => number): Canvas {
  const sprite = new Canvas(width, height)
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) sprite.pixels[y * width + x] = colourAt(x, y)
  return sprite
}

function fromRows(name: string, rows: readonly string[]): Canvas {
  const width = rows[0]!.length
  if (rows.some((row) => row.length !== width)) throw new Error(`The sprite ${name} has uneven rows`)
  return spriteOf(width, rows.length, (x, y) => (rows[y]![x] === '.' ? 0 : ink(LEGEND[rows[y]![x]!]!)))
}

/** A sheet is paragraphs, each a line of names above their sprites, which stand side by side. */
export function readSheet(file: string): Map<string, Canvas> {
  const sheet = new Map<string, Canvas>()
  const text = readFileSync(packagePath(`data/pang/art/${file}.txt`), 'utf8')
  for (const paragraph of text.trim().split(/\r?\n\r?\n/)) {
    const [names, ...lines] = paragraph.split('\n').map((line) => line.trim().split(/ +/))
    for (const [column, name] of names!.entries()) {
      const rows = lines.map((line) => line[column] ?? '')
      sheet.set(name, fromRows(name, rows))
    }
  }
  return sheet
}

/** A pixel larger on every side. */
export function outlined(sprite: Canvas, colour = OUTLINE): Canvas {
  const touches = (x: number, y: number) =>
    sprite.at(x - 1, y) || sprite.at(x + 1, y) || sprite.at(x, y - 1) || sprite.at(x, y + 1)
  const colourAt = (x: number, y: number) => sprite.at(x, y) || (touches(x, y) ? colour : 0)
  return spriteOf(sprite.width + 2, sprite.height + 2, (x, y) => colourAt(x - 1, y - 1))
}

export const mirrored = (sprite: Canvas): Canvas =>
  spriteOf(sprite.width, sprite.height, (x, y) => sprite.at(sprite.width - 1 - x, y))

/** Twice the size, with its diagonals smoothed. */
export function doubled(sprite: Canvas): Canvas {
  return spriteOf(sprite.width * 2, sprite.height * 2, (column, row) => {
    const [x, y, dx, dy] = [column >> 1, row >> 1, column & 1 ? 1 : -1, row & 1 ? 1 : -1]
    const beside = sprite.at(x + dx, y)
    const isCorner =
      beside === sprite.at(x, y + dy) && beside !== sprite.at(x - dx, y) && beside !== sprite.at(x, y - dy)
    return isCorner ? beside : sprite.at(x, y)
  })
}

const items = lazy(() => new Map([...readSheet('items')].map(([name, sprite]) => [name, outlined(sprite)])))

/** A sprite of the items sheet, outlined. */
export const icon = (name: string): Canvas => items().get(name)!
