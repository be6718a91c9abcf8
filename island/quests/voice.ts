/** What quests tell players outside the window. */
import type { Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import { isNothing, type Payment, wholeOf } from '../progression/prize.ts'
import { describePrice } from '../progression/rewards.ts'
import type { Skyblock } from '../skyblock.ts'
import { teamHere } from '../teams/voice.ts'
import { DAILY, type Quest, TUTORIAL } from './data.ts'
import type { Progress, Seat } from './progress.ts'

export const OPEN_WINDOW = '/island quests'

/** A society's news reaches only those on its island. */
const audienceOf = (sky: Skyblock, record: IslandRecord): Player[] =>
  teamHere(sky.realm, record).filter((player) => {
    const subject = sky.subjectOf(player)
    return typeof subject !== 'string' && subject.id === record.id
  })

function chime({ client, body }: Player, sound: string): void {
  client.see({ kind: 'sound', sound, category: 'player', volume: 0.6, pitch: 1, at: body.eyes })
}

export function showProgress(player: Player, quest: Quest, { have, need }: Progress): void {
  const text = player.translate('quest-bar', { name: quest.name[player.language], have, need })
  player.client.showActionBar({ text, color: have < need ? 'yellow' : 'green' })
}

/** The task and its hint, with a step's place in the tutorial. */
export function explain(sky: Skyblock, player: Player, quest: Quest): void {
  const { language } = player
  const steps = sky.quests.journal.data.tutorial.quests
  const words = { name: quest.name[language], task: quest.task[language] }
  const place = { step: steps.indexOf(quest) + 1, steps: steps.length }
  player.say('hint', quest.chain === TUTORIAL ? 'quest-step' : 'quest-current', { ...words, ...place }, OPEN_WINDOW)
  if (quest.hint) player.say('plain', 'quest-hint', { hint: quest.hint[language] })
}

export function announceStep({ sky, record }: Seat): void {
  const step = sky.quests.journal.currentIn(record, TUTORIAL)
  for (const player of audienceOf(sky, record)) {
    if (step) explain(sky, player, step)
    else player.say('good', 'quest-tutorial-over', {}, OPEN_WINDOW)
  }
}

export function announceReached({ sky, record }: Seat, quest: Quest): void {
  for (const player of audienceOf(sky, record)) {
    player.say('good', 'quest-reached', { name: quest.name[player.language] }, OPEN_WINDOW)
    chime(player, 'entity.player.levelup')
  }
}

/** Why a quest would give that member, or the bank, less than it says. */
export function notesOn({ sky, player, record }: Seat, { key, chain, reward }: Quest): string[] {
  const { bank, gift } = sky.quests.payouts.promise(player, record, key)
  const hadGift = isNothing(gift) && !isNothing({ ...reward, crystals: 0 })
  return [
    ...(hadGift ? [chain === DAILY ? 'quest-had-daily' : 'quest-had'] : []),
    ...(bank.crystals < reward.crystals ? ['quest-had-bank'] : []),
  ]
}

/** Before it is paid. */
export function announceDone(seat: Seat, quest: Quest): void {
  const { sky, player: claimer, record } = seat
  for (const player of audienceOf(sky, record)) {
    const words = { name: quest.name[player.language], points: quest.points, player: claimer.name }
    player.say('good', player === claimer ? 'quest-done' : 'quest-done-by', words, OPEN_WINDOW)
    chime(player, quest.chain === TUTORIAL ? 'entity.player.levelup' : 'entity.experience_orb.pickup')
  }
  for (const note of notesOn(seat, quest)) claimer.say('plain', note)
}

/** Whoever got the gift is told of all of it. Crystals alone are news for the team. */
export function tellPayments(sky: Skyblock, record: IslandRecord, payments: readonly Payment[]): void {
  for (const payment of payments) {
    const { taker } = payment
    if (taker) tellTaker(sky, taker, payment)
    for (const reader of taker ? [] : audienceOf(sky, record)) {
      const words = { name: payment.detail(reader), amount: describePrice(reader, payment.bank) }
      reader.say('good', 'quest-paid-bank', words, '/island bank')
    }
  }
}

function tellTaker({ rewards }: Skyblock, taker: Player, payment: Payment): void {
  const extra = rewards.describe(taker, wholeOf(payment)).flatMap((part, i): Text[] => [i > 0 ? ', ' : ' ', part])
  const text = taker.translate('quest-paid', { name: payment.detail(taker) })
  taker.client.showMessage({ text, color: 'gold', extra })
}
