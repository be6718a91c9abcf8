import { ALLOWED, blockPosOf } from '../../../world/index.ts'
import type { Damage } from '../../entities/target.ts'
import { DAY_TICKS } from '../../sky/daylight.ts'
import { CHILDHOOD_TICKS } from '../animals/growing.ts'
import { convert } from '../convert.ts'
import { dropItems } from '../death.ts'
import { defineMob } from '../definition.ts'
import { float, lookAround, lookAtPlayer, wander } from '../goals/index.ts'
import { careerOf, clothesOf, newCareer } from './career.ts'
import { STROLL } from './claims.ts'
import { chat, court, mingle } from './company.ts'
import { useDoors } from './doors.ts'
import { farm } from './farming.ts'
import { gatherFood } from './food.ts'
import { flee, isZombie } from './fright.ts'
import { aDayOlder, noted } from './gossip.ts'
import { getUp, goHome, homeGoal, sleep } from './sleep.ts'
import { emote, isBaby, neighboursOf, type VillagerEvent, type VillagerState, villagerState } from './state.ts'
import { callGolem, lookOutForGolems } from './summoning.ts'
import { attend } from './trading/customers.ts'
import { careerGoals, commute, trade } from './work.ts'

const ADULT = { health: 20, speed: 0.5, eyeHeight: 1.62 }
const BABY = { ...ADULT, scale: 0.5, eyeHeight: 0.81, baby: true }
const LYING = { height: 0.2, eyeHeight: 0.2, still: true }
const INFECTION_CHANCE = { peaceful: 0, easy: 0, normal: 0.5, hard: 1 }
/** While afraid it calls for a golem this often. */
const CALL_TICKS = 100
const PANIC_QUORUM = 3
const WITNESS_RANGE = 16
const OFFENCE = 25

function panic() {
  let nextCall = 0
  return flee((event: VillagerEvent) => {
    getUp(event)
    if (event.world.age < nextCall) return
    nextCall = event.world.age + CALL_TICKS
    callGolem(event, PANIC_QUORUM)
  })
}

const culpritOf = ({ cause }: Damage) => (cause.kind === 'player' ? cause.playerId : undefined)

function die(event: VillagerEvent, damage: Damage): void {
  const { mob, game, world, random } = event
  dropItems(event, mob.state.pockets)
  mob.update(world, { pockets: [], job: null, home: null, asleep: false })
  const killer = culpritOf(damage)
  for (const witness of killer ? neighboursOf(event, WITNESS_RANGE) : []) {
    witness.update(world, { gossip: noted(witness.state.gossip, killer!, 'killed', OFFENCE) })
  }
  if (!damage.attacker || !isZombie(damage.attacker) || !random.chance(INFECTION_CHANCE[game.difficulty])) return
  const risen = convert(event, 'zombie_villager', { ...careerOf(mob.state), baby: isBaby(mob) })
  if (risen)
    world.announce({ kind: 'blockCue', cue: 'zombieInfected', pos: blockPosOf(mob.position), data: 0 }, mob.position)
}

export const villager = defineMob<VillagerState>({
  type: 'villager',
  category: 'animal',
  staysForGood: true,
  opensDoors: true,
  state: villagerState,
  born: ({ world, reason }) => ({
    ...newCareer(world.biome),
    grownAt: reason === 'bred' ? world.age + CHILDHOOD_TICKS : null,
    ...{ breedsAt: 0, job: null, home: null, asleep: false, sleptAt: null, sawGolemAt: null, pockets: [] },
    restock: { at: 0, day: 0, count: 0 },
    gossipFadesAt: world.age + DAY_TICKS,
  }),
  stats: ({ grownAt, asleep }) => ({ ...(grownAt === null ? ADULT : BABY), ...(asleep && LYING) }),
  traits: (state) => ({
    ...clothesOf(state),
    baby: state.grownAt !== null,
    unhappy: false,
    pose: state.asleep ? 'sleeping' : 'standing',
    sleepingAt: state.asleep ? state.home : null,
  }),
  sound: (kind, { asleep }) => (asleep && kind === 'ambient' ? '' : `entity.villager.${kind}`),
  goals: () => [
    ...[...careerGoals(), homeGoal(), lookOutForGolems(), chat(), useDoors()],
    ...[panic(), sleep(), float(), attend(), goHome(), court(), ...gatherFood(), ...farm(), commute(), ...mingle()],
    ...[wander(STROLL), lookAtPlayer(), lookAround()],
  ],
  tick({ mob, world }) {
    const { grownAt, gossip, gossipFadesAt } = mob.state
    if (grownAt !== null && world.age >= grownAt) mob.update(world, { grownAt: null })
    if (world.age >= gossipFadesAt)
      mob.update(world, { gossip: aDayOlder(gossip), gossipFadesAt: world.age + DAY_TICKS })
  },
  use: (click) => (click.mob.state.asleep ? ALLOWED : trade(click)),
  wounded(event, damage) {
    const { mob, world } = event
    getUp(event)
    const culprit = culpritOf(damage)
    if (!culprit) return
    mob.update(world, { gossip: noted(mob.state.gossip, culprit, 'hurt', OFFENCE) })
    emote(event, 'angry')
  },
  experience: () => 0,
  died: die,
})
