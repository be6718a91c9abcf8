import { enchantmentLevel } from '../../recipes/index.ts'
import { armourStat, weaponStat } from '../living/gear.ts'
import { efficiencyBonus, underwaterFactor } from '../player/dig-speed.ts'
import type { Player } from '../player/player.ts'

function attributesOf({ body, inventory, perks, boots }: Player) {
  const { effects } = body
  const equipment = inventory.equipment()
  const soulPace = boots.soulSpeed && 0.03 + 0.0105 * boots.soulSpeed
  const pace = (1 + 0.1 * effects.level('haste')) * (1 - 0.1 * effects.level('mining_fatigue'))
  return {
    attack_speed: Math.max(0, (4 + weaponStat(equipment.mainhand, 'attack_speed')) * pace),
    armor: armourStat(equipment, 'armor'),
    armor_toughness: armourStat(equipment, 'armor_toughness'),
    max_health: body.fullHealth,
    max_absorption: 4 * effects.level('absorption'),
    movement_speed: (0.1 + soulPace) * effects.speedFactor * (1 + perks.speed),
    movement_efficiency: boots.soulSpeed > 0 ? 1 : 0,
    block_break_speed: 1 + perks.digSpeed,
    mining_efficiency: efficiencyBonus(equipment.mainhand),
    submerged_mining_speed: underwaterFactor(equipment.head),
    water_movement_efficiency: Math.min(1, enchantmentLevel(equipment.feet, 'depth_strider') / 3),
    sneaking_speed: Math.min(1, 0.3 + 0.15 * enchantmentLevel(equipment.legs, 'swift_sneak')),
  }
}

type Values = Readonly<ReturnType<typeof attributesOf>>

/** What a player's gear, effects and perks add up to. A client works none of it out by itself. */
export class Attributes {
  private known: { from: readonly unknown[]; values: Values } | undefined

  constructor(private readonly player: Player) {}

  /** The same object until a value changes. */
  get values(): Values {
    const { known, player } = this
    const from = [player.inventory.revision, player.body.effects.shown, player.perks, player.boots.soulSpeed]
    if (known?.from.every((part, index) => part === from[index])) return known.values
    const fresh = attributesOf(player)
    const same = known && Object.entries(fresh).every(([name, value]) => known.values[name as keyof Values] === value)
    this.known = { from, values: same ? known.values : fresh }
    return this.known.values
  }
}
