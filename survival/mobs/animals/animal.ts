import { z } from 'zod'
import type { JsonObject } from '../../../data/index.ts'
import type { MobDefinition, MobStats, SpawnSite } from '../definition.ts'
import { float, type Goal, lookAround, lookAtPlayer, panic, wander } from '../goals/index.ts'
import { breed, fallInLove, loseLove } from './breeding.ts'
import { followHolder, followParent, lured } from './following.ts'
import { CHILDHOOD_TICKS, feedBaby, growUp, useGoldenDandelion } from './growing.ts'
import { useLead } from './leads/clicks.ts'
import { knotOn } from './leads/knot.ts'
import { dropLead, feelLead } from './leads/lead.ts'
import { type AnimalClick, type AnimalState, animalState } from './state.ts'

const WILD_BABY_CHANCE = 0.05

type Hooks = 'type' | 'traits' | 'sound' | 'fallsSlowly' | 'tick' | 'use' | 'lootFacts' | 'heredity'

/** What sets one farm animal apart. It eats what is in the item tag `<type>_food`. */
interface Species<Own extends JsonObject> extends Pick<MobDefinition<AnimalState & Own>, Hooks> {
  readonly state: z.ZodType<Own>
  born(site: SpawnSite): Own
  readonly adult: MobStats
  /** By default it is half the size. */
  readonly baby: Partial<MobStats>
  /** Times its speed. */
  readonly paces: { readonly panic: number; readonly lured: number; readonly following: number }
  /** An item that it follows but does not eat. */
  readonly bait?: string
  /** What it would rather do than wander. */
  pastime?(): Goal<AnimalState & Own>
}

/** Gives a species all that farm animals share: fright, luring, breeding, growing up and leads. */
export function defineAnimal<Own extends JsonObject>(species: Species<Own>): MobDefinition<AnimalState & Own> {
  const { type, adult, paces, bait } = species
  const young = { ...adult, scale: 0.5, baby: true, ...species.baby }
  const eats = ({ game }: Pick<SpawnSite, 'game'>, item = '') => game.data.tags.has('item', `${type}_food`, item)

  function feed(click: AnimalClick) {
    const { mob, world, player, hand } = click
    if (!eats(click, player.inventory.heldItem(hand))) return undefined
    const verdict = mob.state.baby ? feedBaby(click) : fallInLove(click)
    if (verdict?.ok) mob.makeSound(world, mob.soundOf('eat'))
    return verdict
  }

  return {
    ...species,
    category: 'animal',
    state: z.intersection(animalState, species.state),
    born(site) {
      const { world, random, reason } = site
      const baby = reason === 'bred' || (reason === 'natural' && random.chance(WILD_BABY_CHANCE))
      const grownAt = baby ? world.age + CHILDHOOD_TICKS : null
      return { baby, grownAt, breedsAt: 0, love: null, lead: null, ...species.born(site) }
    },
    stats: ({ baby }) => (baby ? young : adult),
    traits: (state) => ({ baby: state.baby, leashHolderId: null, ...species.traits?.(state) }),
    goals: () => [
      float(),
      panic(paces.panic),
      breed(),
      followHolder(),
      lured(paces.lured, (event, item) => item === bait || eats(event, item)),
      followParent(paces.following),
      ...(species.pastime ? [species.pastime()] : []),
      wander(),
      lookAtPlayer(6),
      lookAround(),
    ],
    tick(event) {
      const { mob, world } = event
      const { grownAt, love } = mob.state
      if (grownAt !== null && world.age >= grownAt) growUp(event)
      if (love && world.age >= love.until) loseLove(event)
      feelLead(event, knotOn)
      species.tick?.(event)
    },
    use: (click) => useLead(click) ?? species.use?.(click) ?? useGoldenDandelion(click) ?? feed(click),
    wounded: loseLove,
    died: dropLead,
  }
}
