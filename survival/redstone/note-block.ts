import { type BlockState, placeSoundOf } from '../../data/index.ts'
import { alter, centreOf } from '../../world/index.ts'
import { type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { shapedBy } from '../blocks/building/placing.ts'
import { neighbour } from '../blocks/building/support.ts'
import { isPowered } from './power.ts'

const NOTES = 25
const MOB_HEAD = /^(zombie|skeleton|creeper|dragon|wither_skeleton|piglin)_(head|skull)$/

/** By the block underneath. The first match wins, and what none names goes by what it sounds like. */
const INSTRUMENTS: readonly [RegExp, string][] = [
  [/^gold_block$/, 'bell'],
  [/^clay$/, 'flute'],
  [/^packed_ice$/, 'chime'],
  [/_wool$/, 'guitar'],
  [/^bone_block$/, 'xylophone'],
  [/^iron_block$/, 'iron_xylophone'],
  [/^soul_sand$/, 'cow_bell'],
  [/^pumpkin$/, 'didgeridoo'],
  [/^emerald_block$/, 'bit'],
  [/^hay_block$/, 'banjo'],
  [/^glowstone$/, 'pling'],
  [/^(waxed_)?(copper_block|(cut|chiseled)_copper.*)$/, 'trumpet'],
  [/^(?:waxed_)?(exposed|weathered|oxidized)_(copper|(cut|chiseled)_copper.*)$/, 'trumpet_$1'],
  [/sand$|gravel$|_concrete_powder$|^heavy_core$/, 'snare'],
  [/glass(_pane)?$|^(sea_lantern|beacon|conduit)$/, 'hat'],
  [/piston|^(redstone_(block|lamp|wire)|repeater|comparator|lever|melon|.*_pumpkin|jack_o_lantern)$|torch$/, 'harp'],
]

function instrumentOver({ name, isAir, fluid }: BlockState): string {
  for (const [blocks, instrument] of INSTRUMENTS) {
    const match = blocks.exec(name)
    if (match) return instrument.replace('$1', match[1] ?? '')
  }
  const sound = isAir || name === fluid ? '' : placeSoundOf(name)
  if (/wood|stem|shelf|sign/.test(sound)) return 'bass'
  return /stone|deepslate|tuff|basalt|calcite|bricks|netherrack|nylium|ore|coral_block/.test(sound)
    ? 'basedrum'
    : 'harp'
}

const headOn = (site: BlockSite) => MOB_HEAD.exec(neighbour(site, 'up').name)?.[1]

const tuned = (site: BlockSite) =>
  site.state.with({ instrument: headOn(site) ?? instrumentOver(neighbour(site, 'down')) })

/** It needs air above it, or a mob's head. */
function play(site: BlockSite): void {
  const { world, pos, state } = site
  const head = headOn(site)
  if (!head && !neighbour(site, 'up').isAir) return
  const sound = head ? `imitate.${head === 'dragon' ? 'ender_dragon' : head}` : instrumentOver(neighbour(site, 'down'))
  const pitch = head ? 1 : 2 ** ((state.number('note') - 12) / 12)
  world.playSound(`block.note_block.${sound}`, centreOf(pos), { category: 'record', volume: 3, pitch })
  world.announce({ kind: 'blockAction', pos, block: state, action: 0, value: 0 }, pos)
}

export const noteBlock = defineBlocks('note_block', {
  ...shapedBy(tuned),
  use(event) {
    const { edit, pos, player, hand, face } = event
    if (face === 'up' && /_(head|skull)$/.test(player.inventory.heldItem(hand) ?? '')) return undefined
    const state = event.state.with({ note: (event.state.number('note') + 1) % NOTES })
    const verdict = edit.setBlock(pos, state)
    if (verdict.ok) play({ ...event, state })
    return verdict
  },
  punched(event) {
    if (event.edit.checkAll([alter(event.pos, event.state)]).ok) play(event)
  },
  powerChanged(event) {
    const powered = isPowered(event)
    if (powered === event.state.flag('powered')) return
    event.edit.setBlock(event.pos, event.state.with({ powered }))
    if (powered) play(event)
  },
})
