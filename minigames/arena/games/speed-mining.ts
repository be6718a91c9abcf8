import { at, type BlockPos, type Random } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import { gear } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { deckBefore, isOver, layPlots } from '../scenery/plots.ts'
import { chequered, poseOn } from '../scenery/props.ts'
import { cellsIn, offset } from '../scenery/site.ts'

const HALF = 3
const SIDE = 2 * HALF + 1
const PLOT_HALF = HALF + 3
export const ORE_VALUES: Readonly<Record<string, number>> = {
  coal_ore: 1,
  copper_ore: 2,
  iron_ore: 3,
  lapis_ore: 4,
  gold_ore: 6,
  diamond_ore: 10,
  emerald_ore: 15,
}
/** By the distance from the cube's middle. */
const SHELLS = [
  ['emerald_ore'],
  ['emerald_ore', 'diamond_ore', 'diamond_ore', 'gold_ore', 'gold_ore', 'obsidian', 'deepslate'],
  [
    'diamond_ore',
    'gold_ore',
    'lapis_ore',
    'lapis_ore',
    'iron_ore',
    'iron_ore',
    'obsidian',
    ...Array<string>(5).fill('deepslate'),
  ],
  [
    'gold_ore',
    'iron_ore',
    'copper_ore',
    'copper_ore',
    'coal_ore',
    'coal_ore',
    'coal_ore',
    ...Array<string>(9).fill('stone'),
  ],
]

function cubeOf(random: Random): { pos: BlockPos; block: string }[] {
  return Array.from(cellsIn(at(-HALF, 1, -HALF), at(HALF, SIDE, HALF)), (pos) => {
    const shell = Math.max(Math.abs(pos.x), Math.abs(pos.y - HALF - 1), Math.abs(pos.z))
    return { pos, block: pick(random, SHELLS[shell]!) }
  })
}

/** The score is [value mined]. */
export const speedMining: ArenaGame = {
  name: 'speed-mining',
  icon: 'diamond_pickaxe',
  seconds: 90,
  mode: 'survival',
  describe: ([points = 0]) => ({ points }),

  setUp(arena) {
    const plots = layPlots(arena.site, PLOT_HALF, chequered('polished_deepslate', 'deepslate_tiles'))
    const cube = cubeOf(arena.random)
    for (const plot of plots)
      for (const { pos, block } of cube) arena.site.set(offset(plot, pos.x, pos.y, pos.z), block)

    return {
      deck: deckBefore(PLOT_HALF),
      startOf: (seat) => poseOn(offset(plots[seat]!, 0, 0, -HALF - 2)),
      begin(entrant) {
        const { body, world } = entrant.player
        entrant.equip({ 0: gear('diamond_pickaxe', { efficiency: 2 }) })
        body.addEffect(world, 'night_vision', -1, 0, { hidden: true })
      },
      allows: ({ seat }, action) => action.kind === 'break' && isOver(plots[seat]!, HALF, SIDE, action.pos),
      did(entrant, { deed, what }) {
        const points = deed === 'mine' && ORE_VALUES[what]
        if (!points) return
        entrant.score = [(entrant.score[0] ?? 0) + points]
        entrant.hint('arena-mined', { points, total: entrant.score[0]! }, points >= 10 ? 'aqua' : 'yellow')
        entrant.chime('entity.experience_orb.pickup', 0.6 + points / 12)
      },
    }
  },
}
