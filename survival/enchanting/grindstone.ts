import { enchantmentNamed, powerAt } from '../../data/index.ts'
import { enchantmentsOn, stackWith, type Tags, withEnchantments } from '../../recipes/index.ts'
import { centreOf, type ItemStack, maxStackOf, sameKind, type Slot } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import { openStation } from '../inventory/blocks/station.ts'
import type { Holdings } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { type Layout, otherPartOf, STORAGE, STORAGE_BACKWARDS } from '../inventory/layout.ts'
import { plainItemOf } from '../items/plain.ts'
import { inputSlot } from '../stations/input-slot.ts'
import { resultSlot } from '../stations/made-slot.ts'
import { afterMoreWork, wearOf } from './wear.ts'

const BONUS_PERCENT = 5

const isEnchanted = (stack: ItemStack) => Object.keys(enchantmentsOn(stack)).length > 0

const enchantmentsOf = (tags: Tags, stacks: readonly ItemStack[], curses: boolean) =>
  stacks
    .flatMap((stack) => Object.entries(enchantmentsOn(stack)))
    .filter(([name]) => tags.has('enchantment', 'curse', name) === curses)

/** Two of a kind as one, with the life of both and a little more. */
function joined(first: ItemStack, second: ItemStack): Slot {
  if (first.item !== second.item) return null
  const [a, b] = [wearOf(first), wearOf(second)]
  if (!a || !b) return maxStackOf(first) > 1 && sameKind(first, second) ? { ...first, count: 2 } : null
  const limit = Math.max(a.limit, b.limit)
  const life = a.limit - a.damage + b.limit - b.damage + Math.floor((limit * BONUS_PERCENT) / 100)
  return stackWith(first.item, 1, first.components, { max_damage: limit, damage: Math.max(0, limit - life) })
}

/** Only curses are left, and only they count as prior work. */
function ground(tags: Tags, stacks: readonly ItemStack[]): Slot {
  const [first, second] = stacks
  if (!first || stacks.some(({ count }) => count > 1)) return null
  const whole = second ? joined(first, second) : isEnchanted(first) ? first : null
  if (!whole) return null
  const curses = Object.fromEntries(enchantmentsOf(tags, stacks, true))
  const kept = Object.keys(curses)
  const { item, count, components } = withEnchantments(whole, curses)
  const work = kept.reduce(afterMoreWork, 0)
  return stackWith(item === 'enchanted_book' && kept.length === 0 ? 'book' : item, count, components, {
    repair_cost: work,
  })
}

/** Gives back from half to all of the least power at which a table offers what was removed. */
function refund({ game, world, pos }: BlockSite, stacks: readonly ItemStack[]): void {
  let power = 0
  for (const [name, level] of enchantmentsOf(game.data.tags, stacks, false)) {
    power += powerAt(enchantmentNamed(name)?.minPower ?? [0, 0], level)
  }
  const half = Math.ceil(power / 2)
  if (half > 0) awardExperience(game, world, centreOf(pos), half + world.random('grindstone').int(0, half - 1))
  world.announce({ kind: 'blockCue', cue: 'grindstoneUsed', pos, data: 0 }, pos)
}

const accepts = (kind: ItemStack) =>
  plainItemOf(kind) !== undefined && (wearOf(kind) !== undefined || isEnchanted(kind))
const INPUTS = [inputSlot(0, accepts), inputSlot(1, accepts)]
const laidIn = (holdings: Holdings) => INPUTS.flatMap((slot) => slot.get(holdings) ?? [])

/** Inputs 0 and 1, result 2, then the player's 36. */
function grindstoneLayout(site: BlockSite): Layout {
  const result = resultSlot(
    (holdings) => ground(site.game.data.tags, laidIn(holdings)),
    (draft) => {
      const stacks = laidIn(draft)
      for (const slot of INPUTS) slot.set(draft, null)
      draft.afterCommit(() => refund(site, stacks))
    },
  )
  return {
    slots: [...INPUTS, result, ...STORAGE],
    shiftTargets(slot, _stack, holdings) {
      if (slot < 3) return [slot === 2 ? STORAGE_BACKWARDS : STORAGE]
      return [laidIn(holdings).length < 2 ? INPUTS : otherPartOf(slot - 3)]
    },
  }
}

export const grindstone = defineBlocks('grindstone', {
  use({ player, game, world, pos, state }) {
    const site = { game, world, pos, state }
    return openStation(
      player,
      site,
      'grindstone',
      'container.grindstone_title',
      (source) => new ItemWindow(player, grindstoneLayout(site), source),
    )
  },
})
