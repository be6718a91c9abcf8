import type { Coordination, LiveNode, NodeRole } from '../../storage/index.ts'
import type { Clock } from '../../world/index.ts'
import type { Tasks } from '../game/tasks.ts'
import type { Log } from '../log.ts'

const BEAT_MS = 1000
/** Nobody is sent to a node that has been silent for this long. */
const DOUBT_MS = 3000

export interface LeaseOptions {
  readonly id: string
  readonly coordination: Coordination
  readonly tasks: Tasks
  readonly clock: Clock
  readonly log: Log
  readonly leaseMs: number
  /** Another node has ended this one, and may be running its islands. */
  ended(): void
}

/** This node's right to run what it holds, and its view of the other nodes. */
export class Lease {
  /** Where clients reach it. Until that is known, it takes none. */
  port = 0
  draining = false
  /** This one too. */
  nodes: readonly LiveNode[] = []
  /** When the last beat that was answered was sent. */
  private renewedAt: number
  /** Since when every beat has been answered in time. */
  private steadySince: number
  private sentAt = -Infinity
  private state: 'idle' | 'beating' | 'ended' = 'idle'
  private failing = false

  constructor(private readonly options: LeaseOptions) {
    this.renewedAt = this.steadySince = options.clock.now()
  }

  /** True from half way through the lease, so that play has stopped before another node can take over. */
  get lapsed(): boolean {
    const { clock, leaseMs } = this.options
    return this.state === 'ended' || Math.abs(clock.now() - this.renewedAt) > leaseMs / 2
  }

  get others(): LiveNode[] {
    return this.nodes.filter(({ id }) => id !== this.options.id)
  }

  /** Undefined if it is gone, or may be. */
  reachable(id: string | undefined): LiveNode | undefined {
    return this.nodes.find((node) => node.id === id && node.silentFor < DOUBT_MS)
  }

  /** The nodes of that role that take newcomers. */
  open(role: NodeRole): LiveNode[] {
    const takes = ({ id, draining }: LiveNode) => !(id === this.options.id ? this.draining : draining)
    return this.nodes.filter((node) => node.role === role && takes(node) && node.silentFor < DOUBT_MS)
  }

  tick(): void {
    const { coordination, tasks, clock, log, leaseMs } = this.options
    const now = clock.now()
    if (this.state !== 'idle' || Math.abs(now - this.sentAt) < BEAT_MS) return
    if (this.lapsed) this.steadySince = now
    // After the database has been away every lease is overdue, so each node gets a whole one to come back.
    const endAfterMs = now - this.steadySince >= leaseMs ? leaseMs : undefined
    this.state = 'beating'
    this.sentAt = now
    tasks.whenDone(
      coordination.beat({ port: this.port, draining: this.draining || this.port === 0, endAfterMs }),
      (outcome) => {
        this.state = outcome.ok && !outcome.value ? 'ended' : 'idle'
        if (!outcome.ok && !this.failing) log.warn(`The database is away. ${(outcome.error as Error).message}`)
        if (outcome.ok && this.failing) log.warn('The database is back')
        this.failing = !outcome.ok
        if (!outcome.ok) return void (this.steadySince = clock.now())
        if (!outcome.value) return this.options.ended()
        if (this.lapsed) this.steadySince = clock.now()
        this.renewedAt = now
        this.nodes = outcome.value
      },
    )
  }
}
