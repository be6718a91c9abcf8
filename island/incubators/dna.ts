import { type Deed, spillItems } from '../../survival/index.ts'
import { blockPosOf, NATURE } from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { DNA_PREFIX, INCUBATORS } from './data.ts'

/** Rolls for the DNA of a mob that a player has killed. */
export function dropDna({ realm, items }: Skyblock, { player: { world }, what, at }: Deed): void {
  const { mobs } = realm.progression.of(INCUBATORS)
  if (!at || !Object.hasOwn(mobs, what)) return
  if (!world.random('dna').chance(mobs[what]!.chance * (world.conditions.rareDrops ?? 1))) return
  world.edit(NATURE, (edit) => spillItems(realm.game, edit, blockPosOf(at), [items.stack(DNA_PREFIX + what)]))
}
