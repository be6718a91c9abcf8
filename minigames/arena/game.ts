/** What a game is to the framework, and the framework to a game. */
import type { MessageArgs } from '../../data/index.ts'
import type { Deed, Game } from '../../survival/index.ts'
import type { Action, BlockPos, Pose, Random, World } from '../../world/index.ts'
import type { Entrant } from './round/entrant.ts'
import type { Site } from './scenery/site.ts'
import type { Score } from './score.ts'

export interface Arena {
  /** The rules for what lives here. They report to this round, and save nothing. */
  readonly game: Game
  readonly world: World
  readonly site: Site
  readonly random: Random
  /** Ticks since play began. */
  readonly ticks: number
  /** Everyone who began, whatever has become of them. */
  readonly starters: readonly Entrant[]
  readonly playing: readonly Entrant[]
  /** Their score stands as it is, and they watch the others. */
  retire(entrant: Entrant): void
  /** Sets the time that is left, and the message that names it. */
  setClock(seconds: number, label?: string): void
  end(): void
}

/** One round of a game. Its hooks are called only during play, and only for those who are still playing. */
export interface Match {
  /** The middle of the floor on which players wait, looking south. */
  readonly deck: BlockPos
  /** Seats count from 0. */
  startOf(seat: number): Pose
  /** Play has begun; `begin` follows for each player. */
  reveal?(): void
  begin?(entrant: Entrant): void
  tick?(): void
  moved?(entrant: Entrant): void
  /** Off the arena, or caught flying. Without it they go back to their start. */
  fell?(entrant: Entrant): void
  did?(entrant: Entrant, deed: Deed): void
  /** What a right click on that block does, if anything. */
  clickAt?(entrant: Entrant, pos: BlockPos): (() => void) | undefined
  /** Players may do nothing to the world but what this allows. It must change nothing. */
  allows?(entrant: Entrant, action: Action): boolean
  /** Without it, the round ends. */
  timeUp?(): void
}

/** Its messages are `arena-<name>`, `arena-<name>-rules` and `arena-<name>-score`. */
export interface ArenaGame {
  readonly name: string
  readonly icon: string
  readonly seconds: number
  readonly mode: 'adventure' | 'survival' | 'creative'
  /** Every move is held to what legs can do; see round/referee.ts. */
  readonly refereed?: boolean
  /** Mobs and falls do harm, and whoever dies is out. */
  readonly dangerous?: boolean
  readonly biome?: string
  readonly dayTime?: number
  /** The arguments of its score's message. */
  describe(score: Score): MessageArgs
  /** Draws the arena on `arena.site`, with all its chance from `arena.random`. */
  setUp(arena: Arena): Match
}
