import { blockEntityTypeOf, type BlockState } from '../../../data/index.ts'

/** What a piston does to a block. Glazed terracotta `slides`: it is pushed, but nothing sticks to it. */
export type Reaction = 'moves' | 'slides' | 'breaks' | 'stays'

const STAYS = /obsidian$|anvil$|^(respawn_anchor|reinforced_deepslate|grindstone|lodestone|piston_head)$/
/** These break, and so does whatever has no collision shape. */
const BREAKS = [
  /_(bed|door|leaves|head|skull|statue)$|shulker_box$|cake$|candle$|^potted_|^suspicious_|azalea$|^chorus_/,
  /amethyst_(bud|cluster)$|moss_(block|carpet)$|(?<!sea_)lantern$|^(carved_)?pumpkin$/,
  /^(melon|cactus|bamboo|cocoa|pitcher_crop|lily_pad|big_dripleaf|sea_pickle|turtle_egg|dragon_egg|snow)$/,
  /^(repeater|comparator|ladder|scaffolding|bell|flower_pot|decorated_pot|pointed_dripstone|budding_amethyst)$/,
]
/** Without a collision shape, and yet unbroken. */
const ENDURES = /rail$|_(sign|banner|fence_gate|wall)$|^dead_.*coral|^powder_snow$/

function reactionFor(state: BlockState): Reaction {
  const { name, type, boxes } = state
  if (type.hardness < 0 || STAYS.test(name) || state.flag('extended')) return 'stays'
  if (BREAKS.some((names) => names.test(name)) || (boxes.length === 0 && !ENDURES.test(name))) return 'breaks'
  if (blockEntityTypeOf(name)) return 'stays'
  return name.endsWith('_glazed_terracotta') ? 'slides' : 'moves'
}

const known = new Map<BlockState, Reaction>()

/** Clients work out each move for themselves, so this must be what they think too. */
export function reactionOf(state: BlockState): Reaction {
  let reaction = known.get(state)
  if (!reaction) known.set(state, (reaction = reactionFor(state)))
  return reaction
}
