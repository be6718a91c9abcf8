import { TREES } from '../families.ts'
import { anyOf, type TagRules } from './rules.ts'

const SWIMMERS = 'cod salmon pufferfish tropical_fish *squid tadpole'
const SEA_LIFE = `${SWIMMERS} dolphin turtle *guardian *nautilus`
const ILLAGERS = 'pillager vindicator evoker illusioner'
const STEEDS = '*horse donkey mule camel*'

export const entityTags: TagRules = {
  skeletons: '*skeleton skeleton_horse stray bogged parched',
  zombies: 'zombi* *husk drowned zoglin',
  undead: '#skeletons #zombies phantom wither',
  aquatic: `${SEA_LIFE} axolotl`,
  arthropod: '*spider bee silverfish endermite',
  illager: ILLAGERS,
  raiders: `${ILLAGERS} ravager witch`,
  boat: `${anyOf(TREES)}_boat bamboo_raft`,
  arrows: '*arrow',
  redirectable_projectile: 'fireball *wind_charge',
  impact_projectiles: '#arrows trident *fireball *wind_charge wither_skull firework_rocket snowball egg',

  '{sensitive_to_smite,ignores_poison_and_regen,inverted_healing_and_harm,wither_friends}': '#undead',
  sensitive_to_bane_of_arthropods: '#arthropod',
  sensitive_to_impaling: '#aquatic',
  immune_to_infested: 'silverfish',
  immune_to_oozing: 'slime',
  burn_in_daylight: '*skeleton stray bogged zombie* drowned phantom',
  can_breathe_under_water: `#undead ${SEA_LIFE} -dolphin axolotl frog armor_stand copper_golem`,
  fall_damage_immune: `
    *_golem *ghast allay bat bee blaze breeze chicken parrot phantom wither cat ocelot magma_cube shulker`,
  freeze_immune_entity_types: 'polar_bear snow_golem stray wither',
  freeze_hurts_extra_types: 'blaze magma_cube strider',
  powder_snow_walkable_mobs: 'fox rabbit silverfish endermite',
  '{deflects_projectiles,can_turn_in_boats}': 'breeze',

  can_equip_saddle: `${STEEDS} pig strider *nautilus`,
  can_equip_harness: 'happy_ghast',
  can_wear_horse_armor: '{,zombie_}horse',
  can_wear_nautilus_armor: '*nautilus',
  can_float_while_ridden: `${STEEDS} -skeleton_horse`,
  dismounts_underwater: `${STEEDS} -skeleton_horse -camel_husk *llama pig strider happy_ghast chicken ravager spider`,
  cannot_be_pushed_onto_boats: `${SEA_LIFE} -turtle -guardian player creaking`,
  '{non_controlling_rider,frog_food}': 'slime magma_cube',

  illager_friends: '#illager',
  axolotl_hunt_targets: SWIMMERS,
  axolotl_always_hostiles: '*guardian drowned',
  nautilus_hostiles: 'pufferfish',
  not_scary_for_pufferfish: SEA_LIFE,
  no_anger_from_wind_charge: 'breeze slime *spider skeleton stray bogged zombie husk',
  beehive_inhabitors: 'bee',
  accepts_iron_golem_gift: 'copper_golem',
  candidate_for_iron_golem_gift: '#accepts_iron_golem_gift villager',
  cannot_be_age_locked: '*_horse villager',
  followable_friendly_mobs: `
    cow pig sheep chicken rabbit goat {,skeleton_}horse donkey mule llama camel strider happy_ghast
    cat ocelot wolf fox parrot bee armadillo panda polar_bear sniffer villager`,
}
