import { ALLOWED, type Verdict } from '../../../../world/index.ts'
import type { EntityClick } from '../../../entities/target.ts'
import { wearHeld } from '../../../items/durability.ts'
import { useUp } from '../../../items/held.ts'
import type { Player } from '../../../player/player.ts'
import type { Animal, AnimalClick } from '../state.ts'
import { dropLead, holderOf, tie } from './lead.ts'

/** Does `act` if the player may handle them all. Undefined if there are none. */
export function handleAll(player: Player, animals: readonly Animal[], act: () => void): Verdict | undefined {
  if (animals.length === 0) return undefined
  for (const animal of animals) {
    const verdict = player.edit((edit) => edit.touch(animal, 'handle'))
    if (!verdict.ok) return verdict
  }
  act()
  return ALLOWED
}

/** With the held shears. */
export function cutLeads({ player, hand }: EntityClick, animals: readonly Animal[]): Verdict | undefined {
  const { world, body } = player
  return handleAll(player, animals, () => {
    for (const mob of animals) dropLead({ mob, world })
    world.playSound('item.shears.snip', body.position, { category: 'player' })
    wearHeld(player, hand, 1)
  })
}

/** Shears cut its lead, and its holder's click unties it. A lead takes it from a fence, but not from another player. */
export function useLead(click: AnimalClick): Verdict | undefined {
  const { mob, world, player, hand } = click
  const { lead } = mob.state
  const item = player.inventory.heldItem(hand)
  if (lead && item === 'shears') return cutLeads(click, [mob])
  if (holderOf(mob) === player.body) {
    return handleAll(player, [mob], () => {
      dropLead(click)
      world.playSound('item.lead.untied', mob.position, { category: 'neutral' })
    })
  }
  if (item !== 'lead' || (lead && 'playerId' in lead)) return undefined
  return handleAll(player, [mob], () => {
    useUp(click)
    dropLead(click)
    tie(world, mob, player.body)
    world.playSound('item.lead.tied', mob.position, { category: 'neutral' })
  })
}
