import type { ArenaGame } from '../game.ts'
import { buildingContest } from './building-contest.ts'
import { creativeBuild } from './creative-build.ts'
import { fishingTournament } from './fishing-tournament.ts'
import { mobArena } from './mob-arena.ts'
import { parkourChallenge } from './parkour-challenge.ts'
import { puzzleSolver } from './puzzle-solver.ts'
import { raceTrack } from './race-track.ts'
import { speedMining } from './speed-mining.ts'
import { survivalChallenge } from './survival-challenge.ts'
import { treasureHunt } from './treasure-hunt.ts'

/** In the order of the menu. */
export const ARENA_GAMES: readonly ArenaGame[] = [
  parkourChallenge,
  mobArena,
  buildingContest,
  treasureHunt,
  speedMining,
  fishingTournament,
  puzzleSolver,
  raceTrack,
  survivalChallenge,
  creativeBuild,
]
