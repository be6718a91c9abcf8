/** The entity statuses that we know, and the entities that act on each. Others ignore it, or crash the client. */
import { hasField, isLiving } from './metadata.ts'

const only = (pattern) => (type) => pattern.test(type)
const isPlayer = only(/^player$/)

/** By number: the game's name for it, and a test of an entity type. */
export const STATUSES = new Map([
  [3, ['death', (type) => isLiving(type) || /^(snowball|egg)$/.test(type)]],
  [4, ['start_attacking', only(/^iron_golem$/)]],
  [9, ['use_item_complete', isPlayer]],
  [10, ['eat_grass', only(/^sheep$|^tnt_minecart$/)]],
  [12, ['love_hearts', only(/^villager$/)]],
  [13, ['villager_angry', only(/^villager$/)]],
  [14, ['villager_happy', only(/^villager$/)]],
  [16, ['zombie_converting', only(/^zombie_villager$/)]],
  [15, ['witch_hat_magic', only(/^witch$/)]],
  [18, ['in_love_hearts', (type) => hasField(type, 'age_locked') && !hasField(type, 'unhappy_counter')]],
  ...['all', 'moderators', 'gamemasters', 'admins', 'owners'].map((who, level) => [
    24 + level,
    [`permission_level_${who}`, isPlayer],
  ]),
  [31, ['fishing_rod_reel_in', only(/^fishing_bobber$/)]],
  [32, ['armorstand_wobble', only(/^armor_stand$/)]],
  [46, ['teleport', isLiving]],
  ...['mainhand', 'offhand', 'head', 'chest', 'legs', 'feet'].map((slot, i) => [47 + i, [`${slot}_break`, isLiving]]),
  [60, ['poof', isLiving]],
])
