import { FIELD_TOP, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../core/index.ts'
import type { Canvas } from '../canvas.ts'
import { ink, inks } from '../palette.ts'

/** A fixed scatter from 0 to 1. */
export function scatter(index: number, seed: number): number {
  let hash = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d)
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

/** Calls `draw` at `count` places spread across the screen between two heights, with a size from 0 to 1. */
export function strew(
  count: number,
  top: number,
  bottom: number,
  draw: (x: number, y: number, size: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const x = ((index + scatter(index, top)) * SCREEN_WIDTH) / count
    draw(Math.round(x), Math.round(top + scatter(index, bottom + 500) * (bottom - top)), scatter(index, count + 900))
  }
}

/** Level bands that meet in thin stripes, which compress as well as flat colour. The last runs to the bottom. */
export function bands(canvas: Canvas, colours: string, bottom: number, top = FIELD_TOP): void {
  const all = inks(colours)
  for (const [index, colour] of all.entries()) {
    const y = Math.round(top + ((bottom - top) * index) / all.length)
    canvas.rect(0, index === 0 && top === FIELD_TOP ? 0 : y, SCREEN_WIDTH, SCREEN_HEIGHT, colour)
    if (index === 0) continue
    canvas.rect(0, y - 3, SCREEN_WIDTH, 2, colour)
    canvas.rect(0, y - 6, SCREEN_WIDTH, 1, colour)
  }
}

/** A rolling line around the height `y`. */
export const wave = (y: number, height: number, length: number, shift: number) => (x: number) =>
  y + height * (Math.sin(x / length + shift) * 0.7 + Math.sin((x / length) * 2.3 + shift * 3) * 0.3)

/** Fills all below a line. A second colour is its lit crest. */
export function land(canvas: Canvas, colours: string, heightAt: (x: number) => number): void {
  const [body, crest] = inks(colours)
  for (let x = 0; x < SCREEN_WIDTH; x++) {
    canvas.rect(x, heightAt(x), 1, SCREEN_HEIGHT, body!)
    if (crest) canvas.rect(x, heightAt(x), 1, 2, crest)
  }
}

/** Fills all above a line. */
export function roof(canvas: Canvas, colour: string, heightAt: (x: number) => number): void {
  const body = ink(colour)
  for (let x = 0; x < SCREEN_WIDTH; x++) canvas.rect(x, 0, 1, heightAt(x), body)
}

/** Its colours are the lit and the shaded side, then those of a snow cap if it has one. */
export function mountain(canvas: Canvas, x: number, top: number, base: number, slope: number, colours: string): void {
  const [lit, shaded, litCap, shadedCap] = inks(colours)
  const zigzag = (along: number, length: number) => Math.abs((Math.abs(along) % (length * 2)) - length) - length / 2
  for (let y = top; y < base; y++) {
    const half = (y - top) * slope + Math.sin(y / 5 + x) * Math.min((y - top) / 10, 1.5)
    const spine = x + (y - top) * 0.2 + zigzag(y + x, 9) * Math.min((y - top) / 20, 1)
    for (let column = Math.round(x - half); column <= x + half; column++) {
      const isCap = litCap !== undefined && y < top + (base - top) * 0.3 + zigzag(column, 7)
      canvas.dot(column, y, (column < spine ? (isCap ? litCap : lit) : isCap ? shadedCap : shaded)!)
    }
  }
}

/** Flat at `y`. Its colours are the top and the underside. */
export function cloud(canvas: Canvas, x: number, y: number, size: number, colours: string): void {
  const [top, underside] = inks(colours)
  canvas.oval(x, y, size * 2.3, size * 0.32, underside!)
  for (const [across, radius] of [
    [-1.4, 0.42],
    [-0.55, 0.72],
    [0.4, 0.58],
    [1.3, 0.38],
  ] as const) {
    canvas.oval(x + across * size, y - radius * size * 0.75, radius * size * 1.35, radius * size * 0.85, top!)
  }
}

/** Stands at `y`. Its colours are the lit and the shaded side. */
export function pine(canvas: Canvas, x: number, y: number, height: number, colours: string): void {
  const [lit, shaded = lit] = inks(colours)
  canvas.rect(x - 1, y - height / 4, 2 + height / 40, height / 4, shaded!)
  for (let tier = 3; tier >= 0; tier--) {
    const [tip, half] = [y - height + tier * height * 0.17, height * (0.13 + tier * 0.05)]
    canvas.spike(x, tip, x - half, x + half, tip + height * 0.36, shaded!)
    canvas.spike(x, tip, x - half, x - half / 6, tip + height * 0.34, lit!)
  }
}

/** Stands at `y`. Its colours are the trunk, and the leaves in shade and in light. */
export function tree(canvas: Canvas, x: number, y: number, size: number, colours: string): void {
  const [trunk, shaded, lit] = inks(colours)
  canvas.rect(x - size / 7, y - size * 1.2, size / 3.5, size * 1.2, trunk!)
  for (const [across, up] of [
    [0, 1.9],
    [-0.6, 1.3],
    [0.6, 1.3],
  ] as const) {
    canvas.oval(x + across * size, y - up * size, size * 0.75, size * 0.6, shaded!)
    canvas.oval(x + (across - 0.12) * size, y - (up + 0.15) * size, size * 0.55, size * 0.4, lit!)
  }
}

export function stars(canvas: Canvas, count: number, bottom: number, colours: string): void {
  const [dim, bright] = inks(colours)
  strew(count, 4, bottom, (x, y, size) => {
    if (size > 0.85) canvas.rect(x - 1, y, 3, 1, dim!)
    if (size > 0.85) canvas.rect(x, y - 1, 1, 3, dim!)
    canvas.dot(x, y, size > 0.6 ? bright! : dim!)
  })
}

/** Short level strokes: waves, or the grain of the ground. */
export function ripples(canvas: Canvas, count: number, top: number, bottom: number, colour: string): void {
  strew(count, top, bottom, (x, y, size) => canvas.rect(x, y, 6 + size * 16, 1, ink(colour)))
}
