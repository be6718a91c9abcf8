import { stateFacts } from '../facts/blocks.ts'
import { game } from '../facts/game.ts'

const TOOL_SPEEDS = { wooden: 2, stone: 4, copper: 5, iron: 6, diamond: 8, netherite: 9, golden: 12 }

/** The held item's speed on a block and whether it earns the drops, from the tags that the server sent. */
function toolOn(c, block) {
  const tagged = (tag) => c.tags.get('block').get(tag)?.includes(block) ?? false
  const held = c.heldItem?.name ?? ''
  const [, tier, kind] = /^(\w+)_(pickaxe|axe|shovel|hoe)$/.exec(held) ?? []
  if (kind && tagged(`mineable/${kind}`))
    return { speed: TOOL_SPEEDS[tier], correct: !tagged(`incorrect_for_${tier.replace('golden', 'gold')}_tool`) }
  const sword = held.endsWith('_sword')
  if (block === 'cobweb' && (sword || held === 'shears')) return { speed: 15, correct: true }
  if (sword) return { speed: tagged('sword_instantly_mines') ? Infinity : tagged('sword_efficient') ? 1.5 : 1 }
  if (held === 'shears')
    return { speed: tagged('leaves') ? 15 : tagged('wool') ? 5 : /^vine$|lichen/.test(block) ? 2 : 1 }
  return { speed: 1 }
}

/** How many ticks the client digs before it reports the block broken: 0 at once, Infinity never. Ignores potions. */
export function digTicks(c, pos) {
  if (c.gameMode === 'creative') return 0
  const { name } = c.blockAt(pos)
  const { hardness, harvestTools } = game().blocksByName[name]
  if (hardness === null || hardness < 0) return Infinity
  const tool = toolOn(c, name)
  const { mining_efficiency = 0, block_break_speed = 1, submerged_mining_speed = 0.2 } = c.self.attributes
  const atEyes = c.blockAt(c.eyes)
  const underWater = atEyes && atEyes.name !== 'lava' && stateFacts(atEyes.stateId).fluid
  let speed = (tool.speed + (tool.speed > 1 ? mining_efficiency : 0)) * block_break_speed
  if (underWater) speed *= submerged_mining_speed
  if (!c.onGround) speed /= 5
  const ticks = (hardness * (!harvestTools || tool.correct ? 30 : 100)) / speed
  return ticks <= 1 ? 0 : Math.ceil(ticks - 1e-6)
}
