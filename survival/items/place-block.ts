import { blockEntityTypeOf, blockOfItem, blockState, type BlockState, placeSoundOf } from '../../data/index.ts'
import {
  beside,
  type BlockChange,
  boxesAt,
  centreOf,
  type Edit,
  type ItemStack,
  place,
  stackOf,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { BlockClick, Placement } from '../blocks/behaviour.ts'
import { hasRoom, isCreativeOperator, OPERATORS_ONLY, soaked } from '../blocks/building/placing.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { reportDeed } from '../events.ts'
import { useUp } from './held.ts'

/** Items that are aimed at the surface of water, and so do nothing to the block that was clicked. */
export const floatsOnWater = (item: string): boolean => item === 'lily_pad' || item === 'frogspawn'

/** Places the block in the clicking hand. Undefined if it is no block, or has no room or support there. */
export function placeBlock(click: BlockClick, edit: Edit): Verdict | undefined {
  const stack = click.player.inventory.held(click.hand)
  return stack && !floatsOnWater(stack.item) ? placeStack(click, stack, edit) : undefined
}

/** `stack` is what the clicking hand holds. */
export function placeStack(click: BlockClick, stack: ItemStack, edit: Edit): Verdict | undefined {
  const { player } = click
  const { game, world } = player
  const placement = placementOf(click, stack)
  const changes = placement && changesOf(placement)
  if (!changes) return undefined
  const verdict = edit.apply(
    changes.map((change) => withComponents({ ...change, origin: 'placed' }, stack, changes.length > 1)),
  )
  if (!verdict.ok) return verdict

  const { pos } = placement
  const state = world.blockAt(pos)
  useUp(click, stack.item === 'powder_snow_bucket' ? stackOf('bucket') : undefined)
  world.playSound(placeSoundOf(state.name), centreOf(pos), { pitch: 0.8, except: player.body })
  game.behaviourOf(state).placed?.({ game, world, edit, pos, state, player })
  warnIfUnsimulated(player, stack.item)
  reportDeed(player, 'place', stack.item)
  return verdict
}

/** The block takes the clicked one's place if that gives way, and otherwise goes against the clicked face. */
function placementOf(click: BlockClick, stack: ItemStack): Placement | undefined {
  const { player, clicked, face } = click
  const { game, world } = player
  const block = blockOfItem(stack.item)
  if (!block || (OPERATORS_ONLY.test(block) && !isCreativeOperator(player))) return undefined
  const state = blockState(block)
  const attempt = { ...click, game, world, stack, state, pos: clicked }
  const free = [clicked, beside(clicked, face)].find((pos) => hasRoom(attempt, pos))
  const behaviour = game.behaviourOf(state)
  const pos = free && behaviour.destination ? behaviour.destination({ ...attempt, pos: free }) : free
  return pos && { ...attempt, pos, state: soaked(world, pos, state) }
}

function changesOf(placement: Placement): readonly BlockChange[] | undefined {
  const { game, world, pos } = placement
  const behaviour = game.behaviourOf(placement.state)
  const changes = behaviour.placement ? behaviour.placement(placement) : [place(pos, placement.state)]
  // As in vanilla, only the half at `pos` has to be supported and clear of entities.
  const first = changes?.[0]
  if (!first || first.state === world.blockAt(pos) || obstructed(world, first)) return undefined
  return game.behaviourOf(first.state).survives?.({ ...placement, state: first.state }) === false ? undefined : changes
}

function obstructed(world: World, { pos, state }: BlockChange): boolean {
  // Scaffolding is solid only to those who stand on it.
  if (state.is('scaffolding')) return false
  return boxesAt(pos, state).some((box) => world.entitiesIn(box).some((entity) => entity.blocksBuilding))
}

/** A block entity keeps the item's components, for its loot to give back. */
function withComponents(change: BlockChange, { components }: ItemStack, paired: boolean): BlockChange {
  if (!components) return change
  const data = blockEntityTypeOf(change.state.name) ? { ...change.data, components } : change.data
  return { ...change, data, state: withProperties(change.state, components.block_state, paired) }
}

/** Applies a `block_state` component, passing over what the block lacks and what would part a pair of blocks. */
function withProperties(state: BlockState, wanted: unknown, paired: boolean): BlockState {
  if (typeof wanted !== 'object' || wanted === null) return state
  for (const [name, written] of Object.entries(wanted)) {
    const value = state.type.properties.get(name)?.find((known) => String(known) === written || known === written)
    if (value !== undefined && !(paired && /^(half|part|facing)$/.test(name))) state = state.with({ [name]: value })
  }
  return state
}
