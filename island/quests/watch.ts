import type { Deed, Player } from '../../survival/index.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import type { Island } from '../island.ts'
import { decide, decides, matters } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import { can } from '../protection/roles.ts'
import { Rota } from '../rota.ts'
import type { Skyblock } from '../skyblock.ts'
import { CLAIMING, finish } from './claims.ts'
import { type Quest, type QuestsData, TUTORIAL } from './data.ts'
import { hasTutorial, type Journal } from './journal.ts'
import { isAmong } from './names.ts'
import { isComplete, type Progress, progressFrom, progressOf, type Seat, statusOf } from './progress.ts'
import { announceReached, announceStep, showProgress } from './voice.ts'

const IDLE_LOOK_MS = 10_000
const LOOKING = { ticks: TICKS_PER_SECOND, perTick: 10 }

function byDeed({ all }: QuestsData): Map<string, Quest[]> {
  const index = new Map<string, Quest[]>()
  for (const quest of all.values()) {
    for (const deed of new Set(quest.goal.deeds)) index.set(deed, [...(index.get(deed) ?? []), quest])
  }
  return index
}

/** Counts a team's deeds as they happen, and looks at its island's state once a second while a member is there. */
export class Watch {
  private index: { of?: QuestsData; quests: Map<string, Quest[]> } = { quests: new Map() }
  /** Islands to look at in the next tick, with whoever completed something. Nothing is paid in the middle of a deed. */
  private readonly due = new Map<Island, Player>()
  /** The best figure seen of each state, so that a block which comes and goes is no news. */
  private readonly best = new WeakMap<Island, Map<string, number>>()
  private readonly seen = new WeakMap<Island, { record: IslandRecord; revision: number; at: number }>()
  private readonly rota = new Rota(() => this.sky.realm.onlinePlayers(), LOOKING)

  constructor(
    private readonly sky: Skyblock,
    private readonly journal: Journal,
  ) {
    sky.happened.on((event) => event.kind === 'deed' && this.count(event))
    sky.travel.moved.on((player, _, to) => to && this.lookSoon(player))
    sky.ticked.on(() => this.tick())
  }

  /** It writes to the record once, and only if a quest has advanced. */
  private count(deed: Deed): void {
    const { player } = deed
    const island = this.sky.homeUnder(player)
    if (!island) return
    const changed: Record<string, number[]> = {}
    const advanced = new Map<Quest, Progress>()
    for (const quest of this.questsFor(deed)) {
      const counts = this.countsAfter(island, quest, deed)
      if (!counts) continue
      changed[quest.key] = counts
      if (this.journal.isOpen(island.record, quest)) advanced.set(quest, progressFrom(quest.goal, counts))
    }
    if (Object.keys(changed).length > 0) this.journal.count(island.record, changed)
    if ([...advanced.values()].some(isComplete)) this.due.set(island, player)
    this.show({ sky: this.sky, player, record: island.record }, advanced)
  }

  private questsFor({ deed }: Deed): readonly Quest[] {
    const { data } = this.journal
    if (this.index.of !== data) this.index = { of: data, quests: byDeed(data) }
    return this.index.quests.get(deed) ?? []
  }

  /** Undefined if the deed does nothing for that quest. */
  private countsAfter({ record }: Island, quest: Quest, deed: Deed): number[] | undefined {
    const { goal } = quest
    if (goal.generated && !deed.generated) return undefined
    const fits = goal.parts.map((names) => isAmong(deed.player.game.data.tags, goal.registry, names, deed.what))
    if (!fits.includes(true)) return undefined
    const countsEarly = quest.chain === TUTORIAL ? hasTutorial(record) : goal.early
    const isEarly = countsEarly && !this.journal.markOf(record, quest)
    if (!isEarly && !this.journal.isOpen(record, quest)) return undefined
    const { parts } = progressFrom(goal, this.journal.countsOf(record, quest))
    const part = parts.findIndex((have, i) => fits[i] && have < goal.count)
    return part < 0 ? undefined : parts.with(part, Math.min(goal.count, parts[part]! + deed.count))
  }

