import type { JsonObject } from '../../../data/index.ts'
import { distanceSquared, type Entity, type Point } from '../../../world/index.ts'
import type { MobEvent } from '../definition.ts'
import { type Goal, MOVE, somewhereNear } from '../goals/index.ts'
import { clearLine, MAX_EYED, mobsNear } from '../senses.ts'

const SCARE_RANGE = 8
/** It looks round this often, and a wound frightens it this long. */
const SENSE_TICKS = 20
const WOUND_TICKS = 40
const PACE = 0.75

export const isZombie = ({ type }: Entity): boolean => type === 'zombie' || type === 'zombie_villager'

function threatTo({ mob, world }: MobEvent): Point | undefined {
  const { lastBlow } = mob
  if (lastBlow && world.age - lastBlow.age < WOUND_TICKS) return (lastBlow.damage.attacker ?? mob).position
  const zombies = mobsNear(world, mob, SCARE_RANGE, isZombie).slice(0, MAX_EYED)
  return zombies.find(({ eyes }) => clearLine(world, mob.eyes, eyes))?.position
}

/** Runs from a zombie that it sees, and from whoever hurts it. `afraid` is called about once a second meanwhile. */
export function flee<State extends JsonObject>(afraid?: (event: MobEvent<State>) => void): Goal<State> {
  let [threatened, nextSense] = [false, 0]
  function sense(event: MobEvent<State>): boolean {
    const { mob, world } = event
    if (world.round < nextSense) return threatened
    nextSense = world.round + SENSE_TICKS
    const threat = threatTo(event)
    if (!threat) return (threatened = false)
    afraid?.(event)
    const gap = distanceSquared(mob.position, threat)
    const running = threatened && !mob.navigator.idle
    const refuge = running ? undefined : somewhereNear(event, 8, 1, (pos) => distanceSquared(pos, threat) > gap)
    if (refuge) mob.navigator.goTo(refuge, PACE)
    return (threatened = true)
  }
  return { controls: MOVE, start: sense, keepsOn: sense }
}
