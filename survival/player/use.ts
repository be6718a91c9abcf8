import { customItemId } from '../../recipes/index.ts'
import { ALLOWED, beside, type BlockPos, type ItemStack, type Verdict } from '../../world/index.ts'
import type { BlockClick } from '../blocks/behaviour.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { readBook } from '../books/index.ts'
import { equipHeld } from '../inventory/actions.ts'
import type { ItemBehaviour } from '../items/behaviour.ts'
import { useBucket } from '../items/bucket.ts'
import { placeBlock } from '../items/place-block.ts'
import { placeOnWater } from '../items/place-on-water.ts'
import type { Hand, Intent } from '../ports.ts'
import type { Player } from './player.ts'
import { canReach, mayBuild, targetInReach } from './reach.ts'

/** The steps of one click arrive together, or now and then astride two ticks. */
const SAME_CLICK_TICKS = 1

const stepOf = (hand: Hand, what: 'block' | 'item') => (hand === 'mainhand' ? 0 : 2) + (what === 'block' ? 0 : 1)

/**
 * For one right click a client tries up to four steps, until it believes that one worked: the block and then the item,
 * with each hand. The server may see an effect where the client saw none, so it ignores the steps after that.
 */
export class RightClicks {
  /** What a click on a block does in place of all else, where the rules above these have given it a job. */
  fixtureAt: ((pos: BlockPos) => (() => void) | undefined) | undefined
  private last: { step: number; tick: number; acted: boolean; click?: BlockClick } | undefined

  constructor(private readonly player: Player) {}

  /** Something else was done, so whatever comes next is a new click. */
  interrupt(): void {
    this.last = undefined
  }

  onBlock({ hand, pos, face, cursor }: Intent & { kind: 'useOn' }): void {
    const { player } = this
    const step = stepOf(hand, 'block')
    if (this.usedFixture(step, hand, pos) || this.usedLent(step, hand)) return
    const click = { player, hand, clicked: pos, face, cursor }
    const possible = player.gameMode !== 'spectator' && canReach(player, pos) && !this.earlierStep(step)?.acted
    this.conclude(step, hand, possible ? useOnBlock(click) : undefined, possible ? click : undefined)
    // The client has drawn what it expected; these are the two places where it can be wrong.
    if (!canReach(player, pos, 16)) return
    player.world.resend(player.client, pos)
    player.world.resend(player.client, beside(pos, face))
  }

  /** An entity takes the place of the block in a click's steps. */
  onEntity({ entityId, hand, at }: Intent & { kind: 'useEntity' }): void {
    const { player } = this
    const step = stepOf(hand, 'block')
    if (this.usedLent(step, hand)) return
    const target = this.earlierStep(step)?.acted ? undefined : targetInReach(player, entityId)
    this.conclude(step, hand, target?.use?.({ player, hand, at }))
  }

  withItem({ hand, yaw, pitch }: Intent & { kind: 'useItem' }): void {
    const { player } = this
    const step = stepOf(hand, 'item')
    const earlier = this.earlierStep(step)
    player.movement.look(yaw, pitch)
    if (this.usedLent(step, hand)) return
    const possible = player.gameMode !== 'spectator' && !earlier?.acted
    const held = player.inventory.heldItem(hand)
    const outcome = possible ? useItem(player, hand, earlier?.click) : undefined
    if (possible && held && !outcome) warnIfUnsimulated(player, held)
    this.conclude(step, hand, outcome)
  }

  private usedFixture(step: number, hand: Hand, pos: BlockPos): boolean {
    const use = this.fixtureAt?.(pos)
    if (!use || !canReach(this.player, pos) || this.earlierStep(step)?.acted) return false
    use()
    this.player.screen.resend()
    this.conclude(step, hand, ALLOWED)
    return true
  }

  /** A lent item takes the whole click, at its first step. */
  private usedLent(step: number, hand: Hand): boolean {
    const { player } = this
    const lent = player.inventory.lent.get(player.inventory.slotOf(hand))
    if (!lent || player.gameMode === 'spectator' || this.earlierStep(step)?.acted) return false
    lent.use(player)
    this.conclude(step, hand, ALLOWED)
    return true
  }

  private earlierStep(step: number) {
    const { last } = this
    return last && last.step < step && this.player.ticks - last.tick <= SAME_CLICK_TICKS ? last : undefined
  }

  private conclude(step: number, hand: Hand, outcome: Verdict | undefined, click?: BlockClick): void {
    const { player } = this
    if (outcome) player.accept(outcome)
    // A client changes its held stack by itself when it expects to place or pour, and may have been wrong.
    if (!outcome?.ok && player.inventory.held(hand)) player.screen.resend()
    const acted = outcome !== undefined || this.earlierStep(step)?.acted === true
    this.last = { step, tick: player.ticks, acted, click }
  }
}

function customBehaviourOf({ game }: Player, stack: ItemStack): ItemBehaviour | undefined {
  const id = customItemId(stack)
  return id === undefined ? undefined : game.customItems.behaviourOf(id)
}

function useOnBlock(click: BlockClick): Verdict | undefined {
  const { player, clicked: pos, hand, cursor } = click
  const { game, world, inventory } = player
  const state = world.blockAt(pos)
  // A few blocks reach beyond their own cell, but none by a whole block.
  if (![cursor.x, cursor.y, cursor.z].every((part) => Math.abs(part - 0.5) <= 1.001)) return undefined
  const passesBlock = player.body.sneaking && (inventory.held('mainhand') ?? inventory.held('offhand')) !== null
  return player.edit((edit) => {
    const site = { game, world, edit, pos, state }
    const used = passesBlock ? undefined : game.behaviourOf(state).use?.({ ...site, ...click })
    const stack = inventory.held(hand)
    if (used || !stack) return used
    const custom = customBehaviourOf(player, stack)
    if (custom) return custom.useOn?.({ ...site, ...click, stack })
    if (!mayBuild(player)) return undefined
    return game.itemBehaviourOf(stack.item).useOn?.({ ...site, ...click, stack }) ?? placeBlock(click, edit)
  })
}

function useItem(player: Player, hand: Hand, click: BlockClick | undefined): Verdict | undefined {
  const stack = player.inventory.held(hand)
  const custom = stack && customBehaviourOf(player, stack)
  if (custom) return custom.use?.({ player, hand, stack })
  if (equipHeld(player, hand)) return ALLOWED
  if (!stack || player.cooldowns.has(stack.item)) return undefined
  const used =
    player.game.itemBehaviourOf(stack.item).use?.({ player, hand, stack }) ??
    readBook(player, hand) ??
    player.game.maps.useEmptyMap(player, hand)
  return used ?? (mayBuild(player) ? (placeOnWater(player, hand) ?? useBucket(player, hand, click)) : undefined)
}
