import type { TagRules } from './rules.ts'

const BURNING = '{in,on}_fire campfire hot_floor lava'
const BLASTS = '*explosion bad_respawn_point'
const FALLS = 'fall stalagmite ender_pearl'
const INEVITABLE = 'out_of_world generic_kill'
const MISSILES = 'arrow trident thrown mob_projectile *fireball wither_skull wind_charge'
/** Harm from within, which nothing worn can stop. */
const AFFLICTIONS = 'in_wall cramming drown starve freeze wither magic outside_border'
const UNBLOCKABLE = `${AFFLICTIONS} ${FALLS} ${INEVITABLE} fly_into_wall generic dragon_breath`

export const damageTags: TagRules = {
  is_fire: `${BURNING} *fireball`,
  is_explosion: `${BLASTS} fireworks`,
  is_fall: FALLS,
  is_projectile: MISSILES,
  is_player_attack: 'player_attack mace_smash spear',
  '{is_drowning,no_impact,wither_immune_to}': 'drown',
  is_freezing: 'freeze',
  is_lightning: 'lightning_bolt',
  mace_smash: 'mace_smash',
  burn_from_stepping: 'campfire hot_floor',
  damages_helmet: 'falling_*',

  bypasses_armor: `${UNBLOCKABLE} on_fire indirect_magic sonic_boom`,
  bypasses_shield: `
    #bypasses_armor ${BURNING} -on_fire lightning_bolt cactus sweet_berry_bush dry_out falling_{anvil,stalactite}`,
  bypasses_wolf_armor: `#bypasses_invulnerability ${AFFLICTIONS} indirect_magic dry_out thorns`,
  'bypasses_{invulnerability,resistance}': INEVITABLE,
  bypasses_effects: 'starve',
  bypasses_enchantments: 'sonic_boom',
  no_knockback: `${UNBLOCKABLE} ${BURNING} ${BLASTS} lightning_bolt cactus sweet_berry_bush dry_out spear`,
  always_most_significant_fall: 'out_of_world',

  no_anger: 'mob_attack_no_aggro',
  panic_environmental_causes: `${BURNING} -campfire lightning_bolt cactus freeze`,
  panic_causes: `
    #panic_environmental_causes #is_player_attack ${MISSILES} *explosion fireworks *magic mob_attack sting sonic_boom
    dragon_breath wither`,
  always_hurts_ender_dragons: '#is_explosion',
  always_triggers_silverfish: 'magic',
  avoids_guardian_thorns: '#is_explosion magic thorns',
  witch_resistant_to: '*magic sonic_boom thorns',

  always_kills_armor_stands: `${MISSILES} -thrown -mob_projectile -unattributed_fireball`,
  can_break_armor_stand: '#is_player_attack player_explosion',
  ignites_armor_stands: 'in_fire campfire',
  burns_armor_stands: 'on_fire',
}
