import { consumableOf, type Dose, listedDoses, potionEffects } from '../../data/index.ts'
import { type ItemStack, stackOf } from '../../world/index.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { defineItems, type ItemUse } from '../items/behaviour.ts'
import { useUp } from '../items/held.ts'
import type { Player } from '../player/player.ts'

const STEW_TICKS = 160
const TICKS_PER_BITE = 4
/** The share of a meal that goes by before the first bite is heard. */
const SILENT_SHARE = 0.22

const ownDoses = ({ components }: ItemStack): Dose[] => [
  ...potionEffects(components?.potion_contents),
  ...listedDoses(components?.suspicious_stew_effects, STEW_TICKS),
]

function swallow(use: ItemUse): void {
  const { player, stack } = use
  const { body, world } = player
  const { food, remainder, cures, cooldownTicks, doses = [], chance = 1 } = consumableOf(stack.item)!
  // First, since a potion may be the end of them.
  useUp(use, remainder ? stackOf(remainder) : undefined)
  warnIfUnsimulated(player, stack.item)
  if (cooldownTicks) player.cooldowns.start(stack.item, cooldownTicks)
  if (food) {
    player.hunger.eat(food)
    world.playSound('entity.player.burp', body.position, { category: 'player', volume: 0.5 })
  }
  if (cures) body.removeEffect(cures === 'all' ? undefined : cures)
  const given = [...ownDoses(stack), ...(world.random('food').chance(chance) ? doses : [])]
  for (const { effect, ticks, amplifier } of given) body.addEffect(world, effect, ticks, amplifier)
}

export const consumables = defineItems((item) => consumableOf(item) !== undefined, {
  use(use) {
    const { food } = consumableOf(use.stack.item)!
    return !food || use.player.hunger.canEat(food) ? use.player.using.start(use) : undefined
  },
  useTicks: ({ item }) => consumableOf(item)!.ticks,
  finished: swallow,
})

/** Lets others hear a meal. The eater's own client makes its own noise. */
export function chew({ using, body, world }: Player): void {
  const use = using.active
  const meal = use && consumableOf(use.stack.item)
  if (!meal || use.ticks <= meal.ticks * SILENT_SHARE || use.ticks % TICKS_PER_BITE !== 0) return
  world.playSound(meal.sound, body.position, { category: 'player', volume: 0.5, except: body })
}
