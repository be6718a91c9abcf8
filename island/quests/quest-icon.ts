import { type Icon, itemName, loreOf, type Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { wholeOf } from '../progression/prize.ts'
import { type Quest, TUTORIAL } from './data.ts'
import type { Goal } from './goal.ts'
import { type Progress, progressOf, type Seat, type Status } from './progress.ts'
import { notesOn } from './voice.ts'

const BAR_LENGTH = 20

export function barOf(player: Player, { have, need }: Pick<Progress, 'have' | 'need'>): Text {
  const filled = need > 0 ? Math.floor((BAR_LENGTH * have) / need) : BAR_LENGTH
  const rest = { text: '|'.repeat(BAR_LENGTH - filled), color: 'dark_gray' }
  const figures = { text: ` ${player.translate('quest-figures', { have, need })}`, color: 'white' }
  return { text: '|'.repeat(filled), color: 'green', extra: [rest, figures] }
}

function nameOf({ sky, player }: Seat, { registry }: Goal, id: string): Text {
  const custom = sky.realm.progression.items.get(id)
  if (custom || registry === 'word' || /[#*]/.test(id)) return custom?.name(player) ?? id
  return registry === 'item'
    ? itemName(id)
    : { translate: `${registry === 'block' ? 'block' : 'entity'}.minecraft.${id}` }
}

function progressLines(seat: Seat, quest: Quest): Text[] {
  const { goal } = quest
  const progress = progressOf(seat, quest)
  const parts = progress.parts.map((have, part): Text => {
    const text = ` ${seat.player.translate('quest-figures', { have, need: goal.count })} `
    return {
      text,
      color: have < goal.count ? 'gray' : 'green',
      extra: [nameOf(seat, goal, goal.parts[part]![0] ?? '')],
    }
  })
  return [barOf(seat.player, progress), ...(parts.length > 1 ? parts : [])]
}

function rewardLines(seat: Seat, quest: Quest): Text[] {
  const { sky, player, record } = seat
  const points = quest.points > 0 ? [player.translate('quest-points', { points: quest.points })] : []
  const reward = wholeOf(sky.quests.payouts.promise(player, record, quest.key))
  const lines = [...sky.rewards.describe(player, reward), ...points]
  const had = notesOn(seat, quest).map((note) => player.translate(note))
  return [...(lines.length > 0 ? ['', player.translate('quest-reward')] : []), ...loreOf(lines, 'gold'), ...had]
}

function clickOf(seat: Seat, quest: Quest, status: Status): string {
  if (status === 'ready') return quest.goal.kind === 'handIn' ? 'quest-click-hand-in' : 'quest-click-claim'
  return seat.sky.quests.trackedBy(seat) === quest ? 'quest-click-tracked' : 'quest-click-track'
}

export function questIcon(seat: Seat, quest: Quest, status: Status): Icon {
  const { sky, player, record } = seat
  const { language } = player
  const name = quest.name[language]
  const task = loreOf([quest.task[language]], 'white')
  if (status === 'done') return { item: 'lime_dye', name, lore: [...task, player.translate('quest-status-done')] }
  if (status === 'locked') {
    const note = player.translate(quest.chain === TUTORIAL ? 'quest-status-later' : 'quest-status-locked')
    return { item: 'gray_dye', name, lore: [...task, note, ...rewardLines(seat, quest)] }
  }
  const skipped =
    sky.quests.journal.markOf(record, quest) === 'skipped' ? [player.translate('quest-status-skipped')] : []
  const hint = quest.hint && status === 'open' ? ['', quest.hint[language]] : []
  return {
    item: quest.icon,
    name,
    glows: status === 'ready',
    lore: [...task, ...progressLines(seat, quest), ...skipped, ...hint, ...rewardLines(seat, quest)],
    hint: player.translate(clickOf(seat, quest, status)),
  }
}
