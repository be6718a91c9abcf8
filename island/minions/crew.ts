import { type BlockPos, MINUTE_MS, NATURE, packPos, stackOf, type Verdict, type World } from '../../world/index.ts'
import type { Island } from '../island.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { hasGround, NEEDS, plotsAround, revisionAround } from './area.ts'
import { catchUp, type Market, type Outcome } from './catch-up.ts'
import { MINIONS, type MinionType } from './data.ts'
import type { Trouble } from './looks.ts'
import { Minion } from './minion.ts'
import { tellNews } from './news.ts'
import type { PaidTime } from './paid-time.ts'
import type { Stage } from './stage.ts'
import { type MinionState, NO_NEWS, plus } from './state.ts'
import { typeNamed } from './tiers.ts'
import { isFull } from './work.ts'

interface Survey {
  /** What it holds for. */
  readonly type: MinionType | undefined
  readonly revision: number
  readonly plots: readonly BlockPos[]
  readonly lacks: Trouble | undefined
}

/** The minions in all the worlds of one loaded island. Their work is worked out when someone can see it, never tick by tick. */
export class Crew {
  private readonly worlds = new Map<Minion, World>()
  private readonly byCell = new Map<World, Map<number, Minion>>()
  /** As of the last `settle`: how each one's place looked, and how its sums came out. */
  private readonly surveys = new WeakMap<Minion, Survey>()
  private readonly outcomes = new WeakMap<Minion, Outcome>()
  private attended = false

  constructor(
    private readonly sky: Skyblock,
    readonly island: Island,
    private readonly paid: PaidTime,
    private readonly stage: Stage,
  ) {
    for (const { world } of island.places) {
      for (const entity of world.entities) if (entity instanceof Minion) this.enrol(world, entity)
    }
  }

  get size(): number {
    return this.worlds.size
  }

  get minions(): Minion[] {
    return [...this.worlds.keys()]
  }

  /** When a new minion's work begins, so that no time is paid for twice. */
  get startTime(): number {
    return this.paid.startTime(this.island.record, this.now)
  }

  private get now(): number {
    return Math.floor(this.sky.realm.clock.now())
  }

  at(world: World, cell: BlockPos): Minion | undefined {
    return this.byCell.get(world)?.get(packPos(cell))
  }

  /** How long it is until the clock reaches the time that the minion has already worked to. */
  waitOf({ state }: Minion): number {
    return Math.max(0, state.until - this.now)
  }

  /** Undefined for a type that the data no longer has. */
  outcomeOf(minion: Minion): Outcome | undefined {
    return this.outcomes.get(minion)
  }

  add(world: World, minion: Minion): Verdict {
    const verdict = world.edit(NATURE, (edit) => edit.spawn(minion))
    if (verdict.ok) this.enrol(world, minion)
    return verdict
  }

  remove(minion: Minion): void {
    const world = this.worldOf(minion)
    minion.show.assign(world, undefined)
    world.edit(NATURE, (edit) => edit.despawn(minion))
    this.byCell.get(world)!.delete(packPos(minion.cell))
    this.worlds.delete(minion)
  }

  /** For a change that must be in the next checkpoint. Mere work need not: after a crash it is worked out again. */
  update(minion: Minion, state: MinionState): void {
    this.worldOf(minion).edit(NATURE, (edit) => edit.touch(minion))
    minion.state = state
  }

  /** Brings every minion up to the clock, pays the bank in one sum, and gives the news to a team that has come back. */
  settle(): void {
    const { sky, island } = this
    this.reviewClock()
    const { outcomes, coins } = this.reckon()
    sky.money.move({ to: { island: island.record }, coins, reason: 'minion-sale' })
    for (const minion of this.worlds.keys()) this.advance(minion, outcomes.get(minion))
    for (const minion of this.worlds.keys()) this.present(minion)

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
    this.reviewClock()
    for (const minion of this.worlds.keys()) {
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

  private worldOf(minion: Minion): World {
    return this.worlds.get(minion)!
  }

  private enrol(world: World, minion: Minion): void {
    const cells = this.byCell.get(world) ?? new Map<number, Minion>()
    this.byCell.set(world, cells.set(packPos(minion.cell), minion))
    this.worlds.set(minion, world)
    this.survey(minion, typeNamed(this.data, minion.state.type))
  }

  private reviewClock(): void {
    const { minions } = this
    const times = minions.map(({ state }) => state.until)
    const until = this.paid.review(this.island.record, times, this.now)
    for (const minion of minions) if (minion.state.until > until) this.update(minion, { ...minion.state, until })
  }

  /** It changes nothing, so an error in one minion's sums leaves no other's goods sold and unpaid. */
  private reckon(): { outcomes: Map<Minion, Outcome>; coins: number } {
    const { data, now } = this
    const room = this.sky.money.room({ island: this.island.record }).coins
    const outcomes = new Map<Minion, Outcome>()
    let coins = 0
    for (const minion of this.worlds.keys()) {
      const type = typeNamed(data, minion.state.type)
      if (!type) continue
      const [market, blocked] = [this.market(room - coins), this.surveys.get(minion)?.lacks !== undefined]
      const outcome = catchUp(minion.state, now, { data, type, market, blocked })
      outcomes.set(minion, outcome)
      coins += outcome.coins
    }
    return { outcomes, coins }
  }

  private advance(minion: Minion, outcome: Outcome | undefined): void {
    const before = minion.state
    if (!outcome) {
      minion.state = { ...before, until: Math.max(before.until, this.now) }
      return void this.outcomes.delete(minion)
    }
    const { state, made, coins } = outcome
    const news = { made: plus(before.news.made, Object.entries(made)), coins: before.news.coins + coins }
    minion.state = this.attended ? state : { ...state, news }
    if (coins > 0) this.update(minion, minion.state)
    this.outcomes.set(minion, outcome)
  }

  /** A wait of less than a minute is not worth a sign. */
  private present(minion: Minion): void {
    const [type, plan] = [typeNamed(this.data, minion.state.type), this.outcomes.get(minion)?.plan]
    const world = this.worldOf(minion)
    if (!type || !plan) {
      minion.present(world, undefined, 'retired')
      return minion.show.assign(world, undefined)
    }
    const { plots, lacks } = this.survey(minion, type)
    const waits = this.waitOf(minion) >= MINUTE_MS ? 'clock' : undefined
    const trouble = lacks ?? (isFull(plan, minion.state) ? 'full' : waits)
    minion.present(world, type, trouble)
    minion.show.assign(world, trouble ? undefined : { type, plots, speed: plan.speed })
    if (!trouble && world.viewerCount > 0) this.stage.put(this.island, world, minion.show)
  }

  private survey(minion: Minion, type: MinionType | undefined): Survey {
    const world = this.worldOf(minion)
    const [last, revision] = [this.surveys.get(minion), revisionAround(world, minion.cell)]
    if (last && last.type === type && last.revision === revision) return last
    const plots = type ? plotsAround(world, minion.cell, type.job) : []
    const cramped = type && plots.length < this.data.plotsNeeded ? NEEDS[type.job] : undefined
    const survey: Survey = { type, revision, plots, lacks: hasGround(world, minion.cell) ? cramped : 'ground' }
    this.surveys.set(minion, survey)
    return survey
  }
}
