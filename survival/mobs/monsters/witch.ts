import { z } from 'zod'
import { potionEffects } from '../../../data/index.ts'
import { blockPosOf } from '../../../world/index.ts'
import { damageIs } from '../../living/defence.ts'
import type { Living } from '../../living/living.ts'
import { throwPotion } from '../../projectiles/index.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { float, lookAround, lookAtPlayer, retaliate, targetPlayers, wander } from '../goals/index.ts'
import { barrage } from '../goals/ranged.ts'

const WALKING = { health: 26, speed: 0.25, eyeHeight: 1.62 }
const DRINKING = { ...WALKING, speed: 0 }
const DRINK_TICKS = 32

const remedy = z.enum(['water_breathing', 'fire_resistance', 'healing', 'swiftness'])
/** `until` is an age of the world. */
const state = z.object({ drink: z.object({ potion: remedy, until: z.int() }).nullable() })
type State = z.infer<typeof state>

const lacks = ({ effects }: Living, effect: string) => effects.level(effect) === 0

function curseFor({ mob, random }: MobEvent, target: Living): string {
  const gap = mob.position.xzDistanceTo(target.position)
  if (gap >= 8 && lacks(target, 'slowness')) return 'slowness'
  if (target.health >= 8 && lacks(target, 'poison')) return 'poison'
  return gap <= 3 && lacks(target, 'weakness') && random.oneIn(4) ? 'weakness' : 'harming'
}

function attack(event: MobEvent, target: Living): void {
  const { mob, world } = event
  if (mob.state.drink) return
  if (throwPotion(world, mob, target, curseFor(event, target)).ok) mob.makeSound(world, 'entity.witch.throw')
}

function remedyFor({ mob, game, world, random }: MobEvent): z.infer<typeof remedy> | undefined {
  const { target, lastBlow } = mob
  const submerged = mob.inWater && world.blockAt(blockPosOf(mob.eyes)).fluid === 'water'
  if (submerged && lacks(mob, 'water_breathing') && random.chance(0.15)) return 'water_breathing'
  const scorched = lastBlow && world.age - lastBlow.age <= 40 && damageIs(game, lastBlow.damage, 'is_fire')
  if ((mob.fireTicks > 0 || scorched) && lacks(mob, 'fire_resistance') && random.chance(0.15)) return 'fire_resistance'
  if (mob.health < mob.fullHealth && random.chance(0.05)) return 'healing'
  const distant = target && mob.position.distanceTo(target.position) > 11
  return distant && lacks(mob, 'speed') && random.chance(0.5) ? 'swiftness' : undefined
}

function drink(event: MobEvent<State>): void {
  const { mob, world } = event
  const { drink: begun } = mob.state
  if (begun) {
    if (world.age < begun.until) return
    mob.equip({ mainhand: null })
    mob.update(world, { drink: null })
    for (const { effect, ticks, amplifier } of potionEffects(begun.potion))
      mob.addEffect(world, effect, ticks, amplifier)
    return
  }
  const potion = remedyFor(event)
  if (!potion) return
  mob.equip({ mainhand: { item: 'potion', count: 1, components: { potion_contents: { potion } } } })
  mob.update(world, { drink: { potion, until: world.age + DRINK_TICKS } })
  mob.makeSound(world, 'entity.witch.drink')
}

export const witch = defineMob<State>({
  type: 'witch',
  category: 'monster',

  state,
  born: () => ({ drink: null }),
  stats: (now) => (now.drink ? DRINKING : WALKING),
  traits: (now) => ({ drinking: now.drink !== null }),
  goals: () => [float(), barrage(10, 60, attack), wander(), lookAtPlayer(), lookAround(), retaliate(), targetPlayers()],

  tick(event) {
    const { mob, world, random } = event
    drink(event)
    if (random.chance(0.00075)) world.announceAbout({ kind: 'entityCue', id: mob.id, cue: 'witchMagic' }, [mob])
  },

  defend({ mob, game }, damage) {
    if (damage.attacker === mob) return undefined
    return damageIs(game, damage, 'witch_resistant_to') ? { ...damage, amount: damage.amount * 0.15 } : damage
  },
  /** Witches forgive each other's splashes. */
  wounded({ mob }, { attacker }) {
    if (attacker?.type === mob.type) mob.grudge = undefined
  },
})
