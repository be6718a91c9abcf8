import { type BlockPos, stackOf } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import type { Entrant } from '../round/entrant.ts'
import { buildsOver, deckBefore, isOver, layPlots } from '../scenery/plots.ts'
import { chequered, poseOn } from '../scenery/props.ts'
import { cellsIn, offset } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { stopwatchText } from '../score.ts'
import { MODEL_HALF, MODEL_HEIGHT, modelOf } from './models.ts'

const HALF = 7
/** From a plot's middle to that of the model on its left, and of the easel on its right. */
const APART = 4
const CHECK_TICKS = 5

const squareAt = (centre: BlockPos, low: number, high: number) =>
  cellsIn(offset(centre, -MODEL_HALF, low, -MODEL_HALF), offset(centre, MODEL_HALF, high, MODEL_HALF))

/** The score is [share of the model that matches, in thousandths; -blocks that do not belong; -ticks for a perfect copy]. */
export const creativeBuild: ArenaGame = {
  name: 'creative-build',
  icon: 'painting',
  seconds: 180,
  mode: 'creative',
  describe: ([share = 0, wrong = 0, ticks = 0]) => ({
    done: ticks < 0 ? 1 : 0,
    percent: Math.floor(share / 10),
    wrong: Math.abs(wrong),
    time: stopwatchText(Math.abs(ticks)),
  }),

  setUp(arena) {
    const { site, world } = arena
    const plots = layPlots(site, HALF, 'smooth_stone')
    const model = modelOf(arena.random)
    const standOf = (seat: number) => offset(plots[seat]!, APART, 0, 1)
    const easelOf = (seat: number) => offset(plots[seat]!, -APART, 0, 1)
    const startOf = (seat: number) => poseOn(offset(plots[seat]!, 0, 0, 2 - HALF))
    plots.forEach((_, seat) => {
      site.paint(squareAt(standOf(seat), 0, 0), chequered('gray_concrete', 'light_gray_concrete'))
      site.paint(squareAt(easelOf(seat), 0, 0), chequered('white_concrete', 'light_blue_concrete'))
    })

    function judge(entrant: Entrant): void {
      const easel = easelOf(entrant.seat)
      const right = model.filter(({ pos, block }) => world.blockAt(offset(easel, pos.x, pos.y, pos.z)).is(block)).length
      const wrong = [...squareAt(easel, 1, MODEL_HEIGHT)].filter((pos) => !world.blockAt(pos).isAir).length - right
      const perfect = right === model.length && wrong === 0
      entrant.score = [Math.round((1000 * right) / model.length), 0 - wrong, perfect ? -arena.ticks : 0]
      entrant.hint('arena-copy-progress', { right, of: model.length, wrong })
      if (!perfect) return
      sparkle(world, 'happy_villager', offset(easel, 0, 3, 0), { count: 60, spread: 2 })
      arena.retire(entrant)
    }

    return {
      deck: deckBefore(HALF),
      startOf,
      reveal() {
        for (const { seat } of arena.starters) {
          for (const { pos, block } of model) site.set(offset(standOf(seat), pos.x, pos.y, pos.z), block)
        }
      },
      begin: (entrant) =>
        entrant.equip({ ...[...new Set(model.map(({ block }) => block))].map((item) => stackOf(item)) }),
      allows: ({ seat }, action) => buildsOver(easelOf(seat), MODEL_HALF, MODEL_HEIGHT, action),
      moved(entrant) {
        const isHome = isOver(offset(plots[entrant.seat]!, 0, -4, 0), HALF + 3, 18, entrant.player.body.position)
        if (!isHome) entrant.put(startOf(entrant.seat))
      },
      // The last tick of play is one of these.
      tick: () => arena.ticks % CHECK_TICKS === 0 && arena.playing.forEach(judge),
    }
  },
}
