import { SCREEN_HEIGHT } from '../../core/index.ts'
import type { Canvas } from '../canvas.ts'
import { ink, inks } from '../palette.ts'
import { bands, cloud, land, mountain, pine, ripples, roof, strew, tree, wave } from './scenery.ts'

function windmill(canvas: Canvas, x: number, y: number): void {
  for (let row = 0; row < 34; row++) {
    const half = 6 + row / 8
    canvas.rect(x - half, y - 34 + row, half * 2, 1, ink('sand2'))
    canvas.rect(x + 2, y - 34 + row, half - 2, 1, ink('sand1'))
  }
  canvas.spike(x, y - 45, x - 9, x + 9, y - 34, ink('terracotta_pink3'))
  canvas.plate(x - 3, y - 9, 5, 9, ink('brown3'))
  for (const [across, down] of [
    [19, 13],
    [-13, 19],
    [-19, -13],
    [13, -19],
  ] as const) {
    canvas.line(
      x + across * 0.4 - down / 9,
      y - 35 + down * 0.4 + across / 9,
      x + across - down / 9,
      y - 35 + down + across / 9,
      ink('snow2'),
      4,
    )
    canvas.line(x, y - 35, x + across, y - 35 + down, ink('brown3'))
  }
}

export function meadow(canvas: Canvas): void {
  bands(canvas, 'light_blue2 light_blue3 light_blue3 ice3', 180)
  for (const [x, y, size] of [
    [66, 72, 17],
    [216, 58, 11],
    [322, 92, 15],
    [160, 108, 8],
  ] as const) {
    cloud(canvas, x, y, size, 'snow3 snow2')
  }
  for (const [x, top] of [
    [30, 134],
    [190, 132],
    [110, 112],
    [350, 138],
  ] as const) {
    mountain(canvas, x, top, 200, 1.25, 'clay3 clay2 snow3 snow2')
  }
  land(canvas, 'glow_lichen3', wave(178, 9, 40, 1))
  strew(16, 190, 196, (x, y, size) => pine(canvas, x, y, 13 + size * 8, 'glow_lichen2 glow_lichen1'))
  land(canvas, 'grass2 grass3', wave(200, 10, 58, 0))
  windmill(canvas, 292, 200)
  land(canvas, 'green3 grass2', wave(226, 7, 50, 3))
  tree(canvas, 44, 230, 19, 'brown3 green2 grass1')
  tree(canvas, 352, 232, 12, 'brown3 green2 grass1')
  ripples(canvas, 14, 234, 247, 'grass1')
  strew(22, 234, 246, (x, y, size) => canvas.rect(x, y, 2, 1, ink(size > 0.5 ? 'sand2' : 'pink2')))
}

function palm(canvas: Canvas, x: number, y: number, height: number, lean: number): void {
  for (let up = 0; up < height; up++) {
    canvas.rect(x + lean * (up / height) ** 2 - 2, y - up, 6 - (up / height) * 2, 1, ink(up % 6 ? 'dirt2' : 'dirt1'))
  }
  for (const [reach, rise] of [
    [-36, 8],
    [34, 10],
    [-28, 26],
    [27, 28],
    [-22, -4],
    [20, -4],
    [6, 30],
  ] as const) {
    for (let along = 0; along < 1; along += 0.02) {
      const top = y - height - rise * along * 1.4 + 24 * along * along
      canvas.rect(x + lean + reach * along, top, 2, 1 + Math.sin(along * Math.PI) * 6, ink('warped_nylium1'))
      canvas.rect(x + lean + reach * along, top, 2, 2, ink('warped_wart_block1'))
    }
  }
}

export function beach(canvas: Canvas): void {
  bands(canvas, 'light_blue3 ice3 terracotta_white3 raw_iron3 sand2', 176)
  canvas.oval(230, 168, 42, 40, ink('sand3'))
  canvas.oval(230, 168, 32, 31, ink('quartz3'))
  cloud(canvas, 120, 84, 14, 'snow2 terracotta_white3')
  cloud(canvas, 300, 66, 10, 'snow2 terracotta_white3')
  mountain(canvas, 110, 150, 170, 2.2, 'terracotta_light_blue3 terracotta_light_blue2')
  bands(canvas, 'cyan3 warped_stem3 diamond1 diamond2', 226, 168)
  for (let row = 0; row < 9; row++)
    canvas.rect(204 + row * 2 + (row % 2) * 7, 170 + row * 4, 48 - row * 5, 1, ink('sand2'))
  ripples(canvas, 16, 176, 214, 'diamond2')
  canvas.spike(306, 152, 306, 319, 174, ink('snow3'))
  canvas.spike(304, 158, 296, 304, 174, ink('snow2'))
  canvas.plate(295, 175, 25, 3, ink('brown2'))
  land(canvas, 'snow2 snow3', wave(217, 4, 26, 1))
  land(canvas, 'sand1', wave(221, 4, 28, 1))
  land(canvas, 'sand2', wave(228, 4, 40, 2))
  ripples(canvas, 12, 235, 246, 'sand1')
  palm(canvas, 30, 238, 104, 22)
  palm(canvas, 362, 236, 66, -14)
}

function trunks(canvas: Canvas, count: number, width: number, colour: string): void {
  strew(count, 84 + width, 150, (x, y, size) => {
    const half = (width * (0.7 + size * 0.5)) / 2
    canvas.rect(x - half, 0, half * 2, SCREEN_HEIGHT, ink(colour))
    canvas.spike(x, 130 + width * 3, x - half * 2.4, x + half * 2.4, 206 + width * 2, ink(colour))
    canvas.line(x, y, x + (size > 0.5 ? 30 : -30), y - 50, ink(colour), Math.ceil(width / 4))
  })
}

