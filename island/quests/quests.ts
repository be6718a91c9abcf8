import { z } from 'zod'
import { openMenu, type Player } from '../../survival/index.ts'
import { isSameIsland } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import type { Payouts } from '../progression/payouts.ts'
import { watchTags } from '../progression/tag-check.ts'
import type { Skyblock } from '../skyblock.ts'
import { claim, claimable, CLAIMING } from './claims.ts'
import { DAILY, type Quest, QUESTS, TUTORIAL } from './data.ts'
import { Journal } from './journal.ts'
import { questsMenu } from './menus.ts'
import { questPayouts } from './payouts.ts'
import { progressFrom, progressOf, type Seat } from './progress.ts'
import { announceStep, explain } from './voice.ts'
import { Watch } from './watch.ts'

/** The tutorial, the chains and the dailies. Progress is an island's; what one tracks and has been paid is a player's. */
export class Quests {
  readonly journal: Journal
  readonly payouts: Payouts
  private readonly tracking

  constructor(private readonly sky: Skyblock) {
    this.journal = new Journal(sky)
    this.payouts = questPayouts(sky, this.journal)
    this.tracking = sky.accounts.section('questTracking', z.object({ key: z.string().default('') }))
    new Watch(sky, this.journal)
    watchTags(sky, QUESTS, ({ all }) =>
      [...all.values()].flatMap(({ key, goal: { parts, registry } }) =>
        parts.flat().map((name) => ({ entry: key, registry, name })),
      ),
    )
    sky.ticked.on(() => this.payouts.tick())
    sky.travel.moved.on((player, from, to) => from && to && !isSameIsland(from, to) && this.greet(player))
    sky.joined.on((player) => this.greet(player))
  }

  open(player: Player): void {
    const seat = this.seatOf(player)
    if (seat) openMenu(player, questsMenu(seat))
  }

  claim(player: Player, key: string): void {
    const seat = this.seatOf(player)
    const quest = this.journal.data.all.get(key)
    if (seat && quest) claim(seat, quest)
    else if (seat) player.say('bad', 'quest-gone')
  }

  /** It hands no items in. */
  claimAll(player: Player): void {
    const seat = this.seatOf(player)
    if (!seat || !this.sky.permits(player, seat.record, CLAIMING)) return
    const ready = claimable(seat)
    if (ready.length === 0) player.say('bad', 'quest-nothing-to-claim')
    for (const quest of ready) claim(seat, quest)
  }

  /** Puts the tutorial's current step off. It still pays when it is done. */
  skip(player: Player): void {
    const seat = this.seatOf(player)
    if (!seat || !this.sky.permits(player, seat.record, CLAIMING)) return
    const step = this.journal.currentIn(seat.record, TUTORIAL)
    if (!step) return player.say('bad', 'quest-nothing-to-skip')
    this.journal.mark(seat.record, step, 'skipped')
    player.say('plain', 'quest-skipped', { name: step.name[player.language] })
    announceStep(seat)
  }

  track(player: Player, key: string): void {
    this.tracking.update(player.id, () => ({ key }))
    this.hint(player)
  }

  /** Tells the player of the quest that they track, and how far it is. */
  hint(player: Player): void {
    const seat = this.seatOf(player)
    if (!seat) return
    const quest = this.trackedBy(seat)
    if (!quest) return player.say('good', 'quest-none')
    const { have, need } = progressOf(seat, quest)
    explain(this.sky, player, quest)
    player.say('plain', 'quest-so-far', { have, need })
  }

  /** The quest that they chose, or what follows it in its chain. Failing that: the tutorial, a daily, any chain. */
  trackedBy({ player, record }: Seat): Quest | undefined {
    const { journal } = this
    const chosen = journal.data.all.get(this.tracking.of(player.id).key)
    if (chosen && journal.isOpen(record, chosen)) return chosen
    const chains = [chosen?.chain ?? TUTORIAL, TUTORIAL, DAILY, ...journal.data.chains.map(({ id }) => id)]
    for (const chain of chains) {
      const current = journal.currentIn(record, chain)
      if (current) return current
    }
    return undefined
  }

  /** For the sidebar: the tracked quest, and whether a reward waits. It changes only with the record, the account or the day. */
  currentLine(player: Player): string[] {
    const record = this.sky.subjectOf(player)
    if (typeof record === 'string' || this.sky.creation.isUnfinished(record)) return []
    const { journal } = this
    const quest = this.trackedBy({ sky: this.sky, player, record })
    const waits = journal.listed(record).some((each) => journal.markOf(record, each) === 'reached')
    const reminder = waits ? [player.translate('quest-sidebar-claim')] : []
    if (!quest) return reminder
    const { have, need } = progressFrom(quest.goal, journal.countsOf(record, quest))
    const figures = quest.goal.kind === 'handIn' ? [] : [player.translate('quest-figures', { have, need })]
    const help = quest.chain === TUTORIAL && quest.hint ? [player.translate('quest-sidebar-hint')] : []
    return [quest.name[player.language], quest.task[player.language], ...figures, ...help, ...reminder]
  }

  itemsEarnedOn(record: IslandRecord): string[] {
    const done = this.journal.listed(record).filter((quest) => this.journal.markOf(record, quest) === 'done')
    return done.flatMap(({ reward }) => Object.keys(reward.items))
  }

  /** If they have no island to act on, they are told. */
  private seatOf(player: Player): Seat | undefined {
    const record = this.sky.islandFor(player)
    return record && { sky: this.sky, player, record }
  }

  private greet(player: Player): void {
    const record = this.sky.homeUnder(player)?.record
    const step = record && this.journal.currentIn(record, TUTORIAL)
    if (step) explain(this.sky, player, step)
  }
}
