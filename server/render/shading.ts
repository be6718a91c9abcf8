import { type Framing, RIGHT, SIGHT, type Size, UP } from './camera.ts'
import { noise } from './patterns.ts'
import { Ray, type Vector } from './ray.ts'
import type { Scene } from './scene.ts'
import { skyAt } from './sky.ts'
import type { Surface } from './surfaces.ts'
import { blue, green, mix, red, rgb } from './tint.ts'

/** High in the south-west, so that tops and southern sides are lit. */
const TO_SUN: Vector = [-0.42, 1, 0.56]
/** By axis: the light of the sky, which is bluish, and of the sun, which is warm. */
const SKYLIGHT = [0.6, 0.72, 0.76]
const SUNLIGHT = [0, 0.33, 0.13]
const CORNER_SHADE = 0.3
/** What lies behind so many surfaces of glass or water is not looked for. */
const MAX_LAYERS = 4
/** With fewer pixels to a block than this, patterns fade, since they would only flicker. */
const PATTERN_SCALE = 14
const OFF_FACE = 1e-3

/** The colour of any point of the picture. */
export class Shader {
  private readonly sight: Ray
  private readonly sun: Ray
  private readonly detail: number
  /** Of the point that `lit` last looked at. */
  private opacity = 1

  constructor(
    private readonly scene: Scene,
    private readonly size: Size,
    private readonly framing: Framing,
  ) {
    this.sight = new Ray(scene, SIGHT)
    this.sun = new Ray(scene, TO_SUN, true)
    this.detail = Math.min(1, framing.scale / PATTERN_SCALE)
  }

  /** In pixels from the top left. */
  colourAt(column: number, row: number): number {
    const { sight, size, framing } = this
    const across = framing.across + (column - size.width / 2) / framing.scale
    const up = framing.up - (row - size.height / 2) / framing.scale
    const ox = RIGHT[0] * across + UP[0] * up
    const oy = UP[1] * up
    const oz = RIGHT[2] * across + UP[2] * up
    let colour = 0
    let covered = 0
    let medium: Surface | undefined
    let mediumEnd = 0
    for (let from = -Infinity, layers = 0; layers < MAX_LAYERS; from = sight.entry) {
      const part = sight.cast(ox, oy, oz, from)
      if (!part) return mix(skyAt(column / size.width, row / size.height), colour, covered)
      const { entry, axis } = sight
      // A body of water or of glass has no faces inside it.
      const isInside = part.side === medium && entry - mediumEnd < OFF_FACE
      medium = part.side
      mediumEnd = sight.exit
      if (isInside) continue
      const t = entry - OFF_FACE
      const own = this.lit(
        axis === 1 ? part.top : part.side,
        axis,
        ox + SIGHT[0] * t,
        oy + SIGHT[1] * t,
        oz + SIGHT[2] * t,
      )
      const share = (1 - covered) * this.opacity
      covered += share
      colour = mix(colour, own, share / covered)
      if (this.opacity === 1) break
      layers++
    }
    return colour
  }

  /** The point lies just off the face. */
  private lit(surface: Surface, axis: number, x: number, y: number, z: number): number {
    const { origin } = this.scene
    const u = axis === 0 ? z : x
    const v = axis === 1 ? z : y
    const seed = (noise(Math.floor(x) + origin[0], Math.floor(y) + origin[1], Math.floor(z) + origin[2]) * 65_536) | 0
    const value = surface.pattern(Math.floor(u * 16) & 15, Math.floor(v * 16) & 15, seed)
    const colour = value < 0 ? surface.second : surface.colour
    this.opacity = value < 0 ? 1 : surface.opacity
    const tone = 1 + (Math.abs(value) - 1) * this.detail
    if (surface.glows) return mix(0, colour, tone * (axis === 1 ? 1 : 0.93))
    const sun = axis === 0 || this.sun.cast(x, y, z, 0) ? 0 : SUNLIGHT[axis]!
    const sky = SKYLIGHT[axis]!
    const open = tone * (1 - CORNER_SHADE * this.enclosure(axis, x, y, z))
    return rgb(
      red(colour) * open * (sky * 0.98 + sun * 1.1),
      green(colour) * open * (sky + sun),
      blue(colour) * open * (sky * 1.07 + sun * 0.74),
    )
  }

  /** From 0 in the open to 1 in a corner, by the blocks that stand around the face. */
  private enclosure(axis: number, x: number, y: number, z: number): number {
    const { scene } = this
    const cx = Math.floor(x)
    const cy = Math.floor(y)
    const cz = Math.floor(z)
    const u = (axis === 0 ? z - cz : x - cx) * 2 - 1
    const v = (axis === 1 ? z - cz : y - cy) * 2 - 1
    const ux = axis === 0 ? 0 : Math.sign(u)
    const uz = axis === 0 ? Math.sign(u) : 0
    const vy = axis === 1 ? 0 : Math.sign(v)
    const vz = axis === 1 ? Math.sign(v) : 0
    const alongU = scene.isCubeAt(cx + ux, cy, cz + uz) ? u * u : 0
    const alongV = scene.isCubeAt(cx, cy + vy, cz + vz) ? v * v : 0
    if (alongU > 0 || alongV > 0) return alongU + alongV - alongU * alongV
    return scene.isCubeAt(cx + ux, cy + vy, cz + uz + vz) ? u * u * v * v : 0
  }
}
