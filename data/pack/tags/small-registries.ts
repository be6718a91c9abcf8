import { JOB_SITES } from '../../coded-registries.ts'
import { anyOf, forEach, type TagRules } from './rules.ts'

/** Banner patterns that a loom makes only with the pattern item of the same name. */
const EMBLEMS = ['creeper', 'flow', 'flower', 'globe', 'guster', 'mojang', 'piglin', 'skull']

export const bannerPatternTags: TagRules = {
  ...forEach(EMBLEMS, (emblem) => ({ [`pattern_item/${emblem}`]: emblem })),
  'pattern_item/bordure_indented': 'curly_border',
  'pattern_item/field_masoned': 'bricks',
  // A loom's buttons are numbered in this order.
  no_item_required: `
    square_{bottom,top}_{left,right} stripe_{bottom,top,left,right,center,middle,downright,downleft} small_stripes
    {,straight_}cross triangle{,s}_{bottom,top} diagonal_{left,up_right,up_left,right} circle rhombus
    half_{vertical,horizontal,vertical_right,horizontal_bottom} border gradient{,_up}`,
}

export const dialogTags: TagRules = { '{pause_screen_additions,quick_actions}': '' }

export const fluidTags: TagRules = {
  water: '{,flowing_}water',
  lava: '{,flowing_}lava',
  '{bubble_column_can_occupy,supports_frogspawn,supports_lily_pad}': 'water',
  supports_sugar_cane_adjacently: '#water',
}

const AUDIBLE = '* -jukebox_* -item_interact_start -sculk_sensor_tendrils_clicking'

export const gameEventTags: TagRules = {
  vibrations: `${AUDIBLE} -shriek`,
  warden_can_listen: `${AUDIBLE} -flap #shrieker_can_listen`,
  shrieker_can_listen: 'sculk_sensor_tendrils_clicking',
  allay_can_listen: 'note_block_play',
  ignore_vibrations_sneaking: 'step swim hit_ground projectile_shoot item_interact_*',
}

export const instrumentTags: TagRules = {
  regular_goat_horns: '{ponder,sing,seek,feel}_goat_horn',
  screaming_goat_horns: '{admire,call,yearn,dream}_goat_horn',
  goat_horns: '#{regular,screaming}_goat_horns',
}

export const paintingTags: TagRules = { placeable: '* -{earth,wind,fire,water}' }

export const pointOfInterestTags: TagRules = {
  acquirable_job_site: anyOf(JOB_SITES),
  village: '#acquirable_job_site home meeting',
  bee_home: 'bee*',
}

export const potionTags: TagRules = { tradeable: '* -{water,mundane,thick,awkward,luck}' }

export const timelineTags: TagRules = {
  universal: 'villager_schedule',
  in_overworld: '#universal day moon early_game',
  'in_{nether,end}': '#universal',
}
