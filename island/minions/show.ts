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

/** Bouts of work at one plot after another, while a player is near. A `Stage` keeps its time. */
export class Show {
  poses = READY
  private task: Task | undefined
  private bout: { readonly plot: BlockPos; frame: number } | undefined

  constructor(private readonly stand: Entity & { refresh(world: World): void }) {}

  /** Without a task it hangs its head. */
  assign(world: World, task: Task | undefined): void {
    this.task = task
    if (!task) this.end(world, SLUMPED)
    else if (!this.bout) this.hold(world, READY)
  }

  /** Returns the ticks until its next step, or undefined if it has no task or nobody to show it to. */
  step(world: World, restFactor: number): number | undefined {
    const { task, bout } = this
    if (!task) return undefined
    if (!bout) return this.begin(world, task)
    if (bout.frame < SWINGS * FRAMES.length) return this.swing(world, task, bout)
    this.finish(world, task, bout.plot)
    return Math.ceil((world.random('minions').int(...REST_TICKS) * restFactor * 100) / task.speed)
  }

  private begin(world: World, { plots }: Task): number | undefined {
    const { position } = this.stand
    const isNear = (body: Entity) => distanceSquared(body.position, position) <= WATCHED_WITHIN ** 2
    if (![...world.bodies()].some(isNear)) return undefined
    const plot = plots[world.random('minions').int(0, plots.length - 1)]!
    const { x, z } = centreOf(plot)
    this.stand.yaw = (Math.atan2(position.x - x, z - position.z) * 180) / Math.PI
    this.stand.refresh(world)
    this.bout = { plot, frame: 0 }
    return TURN_TICKS
  }

  private swing(world: World, task: Task, bout: { plot: BlockPos; frame: number }): number {
    this.hold(world, FRAMES[bout.frame++ % FRAMES.length]!)
    if (bout.frame % FRAMES.length !== 0) return FRAME_TICKS
    const { sound, particle, cracks } = EFFECTS[task.type.job]
    world.playSound(sound, centreOf(bout.plot), { volume: 0.25, pitch: 0.9 + world.random('minions').float() / 4 })
    if (particle) sparkle(world, particle, bout.plot, 3)
    if (cracks) this.crack(world, bout.plot, (bout.frame / FRAMES.length) * 2)
    return FRAME_TICKS
  }

  private finish(world: World, { type }: Task, plot: BlockPos): void {
    const { finale } = EFFECTS[type.job]
    this.end(world, READY)
    if (type.bursts) world.announce({ kind: 'blockBroken', pos: above(plot), block: blockState(type.bursts) }, plot)
    if (type.voice) world.playSound(type.voice, centreOf(plot), { category: 'neutral', volume: 0.2 })
    if (finale) sparkle(world, finale, plot, 6)
  }

  private end(world: World, poses: typeof READY): void {
    if (this.bout) this.crack(world, this.bout.plot, -1)
    this.bout = undefined
    this.hold(world, poses)
  }

  private hold(world: World, poses: typeof READY): void {
    if (poses === this.poses) return
    this.poses = poses
    this.stand.revisions.traits++
    this.stand.refresh(world)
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
