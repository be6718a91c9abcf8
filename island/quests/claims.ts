import type { Permission } from '../protection/roles.ts'
import { type Quest, TUTORIAL } from './data.ts'
import { handIn } from './hand-in.ts'
import { progressOf, type Seat, statusOf } from './progress.ts'
import { announceDone, announceStep } from './voice.ts'

/** A reward is the island's goods, so it takes the same right as its chests. */
export const CLAIMING: Permission = 'containers'

/** Ends a quest that is ready. The mark comes first, so nothing that the rest sets off can claim it again. */
export function finish(seat: Seat, quest: Quest): void {
  const { sky, player, record } = seat
  const { journal, payouts } = sky.quests
  const wasReached = journal.markOf(record, quest) === 'reached'
  journal.mark(record, quest, 'done')
  if (quest.goal.kind === 'handIn' && !wasReached) handIn(player, quest.goal)
  announceDone(seat, quest)
  payouts.earn(record, [quest.key], player)
  if (quest.points > 0) sky.points.add(record, 'quests', quest.points)
}

/** Finishes the quest, or says why not. */
export function claim(seat: Seat, quest: Quest): void {
  const { sky, player, record } = seat
  const status = statusOf(seat, quest)
  const name = quest.name[player.language]
  if (status === 'done') return player.say('bad', 'quest-claimed-already', { name })
  if (status === 'locked') return player.say('bad', 'quest-not-open', { name })
  if (status === 'open') {
    const { have, need } = progressOf(seat, quest)
    return player.say('bad', quest.goal.kind === 'handIn' ? 'quest-lacks-items' : 'quest-unfinished', { have, need })
  }
  if (!sky.permits(player, record, CLAIMING)) return
  const wasCurrent = sky.quests.journal.currentIn(record, TUTORIAL) === quest
  finish(seat, quest)
  if (wasCurrent) announceStep(seat)
}

/** Those that are ready and take no items. */
export const claimable = (seat: Seat): Quest[] =>
  seat.sky.quests.journal
    .listed(seat.record)
    .filter((quest) => quest.goal.kind !== 'handIn' && statusOf(seat, quest) === 'ready')
