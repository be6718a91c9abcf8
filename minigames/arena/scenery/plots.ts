import { type Action, at, type BlockPos, type Point } from '../../../world/index.ts'
import { MAX_PLAYERS } from '../limits.ts'
import { lampPost, RAINBOW } from './props.ts'
import { GROUND, offset, type Paint, type Site } from './site.ts'

/** The first seats get the middle of the front row. */
const COLUMNS = [-0.5, 0.5, -1.5, 1.5]
const GAP = 4

/** A square floor for each seat, edged in the seat's colour. Returns their middles. `half` reaches to the edge. */
export function layPlots(site: Site, half: number, floor: Paint): BlockPos[] {
  const pitch = 2 * half + GAP
  return Array.from({ length: MAX_PLAYERS }, (_, seat) => {
    const centre = at(COLUMNS[seat % COLUMNS.length]! * pitch, GROUND, Math.floor(seat / COLUMNS.length) * pitch)
    site.fill(offset(centre, -half, 0, -half), offset(centre, half, 0, half), `${RAINBOW[seat]}_concrete`)
    site.fill(offset(centre, 1 - half, 0, 1 - half), offset(centre, half - 1, 0, half - 1), floor)
    for (const dx of [-half, half]) for (const dz of [-half, half]) lampPost(site, offset(centre, dx, 0, dz))
    return centre
  })
}

export const deckBefore = (half: number): BlockPos => at(0, GROUND + 8, -half - 12)

/** Whether it is over the square that reaches `half` from `centre`, and at most `height` above it. */
export function isOver(centre: BlockPos, half: number, height: number, { x, y, z }: Point): boolean {
  const across = Math.max(Math.abs(Math.floor(x) - centre.x), Math.abs(Math.floor(z) - centre.z))
  return across <= half && y > centre.y && y <= centre.y + height
}

/** Building, and working doors and the like, within a box over the floor at `centre`. */
export const buildsOver = (centre: BlockPos, half: number, height: number, action: Action): boolean =>
  (action.kind === 'place' || action.kind === 'break' || action.kind === 'use') &&
  isOver(centre, half, height, action.pos)
