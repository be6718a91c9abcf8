import {
  action,
  type Button,
  type Buttons,
  frame,
  type Menu,
  MENU_WIDTH,
  openMenu,
  pagedMenu,
} from '../../survival/index.ts'
import { claimable } from './claims.ts'
import { type Chain, DAILY, type Quest, TUTORIAL } from './data.ts'
import { type Seat, statusOf } from './progress.ts'
import { barOf, questIcon } from './quest-icon.ts'

const PER_ROW = 7

/** A window belongs to one island, and closes when the player's commands no longer act on it. */
function isSeated({ sky, player, record }: Seat): boolean {
  const subject = sky.subjectOf(player)
  return typeof subject !== 'string' && subject.id === record.id
}

/** Centred, from that row on. */
function rowsOf(firstRow: number, buttons: readonly Button[]): Buttons {
  const slotOf = (index: number) => {
    const row = Math.floor(index / PER_ROW)
    const length = Math.min(PER_ROW, buttons.length - row * PER_ROW)
    return (firstRow + row) * MENU_WIDTH + Math.floor((MENU_WIDTH - length) / 2) + (index % PER_ROW)
  }
  return Object.fromEntries(buttons.map((button, index) => [slotOf(index), button]))
}

/** It does what it showed, so a click meant to track never hands items in. */
function questButton(seat: Seat, quest: Quest): Button {
  const { sky, player } = seat
  const status = statusOf(seat, quest)
  const press = () => (status === 'open' ? sky.quests.track(player, quest.key) : sky.quests.claim(player, quest.key))
  return { icon: questIcon(seat, quest, status), press }
}

function chainButton(seat: Seat, { id, name, icon, quests }: Chain): Button {
  const { sky, player, record } = seat
  const statuses = quests.map((quest) => statusOf(seat, quest))
  const done = statuses.filter((status) => status === 'done').length
  const current = sky.quests.journal.currentIn(record, id)
  const glows = statuses.includes('ready')
  const lore = [
    barOf(player, { have: done, need: quests.length }),
    ...(current ? [player.translate('quest-next', { task: current.task[player.language] })] : []),
    ...(glows ? [{ text: player.translate('quest-status-ready'), color: 'green' }] : []),
  ]
  return {
    icon: { item: icon, name: name[player.language], lore, glows, hint: player.translate('quest-click-open') },
    press: () => openMenu(player, chainMenu(seat, id, name[player.language])),
  }
}

function chainMenu(seat: Seat, id: string, title: string): Menu {
  const { sky, player, record } = seat
  const { journal } = sky.quests
  const skip = action(player, 'feather', 'quest-skip', () => sky.quests.skip(player))
  return pagedMenu(player, {
    title,
    stillAllowed: () => isSeated(seat),
    empty: { item: 'cobweb', name: player.translate('quest-none') },
    entries: () => journal.questsIn(record, id).map((quest) => questButton(seat, quest)),
    extras: () => ({
      ...frame(player, 6, () => sky.quests.open(player)),
      ...(id === TUTORIAL && journal.currentIn(record, id) && { 51: skip }),
    }),
  })
}

function clockLabel({ sky, player, record }: Seat): Button {
  const left = sky.quests.journal.minutesToNextDay(record)
  const lore = [player.translate('quest-dailies-about', { hours: Math.floor(left / 60), minutes: left % 60 })]
  return { icon: { item: 'clock', name: player.translate('quest-dailies'), lore } }
}

export function questsMenu(seat: Seat): Menu {
  const { sky, player, record } = seat
  const { journal } = sky.quests
  const claimAll = action(player, 'chest', 'quest-claim-all', () => sky.quests.claimAll(player))
  return {
    title: player.translate('quest-title'),
    rows: 6,
    stillAllowed: () => isSeated(seat),
    buttons() {
      const { tutorial, chains } = journal.data
      const dailies = journal.questsIn(record, DAILY).map((quest) => questButton(seat, quest))
      return {
        ...frame(player, 6, () => sky.settings.openMain(player)),
        ...(journal.questsIn(record, TUTORIAL).length > 0 && { 13: chainButton(seat, tutorial) }),
        ...rowsOf(
          2,
          chains.map((chain) => chainButton(seat, chain)),
        ),
        ...(dailies.length > 0 && { 36: clockLabel(seat), ...rowsOf(4, dailies) }),
        ...(claimable(seat).length > 0 && { 51: { ...claimAll, icon: { ...claimAll.icon, glows: true } } }),
      }
    },
  }
}
