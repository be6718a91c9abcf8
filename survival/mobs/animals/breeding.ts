import { type Refusal, type Verdict, withCount } from '../../../world/index.ts'
import { awardExperience } from '../../entities/experience-orb.ts'
import { reportDeed } from '../../events.ts'
import { useUp } from '../../items/held.ts'
import { dropItems } from '../death.ts'
import { type Goal, LOOK, MOVE } from '../goals/index.ts'
import { bodyOf } from '../senses.ts'
import { mayHold, spawnMob } from '../spawn.ts'
import { approach, isPresent, isWithin, nearestKin } from './following.ts'
import type { Animal, AnimalClick, AnimalEvent, AnimalState } from './state.ts'

const LOVE_TICKS = 600
const COURTING_TICKS = 60
const COOLDOWN_TICKS = 6000
const MATING_RANGE = 3

function showHearts({ mob, world }: AnimalEvent): void {
  world.announceAbout({ kind: 'entityCue', id: mob.id, cue: 'love' }, [mob])
}

/** An adult takes the held food if it is ready to breed, and the world has room for one more. */
export function fallInLove(click: AnimalClick): Verdict | undefined {
  const { mob, game, world, edit, player, hand } = click
  if (mob.state.love || world.age < mob.state.breedsAt) return undefined
  const allowed = edit.touch(mob, 'handle')
  const verdict = allowed.ok ? mayHold(game, world, mob.definition) : allowed
  if (!verdict.ok) return verdict
  const food = player.gameMode === 'creative' ? null : withCount(player.inventory.held(hand)!, 1)
  mob.update(world, { love: { until: world.age + LOVE_TICKS, playerId: player.id, food } })
  useUp(click)
  showHearts(click)
  return verdict
}

export function loseLove({ mob, world }: AnimalEvent): void {
  if (mob.state.love) mob.update(world, { love: null })
}

/** Two of a kind that are in love meet, and after 3 seconds have one young. */
export function breed(): Goal<AnimalState> {
  let mate: Animal | undefined
  let due = 0
  const courts = ({ mob, world }: AnimalEvent) =>
    mate !== undefined && mob.state.love !== null && mate.state.love !== null && isPresent(world, mate)
  return {
    controls: MOVE | LOOK,
    start(event) {
      mate = event.mob.state.love ? nearestKin(event, ({ state }) => state.love !== null) : undefined
      due = event.world.age + COURTING_TICKS
      return mate !== undefined
    },
    keepsOn: courts,
    tick(event) {
      const { mob, world } = event
      if (!mate || !courts(event)) return
      mob.head.lookAt(mate.eyes)
      approach(event, mate.position, 1, mob.width)
      if (world.age < due) return
      if (isWithin(mob, mate, MATING_RANGE)) giveBirth(event, mate)
      mate = undefined
    },
  }
}

function giveBirth(event: AnimalEvent, mate: Animal): void {
  const { mob, game, world, random } = event
  const born = spawnMob(event, mob.definition, mob.position, 'bred', mob.definition.heredity?.(event, mate.state))
  if (!born.ok) return giveUp(event, [mob, mate], born)
  const [breeder] = [mob, mate].flatMap(({ state: { love } }) => (love?.food && bodyOf(world, love.playerId)) ?? [])
  for (const parent of [mob, mate]) parent.update(world, { love: null, breedsAt: world.age + COOLDOWN_TICKS })
  showHearts(event)
  awardExperience(game, world, mob.position, random.int(1, 7))
  if (breeder) reportDeed(breeder.player, 'breed', mob.type)
}

/** The room has gone since they were fed: they drop their food, and those who fed them hear why. */
function giveUp(event: AnimalEvent, parents: readonly Animal[], refusal: Refusal): void {
  const { world } = event
  const loves = parents.flatMap(({ state }) => state.love ?? [])
  const food = loves.flatMap((love) => love.food ?? [])
  for (const parent of parents) parent.update(world, { love: null })
  dropItems(event, food)
  for (const id of new Set(loves.map(({ playerId }) => playerId))) bodyOf(world, id)?.player.accept(refusal)
}
