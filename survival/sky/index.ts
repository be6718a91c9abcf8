import type { BlockFamily } from '../blocks/behaviour.ts'
import type { Edit } from '../../world/index.ts'
import type { Game } from '../game.ts'

export const skyBlocks: readonly BlockFamily[] = []
export function stepSky(_game: Game, _edit: Edit): void {}
