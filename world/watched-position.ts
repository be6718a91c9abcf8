import { Vec3 } from 'vec3'
import type { Point } from './ports.ts'

/** The side of the squares that entities are filed by, in blocks. */
export const SQUARE = 4

const LEVEL = Symbol('level')

/** The two coordinates that decide a position's square. */
export class Level {
  /** Called before the new value is stored. */
  watcher: (() => void) | undefined

  constructor(
    public x: number,
    public z: number,
  ) {}

  notice(from: number, to: number): void {
    if (Math.floor(from / SQUARE) !== Math.floor(to / SQUARE)) this.watcher?.()
  }
}

interface Watched {
  readonly [LEVEL]: Level
}

/** Own and enumerable, so that a position spreads and compares like any other. Shared, so that all have one shape. */
const X: PropertyDescriptor & ThisType<Watched> = {
  enumerable: true,
  get() {
    return this[LEVEL].x
  },
  set(x: number) {
    this[LEVEL].notice(this[LEVEL].x, x)
    this[LEVEL].x = x
  },
}
const Z: PropertyDescriptor & ThisType<Watched> = {
  enumerable: true,
  get() {
    return this[LEVEL].z
  },
  set(z: number) {
    this[LEVEL].notice(this[LEVEL].z, z)
    this[LEVEL].z = z
  },
}

/** A vector that notices when it enters another square, however it is written to. */
export function watchedPosition({ x, y, z }: Point): Vec3 {
  const height = { value: y, enumerable: true, writable: true }
  return Object.create(Vec3.prototype, { [LEVEL]: { value: new Level(x, z) }, x: X, y: height, z: Z }) as Vec3
}

/** Only for a vector from `watchedPosition`. */
export const levelOf = (position: Vec3): Level => (position as Vec3 & Watched)[LEVEL]
