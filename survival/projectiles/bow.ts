import { enchantmentLevel } from '../../recipes/index.ts'
import { at, type ItemStack, type Slot, stackOf, type Verdict, withCount, type World } from '../../world/index.ts'
import { STORAGE_SLOTS, WORN_SLOTS } from '../inventory/inventory.ts'
import { defineItems, type ItemUse } from '../items/behaviour.ts'
import { wearHeld } from '../items/durability.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Living } from '../living/living.ts'
import type { Player } from '../player/player.ts'
import { lobbed, muzzleOf, senderOf, scattered, sightOf, triangle } from './aim.ts'
import { Arrow } from './arrow.ts'

const DRAW_TICKS = 20
const WEAKEST_DRAW = 0.1
const FULL_SPEED = 3
const BASE_DAMAGE = 2
const MOB_SPEED = 1.6
const DIFFICULTY_STEPS = { peaceful: 0, easy: 1, normal: 2, hard: 3 }

/** What a bow's enchantments make of an arrow. */
function enchanted(bow: Slot, damage: number) {
  const power = enchantmentLevel(bow, 'power')
  return {
    damage: damage + (power > 0 ? 0.5 + power / 2 : 0),
    punch: enchantmentLevel(bow, 'punch'),
    burning: enchantmentLevel(bow, 'flame') > 0,
  }
}

/** The off hand comes first, then the main hand, then the slots in order. */
function ammunitionSlot({ inventory, game }: Player): number | undefined {
  return [WORN_SLOTS.offhand, inventory.heldSlot, ...Array(STORAGE_SLOTS).keys()].find((slot) => {
    const item = plainItemOf(inventory.get(slot))
    return item && game.data.tags.has('item', 'arrows', item)
  })
}

function loose({ player, hand, stack: bow }: ItemUse, ticks: number): void {
  const { game, world, body, inventory } = player
  const drawn = ticks / DRAW_TICKS
  const strength = Math.min(1, (drawn * drawn + drawn * 2) / 3)
  const creative = player.gameMode === 'creative'
  const slot = ammunitionSlot(player)
  if (strength < WEAKEST_DRAW || (slot === undefined && !creative)) return

  const quiver = slot === undefined ? stackOf('arrow') : inventory.get(slot)!
  const free = creative || (quiver.item === 'arrow' && enchantmentLevel(bow, 'infinity') > 0)
  const arrow = new Arrow(game, muzzleOf(body), {
    ...senderOf(body),
    ...enchanted(bow, BASE_DAMAGE),
    stack: { ...quiver, count: 1 },
    pickUp: free ? 'creative' : 'anyone',
    critical: strength === 1,
  })
  if (!player.accept(arrow.launch(world, body, scattered(world, sightOf(body), strength * FULL_SPEED, 1)))) return
  if (!free && slot !== undefined) inventory.set(slot, withCount(quiver, quiver.count - 1))
  wearHeld(player, hand, 1)
  const pitch = 1 / (world.random('aim').float() * 0.4 + 1.2) + strength / 2
  world.playSound('entity.arrow.shoot', body.position, { category: 'player', pitch })
}

export const bow = defineItems('bow', {
  use(use) {
    const { player } = use
    return player.gameMode === 'creative' || ammunitionSlot(player) !== undefined ? player.using.start(use) : undefined
  },
  released: loose,
})

/** A mob's shot at a target, with the bow that it holds, and as well aimed as the difficulty has it. It makes no sound. */
export function shootArrow(
  world: World,
  shooter: Living,
  target: Living,
  stack: ItemStack = stackOf('arrow'),
): Verdict {
  const { game } = shooter
  const skill = DIFFICULTY_STEPS[game.difficulty]
  const damage = BASE_DAMAGE + skill * 0.11 + triangle(world.random('aim'), 0.57425)
  const from = muzzleOf(shooter)
  const { x, y, z } = target.position
  const heading = lobbed(from, at(x, y + target.height / 3, z))
  const arrow = new Arrow(game, from, {
    ...senderOf(shooter),
    ...enchanted(shooter.equipment()?.mainhand ?? null, damage),
    stack,
    pickUp: 'nobody',
  })
  return arrow.launch(world, shooter, scattered(world, heading, MOB_SPEED, 14 - skill * 4))
}
