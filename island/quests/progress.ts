import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Quest } from './data.ts'
import type { Goal } from './goal.ts'
import { offerOf } from './hand-in.ts'
import { membersOf } from './names.ts'
import { countStanding } from './standing.ts'

/** A team member, and the island whose quests they are dealing with. */
export interface Seat {
  readonly sky: Skyblock
  readonly player: Player
  readonly record: IslandRecord
}

export interface Progress {
  /** For each part of the goal, up to its count. */
  readonly parts: readonly number[]
  readonly have: number
  readonly need: number
}

export function progressFrom(goal: Goal, figures: readonly number[]): Progress {
  const parts = goal.parts.map((_, part) => Math.min(goal.count, figures[part] ?? 0))
  return { parts, have: parts.reduce((sum, part) => sum + part, 0), need: parts.length * goal.count }
}

export const isComplete = ({ have, need }: Progress): boolean => have >= need

/** What stands on an island reads as it was last seen while it is not loaded. */
function figuresOf({ sky, player, record }: Seat, quest: Quest): readonly number[] {
  const { goal } = quest
  const island = sky.loaded.get(record)
  const saved = sky.quests.journal.countsOf(record, quest)
  switch (goal.kind) {
    case 'deed':
      return saved
    case 'handIn':
      return offerOf(player, goal)
    case 'level':
      return [levelOf(sky.directory.byId(record.id) ?? record)]
    case 'minions':
      return island ? [sky.minions.count(island)] : saved
    case 'standing':
      if (!island) return saved
      return goal.parts.map((names) => {
        const blocks = [...membersOf(player.game.data.tags, 'block', names)]
        return blocks.reduce((sum, block) => sum + countStanding(island, player, block), 0)
      })
  }
}

export function progressOf(seat: Seat, quest: Quest): Progress {
  const { goal } = quest
  const mark = seat.sky.quests.journal.markOf(seat.record, quest)
  const isPast = mark === 'reached' || mark === 'done'
  return progressFrom(goal, isPast ? goal.parts.map(() => goal.count) : figuresOf(seat, quest))
}

/** `ready` can be claimed by this player now. */
export type Status = 'locked' | 'open' | 'ready' | 'done'

export function statusOf(seat: Seat, quest: Quest): Status {
  const { journal } = seat.sky.quests
  const isOpen = journal.isOpen(seat.record, quest)
  if (isOpen) return isComplete(progressOf(seat, quest)) ? 'ready' : 'open'
  const mark = journal.markOf(seat.record, quest)
  return mark === 'done' ? 'done' : mark === 'reached' ? 'ready' : 'locked'
}
