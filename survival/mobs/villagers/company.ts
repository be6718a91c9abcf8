/** What villagers do together: meeting, gossiping and having children. */
import { distanceSquared } from '../../../world/index.ts'
import { type Goal, every, LOOK, MOVE, pursuit, THINK_TICKS, walkTo } from '../goals/index.ts'
import { spawnMob } from '../spawn.ts'
import { errand, STROLL, vacancyFor, VILLAGE_RANGE } from './claims.ts'
import { afterMeal, foodOf, MEAL, shareFood } from './food.ts'
import { afterHearing } from './gossip.ts'
import { placesNear } from './places.ts'
import { activityOf, emote, isBaby, neighboursOf, type Villager } from './state.ts'
import type { VillagerEvent, VillagerState } from './state.ts'
import { callGolem } from './summoning.ts'

const TALK_RANGE = Math.sqrt(5)
const SIGHT_RANGE = 8
const GOSSIP_PAUSE = 1200
const GOSSIP_QUORUM = 5
const BELL_RANGE = 6
const COURTING_TICKS = 300
/** After a birth, and after finding no bed or no room for one. */
const PAUSE = { born: 6000, foiled: 600 }

const gossipedAt = new WeakMap<Villager, number>()

const isFree = (event: VillagerEvent) => ['idle', 'meet'].includes(activityOf(event))

/** Shares food and news with whoever stands beside it. */
export const chat = (): Goal<VillagerState> =>
  every(100, (event) => {
    const { mob, world, random } = event
    const near = isFree(event) ? neighboursOf(event, TALK_RANGE) : []
    if (near.length === 0) return
    const other = near[random.int(0, near.length - 1)]!
    shareFood(event, other)
    if ([mob, other].some((each) => world.age < (gossipedAt.get(each) ?? -Infinity) + GOSSIP_PAUSE)) return
    for (const each of [mob, other]) gossipedAt.set(each, world.age)
    if (other.state.gossip.length > 0) mob.update(world, { gossip: afterHearing(mob.state.gossip, other.state.gossip) })
    callGolem(event, GOSSIP_QUORUM)
  })

/** In the afternoon it goes to a bell, and in its free time now and then to a neighbour. */
export const mingle = (): Goal<VillagerState>[] => [
  errand((event) => {
    const { mob, world, random } = event
    if (activityOf(event) !== 'meet' || !random.chance(THINK_TICKS / 100)) return undefined
    const bell = placesNear(world, mob.position, VILLAGE_RANGE, (kind) => kind === 'bell')[0]?.pos
    return bell && distanceSquared(bell, mob.position) > BELL_RANGE ** 2 ? bell : undefined
  }),
  walkTo(STROLL, (event) => {
    if (!event.random.chance(THINK_TICKS / 300) || !isFree(event as VillagerEvent)) return undefined
    return neighboursOf(event, SIGHT_RANGE)[0]?.position
  }),
]

const isWilling = ({ world }: VillagerEvent, villager: Villager) =>
  world.age >= villager.state.breedsAt && foodOf(villager) >= MEAL && !isBaby(villager) && !villager.state.asleep

/** The child needs a bed of its own. Without one, or without room on the island, its parents keep their food. */
function giveBirth(event: VillagerEvent, mate: Villager): void {
  const { mob, world, random } = event
  const bed = vacancyFor(event, (kind) => kind === 'bed')
  const looks = random.oneIn(2) ? {} : { type: (random.oneIn(2) ? mob : mate).state.type }
  const born = bed && spawnMob(event, mob.definition, mob.position, 'bred', { ...looks, home: bed.pos }).ok
  for (const parent of [mob, mate]) {
    const { pockets } = parent.state
    parent.update(
      world,
      born ? { pockets: afterMeal(pockets), breedsAt: world.age + PAUSE.born } : { breedsAt: world.age + PAUSE.foiled },
    )
    emote({ mob: parent, world }, born ? 'hearts' : 'angry')
  }
}

export function court(): Goal<VillagerState> {
  const pursue = pursuit(STROLL)
  let mate: Villager | undefined
  let due = 0
  const courts = (event: VillagerEvent) =>
    mate?.alive === true && event.world.entities.has(mate) && isWilling(event, mate) && isWilling(event, event.mob)
  return {
    controls: MOVE | LOOK,
    start(event) {
      if (!event.random.chance(THINK_TICKS / 40) || !isWilling(event, event.mob) || !isFree(event)) return false
      mate = neighboursOf(event, SIGHT_RANGE).find((other) => isWilling(event, other))
      due = event.world.age + COURTING_TICKS
      return mate !== undefined
    },
    keepsOn: courts,
    tick(event) {
      const { mob, world, random } = event
      if (!mate || !courts(event)) return
      mob.head.lookAt(mate.eyes)
      const together = mob.position.distanceTo(mate.position) <= TALK_RANGE
      if (together) mob.navigator.stop()
      else pursue(event, mate)
      if (together && random.oneIn(35)) emote(event, 'hearts')
      if (world.age < due) return
      if (together) giveBirth(event, mate)
      mate = undefined
    },
  }
}
