import { type BlockPos, centreOf, type Random } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import type { Entrant } from '../round/entrant.ts'
import { shuffled } from '../scenery/chance.ts'
import { deckBefore, layPlots } from '../scenery/plots.ts'
import { chequered, poseOn } from '../scenery/props.ts'
import { offset } from '../scenery/site.ts'
import { stopwatchText } from '../score.ts'

const SIDE = 5
const HALF = 4
const PRESSES = 6
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell)

/** A wall is a bit for each lamp, row by row from the bottom. This is the lamps that a press switches. */
function crossAt(cell: number): number {
  const steps = (other: number) =>
    Math.abs((other % SIDE) - (cell % SIDE)) + Math.abs(Math.floor(other / SIDE) - Math.floor(cell / SIDE))
  return CELLS.reduce((lamps, other) => (steps(other) <= 1 ? lamps | (1 << other) : lamps), 0)
}

/** It is made by pressing a dark wall, so the same presses solve it. No six presses cancel out. */
export const puzzleOf = (random: Random): number =>
  shuffled(random, CELLS)
    .slice(0, PRESSES)
    .reduce((lamps, cell) => lamps ^ crossAt(cell), 0)

const litIn = (lamps: number) => CELLS.filter((cell) => (lamps >> cell) & 1).length

/** The score is [1, -ticks, -moves] once solved, and [0, -lamps lit, -moves] before. */
export const puzzleSolver: ArenaGame = {
  name: 'puzzle-solver',
  icon: 'redstone_lamp',
  seconds: 240,
  mode: 'adventure',
  dayTime: 13_000,
  describe: ([done = 0, figure = 0, moves = 0]) => ({
    done,
    lit: Math.abs(figure),
    time: stopwatchText(Math.abs(figure)),
    moves: Math.abs(moves),
  }),

  setUp(arena) {
    const { site, world } = arena
    const plots = layPlots(site, HALF, chequered('polished_blackstone', 'polished_andesite'))
    const puzzle = puzzleOf(arena.random)
    const walls = new Map<Entrant, number>()
    const lampAt = (seat: number, cell: number): BlockPos =>
      offset(plots[seat]!, (cell % SIDE) - 2, 1 + Math.floor(cell / SIDE), 2)
    plots.forEach((plot, seat) => {
      site.fill(offset(plot, -3, 1, 2), offset(plot, 3, SIDE + 1, 3), 'polished_blackstone_bricks')
      site.fill(offset(plot, -2, SIDE + 2, 2), offset(plot, 2, SIDE + 2, 3), 'waxed_cut_copper_slab')
      for (const cell of CELLS) site.set(lampAt(seat, cell), 'redstone_lamp')
    })

    function show(entrant: Entrant, lamps: number, moves: number): void {
      const changed = lamps ^ (walls.get(entrant) ?? 0)
      walls.set(entrant, lamps)
      for (const cell of CELLS) {
        if ((changed >> cell) & 1)
          site.set(lampAt(entrant.seat, cell), `redstone_lamp[lit=${((lamps >> cell) & 1) === 1}]`)
      }
      entrant.score = lamps === 0 ? [1, -arena.ticks, 0 - moves] : [0, -litIn(lamps), 0 - moves]
      if (lamps === 0) arena.retire(entrant)
    }
    const movesOf = ({ score }: Entrant) => Math.abs(score[2] ?? 0)

    return {
      deck: deckBefore(HALF),
      startOf: (seat) => ({ ...poseOn(offset(plots[seat]!, 0, 0, -1)), pitch: -15 }),
      begin(entrant) {
        show(entrant, puzzle, 0)
        entrant.offer({
          8: { item: 'clock', key: 'arena-tool-reset', use: () => show(entrant, puzzle, movesOf(entrant)) },
        })
      },
      clickAt(entrant, { x, y, z }) {
        const first = lampAt(entrant.seat, 0)
        const [column, row] = [x - first.x, y - first.y]
        if (z !== first.z || Math.min(column, row) < 0 || Math.max(column, row) >= SIDE) return undefined
        return () => {
          world.playSound('block.copper_bulb.turn_on', centreOf({ x, y, z }))
          show(entrant, walls.get(entrant)! ^ crossAt(row * SIDE + column), movesOf(entrant) + 1)
        }
      },
    }
  },
}
