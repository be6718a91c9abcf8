/** The packets of one right click. The game tries each hand in turn until its own guess says something happened. */
import { game } from '../facts/game.ts'
import { OFF_HAND } from '../facts/menus.ts'

const REACTS_TO_CLICK =
  /(chest|shulker_box|furnace|anvil|_sign|_bed|_button|_fence_gate|(?<!iron)_door|(?<!iron)_trapdoor|(crafting|enchanting|smithing|cartography)_table)$|^(barrel|smoker|hopper|dispenser|dropper|crafter|lever|repeater|comparator|note_block|loom|stonecutter|grindstone|brewing_stand|beacon|daylight_detector)$/
const ACTS_ON_ANY_BLOCK =
  /_seeds$|_spawn_egg$|^(redstone|string|carrot|potato|cocoa_beans|sweet_berries|glow_berries|powder_snow_bucket|flint_and_steel|fire_charge|armor_stand|item_frame|glow_item_frame|painting)$/
const ACTS_ON_SOME_BLOCKS = [
  [/_hoe$/, /^(dirt|grass_block|dirt_path|coarse_dirt|rooted_dirt)$/],
  [/_shovel$/, /^(dirt|grass_block|coarse_dirt|rooted_dirt|podzol|mycelium)$/],
  [/_axe$/, /^(?!stripped_).*_(log|wood|hyphae)$/],
  [/^bone_meal$/, /_sapling$|^(grass_block|wheat|carrots|potatoes|beetroots)$/],
]
const ACTS_IN_THE_AIR =
  /bucket$|_(boat|raft)$|^(bow|snowball|egg|ender_pearl|fishing_rod|shield|potion|writable_book|written_book)$/

/** Wheat is the one item that shares a block's name without placing it. */
const placesBlock = (item) => item !== 'wheat' && Object.hasOwn(game().blocksByName, item)

const actsOn = (item, block) =>
  placesBlock(item) ||
  ACTS_ON_ANY_BLOCK.test(item) ||
  ACTS_ON_SOME_BLOCKS.some(([tool, target]) => tool.test(item) && target.test(block))

const itemIn = (c, hand) => (hand === 'main_hand' ? c.heldItem : c.inventory[OFF_HAND])

/** `hit` is `{ location, direction, cursor }`, or undefined for a click in the air. */
export function sendRightClick(c, hit, hands = ['main_hand', 'off_hand']) {
  const block = hit && (c.blockAt(hit.location)?.name ?? 'air')
  const bypassesBlock = c.sneaking && (itemIn(c, 'main_hand') || itemIn(c, 'off_hand'))
  for (const hand of hands) {
    const item = itemIn(c, hand)?.name
    if (hit) {
      const { location, direction, cursor } = hit
      const where = { location, direction, cursorX: cursor.x, cursorY: cursor.y, cursorZ: cursor.z }
      c.send('block_place', { hand, ...where, insideBlock: false, worldBorderHit: false, sequence: c.nextSequence() })
      const reacts = hand === 'main_hand' && !bypassesBlock && REACTS_TO_CLICK.test(block)
      if (reacts || (item && actsOn(item, block))) return c.send('arm_animation', { hand })
    }
    if (!item) continue
    c.send('use_item', { hand, sequence: c.nextSequence(), rotation: { x: c.yaw, y: c.pitch } })
    if (ACTS_IN_THE_AIR.test(item)) return c.send('arm_animation', { hand })
  }
}
