import { enchantmentLevel } from '../../recipes/index.ts'
import { type BlockPos, centreOf, NATURE, type Random, remove, typeOf, type Verdict } from '../../world/index.ts'
import { emptied, lootOf, replaceAndDrop } from '../blocks/destroy.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import { wearHeld } from '../items/durability.ts'
import { EFFORT } from '../vitals/hunger.ts'
import { canHarvest } from './dig-speed.ts'
import { type Earning, earningOf, fellStalk, reportEarnings } from './earnings.ts'
import type { Player } from './player.ts'

/** The points that mining a block frees. */
const EXPERIENCE: readonly [RegExp, (random: Random) => number][] = [
  [/coal_ore$/, (random) => random.int(0, 2)],
  [/(diamond|emerald)_ore$/, (random) => random.int(3, 7)],
  [/(lapis|quartz)_ore$/, (random) => random.int(2, 5)],
  [/redstone_ore$/, (random) => random.int(1, 5)],
  [/^nether_gold_ore$/, (random) => random.int(0, 1)],
  [/^sculk$/, () => 1],
  [/sculk_(catalyst|sensor|shrieker)$/, () => 5],
  [/^spawner$/, (random) => 15 + random.int(0, 14) + random.int(0, 14)],
]

/** The end of a dig: the block goes, its loot and experience drop and the tool wears. In creative mode it only goes. */
export function breakBlock(player: Player, pos: BlockPos): Verdict {
  const { game, world } = player
  const state = world.blockAt(pos)
  const site = { game, world, pos, state }
  const behaviour = game.behaviourOf(state)
  const tool = player.inventory.held()
  const harvests = player.gameMode !== 'creative' && canHarvest(game.data.tags, tool, state)
  const frees = harvests && world.markAt(pos) !== 'no_drop' && enchantmentLevel(tool, 'silk_touch') === 0

  const earnings: Earning[] = []
  const verdict = player.edit((edit) => {
    if (player.gameMode !== 'creative') {
      const loot = harvests ? lootOf({ ...site, state: behaviour.minedAs?.(site, tool) ?? state }, tool) : []
      const earning = earningOf(site, loot)
      const broken = replaceAndDrop({ ...site, edit }, behaviour.leftBehind?.(site, tool) ?? emptied(state), loot)
      if (earning) earnings.push(earning)
      if (broken.ok) earnings.push(...world.edit(NATURE, (nature) => fellStalk(site, nature)))
      return broken
    }
    // Left alone, the other half would break by itself and drop the item.
    const partner = behaviour.partner?.(site)
    const joined = partner && (world.blockAt(partner).type === state.type || world.blockAt(partner).flag('extended'))
    const halves = joined ? [pos, partner] : [pos]
    return edit.apply(halves.map((half) => remove(half, emptied(world.blockAt(half)))))
  })
  if (!verdict.ok) return verdict

  if (game.data.tags.has('block', 'fire', state.name))
    world.announce({ kind: 'blockCue', cue: 'extinguish', pos, data: 0 }, pos)
  else world.announce({ kind: 'blockBroken', pos, block: state }, pos, player.body)
  const roll = frees ? EXPERIENCE.find(([blocks]) => blocks.test(state.name))?.[1] : undefined
  if (roll) awardExperience(game, world, centreOf(pos), roll(world.random('block-experience')))
  player.hunger.exhaust(EFFORT.dig)
  const wears = state.type.hardness > 0 || tool?.item === 'shears'
  if (tool && wears) wearHeld(player, 'mainhand', typeOf(tool).tool?.damagePerBlock ?? 0)
  reportEarnings(player, earnings)
  return verdict
}
