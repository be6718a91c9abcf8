import { ALLOWED, type BlockPos, type Box, eachBlockIn, type Edit, refuse, type Verdict } from '../../world/index.ts'
import { type Holder, useUp } from '../items/held.ts'
import { Decoration } from './decoration.ts'

/** In one world. They count towards its limit on entities too, which must leave room for drops. */
export const MAX_DECORATIONS = 400

/** Whether the player could build in that cell. */
export function checkCell(edit: Edit, pos: BlockPos): Verdict {
  const state = edit.world.blockAt(pos)
  return edit.check({ kind: 'place', pos, from: state, to: state })
}

export function checkCells(edit: Edit, box: Box): Verdict {
  let verdict = ALLOWED
  eachBlockIn(box, (pos) => (verdict = verdict.ok ? checkCell(edit, pos) : verdict))
  return verdict
}

/** Puts a decoration in the world, and takes its item from the hand of whoever placed it, if anyone did. */
export function placeDecoration(edit: Edit, holder: Holder | undefined, decoration: Decoration): Verdict {
  const { world } = edit
  const present = [...world.entities].filter((entity) => entity instanceof Decoration).length
  const room = present < MAX_DECORATIONS ? world.checkRoom(decoration.dataBytes) : refuse('too-many-decorations')
  const verdict = room.ok ? edit.spawn(decoration) : room
  if (!verdict.ok) return verdict
  if (holder) useUp(holder)
  decoration.playSound(world, 'place')
  return verdict
}
