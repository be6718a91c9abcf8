/** Sums on colours written as 0xRRGGBB. */

export const red = (colour: number): number => colour >> 16
export const green = (colour: number): number => (colour >> 8) & 255
export const blue = (colour: number): number => colour & 255

const channel = (value: number) => (value > 255 ? 255 : (value + 0.5) | 0)
export const rgb = (r: number, g: number, b: number): number => (channel(r) << 16) | (channel(g) << 8) | channel(b)

/** `share` of the way from one to the other. */
export const mix = (from: number, to: number, share: number): number =>
  rgb(
    red(from) + (red(to) - red(from)) * share,
    green(from) + (green(to) - green(from)) * share,
    blue(from) + (blue(to) - blue(from)) * share,
  )

export const contrast = (a: number, b: number): number =>
  Math.abs(red(a) - red(b)) + Math.abs(green(a) - green(b)) + Math.abs(blue(a) - blue(b))
