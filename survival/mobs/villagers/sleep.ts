import { at, type BlockPos, type World } from '../../../world/index.ts'
import { bedsideOf } from '../../sky/bedside.ts'
import { every, type Goal, JUMP, LOOK, MOVE } from '../goals/index.ts'
import { errand, isAt, vacancyFor } from './claims.ts'
import { kindOfPlace } from './places.ts'
import { activityOf, emote, type VillagerEvent, type VillagerState } from './state.ts'
import { isServing } from './trading/customers.ts'

const LYING_HEIGHT = 0.6875
/** Once woken, it stays up for this many ticks. */
const WAKEFUL_TICKS = 100

const wokenAt = new WeakMap<object, number>()

/** Only a player's sleep makes a bed `occupied`. */
function isFreeBed(world: World, head: BlockPos): boolean {
  const state = world.blockAt(head)
  return kindOfPlace(state) === 'bed' && !state.flag('occupied')
}

export function getUp({ mob, world }: VillagerEvent): void {
  const { asleep, home } = mob.state
  if (!asleep) return
  mob.update(world, { asleep: false })
  wokenAt.set(mob, world.age)
  if (home) mob.teleport(bedsideOf(world, home))
}

function loseHome(event: VillagerEvent): void {
  getUp(event)
  event.mob.update(event.world, { home: null })
}

export const homeGoal = (): Goal<VillagerState> =>
  every(60, (event) => {
    const { mob, world } = event
    const { home } = mob.state
    if (home) return kindOfPlace(world.blockAt(home)) === 'bed' ? undefined : loseHome(event)
    const bed = vacancyFor(event, (kind) => kind === 'bed')
    if (!bed) return
    mob.update(world, { home: bed.pos })
    emote(event, 'happy')
  })

export const goHome = (): Goal<VillagerState> =>
  errand((event) => (activityOf(event) === 'rest' ? event.mob.state.home : undefined), loseHome)

export function sleep(): Goal<VillagerState> {
  function mayLie(event: VillagerEvent): boolean {
    const { mob, world } = event
    const { home } = mob.state
    return home !== null && activityOf(event) === 'rest' && isAt(mob.position, home) && isFreeBed(world, home)
  }
  return {
    controls: MOVE | LOOK | JUMP,
    start(event) {
      const { mob, world } = event
      if (mob.state.asleep) return true
      if (!mayLie(event) || isServing(mob) || world.age < (wokenAt.get(mob) ?? -Infinity) + WAKEFUL_TICKS) return false
      const { x, y, z } = mob.state.home!
      mob.teleport(at(x + 0.5, y + LYING_HEIGHT, z + 0.5))
      mob.update(world, { asleep: true, sleptAt: world.age })
      return true
    },
    keepsOn: (event) => event.mob.state.asleep && mayLie(event),
    stop: getUp,
  }
}
