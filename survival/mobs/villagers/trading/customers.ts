/** What villagers and the wandering trader share in serving a player. */
import { ALLOWED, distanceToBoxSquared, type Text, type Verdict } from '../../../../world/index.ts'
import { awardExperience } from '../../../entities/experience-orb.ts'
import type { EntityClick } from '../../../entities/target.ts'
import type { Player } from '../../../player/player.ts'
import type { MobEvent } from '../../definition.ts'
import { type Goal, LOOK, MOVE } from '../../goals/index.ts'
import type { Mob } from '../../mob.ts'
import type { Offer } from './offers.ts'
import { type Counter, MerchantWindow } from './window.ts'

/** A window stays open within this many blocks. */
const SERVING_RANGE = 7
const SULK_TICKS = 40

const customers = new WeakMap<Mob, Player>()
const sulks = new WeakMap<Mob, number>()

export const isServing = (mob: Mob): boolean => customers.has(mob)

type Click = MobEvent<{ offers: Offer[] }> & EntityClick

interface Terms extends Pick<Counter, 'reputation' | 'standing'> {
  readonly title: Text
  readonly stillOpen?: () => boolean
  /** After a sale. Gives the experience for the customer beyond the usual. */
  readonly profit?: (offer: Offer) => number
}

export function shakeHead({ mob, world }: MobEvent): Verdict {
  sulks.set(mob, world.age + SULK_TICKS)
  mob.show({ unhappy: true })
  mob.makeSound(world, `entity.${mob.type}.no`)
  return ALLOWED
}

/** Opens the merchant's window. It serves one player at a time. */
export function serve(click: Click, { title, stillOpen, profit, ...terms }: Terms): Verdict {
  const { mob, game, world, player } = click
  const ask = () => world.check(player.cause, { kind: 'trade', entity: mob })
  const verdict = ask()
  if (!verdict.ok) return verdict
  if (mob.state.offers.length === 0 || (customers.get(mob) ?? player) !== player) return shakeHead(click)
  let voiced = -1
  const counter: Counter = {
    ...terms,
    offers: () => mob.state.offers,
    opened: () => void customers.set(mob, player),
    closed: () => void customers.delete(mob),
    isUsable() {
      const here = mob.alive && player.world === world && world.entities.has(mob)
      return (
        here &&
        distanceToBoxSquared(player.body.eyes, mob.box) < SERVING_RANGE ** 2 &&
        stillOpen?.() !== false &&
        ask().ok
      )
    },
    sold(index) {
      const offer = mob.state.offers[index]!
      mob.update(world, { offers: mob.state.offers.with(index, { ...offer, uses: offer.uses + 1 }) })
      const points = world.random('trading').int(3, 6) + (profit?.(offer) ?? 0)
      awardExperience(game, world, mob.position.offset(0, 0.5, 0), points)
      if (voiced !== world.age) mob.makeSound(world, `entity.${mob.type}.yes`)
      voiced = world.age
    },
  }
  return player.screen.open('merchant', mob.customName ?? title, new MerchantWindow(player, counter))
}

/** Stands and faces its customer. */
export function attend(): Goal {
  return {
    controls: MOVE | LOOK,
    start({ mob, world }) {
      if (world.age >= (sulks.get(mob) ?? Infinity) && sulks.delete(mob)) mob.show({ unhappy: false })
      return isServing(mob)
    },
    keepsOn: ({ mob }) => isServing(mob),
    tick({ mob }) {
      const customer = customers.get(mob)
      if (customer) mob.head.lookAt(customer.body.eyes)
    },
  }
}
