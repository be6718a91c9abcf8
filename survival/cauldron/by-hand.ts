import type { BlockState } from '../../data/index.ts'
import { listOf, stackWith, type Tags } from '../../recipes/index.ts'
import { above, alter, centreOf, type ItemStack, stackOf, type Verdict } from '../../world/index.ts'
import type { BlockClick, BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { holdsWater, WATER_BOTTLE } from '../farming/tools/bottles.ts'
import { exchange, useUp } from '../items/held.ts'
import { plainItemOf } from '../items/plain.ts'
import { mayBuild } from '../player/reach.ts'
import { cauldronOf, type Filling, fillingOf, FULL, levelOf, raised } from './contents.ts'

/** What a click makes of the cauldron, and of one of the held item. */
interface Outcome {
  readonly state: BlockState
  readonly gives: ItemStack
  readonly sound?: string
}

const bucketSound = (verb: string, filling: Filling) => `item.bucket.${verb}${filling === 'water' ? '' : `_${filling}`}`

function washed(tags: Tags, { item, components }: ItemStack): ItemStack | undefined {
  if (item.endsWith('_shulker_box')) return stackWith('shulker_box', 1, components)
  const { dyed_color: dye, ...undyed } = components ?? {}
  if (dye !== undefined && tags.has('item', 'cauldron_can_remove_dye', item)) return stackWith(item, 1, undyed)
  const layers = item.endsWith('_banner') ? listOf(components?.banner_patterns) : []
  return layers.length > 0 ? stackWith(item, 1, components, { banner_patterns: layers.slice(0, -1) }) : undefined
}

function outcomeOf({ game, world, pos, state }: BlockSite, stack: ItemStack): Outcome | undefined {
  const [filling, level] = [fillingOf(state), levelOf(state)]
  const poured = /^(water|lava|powder_snow)_bucket$/.exec(stack.item)?.[1] as Filling | undefined
  if (poured) {
    if (poured !== 'water' && world.blockAt(above(pos)).fluid === 'water') return undefined
    return { state: cauldronOf(poured, FULL), gives: stackOf('bucket'), sound: bucketSound('empty', poured) }
  }
  if (stack.item === 'bucket' && filling && level === FULL) {
    return { state: cauldronOf(filling, 0), gives: stackOf(`${filling}_bucket`), sound: bucketSound('fill', filling) }
  }
  if (stack.item === 'potion' && holdsWater(stack)) {
    const fuller = raised(state, 'water')
    return fuller && { state: fuller, gives: stackOf('glass_bottle'), sound: 'item.bottle.empty' }
  }
  if (filling !== 'water') return undefined
  const lower = cauldronOf(filling, level - 1)
  if (stack.item === 'glass_bottle') return { state: lower, gives: WATER_BOTTLE, sound: 'item.bottle.fill' }
  const clean = washed(game.data.tags, stack)
  return clean && { state: lower, gives: clean }
}

/** Buckets, bottles and washing. */
export function useCauldron(click: BlockEvent & BlockClick): Verdict | undefined {
  const { player, hand, edit, world, pos } = click
  const stack = player.inventory.held(hand)
  const outcome = stack && plainItemOf(stack) && mayBuild(player) ? outcomeOf(click, stack) : undefined
  if (!outcome) return undefined
  const verdict = edit.apply([{ ...alter(pos, outcome.state), origin: world.originAt(pos) }])
  if (!verdict.ok) return verdict
  if (outcome.gives.item === 'bucket') useUp(click, outcome.gives)
  else exchange(click, outcome.gives)
  if (outcome.sound) world.playSound(outcome.sound, centreOf(pos))
  return verdict
}
