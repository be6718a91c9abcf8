import { type BlockPos, stackOf } from '../../../world/index.ts'
import type { Arena, ArenaGame } from '../game.ts'
import type { Entrant, Tool } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { buildsOver, deckBefore, isOver, layPlots } from '../scenery/plots.ts'
import { poseOn } from '../scenery/props.ts'
import { cellsIn, offset } from '../scenery/site.ts'

const HALF = 5
const HEIGHT = 12
const VOTE_SECONDS = 15
/** Each has the message `arena-theme-<name>`. */
const THEMES = 'castle ship dragon lighthouse treehouse rocket windmill volcano bridge robot cake garden'.split(' ')
const STARTERS = 'oak_planks stone_bricks glass white_wool red_wool oak_log oak_leaves glowstone'.split(' ')
const MARKS = ['red', 'orange', 'yellow', 'lime', 'green']
/** For a plot that nobody marks. Without it, withholding a vote would leave a rival with no result. */
const UNMARKED = 3

const blocksOver = ({ world }: Arena, centre: BlockPos) =>
  [...cellsIn(offset(centre, -HALF, 1, -HALF), offset(centre, HALF, HEIGHT, HALF))].filter(
    (pos) => !world.blockAt(pos).isAir,
  ).length

/** The score is [100 times the mean vote], and [0, blocks] until there is one. A lone builder gets no vote. */
export const buildingContest: ArenaGame = {
  name: 'building-contest',
  icon: 'bricks',
  seconds: 300,
  mode: 'creative',
  describe: ([mean = 0, blocks = 0]) => ({ voted: Math.sign(mean), mean: mean / 100, blocks }),

  setUp(arena) {
    const plots = layPlots(arena.site, HALF + 1, 'grass_block')
    const theme = `arena-theme-${pick(arena.random, THEMES)}`
    const ready = new Set<Entrant>()
    /** Once building is over: the builder whose plot is on show, and those to come. */
    let tour: Entrant[] | undefined
    const votes = new Map<Entrant, number>()
    const startOf = (seat: number) => poseOn(offset(plots[seat]!, 0, 0, -HALF - 1))
    const count = () => arena.playing.forEach((each) => (each.score = [0, blocksOver(arena, plots[each.seat]!)]))

    function ballot(voter: Entrant): Tool[] {
      return MARKS.map((colour, i) => ({
        item: `${colour}_concrete`,
        key: 'arena-tool-vote',
        args: { mark: i + 1 },
        use() {
          const isFirst = !votes.has(voter)
          votes.set(voter, i + 1)
          voter.hint('arena-voted', { mark: i + 1 }, 'green')
          voter.chime('block.note_block.bell', 0.7 + i / 5)
          // A moment is left, for a change of mind and so that one long click does not mark the next plot too.
          if (isFirst && votes.size === arena.playing.filter((each) => each !== tour?.[0]).length)
            arena.setClock(2, 'arena-clock-vote')
        },
      }))
    }

    function showNext(): void {
      tour = tour!.filter(({ state }) => state === 'playing')
      const [builder] = tour
      if (!builder) return arena.end()
      votes.clear()
      arena.setClock(VOTE_SECONDS, 'arena-clock-vote')
      for (const voter of arena.playing) {
        const { player } = voter
        player.setGameMode('adventure')
        player.grantFlight(true)
        player.flying = true
        voter.equip({})
        voter.put({ ...poseOn(offset(plots[builder.seat]!, voter.seat - 4, 5, -HALF - 4)), pitch: 20 })
        voter.headline('', player.translate(voter === builder ? 'arena-vote-own' : 'arena-vote-now'))
        if (voter !== builder) voter.offer({ ...ballot(voter) })
      }
    }

    function timeUp(): void {
      if (tour) {
        const sum = [...votes.values()].reduce((a, b) => a + b, 0)
        const builder = tour.shift()!
        builder.score = [Math.round(100 * (votes.size > 0 ? sum / votes.size : UNMARKED))]
      } else {
        count()
        tour = arena.playing.length > 1 ? arena.playing.filter(({ score }) => score[1]! > 0) : []
      }
      showNext()
    }

    return {
      deck: deckBefore(HALF + 1),
      startOf,
      timeUp,
      begin(entrant) {
        const { player } = entrant
        const args = { theme: player.translate(theme) }
        function done(): void {
          ready.add(entrant)
          entrant.hint('arena-ready', {}, 'green')
        }
        entrant.equip({ ...STARTERS.map((item) => stackOf(item)) })
        entrant.offer({ 8: { item: 'emerald', key: 'arena-tool-done', use: done } })
        entrant.headline(args.theme, player.translate('arena-go'))
        player.say('good', 'arena-theme', args)
      },
      allows: ({ seat }, action) => !tour && buildsOver(plots[seat]!, HALF, HEIGHT, action),
      moved(entrant) {
        const isHome = isOver(
          offset(plots[entrant.seat]!, 0, -4, 0),
          HALF + 4,
          HEIGHT + 10,
          entrant.player.body.position,
        )
        if (!tour && !isHome) entrant.put(startOf(entrant.seat))
      },
      tick() {
        if (tour) return
        if (arena.playing.every((each) => ready.has(each))) return timeUp()
        if (arena.ticks % 40 !== 0) return
        count()
        for (const each of arena.playing) each.hint('arena-theme', { theme: each.player.translate(theme) })
      },
    }
  },
}
