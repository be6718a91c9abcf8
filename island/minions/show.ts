/** A minion's visible work. It changes no block and makes no item. */
import { blockState } from '../../data/index.ts'
import { above, at, type BlockPos, centreOf, distanceSquared, type Entity, type World } from '../../world/index.ts'
import type { Job, MinionType } from './data.ts'

const WATCHED_WITHIN = 24
/** A client does not blend poses, so each is a frame. The arm's angles, from the wind-up to the blow. */
const SWING = [-55, -100, -135, -145, -85, -25]
const FRAME_TICKS = 2
const SWINGS = 4
const TURN_TICKS = 8
/** Between two bouts, at tier I's speed. */
const REST_TICKS = [60, 120] as const
const LOOK_AROUND_TICKS = 20

const pose = (head: number, rightArm: number, leftArm: number) => ({
  head: at(head, 0, 0),
  rightArm: at(rightArm, 0, 10),
  leftArm: at(leftArm, 0, -10),
})
const READY = pose(0, -30, -10)
const SLUMPED = pose(40, 0, 0)
const FRAMES = SWING.map((arm) => pose(20, arm, -10 - (arm + 25) / 4))

/** Each blow's sound and particles, and the last one's. */
const EFFECTS: Readonly<Record<Job, { sound: string; particle?: string; finale?: string; cracks?: true }>> = {
  mine: { sound: 'block.stone.hit', particle: 'crit', cracks: true },
  dig: { sound: 'block.sand.hit', cracks: true },
  chop: { sound: 'block.wood.hit', particle: 'crit', cracks: true },
  farm: { sound: 'item.hoe.till', particle: 'composter', finale: 'happy_villager' },
  hunt: { sound: 'entity.player.attack.weak', particle: 'crit', finale: 'poof' },
  fish: { sound: 'entity.fish.swim', particle: 'splash', finale: 'fishing' },
}

/** What a minion that is at work has to show. */
export interface Task {
  readonly type: MinionType
  readonly plots: readonly BlockPos[]
  /** In percent. */
  readonly speed: number
}

/** Bouts of work at one plot after another, while a player is near. */
export class Show {
  poses = READY
  private bout: { readonly plot: BlockPos; frame: number } | undefined
  private wait = 0

  constructor(private readonly stand: Entity) {}

  /** Without a task it hangs its head. */
  tick(world: World, task: Task | undefined): void {
    if (!task) return this.stop(world)
    if (--this.wait > 0) return
    if (this.bout) this.swing(world, task, this.bout)
    else this.begin(world, task)
  }

  stop(world: World, poses = SLUMPED): void {
    if (this.bout) this.crack(world, this.bout.plot, -1)
    this.bout = undefined
    this.wait = 0
    this.hold(poses)
  }

  private begin(world: World, { plots }: Task): void {
    const { position } = this.stand
    this.hold(READY)
    this.wait = LOOK_AROUND_TICKS
    if (![...world.bodies()].some((body) => distanceSquared(body.position, position) <= WATCHED_WITHIN ** 2)) return
    const plot = plots[world.random('minions').int(0, plots.length - 1)]!
    const { x, z } = centreOf(plot)
    this.stand.yaw = (Math.atan2(position.x - x, z - position.z) * 180) / Math.PI
    this.bout = { plot, frame: 0 }
    this.wait = TURN_TICKS
  }

  private swing(world: World, task: Task, bout: { plot: BlockPos; frame: number }): void {
    if (bout.frame === SWINGS * FRAMES.length) return this.finish(world, task, bout.plot)
    this.hold(FRAMES[bout.frame++ % FRAMES.length]!)
    this.wait = FRAME_TICKS
    if (bout.frame % FRAMES.length !== 0) return
    const { sound, particle, cracks } = EFFECTS[task.type.job]
    world.playSound(sound, centreOf(bout.plot), { volume: 0.25, pitch: 0.9 + world.random('minions').float() / 4 })
    if (particle) sparkle(world, particle, bout.plot, 3)
    if (cracks) this.crack(world, bout.plot, (bout.frame / FRAMES.length) * 2)
  }

  private finish(world: World, { type, speed }: Task, plot: BlockPos): void {
    const { finale } = EFFECTS[type.job]
    this.stop(world, READY)
    if (type.bursts) world.announce({ kind: 'blockBroken', pos: above(plot), block: blockState(type.bursts) }, plot)
    if (type.voice) world.playSound(type.voice, centreOf(plot), { category: 'neutral', volume: 0.2 })
    if (finale) sparkle(world, finale, plot, 6)
    this.wait = Math.ceil((world.random('minions').int(...REST_TICKS) * 100) / speed)
  }

  private hold(poses: typeof READY): void {
    if (poses !== this.poses) this.stand.revisions.traits++
    this.poses = poses
  }

  private crack(world: World, pos: BlockPos, stage: number): void {
    world.announce({ kind: 'cracks', diggerId: this.stand.id, pos, stage }, pos)
  }
}

/** Just above the block. */
export function sparkle(world: World, particle: string, { x, y, z }: BlockPos, count: number): void {
  const where = at(x + 0.5, y + 1.2, z + 0.5)
  world.announce({ kind: 'particles', particle, at: where, spread: at(0.25, 0.15, 0.25), speed: 0.02, count }, where)
}
