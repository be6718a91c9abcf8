import { z } from 'zod'
import { above, at, blockPosOf, type Edit } from '../../../world/index.ts'
import type { Game } from '../../game.ts'
import { DAY_TICKS } from '../../sky/daylight.ts'
import { isPlayer, mobsIn } from '../census.ts'
import { defineMob } from '../definition.ts'
import { float, lookAround, lookAtPlayer, wander } from '../goals/index.ts'
import { createMob, mayHold } from '../spawn.ts'
import { checkBuildArea, fits, isSpawnGround } from '../spawning/ground.ts'
import { flee } from './fright.ts'
import { emote } from './state.ts'
import { attend, isServing, serve } from './trading/customers.ts'
import { drawOffers, offersSchema } from './trading/offers.ts'
import { WANDERING_TRADES } from './trading/wandering.ts'

const STATS = { health: 20, speed: 0.7, eyeHeight: 1.62 }
const STAY_TICKS = 2 * DAY_TICKS
/** He may come once for each day's worth of ticks that a world has run. */
const VISIT_CHANCE = 0.25
const TRIES = 48
const RANGE = 24

export const wanderingTrader = defineMob({
  type: 'wandering_trader',
  category: 'animal',
  staysForGood: true,
  /** `leavesAt` is an age of the world, and null for one from an egg or a command. */
  state: z.object({ offers: offersSchema, leavesAt: z.int().nullable() }),
  born: ({ game, world, random, reason }) => ({
    offers: Object.values(WANDERING_TRADES).flatMap((trades) => drawOffers(trades, game.data.tags, random)),
    leavesAt: reason === 'natural' ? world.age + STAY_TICKS : null,
  }),
  stats: () => STATS,
  traits: () => ({ unhappy: false }),
  goals: () => [float(), attend(), flee(), wander(0.35), lookAtPlayer(), lookAround()],
  tick(event) {
    const { mob, world, edit } = event
    if (world.age < (mob.state.leavesAt ?? Infinity) || isServing(mob)) return
    emote(event, 'poof')
    edit.despawn(mob)
  },
  use: (click) =>
    serve(click, {
      title: { translate: 'entity.minecraft.wandering_trader' },
      reputation: 0,
      standing: () => ({ level: 1, experience: 0, showsLevel: false, restocks: false }),
    }),
  experience: () => 0,
})

/** He comes where wild animals may, to open ground near a player. The tries close in, since an island is small. */
export function sendTrader(game: Game, edit: Edit): void {
  const { world } = edit
  if (world.age % DAY_TICKS !== 0 || world.dimension.name !== 'overworld') return
  if (!world.conditions.mobSpawning || game.mobSettings.animalCap === 0) return
  const random = world.random('wandering trader')
  const hosts = [...world.bodies()].filter((body) => isPlayer(body) && !body.hidden)
  if (hosts.length === 0 || !random.chance(VISIT_CHANCE) || !mayHold(game, world, wanderingTrader).ok) return
  if (mobsIn(world).some(({ type, reason }) => type === wanderingTrader.type && reason === 'natural')) return
  const { x, z } = blockPosOf(hosts[random.int(0, hosts.length - 1)]!.position)
  for (let left = TRIES; left > 0; left--) {
    const stray = () => Math.round(random.spread(2 + (RANGE * left) / TRIES))
    const top = world.highestBlockAt(x + stray(), z + stray(), ({ boxes, fluid }) => boxes.length > 0 || Boolean(fluid))
    const pos = top && above(top)
    if (!pos || !isSpawnGround(game, world, pos) || !checkBuildArea(world, pos).ok) continue
    const trader = createMob(game, world, wanderingTrader, at(pos.x + 0.5, pos.y, pos.z + 0.5), 'natural')
    if (fits(world, trader) && edit.spawn(trader).ok) return
  }
}