  /** The tracked quest, if it is among them, and otherwise the one nearest its end. */
  private show(seat: Seat, advanced: ReadonlyMap<Quest, Progress>): void {
    if (advanced.size === 0) return
    const tracked = this.sky.quests.trackedBy(seat)
    const rank = ([quest, { have, need }]: [Quest, Progress]) => (quest === tracked ? Infinity : have / need)
    showProgress(seat.player, ...[...advanced].reduce((a, b) => (rank(b) > rank(a) ? b : a)))
  }

  private lookSoon(player: Player): void {
    const island = this.sky.homeUnder(player)
    if (island && !this.due.has(island)) this.due.set(island, player)
  }

  /** An island whose record and blocks are as at the last look needs one only now and then, for the hour and where people stand. */
  private lookIfChanged(player: Player): void {
    const island = this.sky.homeUnder(player)
    if (!island) return
    const { record, censusRevision: revision } = island
    const last = this.seen.get(island)
    const now = this.sky.realm.clock.now()
    const same = last?.record === record && last.revision === revision
    if (same && Math.abs(now - last.at) < IDLE_LOOK_MS) return
    this.seen.set(island, { record, revision, at: now })
    this.lookSoon(player)
  }

  private tick(): void {
    for (const player of this.rota.next()) if (this.sky.isOnline(player)) this.lookIfChanged(player)
    for (const [island, player] of this.due) {
      this.due.delete(island)
      if (island.state === 'open') this.sky.loaded.attend(island, () => this.look(island, player))
    }
  }

  private look(island: Island, first: Player): void {
    const present = this.sky.playersIn(island).filter((each) => this.sky.homeUnder(each) === island)
    const team = present.sort((a, b) => Number(b === first) - Number(a === first))
    const seats = team.map((player) => ({ sky: this.sky, player, record: island.record }))
    if (seats.length === 0) return
    const { realm } = this.sky
    const [seat, say] = [seats[0]!, matters.record(island.record)]
    // Marking a quest must not cross with a claim on another server.
    const isRipe = (quest: Quest) =>
      this.journal.isOpen(seat.record, quest) && quest.goal.kind !== 'handIn' && statusOf(seat, quest) === 'ready'
    if (!decides(realm, say) && this.journal.listed(seat.record).some(isRipe)) {
      return decide(
        realm,
        [say],
        () => island.state === 'open' && this.sky.loaded.attend(island, () => this.look(island, first)),
      )
    }
    this.finishSteps(seats)
    this.review(island, seats)
  }

  /** The first of those present who may claim does so. */
  private finishSteps(seats: readonly Seat[]): void {
    const first = seats.find(({ record, player }) => can(record, player.id, CLAIMING))
    if (!first) return
    const before = this.journal.currentIn(first.record, TUTORIAL)
    for (const step of this.journal.questsIn(first.record, TUTORIAL)) {
      if (statusOf(first, step) === 'ready') finish(first, step)
    }
    if (this.journal.currentIn(first.record, TUTORIAL) !== before) announceStep(first)
  }

  private review(island: Island, seats: readonly Seat[]): void {
    const seat = seats[0]!
    const advanced = new Map<Quest, Progress>()
    for (const quest of this.journal.listed(seat.record)) {
      if (quest.goal.kind === 'handIn' || !this.journal.isOpen(seat.record, quest)) continue
      const progress = progressOf(seat, quest)
      if (quest.goal.kind !== 'deed' && this.note(island, quest, progress)) advanced.set(quest, progress)
      if (!isComplete(progress) || quest.chain === TUTORIAL) continue
      this.journal.mark(seat.record, quest, 'reached')
      announceReached(seat, quest)
    }
    for (const each of seats) this.show(each, advanced)
  }

  /** Keeps a state's figures in the record, for whoever is away. True if they are the best since the first look. */
  private note(island: Island, quest: Quest, { parts, have }: Progress): boolean {
    const { record } = island
    const known = this.journal.countsOf(record, quest)
    if (parts.some((part, i) => part !== (known[i] ?? 0))) this.journal.count(record, { [quest.key]: [...parts] })
    const best = this.best.get(island) ?? new Map<string, number>()
    const before = best.get(quest.key) ?? have
    this.best.set(island, best.set(quest.key, Math.max(before, have)))
    return have > before
  }
}
