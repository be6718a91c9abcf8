import { COLOURS } from './pack/families.ts'

/** Colours are 0xRRGGBB. */
export interface Dye {
  readonly name: string
  /** What it adds to leather. */
  readonly tint: number
  /** What it burns as in a firework. */
  readonly firework: number
}

const SHADES: Readonly<Record<string, readonly [tint: number, firework: number]>> = {
  white: [0xf9fffe, 0xf0f0f0],
  light_gray: [0x9d9d97, 0xababab],
  gray: [0x474f52, 0x434343],
  black: [0x1d1d21, 0x1e1b1b],
  brown: [0x835432, 0x51301a],
  red: [0xb02e26, 0xb3312c],
  orange: [0xf9801d, 0xeb8844],
  yellow: [0xfed83d, 0xdecf2a],
  lime: [0x80c71f, 0x41cd34],
  green: [0x5e7c16, 0x3b511a],
  cyan: [0x169c9c, 0x287697],
  light_blue: [0x3ab3da, 0x6689d3],
  blue: [0x3c44aa, 0x253192],
  purple: [0x8932b8, 0x7b2fbe],
  magenta: [0xc74ebd, 0xc354cd],
  pink: [0xf38baa, 0xd88198],
}

/** By name, in the order of the game's dye ids. */
export const dyes: ReadonlyMap<string, Dye> = new Map(
  COLOURS.map((name) => [name, { name, tint: SHADES[name]![0], firework: SHADES[name]![1] }]),
)
