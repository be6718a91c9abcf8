import type { JsonObject } from '../../../data/index.ts'
import type { MobEvent } from '../definition.ts'
import { always, type Goal, MOVE } from './goal.ts'

const FUSE_TICKS = 30
/** Blocks from its target: it begins to swell within `lights`, and stops beyond `holds`. */
const RANGE = { lights: 3, holds: 7 }
/** A fall burns this many ticks of the fuse for each block, but never the last 5. */
const FALL_TICKS = 1.5

interface Bomb<State extends JsonObject> {
  /** Whether it swells whoever is near. */
  readonly lit: (state: State) => boolean
  readonly burst: (event: MobEvent<State>) => void
}

/** Stands and swells beside a target that it sees, and shrinks as slowly when they get away. The fuse is not saved. */
export function swell<State extends JsonObject>({ lit, burst }: Bomb<State>): Goal<State>[] {
  let [burnt, falling] = [0, 0]
  let swelling = false

  const within = (range: number) => (event: MobEvent<State>) => {
    const { mob, world } = event
    const { target } = mob
    const near = target !== undefined && mob.position.distanceTo(target.position) < range && mob.sees(world, target)
    return (swelling = near || lit(mob.state))
  }

  const fuse = always<State>((event) => {
    const { mob, world } = event
    const hisses = swelling && !mob.traits().swelling
    if (hisses) world.playSound('entity.creeper.primed', mob.position, { category: 'hostile', pitch: 0.5 })
    mob.show({ swelling })
    if (mob.onGround) burnt = Math.max(burnt, Math.min(FUSE_TICKS - 5, burnt + Math.floor(falling * FALL_TICKS)))
    falling = mob.fallDistance
    burnt = Math.max(0, burnt + (swelling ? 1 : -1))
    if (burnt >= FUSE_TICKS) burst(event)
  })

  return [{ controls: MOVE, start: within(RANGE.lights), keepsOn: within(RANGE.holds) }, fuse]
}
