import { type Dose, dose } from './effects.ts'

export interface Food {
  /** Half drumsticks. */
  readonly nutrition: number
  readonly saturation: number
  /** Can be eaten on a full stomach. */
  readonly always?: boolean
}

/** Something that is eaten or drunk. */
export interface Consumable {
  readonly food?: Food
  readonly ticks: number
  readonly sound: string
  readonly remainder?: string
  readonly doses?: readonly Dose[]
  /** That the doses are given; by default 1. */
  readonly chance?: number
  /** An effect, or `all`. */
  readonly cures?: string
  readonly cooldownTicks?: number
}

/** Nutrition, and the saturation that comes with each point of it. */
const FOODS: readonly (readonly [items: string, nutrition: number, richness: number])[] = [
  ['pufferfish tropical_fish', 1, 0.2],
  ['potato dried_kelp', 1, 0.6],
  ['beetroot', 1, 1.2],
  ['cod salmon cookie sweet_berries glow_berries', 2, 0.2],
  ['chicken mutton melon_slice poisonous_potato', 2, 0.6],
  ['spider_eye', 2, 1.6],
  ['beef porkchop rabbit', 3, 0.6],
  ['carrot', 3, 1.2],
  ['rotten_flesh', 4, 0.2],
  ['apple chorus_fruit', 4, 0.6],
  ['golden_apple enchanted_golden_apple', 4, 2.4],
  ['bread baked_potato cooked_cod cooked_rabbit', 5, 1.2],
  ['honey_bottle', 6, 0.2],
  ['cooked_chicken beetroot_soup mushroom_stew suspicious_stew', 6, 1.2],
  ['cooked_mutton cooked_salmon', 6, 1.6],
  ['golden_carrot', 6, 2.4],
  ['pumpkin_pie', 8, 0.6],
  ['cooked_beef cooked_porkchop', 8, 1.6],
  ['rabbit_stew', 10, 1.2],
]

const ALWAYS_EDIBLE = /golden_apple$|^(chorus_fruit|honey_bottle|suspicious_stew)$/

const EATEN: Consumable = { ticks: 32, sound: 'entity.generic.eat' }
const DRUNK: Consumable = { ticks: 32, sound: 'entity.generic.drink' }

const PARTICULARS: Record<string, Partial<Consumable>> = {
  dried_kelp: { ticks: 16 },
  chorus_fruit: { cooldownTicks: 20 },
  honey_bottle: { ticks: 40, sound: 'item.honey_bottle.drink', remainder: 'glass_bottle', cures: 'poison' },
  chicken: { doses: [dose('hunger', 30)], chance: 0.3 },
  rotten_flesh: { doses: [dose('hunger', 30)], chance: 0.8 },
  poisonous_potato: { doses: [dose('poison', 5)], chance: 0.6 },
  spider_eye: { doses: [dose('poison', 5)] },
  pufferfish: { doses: [dose('poison', 60, 1), dose('hunger', 15, 2), dose('nausea', 15)] },
  golden_apple: { doses: [dose('regeneration', 5, 1), dose('absorption', 120)] },
  enchanted_golden_apple: {
    doses: [
      dose('regeneration', 20, 1),
      dose('resistance', 300),
      dose('fire_resistance', 300),
      dose('absorption', 120, 3),
    ],
  },
}

const CONSUMABLES = new Map<string, Consumable>([
  ['milk_bucket', { ...DRUNK, remainder: 'bucket', cures: 'all' }],
  ['potion', { ...DRUNK, remainder: 'glass_bottle' }],
  ['ominous_bottle', { ...DRUNK, doses: [dose('bad_omen', 6000)] }],
])
for (const [items, nutrition, richness] of FOODS) {
  for (const item of items.split(' ')) {
    const food = { nutrition, saturation: nutrition * richness, always: ALWAYS_EDIBLE.test(item) }
    const remainder = /_(stew|soup)$/.test(item) ? 'bowl' : undefined
    CONSUMABLES.set(item, { ...EATEN, food, remainder, ...PARTICULARS[item] })
  }
}

export const consumableOf = (item: string): Consumable | undefined => CONSUMABLES.get(item)

export const CAKE_SLICE: Food = { nutrition: 2, saturation: 0.4 }
