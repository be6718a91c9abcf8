import { MAP_COLOURS } from '../../../data/index.ts'

/** What a client shows for each of `MAP_COLOURS` at full brightness. */
const BASES = [
  0x000000, 0x7fb238, 0xf7e9a3, 0xc7c7c7, 0xff0000, 0xa0a0ff, 0xa7a7a7, 0x007c00, 0xffffff, 0xa4a8b8, 0x976d4d,
  0x707070, 0x4040ff, 0x8f7748, 0xfffcf5, 0xd87f33, 0xb24cd8, 0x6699d8, 0xe5e533, 0x7fcc19, 0xf27fa5, 0x4c4c4c,
  0x999999, 0x4c7f99, 0x7f3fb2, 0x334cb2, 0x664c33, 0x667f33, 0x993333, 0x191919, 0xfaee4d, 0x5cdbd5, 0x4a80ff,
  0x00d93a, 0x815631, 0x700200, 0xd1b1a1, 0x9f5224, 0x95576c, 0x706c8a, 0xba8524, 0x677535, 0xa04d4e, 0x392923,
  0x876b62, 0x575c5c, 0x7a4958, 0x4c3e5c, 0x4c3223, 0x4c522a, 0x8e3c2e, 0x251610, 0xbd3031, 0x943f61, 0x5c191d,
  0x167e86, 0x3a8e8c, 0x562c3e, 0x14b485, 0x646464, 0xd8af93, 0x7fa796,
]
/** By a pixel's low two bits, in 255ths. */
const BRIGHTNESS = [180, 220, 255, 135]
/** Those bits, from the darkest shade to the brightest. */
const SHADES = [3, 0, 1, 2]

/** A pixel's red, green and blue, as a client draws it. */
export function rgbOf(pixel: number): number[] {
  return [16, 8, 0].map((shift) => Math.floor((((BASES[pixel >> 2]! >> shift) & 255) * BRIGHTNESS[pixel & 3]!) / 255))
}

/** The pixel for a map colour's name followed by a brightness from 0 to 3, as in `lapis2`. */
export function ink(name: string): number {
  const base = MAP_COLOURS.indexOf(name.slice(0, -1))
  const shade = SHADES[Number(name.at(-1))]
  if (base < 1 || shade === undefined) throw new Error(`No map colour ${name}`)
  return base * 4 + shade
}

/** Several, separated by spaces. */
export const inks = (names: string): number[] => names.split(' ').map(ink)

/** The same hue at its darkest. */
export const darkest = (pixel: number): number => pixel | 3

export const OUTLINE = ink('black1')
export const WHITE = ink('snow3')
export const GOLD = ink('gold3')
