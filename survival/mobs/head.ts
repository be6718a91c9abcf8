import type { Point } from '../../world/index.ts'
import type { Mob } from './mob.ts'

/** Degrees that a head turns in a tick, and that it may be off the body of a mob that walks. */
const TURN = 10
const TILT = 40
const NECK = 75

const DEGREES = 180 / Math.PI
const wrapped = (angle: number) => ((((angle + 180) % 360) + 360) % 360) - 180

export const yawTowards = (from: Point, to: Point): number => Math.atan2(from.x - to.x, to.z - from.z) * DEGREES

/** The angle after turning from `from` towards `to` by at most `limit`, the short way. */
export function turned(from: number, to: number, limit: number): number {
  const gap = wrapped(to - from)
  return Math.abs(gap) <= limit ? to : wrapped(from + Math.sign(gap) * limit)
}

/** Where a mob looks. Left alone, the head goes back in line with the body. */
export class Head {
  yaw = 0
  private focus: Point | undefined
  private rate = TURN

  constructor(private readonly mob: Mob) {}

  /** For this tick. */
  lookAt(point: Point, degreesPerTick = TURN): void {
    this.focus = point
    this.rate = degreesPerTick
  }

  tick(walking: boolean): void {
    const { mob, focus } = this
    this.focus = undefined
    if (focus) {
      const { eyes } = mob
      const pitch = Math.atan2(eyes.y - focus.y, Math.hypot(focus.x - eyes.x, focus.z - eyes.z)) * DEGREES
      this.yaw = turned(this.yaw, yawTowards(eyes, focus), this.rate)
      mob.pitch = turned(mob.pitch, pitch, TILT)
    } else {
      mob.pitch = 0
      if (this.yaw !== mob.yaw) this.yaw = turned(this.yaw, mob.yaw, TURN)
    }
    if (walking) this.yaw = turned(mob.yaw, this.yaw, NECK)
    else if (this.yaw !== mob.yaw) mob.yaw = turned(this.yaw, mob.yaw, NECK)
  }
}
