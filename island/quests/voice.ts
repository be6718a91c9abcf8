/** What quests tell players outside the window. */
import type { Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { type IslandRecord, teamOf } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { DAILY, type Quest, TUTORIAL } from './data.ts'
import type { Progress, Seat } from './progress.ts'

export const OPEN_WINDOW = '/island quests'

const onlineTeam = ({ realm }: Skyblock, record: IslandRecord): Player[] =>
  teamOf(record).flatMap(({ id }) => realm.onlinePlayer(id) ?? [])

/** A society's news reaches only those on its island. */
const audienceOf = (sky: Skyblock, record: IslandRecord): Player[] =>
  onlineTeam(sky, record).filter((player) => {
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

export const alreadyHadKey = ({ chain }: Quest): string => (chain === DAILY ? 'quest-had-daily' : 'quest-had')

export function announceDone({ sky, player: claimer, record }: Seat, quest: Quest, wasPaid: boolean): void {
  for (const player of audienceOf(sky, record)) {
    const words = { name: quest.name[player.language], points: quest.points, player: claimer.name }
    player.say('good', player === claimer ? 'quest-done' : 'quest-done-by', words, OPEN_WINDOW)
    chime(player, quest.chain === TUTORIAL ? 'entity.player.levelup' : 'entity.experience_orb.pickup')
  }
  if (!wasPaid) return claimer.say('plain', alreadyHadKey(quest))
  const extra = sky.rewards.describe(claimer, quest.reward).flatMap((part, i): Text[] => [i > 0 ? ', ' : ' ', part])
  if (extra.length > 0) claimer.client.showMessage({ text: claimer.translate('quest-reward'), color: 'gold', extra })
  if (claimer.inventory.waitingStacks > 0) claimer.say('hint', 'quest-items-wait')
}
