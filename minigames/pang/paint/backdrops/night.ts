import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../core/index.ts'
import type { Canvas } from '../canvas.ts'
import { ink, inks } from '../palette.ts'
import { bands, cloud, land, mountain, pine, ripples, roof, scatter, stars, strew, wave } from './scenery.ts'

function crystals(canvas: Canvas, x: number, y: number, size: number, colours: string): void {
  const [lit, shaded] = inks(colours)
  for (const [across, height] of [
    [-0.6, 0.6],
    [0.65, 0.7],
    [0, 1.1],
  ] as const) {
    const [foot, tip] = [x + across * size * 0.45, x + across * size]
    canvas.spike(tip, y - height * size, foot - size / 5, foot + size / 5, y, shaded!)
    canvas.spike(tip, y - height * size, foot - size / 5, foot, y, lit!)
  }
}

function dripstones(canvas: Canvas, count: number, reach: number, colour: string): void {
  strew(count, 50, 50 + reach, (x, y, size) => {
    canvas.spike(x, y, x - 9 - size * 9, x + 9 + size * 9, 24, ink(colour))
    canvas.spike(x + 14, 262 - y * 0.8, x + 2 - size * 8, x + 26 + size * 8, 240, ink(colour))
  })
}

export function cave(canvas: Canvas): void {
  bands(canvas, 'terracotta_blue1', SCREEN_HEIGHT)
  for (const [index, colour] of inks('terracotta_blue2 terracotta_blue3 cyan0 cyan1').entries()) {
    const half = 200 - index * 42
    for (let y = 0; y < SCREEN_HEIGHT; y++) {
      const across = half * Math.sqrt(Math.max(1 - ((y - 160) / (half * 0.72)) ** 2, 0))
      if (across > 0)
        canvas.rect(196 - across + Math.sin(y / 6 + index) * 4, y, across * 2 + Math.sin(y / 9) * 6, 1, colour)
    }
  }
  dripstones(canvas, 13, 70, 'terracotta_blue1')
  bands(canvas, 'warped_nylium0 warped_nylium1', 236, 208)
  ripples(canvas, 14, 211, 230, 'warped_nylium2')
  dripstones(canvas, 7, 44, 'terracotta_blue0')
  roof(canvas, 'terracotta_blue0', wave(42, 6, 14, 0))
  land(canvas, 'terracotta_blue0 terracotta_blue2', wave(235, 4, 18, 2))
  crystals(canvas, 40, 238, 34, 'diamond1 warped_nylium2')
  crystals(canvas, 338, 238, 28, 'ice1 ice0')
  crystals(canvas, 132, 240, 13, 'ice1 ice0')
  crystals(canvas, 262, 241, 15, 'diamond1 warped_nylium2')
}

function cabin(canvas: Canvas, x: number, y: number): void {
  canvas.rect(x - 16, y - 16, 32, 16, ink('brown2'))
  for (let log = 3; log < 16; log += 4) canvas.rect(x - 16, y - log, 32, 1, ink('brown0'))
  canvas.rect(x + 8, y - 32, 5, 12, ink('gray3'))
  canvas.spike(x, y - 32, x - 22, x + 22, y - 15, ink('snow2'))
  canvas.spike(x, y - 26, x - 14, x + 14, y - 15, ink('brown1'))
  canvas.rect(x - 11, y - 12, 7, 6, ink('terracotta_yellow3'))
  canvas.rect(x + 3, y - 11, 7, 11, ink('brown0'))
}

export function snow(canvas: Canvas): void {
  bands(canvas, 'blue0 blue0 blue1 blue2 blue3', 190)
  stars(canvas, 44, 130, 'light_blue1 snow2')
  const [hem, height] = [wave(88, 18, 44, 1), wave(24, 10, 13, 2)]
  for (const [index, colour] of inks('warped_nylium1 warped_nylium3 warped_wart_block2').entries()) {
    for (let x = 0; x < SCREEN_WIDTH; x += 2) {
      const tall = height(x) * [1.2, 0.6, 0.16][index]!
      canvas.rect(x, hem(x) - tall, 2, tall, colour)
    }
  }
  for (const [x, top] of [
    [20, 140],
    [200, 138],
    [372, 134],
    [104, 116],
    [290, 108],
  ] as const) {
    mountain(canvas, x, top, 215, 1.05, 'light_blue2 light_blue1 snow2 clay3')
  }
  land(canvas, 'clay2 clay3', wave(202, 6, 40, 3))
  strew(18, 208, 216, (x, y, size) => pine(canvas, x, y, 18 + size * 12, 'cyan1 cyan0'))
  land(canvas, 'clay3 snow2', wave(220, 5, 52, 0))
  cabin(canvas, 284, 226)
  land(canvas, 'wool3 snow2', wave(234, 4, 38, 2))
  pine(canvas, 34, 238, 66, 'cyan2 cyan0')
  pine(canvas, 356, 238, 48, 'cyan2 cyan0')
}

function skyline(canvas: Canvas, count: number, top: number, bottom: number, colours: string): void {
  const [wall, lit] = inks(colours)
  strew(count, top, bottom, (x, y, size) => {
    const width = 22 + Math.floor(size * 4) * 6
    const left = x - width / 2
    canvas.rect(left, y, width, SCREEN_HEIGHT, wall!)
    canvas.rect(left + 5, y - 5, width - 10, 5, wall!)
    if (size > 0.6) canvas.rect(x, y - 18, 1, 14, wall!)
    for (let row = y + 6; lit && row < 226; row += 9) {
      for (let column = left + 4; column < left + width - 4; column += 6) {
        if (scatter(column, row) < 0.3) canvas.rect(column, row, 2, 3, lit)
      }
    }
  })
}

