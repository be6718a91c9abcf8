import { z } from 'zod'
import { type BlockPos, NATURE, packPos, stackOf, type Verdict } from '../../world/index.ts'
import type { Island } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Section } from '../records/sections.ts'
import type { Skyblock } from '../skyblock.ts'
import { hasGround, NEEDS, plotsAround } from './area.ts'
import { catchUp, type Market, type Outcome } from './catch-up.ts'
import { MINIONS, type MinionType } from './data.ts'
import type { Trouble } from './looks.ts'
import { Minion } from './minion.ts'
import { tellNews } from './news.ts'
import { type MinionState, NO_NEWS, plus } from './state.ts'
import { typeNamed } from './tiers.ts'
import { isFull } from './work.ts'

/** The latest time that the island's minions were paid for, noted only once the clock has gone back behind it. */
export const paidSchema = z.object({ until: z.int().default(0) })

/** The minions of one loaded island. Their work is worked out when someone can see it, never tick by tick. */
export class Crew {
  private readonly byCell = new Map<number, Minion>()
  /** As of the last `settle`: who was blocked, and how each one's sums came out. */
  private readonly blocked = new WeakSet<Minion>()
  private readonly outcomes = new WeakMap<Minion, Outcome>()
  private attended = false

  constructor(
    private readonly sky: Skyblock,
    readonly island: Island,
    private readonly paid: Section<IslandRecord, z.infer<typeof paidSchema>>,
  ) {
    for (const entity of island.world.entities) if (entity instanceof Minion) this.enrol(entity)
  }

  get size(): number {
    return this.byCell.size
  }

  get minions(): Minion[] {
    return [...this.byCell.values()]
  }

  /** When a new minion's work begins, so that no time is paid for twice. */
  get startTime(): number {
    return Math.max(this.now, this.paid.of(this.island.record).until)
  }

  private get now(): number {
    return Math.floor(this.sky.realm.clock.now())
  }

  at(cell: BlockPos): Minion | undefined {
    return this.byCell.get(packPos(cell))
  }

  /** Undefined for a type that the data no longer has. */
  outcomeOf(minion: Minion): Outcome | undefined {
    return this.outcomes.get(minion)
  }

  add(minion: Minion): Verdict {
    const verdict = this.island.world.edit(NATURE, (edit) => edit.spawn(minion))
    if (verdict.ok) this.enrol(minion)
    return verdict
  }

  remove(minion: Minion): void {
    const { world } = this.island
    minion.show.stop(world)
    world.edit(NATURE, (edit) => edit.despawn(minion))
    this.byCell.delete(packPos(minion.cell))
  }

  /** For a change that must be in the next checkpoint. Mere work need not: after a crash it is worked out again. */
  update(minion: Minion, state: MinionState): void {
    this.island.world.edit(NATURE, (edit) => edit.touch(minion))
    minion.state = state
  }

  /** Brings every minion up to the clock, pays the bank in one sum, and gives the news to a team that has come back. */
  settle(): void {
    const { sky, island } = this
    const room = sky.money.room({ island: island.record }).coins
    let coins = 0
    for (const minion of this.byCell.values()) coins += this.advance(minion, room - coins)
    if (coins > 0) sky.money.move({ to: { island: island.record }, coins, reason: 'minion-sale' })

    const { record } = island
    const keepers = sky.playersIn(island).filter(({ id }) => isOnTeam(record, id) && can(record, id, 'useMinions'))
    if (!this.attended && keepers.length > 0) {
      for (const player of keepers) tellNews(player, this.minions)
      for (const minion of this.minions) this.update(minion, { ...minion.state, news: NO_NEWS })
    }
    this.attended = keepers.length > 0
  }

  /** After a restore. The time since the version is not paid for, nor is the stock that has been sold since. */
  skipToNow(): void {
    const { data } = this
    for (const minion of this.byCell.values()) {
      const type = typeNamed(data, minion.state.type)
      const market = this.market(Infinity)
      const { state } = type ? catchUp(minion.state, this.startTime, { data, type, market, blocked: true }) : minion
      this.update(minion, { ...state, until: Math.max(state.until, this.startTime), news: NO_NEWS })
    }
  }

  private get data() {
    return this.sky.realm.progression.of(MINIONS)
  }

  private market(room: number): Market {
    return { offer: (item, count) => this.sky.shop.offerFor(stackOf(item, count)), room }
  }

  private enrol(minion: Minion): void {
    this.byCell.set(packPos(minion.cell), minion)
    this.survey(minion, typeNamed(this.data, minion.state.type))
  }

  /** Returns the coins that it has earned. */
  private advance(minion: Minion, room: number): number {
    const { data, now } = this
    const before = minion.state
    if (before.until > this.startTime) this.paid.update(this.island.record, () => ({ until: before.until }))
    const type = typeNamed(data, before.type)
    if (!type) return this.retire(minion)

    const outcome = catchUp(before, now, { data, type, market: this.market(room), blocked: this.blocked.has(minion) })
    const { state, plan, made, coins } = outcome
    const news = { made: plus(before.news.made, Object.entries(made)), coins: before.news.coins + coins }
    minion.state = this.attended ? state : { ...state, news }
    if (coins > 0) this.update(minion, minion.state)
    this.outcomes.set(minion, outcome)

    const { plots, lacks } = this.survey(minion, type)
    const trouble = lacks ?? (isFull(plan, state) ? 'full' : undefined)
    minion.present(type, trouble, trouble ? undefined : { type, plots, speed: plan.speed })
    return coins
  }

  private retire(minion: Minion): number {
    minion.state = { ...minion.state, until: Math.max(minion.state.until, this.now) }
    this.outcomes.delete(minion)
    minion.present(undefined, 'retired', undefined)
    return 0
  }

  private survey(minion: Minion, type: MinionType | undefined): { plots: BlockPos[]; lacks: Trouble | undefined } {
    const { world } = this.island
    const plots = type ? plotsAround(world, minion.cell, type.job) : []
    const cramped = type && plots.length < this.data.plotsNeeded ? NEEDS[type.job] : undefined
    const lacks = hasGround(world, minion.cell) ? cramped : 'ground'
    if (lacks) this.blocked.add(minion)
    else this.blocked.delete(minion)
    return { plots, lacks }
  }
}
