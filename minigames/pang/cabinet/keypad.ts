import type { HeldKeys } from '../../../survival/index.ts'
import type { MachineKeys } from '../screens/index.ts'

/** Presses of one key that may wait for their ticks, as after a hiccup of the network. Further ones are dropped. */
const MAX_WAITING = 2

/** Every press is down for at least one tick, and apart from the press before it by at least one. */
class Key {
  private held = false
  private waiting = 0
  private down = false

  set(held: boolean): void {
    if (held && !this.held) this.waiting = Math.min(this.waiting + 1, MAX_WAITING)
    this.held = held
  }

  take(): boolean {
    if (this.waiting === 0) return (this.down = this.held)
    if (!this.down) this.waiting--
    return (this.down = !this.down)
  }
}

/** Turns a client's reports, which come whenever a key changes, into the keys of each tick. */
export class Keypad {
  private readonly keys = {
    forward: new Key(),
    backward: new Key(),
    left: new Key(),
    right: new Key(),
    jump: new Key(),
    sneak: new Key(),
  }

  report(held: HeldKeys): void {
    for (const [name, key] of Object.entries(this.keys)) key.set(held[name as keyof HeldKeys])
  }

  /** Call once a tick. */
  take(): MachineKeys {
    const { forward, backward, left, right, jump, sneak } = this.keys
    return {
      up: forward.take(),
      down: backward.take(),
      left: left.take(),
      right: right.take(),
      fire: jump.take(),
      pause: sneak.take(),
    }
  }
}
