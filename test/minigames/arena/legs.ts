/** Vanilla movement by prismarine-physics, which shares nothing with the server's own checks. */
import minecraftData from 'minecraft-data'
import { Physics } from 'prismarine-physics'
import { Vec3 } from 'vec3'

const data = minecraftData('26.1')
const physics = Physics(data)
const KEYS = { forward: false, back: false, left: false, right: false, jump: false, sprint: false, sneak: false }
const NO_EFFECTS = { jumpBoost: 0, dolphinsGrace: 0, slowFalling: 0, levitation: 0, depthStrider: 0 }

export const span = (a, b) => Math.hypot(a.x - b.x, a.z - b.z)
export const middleOf = ({ x, y, z }) => ({ x: x + 0.5, y: y + 1, z: z + 0.5 })

export class Legs {
  /** `world` needs only `blockAt`. */
  constructor(world, position) {
    this.world = world
    this.blocks = {
      getBlock(pos) {
        const position = pos.floored()
        const { name, boxes } = world.blockAt(position)
        return { position, shapes: boxes, type: data.blocksByName[name].id, metadata: 0 }
      },
    }
    this.put(position)
  }

  put({ x, y, z }) {
    const rest = { vel: new Vec3(0, -0.0784, 0), onGround: true, jumpTicks: 0, fireworkRocketDuration: 0, pitch: 0 }
    this.state = { pos: new Vec3(x, y, z), ...rest, ...NO_EFFECTS }
  }

  get position() {
    const { x, y, z } = this.state.pos
    return { x, y, z }
  }

  copy() {
    const copy = new Legs(this.world, this.position)
    copy.state = { ...this.state, pos: this.state.pos.clone(), vel: this.state.vel.clone() }
    return copy
  }

  /** One tick, facing `target`. `speed` is the movement speed attribute. */
  step(target, keys = {}, speed = 0.1) {
    const { state } = this
    state.yaw = Math.atan2(state.pos.x - target.x, state.pos.z - target.z)
    state.control = { ...KEYS, ...keys }
    state.attributes = { [physics.movementSpeedAttribute]: { value: speed, modifiers: [] } }
    physics.simulatePlayer(state, this.blocks)
  }

  /** The keys of each tick that bring it to rest near a point of the block that it stands on. */
  *settle(target) {
    for (let ticks = 0; ticks < 60; ticks++) {
      const far = span(this.position, target) > 0.1
      if (!far && Math.hypot(this.state.vel.x, this.state.vel.z) < 0.02) return
      yield { forward: far, sneak: true }
    }
  }

  /** Likewise for a jump: a run-up of `run` ticks, and the forward key for `hold` more. */
  *leap([run, hold]) {
    for (let tick = 0; tick < run + 20; tick++) {
      yield { forward: tick <= run + hold, sprint: tick <= run + hold, jump: tick === run }
      if (tick > run && this.state.onGround) break
    }
    for (let tick = 0; tick < 4; tick++) yield {}
  }

  /** A way to jump from here onto a pad, found by trying. Undefined if there is none. */
  plan(pad) {
    const target = middleOf(pad)
    const lands = (plan) => {
      const trial = this.copy()
      for (const keys of trial.leap(plan)) trial.step(target, keys)
      const { position, state } = trial
      return state.onGround && Math.abs(position.y - target.y) < 1e-6 && span(position, target) < pad.half + 0.7
    }
    const from = this.state.pos.floored()
    const shape = [
      Math.hypot(pad.x - from.x, pad.z - from.z),
      pad.y - from.y,
      pad.half,
      this.world.blockAt(from.offset(0, -1, 0)).name === 'gold_block',
    ].join()
    const plan = [PLANS.get(shape) ?? TRIES[0], ...TRIES].find(lands)
    if (plan) PLANS.set(shape, plan)
    return plan
  }
}

const TRIES = [4, 3, 2, 5, 6, 7, 8, 1, 0].flatMap((run) => [12, 8, 5, 2].map((hold) => [run, hold]))
/** What worked last for a jump of the same shape, to be tried first. */
const PLANS = new Map()

/** Takes legs along a parkour course. It yields after each tick, and throws at a jump that cannot be made. */
export function* runCourse(legs, pads) {
  for (let jump = 1; jump < pads.length; jump++) {
    const [here, next] = [middleOf(pads[jump - 1]), middleOf(pads[jump])]
    for (const keys of legs.settle(here)) yield legs.step(here, keys)
    const plan = legs.plan(pads[jump])
    if (!plan) throw new Error(`No way from ${JSON.stringify(legs.position)} to ${JSON.stringify(pads[jump])}`)
    for (const keys of legs.leap(plan)) yield legs.step(next, keys)
  }
}

/** Sprints round a track, jumping all the way if `bounding`, and otherwise only over what is in the way. */
export function* runTrack(legs, track, { aside = 0, bounding = false, speed = () => 0.1 } = {}) {
  for (let turn = 0; turn < 3.05;) {
    while (span(legs.position, track(turn, aside)) < 3) turn += 0.002
    const jump = bounding || legs.state.isCollidedHorizontally
    yield legs.step(track(turn, aside), { forward: true, sprint: true, jump }, speed())
  }
}
