import { distanceSquared, grown, NATURE, overlaps, type Point } from '../../../world/index.ts'
import { weaponStat } from '../../living/gear.ts'
import type { Living } from '../../living/living.ts'
import type { MobEvent } from '../definition.ts'
import { type Goal, LOOK, MOVE } from './goal.ts'

/** Blocks beyond its own sides. */
export const REACH = 0.828
const BLOW_TICKS = 20

/** One blow with what it holds. A player's body scales it by the difficulty. True if it landed. */
export function strike(event: MobEvent, victim: Living): boolean {
  const { mob, world } = event
  const weapon = mob.equipment().mainhand
  const might = mob.definition.might?.(event) ?? mob.stats.damage ?? 0
  const amount = might + weaponStat(weapon, 'attack_damage') + mob.effects.attackBonus
  if (amount <= 0) return false
  const cause = victim.category === 'animal' ? mob.ownCause : NATURE
  const blow = victim.hurt(world, { type: 'mob_attack', amount, cause, attacker: mob, weapon })
  if (!blow.ok || !blow.landed) return false
  mob.definition.struck?.(event, victim)
  return true
}

/**
 * Gives a function to call each tick, which keeps a mob on its way to someone who moves. It plans again when they have
 * moved a block, and less often when they are far away or out of its reach.
 */
export function pursuit(pace = 1): (event: MobEvent, quarry: Living) => void {
  let aim: Point | undefined
  let nextPlan = 0
  return ({ mob, world, random }, { position }) => {
    if (world.age < nextPlan) return
    const moved = !aim || distanceSquared(aim, position) >= 1
    if (!moved && !mob.navigator.idle) return
    const distance = Math.sqrt(distanceSquared(mob.position, position))
    nextPlan = world.age + random.int(4, 10) + (distance > 16 ? 10 : 0) + (moved ? 0 : 30)
    aim = position.clone()
    mob.navigator.goTo(aim, pace)
  }
}

/** Chases its target, and hits it once a second when it is within reach and in sight. */
export function melee(pace = 1): Goal {
  let pursue = pursuit(pace)
  const hasTarget = ({ mob }: MobEvent) => mob.target?.alive === true
  let nextBlow = 0
  return {
    controls: MOVE | LOOK,
    start(event) {
      if (!hasTarget(event)) return false
      pursue = pursuit(pace)
      event.mob.show({ aggressive: true })
      return true
    },
    keepsOn: hasTarget,
    tick(event) {
      const { mob, world } = event
      const { target } = mob
      if (!target) return
      mob.head.lookAt(target.eyes, 30)
      pursue(event, target)
      if (world.age < nextBlow || !overlaps(grown(mob.box, REACH, 0), target.box) || !mob.sees(world, target)) return
      nextBlow = world.age + BLOW_TICKS
      world.announceAbout({ kind: 'armSwung', id: mob.id, hand: 'mainhand' }, [mob])
      strike(event, target)
    },
    stop: ({ mob }) => mob.show({ aggressive: false }),
  }
}
