import { type ItemStack, refuse, type Text, type Verdict, weightOf } from '../../world/index.ts'
import type { EntityClick } from '../entities/target.ts'
import { useUp } from '../items/held.ts'
import { isMob } from './census.ts'
import type { MobEvent } from './definition.ts'

/** A name is saved with every checkpoint and sent to every viewer. */
const MAX_NAME_BYTES = 1024

/** The name that a tag or an egg gives. */
export function nameOn(stack: ItemStack): Text | undefined {
  const name = stack.components?.custom_name
  if (Array.isArray(name)) return { text: '', extra: name as Text[] }
  return typeof name === 'string' || (name && typeof name === 'object') ? (name as Text) : undefined
}

export const fitsAsName = (name: Text): boolean => weightOf({ name }) <= MAX_NAME_BYTES

/** A tag that has been given a name passes it on, and the mob then stays for good. */
export function useNameTag({ mob, edit, player, hand }: MobEvent & EntityClick): Verdict | undefined {
  const stack = player.inventory.held(hand)
  const name = stack && player.inventory.heldItem(hand) === 'name_tag' ? nameOn(stack) : undefined
  if (name === undefined) return undefined
  const verdict = fitsAsName(name) ? edit.touch(mob, 'handle') : refuse('too-much-data')
  if (!verdict.ok) return verdict
  mob.customName = name
  mob.persistent = true
  mob.traitsChanged()
  useUp({ player, hand })
  return verdict
}

/** A spawn egg of its own kind makes a baby, for the kinds that have one. */
export function useOwnEgg(event: MobEvent & EntityClick): Verdict | undefined {
  const { mob, game, world, edit, player, hand } = event
  if (player.inventory.heldItem(hand) !== `${mob.type}_spawn_egg`) return undefined
  const allowed = edit.check({ kind: 'handle', entity: mob })
  if (!allowed.ok) return allowed
  const baby = game.mobs.create(game, world, mob.type, mob.position, 'bred')
  if (!baby) return refuse('too-many-mobs')
  if (!isMob(baby) || !baby.stats.baby) return undefined
  baby.persistent = baby.category === 'animal'
  baby.update(world, mob.definition.heredity?.(event, mob.state) ?? {})
  const verdict = edit.spawn(baby)
  if (verdict.ok) useUp({ player, hand })
  return verdict
}
