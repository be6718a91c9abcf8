import { matters } from '../../island/index.ts'
import type { Coordination, LiveNode } from '../../storage/index.ts'
import type { Clock } from '../../world/index.ts'
import type { Tasks } from '../game/tasks.ts'
import type { Holds } from './holds.ts'
import type { Lease } from './lease.ts'
import type { Presence } from './presence.ts'

const RETRY_MS = 250

export type Where = 'here' | LiveNode | undefined

interface Search {
  readonly key: string
  readonly preferHere: boolean
  readonly deadline: number
  readonly then: (where: Where) => void
}

export interface PlacementOptions {
  readonly id: string
  readonly coordination: Coordination
  readonly lease: Lease
  readonly holds: Holds
  readonly presence: Presence
  readonly tasks: Tasks
  readonly clock: Clock
  readonly patienceMs: number
}

/** Which node runs what. */
export class Placement {
  private waiting: { at: number; search: Search }[] = []

  constructor(private readonly options: PlacementOptions) {}

  /**
   * An island that runs nowhere goes to the least loaded node, or with `preferHere` to this one if it takes islands. One
   * that is with a node that is silent, draining or only building it is waited for.
   */
  locate(islandId: string, then: (where: Where) => void, preferHere = false): void {
    const { clock, patienceMs } = this.options
    this.ask({ key: matters.world({ id: islandId }), preferHere, deadline: clock.now() + patienceMs, then })
  }

  /** The other node of that role with the fewest players, of those that take newcomers. */
  emptiest(role: LiveNode['role'], coming: (node: LiveNode) => number = () => 0): LiveNode | undefined {
    const { id, lease, presence } = this.options
    const loads = lease
      .open(role)
      .flatMap((node) => (node.id === id ? [] : { node, load: presence.countOn(node.id) + coming(node) }))
    return loads.sort((a, b) => a.load - b.load || a.node.name.localeCompare(b.node.name))[0]?.node
  }

  tick(): void {
    const now = this.options.clock.now()
    const isDue = ({ at }: { at: number }) => Math.abs(now - at) >= RETRY_MS
    const due = this.waiting.filter(isDue)
    this.waiting = this.waiting.filter((each) => !isDue(each))
    for (const { search } of due) this.options.tasks.nextTick(() => this.ask(search))
  }

  private ask(search: Search): void {
    const { id, coordination, lease, holds, tasks, clock } = this.options
    const { key, preferHere, deadline, then } = search
    const open = lease.open('islands').map((node) => node.id)
    if (open.includes(id) && holds.has(key)) return then('here')
    tasks.whenDone(coordination.place(key, preferHere && open.includes(id) ? [id] : open), (outcome) => {
      const holder = outcome.ok ? lease.open('islands').find((node) => node.id === outcome.value) : undefined
      if (holder) return then(holder.id === id ? 'here' : holder)
      const hopeful = lease.nodes.some(({ role, draining }) => role === 'islands' && !draining)
      if (hopeful && clock.now() < deadline) this.waiting.push({ at: clock.now(), search })
      else then(undefined)
    })
  }
}
