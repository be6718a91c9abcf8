import { mix } from './tint.ts'

const [ZENITH, HORIZON, CLOUD] = [0x62aef0, 0xdff1fc, 0xffffff]

/** Left, top, right and bottom, in hundredths of the picture. Each cloud is a few bars, one on another. */
const CLOUDS = [
  [4, 17, 24, 21],
  [8, 13.5, 18, 17],
  [11, 21, 28, 23.5],
  [74, 10, 92, 13.5],
  [80, 7, 88, 10],
  [76, 76, 100, 81],
  [82, 72, 95, 76],
  [71, 81, 90, 84],
  [0, 82, 15, 86],
  [3, 79, 10, 82],
] as const

/** The colour behind the island. `x` and `y` run from 0 to 1, from the top left. */
export function skyAt(x: number, y: number): number {
  const clear = mix(ZENITH, HORIZON, y)
  for (const cloud of CLOUDS) {
    if (y * 100 >= cloud[1] && y * 100 < cloud[3] && x * 100 >= cloud[0] && x * 100 < cloud[2])
      return mix(clear, CLOUD, 0.45)
  }
  return clear
}
