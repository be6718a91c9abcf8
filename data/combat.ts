/** What an item adds to its holder's attributes, in the main hand or, for armour, when worn. */
export interface CombatStats {
  readonly attack_damage?: number
  readonly attack_speed?: number
  readonly armor?: number
  readonly armor_toughness?: number
  readonly knockback_resistance?: number
}

const TOOL_TIERS = ['wooden', 'golden', 'stone', 'copper', 'iron', 'diamond', 'netherite']
const all = (value: number) => TOOL_TIERS.map(() => value)

/** By tier: the damage of a full blow, and full blows a second. A bare hand has 1 and 4. */
const WEAPONS: Record<string, readonly [damage: number[], speed: number[]]> = {
  sword: [[4, 4, 5, 5, 6, 7, 8], all(1.6)],
  pickaxe: [[2, 2, 3, 3, 4, 5, 6], all(1.2)],
  shovel: [[2.5, 2.5, 3.5, 3.5, 4.5, 5.5, 6.5], all(1)],
  axe: [
    [7, 7, 9, 9, 9, 9, 10],
    [0.8, 1, 0.8, 0.8, 0.9, 1, 1],
  ],
  hoe: [all(1), [1, 1, 2, 2, 3, 4, 4]],
  spear: [[1, 1, 2, 2, 3, 4, 5], [0.65, 0.95, 0.75, 0.85, 0.95, 1.05, 1.15].map((seconds) => 1 / seconds)],
}

const PIECES = ['helmet', 'chestplate', 'leggings', 'boots']
const ARMOUR: Record<string, readonly [points: number[], toughness?: number, steadiness?: number]> = {
  leather: [[1, 3, 2, 1]],
  copper: [[2, 4, 3, 1]],
  golden: [[2, 5, 3, 1]],
  chainmail: [[2, 5, 4, 1]],
  iron: [[2, 6, 5, 2]],
  diamond: [[3, 8, 6, 3], 2],
  netherite: [[3, 8, 6, 3], 3, 0.1],
  turtle: [[2]],
}

const weapon = (damage: number, speed: number): CombatStats => ({ attack_damage: damage - 1, attack_speed: speed - 4 })

const STATS = new Map(Object.entries({ mace: weapon(6, 0.6), trident: weapon(9, 1.1) }))
for (const [kind, [damage, speed]] of Object.entries(WEAPONS)) {
  TOOL_TIERS.forEach((tier, i) => STATS.set(`${tier}_${kind}`, weapon(damage[i]!, speed[i]!)))
}
for (const [material, [points, armor_toughness = 0, knockback_resistance = 0]] of Object.entries(ARMOUR)) {
  points.forEach((armor, i) => STATS.set(`${material}_${PIECES[i]}`, { armor, armor_toughness, knockback_resistance }))
}

export const combatStats = (item: string): CombatStats | undefined => STATS.get(item)

/** The durability that one blow costs. */
export function wearPerBlow(item: string): number {
  if (STATS.get(item)?.attack_damage === undefined) return 0
  return /_(pickaxe|axe|shovel|hoe)$/.test(item) ? 2 : 1
}

/** For how many ticks a blow with the item knocks a shield aside. */
export const shieldBreakTicks = (item: string): number => (item.endsWith('_axe') ? 100 : 0)

/** Where the key of a damage type's death message is not its id. */
const DEATH_KEYS = new Map(
  Object.entries({
    bad_respawn_point: 'badRespawnPoint',
    campfire: 'inFire',
    dragon_breath: 'dragonBreath',
    dry_out: 'dryout',
    ender_pearl: 'fall',
    falling_anvil: 'anvil',
    falling_block: 'fallingBlock',
    falling_stalactite: 'fallingStalactite',
    fly_into_wall: 'flyIntoWall',
    generic_kill: 'genericKill',
    hot_floor: 'hotFloor',
    in_fire: 'inFire',
    in_wall: 'inWall',
    indirect_magic: 'indirectMagic',
    lightning_bolt: 'lightningBolt',
    mob_attack: 'mob',
    mob_attack_no_aggro: 'mob',
    mob_projectile: 'mob',
    on_fire: 'onFire',
    out_of_world: 'outOfWorld',
    outside_border: 'outsideBorder',
    player_attack: 'player',
    player_explosion: 'explosion.player',
    spit: 'mob',
    sweet_berry_bush: 'sweetBerryBush',
    unattributed_fireball: 'onFire',
    wind_charge: 'mob',
    wither_skull: 'witherSkull',
  }),
)

/** The part of a death message's key after `death.attack.`. */
export const deathKeyOf = (damageType: string): string => DEATH_KEYS.get(damageType) ?? damageType
