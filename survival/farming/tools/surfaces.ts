import { blockState, blockType } from '../../../data/index.ts'
import { type BlockCue, NATURE, place, type Verdict } from '../../../world/index.ts'
import type { BlockSite } from '../../blocks/behaviour.ts'
import { halvesOf } from '../../inventory/blocks/chest-pairs.ts'
import { defineItems, type ItemFamily } from '../../items/behaviour.ts'
import { useUp } from '../../items/held.ts'
import { movedTo } from '../sites.ts'
import { type ToolClick, worked } from './work.ts'

const ONE_AGE_BACK = new Map([
  ['exposed_copper', 'copper_block'],
  ['exposed_', ''],
  ['weathered_', 'exposed_'],
  ['oxidized_', 'weathered_'],
])

const scraped = (name: string) =>
  name.replace(/^exposed_copper$|^(exposed|weathered|oxidized)_/, (age) => ONE_AGE_BACK.get(age)!)

/** What an axe can do: each gives the name of the block that it would leave. */
const AXE_WORK: readonly { rename: (name: string) => string; sound: string; cue?: BlockCue }[] = [
  { rename: (name) => `stripped_${name}`, sound: 'item.axe.strip' },
  { rename: scraped, sound: 'item.axe.scrape', cue: 'scrape' },
  { rename: (name) => name.replace(/^waxed_/, ''), sound: 'item.axe.wax_off', cue: 'waxOff' },
]

/** The block, with the other half of a door or a double chest. */
function partsOf({ game, world, pos, state }: BlockSite): BlockSite[] {
  const site = { game, world, pos, state }
  if (state.name.endsWith('_chest')) return halvesOf(site)
  const partner = game.behaviourOf(state).partner?.(site)
  return partner && world.blockAt(partner).type === state.type ? [site, movedTo(site, partner)] : [site]
}

/** Makes the block another that has the same properties. It keeps what it holds. */
function resurface(click: ToolClick, name: string, cue: BlockCue | undefined): Verdict {
  const { edit, world, player } = click
  const changes = partsOf(click).map(({ pos, state }) =>
    place(pos, blockState(name, state.properties), { origin: world.originAt(pos) }),
  )
  const kept = changes.map((change) => ({ ...change, data: world.blockEntityAt(change.pos)?.data }))
  const verdict = edit.checkAll(changes)
  if (!verdict.ok) return verdict
  // Emptied first, as a block that is replaced spills what it holds. The data only moves, so it needs no more room.
  world.edit(NATURE, (nature) => {
    for (const { pos, data } of kept) if (data) nature.setContents(pos, {})
    edit.apply(changes)
    for (const { pos, data } of kept) if (data) nature.setContents(pos, data)
  })
  if (cue) for (const { pos } of changes) world.announce({ kind: 'blockCue', cue, pos, data: 0 }, pos, player.body)
  return verdict
}

/** The client raises the shield instead. */
const wantsShield = ({ player, hand }: ToolClick) =>
  hand === 'mainhand' && player.inventory.held('offhand')?.item === 'shield' && !player.body.sneaking

/** Axes and honeycomb. */
export const surfaceTools: readonly ItemFamily[] = [
  defineItems(/_axe$/, {
    useOn(click) {
      const { name } = click.state
      const work = AXE_WORK.find(({ rename }) => rename(name) !== name && blockType(rename(name)))
      if (!work || wantsShield(click)) return undefined
      return worked(click, resurface(click, work.rename(name), work.cue), work.sound)
    },
  }),
  defineItems('honeycomb', {
    useOn(click) {
      const waxed = `waxed_${click.state.name}`
      const verdict = blockType(waxed) && resurface(click, waxed, 'waxOn')
      if (verdict?.ok) useUp(click)
      return verdict
    },
  }),
]
