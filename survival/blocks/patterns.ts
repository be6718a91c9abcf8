/** Builds that come to life in vanilla. Here only the iron golem does; whoever finishes another is told so. */
import { below, beside } from '../../world/index.ts'
import { type BlockFamily, defineBlocks } from './behaviour.ts'
import { raiseGolem } from './golem.ts'
import { warnUnsimulated } from './unsimulated.ts'

/** The two blocks under the head, from the top, and what they would make. */
type Body = readonly [blocks: RegExp, mob: string]

const GOLEMS: readonly Body[] = [
  [/^snow_block snow_block$/, 'snow_golem'],
  [/^(waxed_)?(copper_block|(exposed|weathered|oxidized)_copper) /, 'copper_golem'],
]

const headsOf = (heads: readonly string[], bodies: readonly Body[]): BlockFamily =>
  defineBlocks(heads, {
    placed(event) {
      const { world, pos, player } = event
      const raised = bodies === GOLEMS ? raiseGolem(event) : undefined
      if (raised) return void player.accept(raised)
      const under = `${world.blockAt(below(pos)).name} ${world.blockAt(beside(pos, 'down', 2)).name}`
      const mob = bodies.find(([blocks]) => blocks.test(under))?.[1]
      if (mob) warnUnsimulated(player, mob, { translate: `entity.minecraft.${mob}` })
    },
  })

export const patternHeads: readonly BlockFamily[] = [
  headsOf(['carved_pumpkin', 'jack_o_lantern'], GOLEMS),
  headsOf(['wither_skeleton_skull'], [[/^soul_(sand|soil) soul_(sand|soil)$/, 'wither']]),
]
