/** Jobs, levels and restocking. */
import type { Verdict } from '../../../world/index.ts'
import type { EntityClick } from '../../entities/target.ts'
import { DAY_TICKS } from '../../sky/daylight.ts'
import { every, type Goal } from '../goals/index.ts'
import { JOB_BLOCKS, LEVEL_XP } from './career.ts'
import { errand, isAt, vacancyFor } from './claims.ts'
import { bake } from './food.ts'
import { noted, reputationOf } from './gossip.ts'
import { kindOfPlace } from './places.ts'
import { activityOf, emote, isBaby, type VillagerEvent, type VillagerState } from './state.ts'
import { isServing, serve } from './trading/customers.ts'
import { drawOffers, type Offer, restocked } from './trading/offers.ts'
import { VILLAGER_TRADES } from './trading/professions.ts'

const RESTOCKS_A_DAY = 2
const RESTOCK_PAUSE = 2400
const PROMOTION_BONUS = 5

function offersAt({ mob, game, world }: VillagerEvent, profession: string, level: number): Offer[] {
  const trades = VILLAGER_TRADES.get(profession)![level - 1]!
  return drawOffers(trades, game.data.tags, world.random('trading'), mob.state.type)
}

const deservesPromotion = ({ xp, level }: VillagerState) => xp >= (LEVEL_XP[level] ?? Infinity)

const suits = ({ profession }: VillagerState, kind = '') =>
  profession === 'none' ? kind in JOB_BLOCKS : kind === profession

/** One that has never traded forgets its profession with its job block. */
function loseJob({ mob, world }: VillagerEvent): void {
  const { job, xp, level, profession } = mob.state
  if (job) mob.update(world, { job: null })
  if (xp === 0 && level === 1 && profession in JOB_BLOCKS) mob.update(world, { profession: 'none', offers: [] })
}

function mindCareer(event: VillagerEvent): void {
  const { mob, world } = event
  const { job, profession, level, offers } = mob.state
  const kind = job ? kindOfPlace(world.blockAt(job)) : undefined
  if (!job || !suits(mob.state, kind)) loseJob(event)
  else if (offers.length === 0 && isAt(mob.position, job)) {
    mob.update(world, { profession: kind!, offers: offersAt(event, kind!, level) })
    emote(event, 'happy')
  }
  if (!deservesPromotion(mob.state) || isServing(mob) || !(profession in JOB_BLOCKS)) return
  mob.update(world, { level: level + 1, offers: [...offers, ...offersAt(event, profession, level + 1)] })
  mob.addEffect(world, 'regeneration', 200)
}

function seekJob(event: VillagerEvent): void {
  const { mob, world } = event
  if (mob.state.job || mob.state.asleep || isBaby(mob) || mob.state.profession === 'nitwit') return
  const place = vacancyFor(event, (kind) => suits(mob.state, kind))
  if (place) mob.update(world, { job: place.pos })
}

/** A new day begins by the sun, or half a day after the last restock where the sun is held. */
function restock({ mob, world }: VillagerEvent): void {
  const { offers, restock: last } = mob.state
  if (offers.every(({ uses }) => uses === 0)) return
  const day = Math.max(last.day, Math.floor(world.dayTime / DAY_TICKS))
  const count = day > last.day || world.age > last.at + DAY_TICKS / 2 ? 0 : last.count
  if (count >= RESTOCKS_A_DAY || (count > 0 && world.age < last.at + RESTOCK_PAUSE)) return
  mob.update(world, { offers: offers.map(restocked), restock: { at: world.age, day, count: count + 1 } })
}

function toil(event: VillagerEvent): void {
  const { mob, world } = event
  const { job, profession } = mob.state
  if (!job || activityOf(event) !== 'work' || !isAt(mob.position, job) || isServing(mob)) return
  mob.makeSound(world, `entity.villager.work_${profession}`)
  restock(event)
  if (profession === 'farmer') bake(event)
}

export const careerGoals = (): Goal<VillagerState>[] => [every(20, mindCareer), every(60, seekJob), every(300, toil)]

/** It goes to its job block in working hours, and to a new one at once. */
export const commute = (): Goal<VillagerState> =>
  errand((event) => {
    const { job, offers } = event.mob.state
    return offers.length === 0 || activityOf(event) === 'work' ? job : undefined
  }, loseJob)

export function trade(click: VillagerEvent & EntityClick): Verdict {
  const { mob, world, player } = click
  const { profession, gossip, offers } = mob.state
  return serve(click, {
    title: { translate: `entity.minecraft.villager.${profession}` },
    reputation: reputationOf(gossip, player.id),
    standing: () => ({ level: mob.state.level, experience: mob.state.xp, showsLevel: true, restocks: true }),
    stillOpen: () => !mob.state.asleep && mob.state.offers.length === offers.length,
    profit({ xp }) {
      const { state } = mob
      mob.update(world, { xp: state.xp + xp, gossip: noted(state.gossip, player.id, 'traded', 2) })
      return deservesPromotion(mob.state) ? PROMOTION_BONUS : 0
    },
  })
}