export function city(canvas: Canvas): void {
  bands(canvas, 'blue0 terracotta_blue3 terracotta_purple3 terracotta_magenta3 pink1 raw_iron2', 200)
  stars(canvas, 22, 76, 'terracotta_light_blue3 snow2')
  canvas.oval(310, 48, 9, 9, ink('sand2'))
  canvas.oval(314, 46, 8, 8, ink('blue0'))
  cloud(canvas, 80, 96, 12, 'terracotta_magenta3 pink1')
  cloud(canvas, 250, 118, 9, 'pink1 raw_iron2')
  skyline(canvas, 15, 128, 180, 'terracotta_purple2')
  skyline(canvas, 10, 140, 196, 'terracotta_blue2 terracotta_light_blue3')
  skyline(canvas, 7, 176, 214, 'terracotta_blue0 terracotta_yellow2')
  land(canvas, 'gray1 gray3', () => 234)
  for (let x = 6; x < SCREEN_WIDTH; x += 32) canvas.rect(x, 241, 14, 1, ink('stone3'))
}

function lavaFlow(canvas: Canvas, x: number, y: number, lean: number, length: number): void {
  for (let down = 0; down < length; down++) {
    const middle = x + down * lean + Math.sin(down / 7 + x) * 3
    const half = 3 * (1 - down / length) + 0.6
    canvas.rect(middle - half - 1, y + down, half * 2 + 2, 1, ink('nether3'))
    canvas.rect(middle - half / 2, y + down, half, 1, ink('orange2'))
  }
}

export function volcano(canvas: Canvas): void {
  bands(canvas, 'terracotta_black3 crimson_hyphae1 crimson_hyphae3 terracotta_red2 terracotta_orange3', 200)
  for (let puff = 7; puff >= 0; puff--) {
    const [x, y, radius] = [196 + puff * puff * 1.8 + (puff % 2) * 9, 104 - puff * 10, 12 + puff * 4.5]
    canvas.oval(x, y + 2, radius, radius * 0.55, ink(puff < 3 ? 'terracotta_orange2' : 'terracotta_purple1'))
    canvas.oval(x + 1, y - 1, radius, radius * 0.55, ink('terracotta_gray3'))
  }
  mountain(canvas, 40, 156, 220, 1.3, 'warped_hyphae2 warped_hyphae1')
  mountain(canvas, 350, 148, 220, 1.3, 'warped_hyphae2 warped_hyphae1')
  for (let y = 114; y < 230; y++) {
    const half = 20 + (y - 114) * 0.6 + (y - 114) ** 2 / 150 + Math.sin(y / 4) * 1.5
    canvas.rect(196 - half, y, half * 2, 1, ink('terracotta_gray2'))
    canvas.rect(196 + half * 0.3 + Math.sin(y / 6) * 4, y, half * 0.7 - Math.sin(y / 6) * 4, 1, ink('terracotta_gray0'))
  }
  lavaFlow(canvas, 186, 115, -0.55, 80)
  lavaFlow(canvas, 198, 115, 0.05, 104)
  lavaFlow(canvas, 208, 115, 0.7, 58)
  canvas.oval(196, 114, 20, 3, ink('orange3'))
  bands(canvas, 'terracotta_orange2 terracotta_red2', 236, 218)
  ripples(canvas, 16, 219, 232, 'orange2')
  land(canvas, 'terracotta_black3 terracotta_gray3', wave(234, 5, 15, 1))
}

function ringedPlanet(canvas: Canvas, x: number, y: number, radius: number): void {
  const [lit, shaded, rings] = [inks('cyan2 cyan1 warped_stem2 cyan1'), inks('cyan0 blue0'), inks('clay0 clay1')]
  for (let down = -radius; down <= radius; down++) {
    for (let across = -radius * 2; across <= radius * 2; across++) {
      const tilted = down + across * 0.25
      const orbit = Math.hypot(across / 1.9, tilted / 0.42) / radius
      const isGlobe = Math.hypot(across, down) < radius
      const night = Math.hypot(across + radius * 0.35, down + radius * 0.3) / radius
      if (isGlobe)
        canvas.dot(x + across, y + down, night > 1 ? shaded[Number(night > 1.2)]! : lit[(tilted / 8 + 64) & 3]!)
      if (orbit > 0.72 && orbit < 1 && (!isGlobe || tilted > 0))
        canvas.dot(x + across, y + down, rings[Number(orbit > 0.86)]!)
    }
  }
}

export function space(canvas: Canvas): void {
  bands(canvas, 'black2', SCREEN_HEIGHT)
  for (const [index, colour] of inks('terracotta_blue0 terracotta_blue1 purple0').entries()) {
    const [drift, swell] = [wave(190, 12, 30, index * 0.4), wave(52 - index * 20, 10, 17, index * 2)]
    for (let x = 0; x < SCREEN_WIDTH; x++) canvas.rect(x, drift(x) - x * 0.4 - swell(x), 1, swell(x) * 2, colour)
  }
  stars(canvas, 70, 216, 'ice0 snow2')
  ringedPlanet(canvas, 276, 112, 42)
  canvas.line(60, 62, 96, 50, ink('ice0'))
  canvas.line(60, 62, 69, 59, ink('snow2'))
  land(canvas, 'gray2 gray3', wave(216, 7, 21, 4))
  land(canvas, 'deepslate2 stone3', wave(228, 3, 44, 1))
  strew(8, 234, 244, (x, y, size) => {
    canvas.oval(x, y + 1, 8 + size * 9, 3, ink('stone3'))
    canvas.oval(x, y, 7 + size * 9, 2.5, ink('gray2'))
  })
}
