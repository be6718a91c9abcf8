import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { type Pose, TICKS_PER_SECOND } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import { dayOn, stillHolds } from '../progression/days.ts'
import type { Skyblock } from '../skyblock.ts'
import { POINTS } from './data.ts'

/** The members who count on one island in one day, however often its team changes. */
const MAX_MEMBERS_A_DAY = 128

/** The minute that a member is spending on their island. */
interface Minute {
  readonly islandId: string
  seconds: number
  active: boolean
  pose: Pose
}

/** Drifting in water is no sign of life. */
function hasStirred({ body }: Player, before: Pose): boolean {
  const { x, z, yaw, pitch } = body.pose
  return yaw !== before.yaw || pitch !== before.pitch || (!body.inWater && (x !== before.x || z !== before.z))
}

/** Counts members' active minutes: those in which they looked round, walked or did a deed. */
export class Activity {
  /** `day` counts from 1970, in UTC. */
  private readonly saved
  private readonly running = new WeakMap<Player, Minute>()
  private ticks = 0

  constructor(
    private readonly sky: Skyblock,
    private readonly earn: (record: IslandRecord, points: number) => void,
  ) {
    const minutes = z.record(z.string(), z.int().min(0)).default({})
    const schema = z.object({ day: z.int().default(0), minutes, paid: z.array(z.string()).default([]) })
    this.saved = sky.directory.section('activity', schema)
    sky.ticked.on(() => {
      if (++this.ticks % TICKS_PER_SECOND === 0) sky.eachPlayer((player) => this.watch(player))
    })
    sky.happened.on((event) => {
      const minute = event.kind === 'deed' && sky.homeUnder(event.player) && this.running.get(event.player)
      if (minute) minute.active = true
    })
  }

  /** Whether the member has earned today's points, and their active minutes so far. */
  today(record: IslandRecord, playerId: string): { done: boolean; minutes: number } {
    const { minutes, paid } = this.sheetOf(record)
    return { done: paid.includes(playerId), minutes: minutes[playerId] ?? 0 }
  }

  private watch(player: Player): void {
    const record = this.sky.homeUnder(player)?.record
    if (!record || player.gameMode === 'spectator') return
    const { pose } = player.body
    let minute = this.running.get(player)
    if (minute?.islandId !== record.id) {
      this.running.set(player, (minute = { islandId: record.id, seconds: 0, active: false, pose }))
    }
    minute.active ||= hasStirred(player, minute.pose)
    minute.pose = pose
    if (++minute.seconds < 60) return
    if (minute.active) this.count(record, player)
    Object.assign(minute, { seconds: 0, active: false })
  }

  private count(record: IslandRecord, player: Player): void {
    const playerId = player.id
    const { points, activeMinutes } = this.sky.realm.progression.of(POINTS).team
    const { day, minutes, paid } = this.sheetOf(record)
    const isFull = !(playerId in minutes) && Object.keys(minutes).length >= MAX_MEMBERS_A_DAY
    if (day > this.day || paid.includes(playerId) || isFull) return
    const reached = (minutes[playerId] ?? 0) + 1
    const done = reached >= activeMinutes
    this.saved.update(record, () => ({
      day,
      minutes: { ...minutes, [playerId]: reached },
      paid: done ? [...paid, playerId] : paid,
    }))
    if (!done) return
    this.earn(record, points)
    player.say('good', 'points-team-earned', { points })
    this.sky.rewards.lessons.catchUp(player, record)
  }

  /** After the clock was set back a day, it is still that of the later day. */
  private sheetOf(record: IslandRecord): ReturnType<typeof this.saved.of> {
    const sheet = this.saved.of(record)
    return stillHolds(sheet.day, this.day) ? sheet : { day: this.day, minutes: {}, paid: [] }
  }

  private get day(): number {
    return dayOn(this.sky.realm.clock)
  }
}
