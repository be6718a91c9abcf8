import { isDeepStrictEqual } from 'node:util'
import type { Player } from '../../survival/index.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import type { Island } from '../island.ts'
import { decides, matters } from '../network.ts'
import { type IslandRecord, isLive } from '../ports.ts'
import { can } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { teamHere } from '../teams/voice.ts'
import { BOOSTER_KINDS } from './data.ts'
import { barOf, nameOf } from './display.ts'
import { land } from './flight.ts'
import { lendHaste, takeBackHaste } from './haste.ts'
import type { Timers } from './timers.ts'

/** Puts running boosters into effect, and ends them. It watches an island only while it is loaded or has a member online. */
export class Upkeep {
  /** By island id: when it was last looked at, and when its next booster ends. */
  private readonly watched = new Map<string, { seenAt: number; dueAt: number }>()
  private ticks = 0

  constructor(
    private readonly sky: Skyblock,
    private readonly timers: Timers,
  ) {
    sky.ticked.on(() => this.tick())
    sky.loaded.opened.on(({ record }) => this.refresh(record))
    sky.joined.on(({ id }) => {
      for (const found of [sky.directory.of(id, 'player'), sky.directory.of(id, 'society')]) {
        if (typeof found !== 'string') this.refresh(found)
      }
    })
    sky.travel.moved.on((player, _from, to) => to && this.fit(player, to.island))
    sky.directory.changed.on((before, record, made) => {
      if (made === 'elsewhere' && !isDeepStrictEqual(before.sections?.boosters, record.sections?.boosters))
        this.refresh(record)
      const island = this.watched.has(record.id) ? sky.loaded.get(record) : undefined
      if (island) for (const player of sky.playersIn(island)) this.fitFlight(player, island)
    })
  }

  refresh(record: IslandRecord): void {
    const { sky, timers } = this
    const now = sky.realm.clock.now()
    const watch = this.watched.get(record.id)
    if (!watch && Object.keys(timers.all(record)).length === 0) return
    const island = sky.loaded.get(record)
    const present = island ? sky.playersIn(island) : []
    const team = teamHere(sky.realm, record)
    if (watch) this.announce(record, { present, team }, watch.seenAt)
    // Dropping one that has run out must not cross with its purchase on another server.
    if (decides(sky.realm, matters.record(record))) timers.settle(record, watch?.seenAt ?? now)
    const dueAt = Math.min(...Object.values(timers.all(record)).flatMap(({ until }) => (until > now ? until : [])))
    if (dueAt < Infinity && isLive(record) && (island || team.length > 0))
      this.watched.set(record.id, { seenAt: now, dueAt })
    else this.watched.delete(record.id)
    if (island) this.adjust(island)
    sky.eachPlayer((player) => this.fit(player, island), present)
  }

  private tick(): void {
    const now = this.sky.realm.clock.now()
    const secondIsUp = ++this.ticks % TICKS_PER_SECOND === 0
    for (const [id, { seenAt, dueAt }] of this.watched) {
      if (!secondIsUp && now >= seenAt && now < dueAt) continue
      const record = this.sky.directory.byId(id)
      if (!record || !this.sky.loaded.attend(record, () => this.refresh(record))) this.watched.delete(id)
    }
  }

  /** What has fallen due since `seenAt`. */
  private announce(
    record: IslandRecord,
    { present, team }: Record<'present' | 'team', Player[]>,
    seenAt: number,
  ): void {
    const [spans, now] = [this.timers.all(record), this.sky.realm.clock.now()]
    const passed = (time: number) => seenAt < time && time <= now
    for (const kind of BOOSTER_KINDS.filter((each) => spans[each] && passed(spans[each].until))) {
      for (const player of new Set([...present, ...team])) {
        player.say('hint', 'booster-ended', { booster: nameOf(player, kind), island: record.name })
      }
    }
    const left = this.timers.left(record, 'flight')
    if (left === 0 || !this.timers.data.flightWarnings.some((seconds) => passed(now + left - seconds * 1000))) return
    for (const player of present.filter(({ id }) => can(record, id, 'fly'))) {
      player.say('bad', 'booster-flight-ending', { seconds: Math.ceil(left / 1000) })
    }
  }

  private adjust(island: Island): void {
    const factor = (kind: 'farming' | 'spawners' | 'experience' | 'drops') =>
      this.timers.left(island.record, kind) > 0 ? this.timers.data.boosters[kind]?.factor : undefined
    island.adjust({
      growth: factor('farming'),
      spawnerRate: factor('spawners'),
      experience: factor('experience'),
      rareDrops: factor('drops'),
    })
  }

  /** Gives a player what the boosters of the place where they are give, and takes away the rest. */
  private fit(player: Player, island: Island | undefined): void {
    const running = island ? this.timers.running(island.record) : []
    const { mining } = this.timers.data.boosters
    if (!player.double) player.client.showBossBars(running.map((each) => barOf(player, each)))
    if (mining && running.some(({ kind }) => kind === 'mining')) lendHaste(player, mining.level)
    else takeBackHaste(player)
    if (island) this.fitFlight(player, island)
    else player.grantFlight(false)
  }

  private fitFlight(player: Player, island: Island): void {
    const { record } = island
    player.grantFlight(can(record, player.id, 'fly') && this.timers.left(record, 'flight') > 0)
    land(player, island.placeIn(player.world.dimension.name)!)
  }
}
