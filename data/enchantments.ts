/** A power at level I, and what each further level adds. */
type Rising = readonly [base: number, step: number]

export interface Enchantment {
  readonly name: string
  /** The item tag of what can bear it, and of the part of that which a table gives it to. */
  readonly fits: string
  readonly offeredTo: string
  /** The enchantment tag of its rivals. */
  readonly excludes: string | undefined
  readonly weight: number
  readonly maxLevel: number
  /** A level is offered at the powers between these. */
  readonly minPower: Rising
  readonly maxPower: Rising
  /** Experience levels for each of its own, on an anvil. */
  readonly anvilCost: number
}

/** `items` are tags under `enchantable/`: what it fits, then what a table gives it to if that is less. */
type Row = readonly [
  items: string,
  weight: number,
  levels: number,
  min: Rising,
  max: Rising,
  anvil: number,
  set?: string,
]

const ACTING: Readonly<Record<string, Row>> = {
  efficiency: ['mining', 10, 5, [1, 10], [51, 10], 1],
  fortune: ['mining_loot', 2, 3, [15, 9], [65, 9], 4, 'mining'],
  silk_touch: ['mining_loot', 1, 1, [15, 0], [65, 0], 8, 'mining'],
  unbreaking: ['durability', 5, 3, [5, 8], [55, 8], 2],
  mending: ['durability', 2, 1, [25, 25], [75, 25], 4],

  sharpness: ['sharp_weapon melee_weapon', 10, 5, [1, 11], [21, 11], 1, 'damage'],
  smite: ['weapon melee_weapon', 5, 5, [5, 8], [25, 8], 2, 'damage'],
  bane_of_arthropods: ['weapon melee_weapon', 5, 5, [5, 8], [25, 8], 2, 'damage'],
  knockback: ['melee_weapon', 5, 2, [5, 20], [55, 20], 2],
  fire_aspect: ['fire_aspect melee_weapon', 2, 2, [10, 20], [60, 20], 4],
  looting: ['melee_weapon', 2, 3, [15, 9], [65, 9], 4],
  sweeping_edge: ['sweeping', 2, 3, [5, 9], [20, 9], 4],

  protection: ['armor', 10, 4, [1, 11], [12, 11], 1, 'armor'],
  blast_protection: ['armor', 2, 4, [5, 8], [13, 8], 4, 'armor'],
  projectile_protection: ['armor', 5, 4, [3, 6], [9, 6], 2, 'armor'],
  thorns: ['armor chest_armor', 1, 3, [10, 20], [60, 20], 8],
  binding_curse: ['equippable', 1, 1, [25, 0], [50, 0], 8],
  aqua_affinity: ['head_armor', 2, 1, [1, 0], [41, 0], 4],
  swift_sneak: ['leg_armor', 1, 3, [25, 25], [75, 25], 8],
  depth_strider: ['foot_armor', 2, 3, [10, 10], [25, 10], 4, 'boots'],
  frost_walker: ['foot_armor', 2, 2, [10, 10], [25, 10], 4, 'boots'],
  soul_speed: ['foot_armor', 1, 3, [10, 10], [25, 10], 8],

  power: ['bow', 10, 5, [1, 10], [16, 10], 1],
  punch: ['bow', 2, 2, [12, 20], [37, 20], 4],
  flame: ['bow', 2, 1, [20, 0], [50, 0], 4],
  infinity: ['bow', 1, 1, [20, 0], [50, 0], 8, 'bow'],
  lure: ['fishing', 2, 3, [15, 9], [65, 9], 4],
  luck_of_the_sea: ['fishing', 2, 3, [15, 9], [65, 9], 4],
}

