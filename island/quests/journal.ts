import { z } from 'zod'
import { DAY_MS, MINUTE_MS, Random } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import { dayOn, MAX_LEAD_DAYS } from '../progression/days.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { DAILY, type Quest, QUESTS, type QuestsData, TUTORIAL } from './data.ts'

/** A society's island is nobody's first. */
export const hasTutorial = ({ kind }: IslandRecord): boolean => kind === 'player'

/** `reached` waits for its claim, and cannot be lost again. A `skipped` step stays open, and holds up no other. */
const mark = z.enum(['skipped', 'reached', 'done'])
export type Mark = z.infer<typeof mark>

/** By a quest's key. Keys that the data no longer has are kept. */
const schema = z.object({
  marks: z.record(z.string(), mark).default({}),
  /** Deeds so far, or a state as last seen, for each part of a goal that is not yet reached. */
  counts: z.record(z.string(), z.array(z.int().min(0))).default({}),
  /** The UTC day, counted from 1970, for which `dailies` were drawn. */
  day: z.int().default(-1),
  dailies: z.array(z.string()).default([]),
})

const keeping = <T>(entries: Readonly<Record<string, T>>, keep: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => keep(key)))

/** Every island gets the same order for a day, and takes the first that its level allows. */
function draw({ pool }: QuestsData, day: number, level: number): string[] {
  return pool
    .filter(({ fromLevel }) => fromLevel <= level)
    .map(({ key }) => ({ key, lot: new Random(day, key).float() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ key }) => key)
}

/** Where each island stands with its quests. */
export class Journal {
  private readonly section

  constructor(private readonly sky: Skyblock) {
    this.section = sky.directory.section('quests', schema)
  }

  get data(): QuestsData {
    return this.sky.realm.progression.of(QUESTS)
  }

  markOf(record: IslandRecord, { key }: Quest): Mark | undefined {
    return this.section.of(record).marks[key]
  }

  countsOf(record: IslandRecord, { key }: Quest): readonly number[] {
    return this.section.of(record).counts[key] ?? []
  }

  mark(record: IslandRecord, { key }: Quest, mark: Mark): void {
    this.section.update(record, ({ marks, counts }) => ({
      marks: { ...marks, [key]: mark },
      counts: mark === 'skipped' ? counts : keeping(counts, (each) => each !== key),
    }))
  }

  count(record: IslandRecord, changed: Readonly<Record<string, number[]>>): void {
    this.section.update(record, ({ counts }) => ({ counts: { ...counts, ...changed } }))
  }

  /** The quests of a chain, or today's dailies. */
  questsIn(record: IslandRecord, chain: string): readonly Quest[] {
    const { tutorial, chains, all } = this.data
    if (chain === DAILY) return this.today(record).dailies.flatMap((key) => all.get(key) ?? [])
    if (chain === TUTORIAL) return hasTutorial(record) ? tutorial.quests : []
    return chains.find(({ id }) => id === chain)?.quests ?? []
  }

  /** The first of a chain that has no mark. */
  currentIn(record: IslandRecord, chain: string): Quest | undefined {
    const quests = this.questsIn(record, chain)
    const { marks } = this.section.of(record)
    return quests.find(({ key }) => !marks[key])
  }

  /** Whether the team can work on it now. */
  isOpen(record: IslandRecord, quest: Quest): boolean {
    if (quest.chain === DAILY) return this.today(record).dailies.includes(quest.key) && !this.markOf(record, quest)
    return this.markOf(record, quest) === 'skipped' || this.currentIn(record, quest.chain) === quest
  }

  /** The tutorial, the dailies and then the chains. */
  listed(record: IslandRecord): Quest[] {
    const chains = [TUTORIAL, DAILY, ...this.data.chains.map(({ id }) => id)]
    return chains.flatMap((chain) => this.questsIn(record, chain))
  }

  /** The island's day, which goes back only as far as it must to stay within its lead on the date. */
  dayOf(record: IslandRecord): number {
    return this.today(record).day
  }

  minutesToNextDay(record: IslandRecord): number {
    return Math.ceil(((this.dayOf(record) + 1) * DAY_MS - this.sky.realm.clock.now()) / MINUTE_MS)
  }

  /** Draws the dailies when a new day has begun. One that waits for its claim keeps its place among them. */
  private today(record: IslandRecord): z.infer<typeof schema> {
    const day = dayOn(this.sky.realm.clock)
    const state = this.section.of(record)
    if (state.day > day + MAX_LEAD_DAYS) return this.holdBack(record, day)
    if (day <= state.day) return state
    const { data } = this
    const waiting = state.dailies.filter((key) => state.marks[key] === 'reached' && data.all.has(key))
    const level = levelOf(this.sky.directory.byId(record.id) ?? record)
    const stays = (key: string) => !key.startsWith(`${DAILY}/`) || waiting.includes(key)
    this.section.update(record, ({ marks, counts }) => ({
      day,
      dailies: [...new Set([...waiting, ...draw(data, day, level)])].slice(0, data.perDay),
      marks: keeping(marks, stays),
      counts: keeping(counts, stays),
    }))
    return this.section.of(record)
  }

  /** The dailies stay as they are. */
  private holdBack(record: IslandRecord, today: number): z.infer<typeof schema> {
    const lead = this.section.of(record).day - today
    this.sky.realm.warn(
      `The dailies of island ${record.id} were drawn ${lead} days ahead of the clock; new ones come within ${MAX_LEAD_DAYS + 1} days`,
    )
    this.section.update(record, () => ({ day: today + MAX_LEAD_DAYS }))
    return this.section.of(record)
  }
}
