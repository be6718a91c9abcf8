import { z } from 'zod'
import { dropItems } from '../death.ts'
import { defineAnimal } from './animal.ts'
import { byClimate, type Climate } from './climate.ts'

/** From one egg to the next. */
const EGG_TICKS = { least: 6000, most: 11_999 }

export const chicken = defineAnimal<{ variant: Climate; laysAt: number | null }>({
  type: 'chicken',
  ...byClimate,
  adult: { health: 4, speed: 0.25, eyeHeight: 0.644 },
  baby: { scale: 0.75, height: 0.4, eyeHeight: 0.28 },
  paces: { panic: 1.4, lured: 1, following: 1.1 },
  fallsSlowly: true,
  sound: (kind, { baby }) => `entity.${baby ? 'baby_chicken' : 'chicken'}.${kind}`,

  /** `laysAt` is null until its first tick as an adult. */
  state: byClimate.state.extend({ laysAt: z.int().nullable() }),
  born: (site) => ({ ...byClimate.born(site), laysAt: null }),

  tick(event) {
    const { mob, game, world } = event
    const { baby, laysAt, variant } = mob.state
    if (baby || world.age < (laysAt ?? 0)) return
    const random = world.random('laying')
    mob.update(world, { laysAt: world.age + random.int(EGG_TICKS.least, EGG_TICKS.most) })
    if (laysAt === null) return
    dropItems(event, game.data.loot.roll('gameplay/chicken_lay', { random, entity: { type: mob.type, variant } }))
    mob.makeSound(world, 'entity.chicken.egg')
  },
})