/** Their weapons are not simulated. Vanishing does nothing where a death keeps every item, in vanilla as here. */
const IDLE: Readonly<Record<string, Row>> = {
  multishot: ['crossbow', 2, 1, [20, 0], [50, 0], 4, 'crossbow'],
  piercing: ['crossbow', 10, 4, [1, 10], [50, 0], 1, 'crossbow'],
  quick_charge: ['crossbow', 5, 3, [12, 20], [50, 0], 2],
  channeling: ['trident', 1, 1, [25, 0], [50, 0], 8],
  impaling: ['trident', 2, 5, [1, 8], [21, 8], 4, 'damage'],
  loyalty: ['trident', 5, 3, [12, 7], [50, 0], 2],
  riptide: ['trident', 2, 3, [17, 7], [50, 0], 4, 'riptide'],
  breach: ['mace', 2, 4, [15, 9], [65, 9], 4, 'damage'],
  density: ['mace', 5, 5, [5, 8], [25, 8], 2, 'damage'],
  wind_burst: ['mace', 2, 3, [15, 9], [65, 9], 4],
  lunge: ['lunge', 5, 3, [5, 8], [25, 8], 2],
  vanishing_curse: ['vanishing', 1, 1, [25, 0], [50, 0], 8],
  // These work, but islands spare players fire, drowning and falls.
  fire_protection: ['armor', 5, 4, [10, 8], [18, 8], 2, 'armor'],
  respiration: ['head_armor', 2, 3, [10, 10], [40, 10], 4],
  feather_falling: ['foot_armor', 5, 4, [5, 6], [11, 6], 2],
}

function read([name, [items, weight, maxLevel, minPower, maxPower, anvilCost, set]]: [string, Row]): Enchantment {
  const [fits, offeredTo = fits] = items.split(' ').map((tag) => `enchantable/${tag}`) as [string, string?]
  const excludes = set && `exclusive_set/${set}`
  return { name, fits, offeredTo, excludes, weight, maxLevel, minPower, maxPower, anvilCost }
}

/** Those that act on this server, which are the only ones that the table, loot and trades give. */
export const OFFERED_ENCHANTMENTS: readonly Enchantment[] = Object.entries(ACTING).map(read)

const ALL = new Map([...OFFERED_ENCHANTMENTS, ...Object.entries(IDLE).map(read)].map((each) => [each.name, each]))

/** Any of the game's, offered or not, by its short id. */
export const enchantmentNamed = (name: string): Enchantment | undefined => ALL.get(name)

export const powerAt = ([base, step]: Rising, level: number): number => base + step * (level - 1)

/** How readily an item takes enchantments, and the item or `#tag` that repairs it. */
interface Make {
  readonly enchantability?: number
  readonly repairedWith?: string
}

const TOOLS = { wooden: 15, stone: 5, copper: 13, iron: 14, golden: 22, diamond: 10, netherite: 15 }
const ARMOUR = { leather: 15, copper: 8, chainmail: 12, iron: 9, golden: 25, diamond: 10, netherite: 15 }
const inTags = (material: string) => material.replace('golden', 'gold').replace('chainmail', 'chain')

const MAKES = new Map<string, Make>(
  Object.entries({
    turtle_helmet: { enchantability: 9, repairedWith: '#repairs_turtle_helmet' },
    mace: { enchantability: 15, repairedWith: 'breeze_rod' },
    shield: { repairedWith: '#wooden_tool_materials' },
    elytra: { repairedWith: 'phantom_membrane' },
    wolf_armor: { repairedWith: '#repairs_wolf_armor' },
  }),
)
for (const item of ['book', 'bow', 'crossbow', 'fishing_rod', 'trident']) MAKES.set(item, { enchantability: 1 })
for (const [material, enchantability] of Object.entries(TOOLS)) {
  const make = { enchantability, repairedWith: `#${inTags(material)}_tool_materials` }
  for (const kind of ['axe', 'hoe', 'pickaxe', 'shovel', 'spear', 'sword']) MAKES.set(`${material}_${kind}`, make)
}
for (const [material, enchantability] of Object.entries(ARMOUR)) {
  const make = { enchantability, repairedWith: `#repairs_${inTags(material)}_armor` }
  for (const piece of ['helmet', 'chestplate', 'leggings', 'boots']) MAKES.set(`${material}_${piece}`, make)
}

export const makeOf = (item: string): Make => MAKES.get(item) ?? {}
