import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** A seeded stream of chance. Not for secrets. */
export class Random {
  private readonly generator

  /** Streams with one seed and different names are unrelated. */
  constructor(seed: number, stream = '') {
    let mixed = Math.imul(seed, 0x85ebca6b)
    for (const character of `${stream}.`) {
      mixed = Math.imul(mixed ^ character.charCodeAt(0), 0x9e3779b1)
      mixed ^= mixed >>> 15
    }
    this.generator = xoroshiro128plus(mixed)
    // The generator's first outputs follow its seed closely.
    for (let i = 0; i < 8; i++) this.generator.next()
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    return this.generator.next()
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    return uniformFloat64(this.generator)
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max)
  }

  /** Evenly between `-radius` and `radius`. */
  spread(radius: number): number {
    return (this.float() * 2 - 1) * radius
  }

  chance(probability: number): boolean {
    return this.float() < probability
  }

  /** Rounds up with the chance that keeps the mean. A whole number draws nothing. */
  round(value: number): number {
    const whole = Math.floor(value)
    return value > whole && this.chance(value - whole) ? whole + 1 : whole
  }

  oneIn(n: number): boolean {
    return this.int(1, n) === 1
  }
}