export function forest(canvas: Canvas): void {
  bands(canvas, 'glow_lichen2 glow_lichen3 glow_lichen3 glow_lichen3 sand1', 220)
  trunks(canvas, 15, 5, 'glow_lichen2')
  land(canvas, 'glow_lichen2', wave(196, 6, 22, 2))
  trunks(canvas, 8, 9, 'glow_lichen1')
  strew(20, 44, 72, (x, y, size) => canvas.oval(x, y, 22 + size * 10, 17, ink('glow_lichen1')))
  land(canvas, 'glow_lichen1', wave(213, 5, 30, 5))
  trunks(canvas, 4, 17, 'glow_lichen0')
  roof(canvas, 'warped_nylium0', wave(40, 4, 12, 0))
  strew(26, 34, 54, (x, y, size) => canvas.oval(x, y, 14 + size * 10, 10, ink('warped_nylium0')))
  strew(18, 20, 46, (x, y, size) => canvas.oval(x, y, 6 + size * 6, 3, ink('warped_nylium1')))
  strew(13, 226, 234, (x, y, size) => canvas.oval(x, y, 14 + size * 10, 10, ink('green1')))
  land(canvas, 'green2 green3', wave(234, 3, 24, 1))
  strew(6, 238, 244, (x, y) => {
    canvas.rect(x - 1, y - 3, 2, 5, ink('sand1'))
    canvas.oval(x, y - 4, 4, 2, ink('terracotta_pink3'))
  })
}

function pyramid(canvas: Canvas, x: number, top: number, base: number): void {
  const half = (base - top) * 1.15
  canvas.spike(x, top, x - half, x + half, base, ink('dirt3'))
  canvas.spike(x, top, x - half, x + half * 0.3, base, ink('raw_iron2'))
  for (let y = top + 8; y < base; y += 8) canvas.rect(x - (y - top) * 1.15, y, (y - top) * 1.5, 1, ink('raw_iron1'))
}

function cactus(canvas: Canvas, x: number, y: number, height: number): void {
  const [shaded, lit] = inks('terracotta_lime2 terracotta_lime3')
  for (const [across, top, length] of [
    [0, 1, 1],
    [-9, 0.75, 0.35],
    [9, 0.62, 0.32],
  ] as const) {
    canvas.line(x, y - height * (top - length) - 2, x + across, y - height * (top - length) - 2, shaded!, 4)
    canvas.plate(x + across - 3, y - height * top, 6, height * length, shaded!)
    canvas.rect(x + across - 2, y - height * top + 1, 2, height * length - 3, lit!)
  }
}

export function desert(canvas: Canvas): void {
  bands(canvas, 'diamond1 glow_lichen3 sand1 sand2 sand3', 190)
  cloud(canvas, 90, 78, 12, 'sand3 sand2')
  cloud(canvas, 310, 100, 9, 'quartz3 sand3')
  land(canvas, 'raw_iron3', wave(184, 5, 36, 4))
  pyramid(canvas, 306, 146, 200)
  pyramid(canvas, 226, 116, 204)
  pyramid(canvas, 96, 164, 200)
  land(canvas, 'sand1 sand2', wave(200, 7, 44, 2))
  land(canvas, 'raw_iron2 raw_iron3', wave(216, 9, 56, 5))
  land(canvas, 'sand2 sand3', wave(233, 6, 48, 1))
  ripples(canvas, 12, 238, 247, 'sand1')
  cactus(canvas, 42, 240, 46)
  cactus(canvas, 344, 236, 32)
}

function island(canvas: Canvas, x: number, y: number, size: number): void {
  for (const [across, depth] of [
    [-0.55, 0.65],
    [0.55, 0.8],
    [0, 1.2],
  ] as const) {
    const middle = x + across * size
    canvas.spike(middle, y + depth * size, middle - size * 0.45, middle + size * 0.45, y, ink('terracotta_light_blue3'))
    canvas.spike(middle, y + depth * size, middle - size * 0.45, middle, y, ink('clay2'))
  }
  canvas.oval(x, y + 1, size * 1.05, size / 7, ink('glow_lichen2'))
  canvas.oval(x, y - 1, size, size / 8, ink('glow_lichen3'))
  tree(canvas, x - size / 3, y, size / 3, 'terracotta_light_gray3 glow_lichen2 glow_lichen3')
}

export function sky(canvas: Canvas): void {
  bands(canvas, 'lapis1 lapis2 light_blue3 ice3', 220)
  for (const [index, colour] of inks('pink2 sand2 diamond2 light_blue3').entries()) {
    for (let x = 150; x < 384; x++) {
      const rise = (radius: number) => Math.sqrt(Math.max(radius ** 2 - (x - 330) ** 2, 0))
      const outer = 136 - index * 4
      canvas.rect(x, 230 - rise(outer), 1, rise(outer) - rise(outer - 4), colour)
    }
  }
  cloud(canvas, 190, 70, 10, 'ice3 light_blue3')
  cloud(canvas, 40, 170, 13, 'snow2 wool3')
  island(canvas, 92, 118, 40)
  island(canvas, 322, 72, 20)
  island(canvas, 250, 168, 15)
  strew(12, 212, 226, (x, y, size) => canvas.oval(x, y, 26 + size * 12, 16, ink('wool3')))
  land(canvas, 'wool3', () => 222)
  strew(11, 234, 244, (x, y, size) => canvas.oval(x, y, 28 + size * 12, 15, ink('snow2')))
  land(canvas, 'snow2', () => 242)
}
