import type { Player } from '../../survival/index.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import type { Roster } from '../game/roster.ts'
import type { Lease } from './lease.ts'
import type { Letter, PresenceLetter, Present } from './letters.ts'

export type Elsewhere = Present & { readonly nodeId: string }

const entryOf = ({ id, name, language }: Player): Present => ({ id, name, language })

/** Who is on which of the other nodes. It serves messages and lists; nothing that is saved hangs on it. */
export class Presence {
  private readonly others = new Map<string, Elsewhere>()
  /** Our own players, as the other nodes know them. */
  private readonly told = new Map<string, Present>()
  private nodes = new Set<string>()
  private due = false
  private ticks = 0

  constructor(
    private readonly id: string,
    private readonly lease: Lease,
    private readonly roster: Roster,
    private readonly send: (to: readonly string[], letter: Letter) => void,
  ) {}

  /** Without those who are here, and whom another node still lists. */
  all(): Elsewhere[] {
    return [...this.others.values()].filter(({ id }) => !this.roster.byId(id))
  }

  of(playerId: string): Elsewhere | undefined {
    return this.roster.byId(playerId) ? undefined : this.others.get(playerId)
  }

  countOn(nodeId: string): number {
    return nodeId === this.id ? this.roster.size : this.all().filter((each) => each.nodeId === nodeId).length
  }

  /** Someone has come or gone here. */
  changed(): void {
    this.due = true
  }

  /** After letters were lost. */
  startOver(): void {
    this.send([...this.nodes], { kind: 'hello', from: this.id })
    this.tellAll([...this.nodes])
  }

  tellAll(to: readonly string[]): void {
    this.send(to, { kind: 'presence', from: this.id, whole: true, came: [...this.told.values()], went: [] })
  }

  take({ from, whole, came, went }: PresenceLetter): void {
    for (const id of whole ? [...this.others.keys()] : went) {
      if (this.others.get(id)?.nodeId === from) this.others.delete(id)
    }
    for (const entry of came) this.others.set(entry.id, { ...entry, nodeId: from })
  }

  tick(): void {
    // A change of language is noticed once a second.
    const secondIsUp = ++this.ticks % TICKS_PER_SECOND === 0
    if (this.due || secondIsUp) this.tellChanges()
    this.followNodes(secondIsUp)
  }

  private tellChanges(): void {
    const came = [...this.roster.all()]
      .filter(({ id, language }) => this.told.get(id)?.language !== language)
      .map(entryOf)
    const went = [...this.told.keys()].filter((id) => !this.roster.byId(id))
    for (const entry of came) this.told.set(entry.id, entry)
    for (const id of went) this.told.delete(id)
    this.due = false
    if (came.length + went.length > 0)
      this.send([...this.nodes], { kind: 'presence', from: this.id, whole: false, came, went })
  }

  /** A node's letter may come before the beat that shows the node, so its players are asked for again when it appears. */
  private followNodes(sweeps: boolean): void {
    const now = new Set(this.lease.others.map(({ id }) => id))
    const found = [...now].filter((id) => !this.nodes.has(id))
    this.nodes = now
    this.send(found, { kind: 'hello', from: this.id })
    if (found.length > 0) this.tellAll(found)
    if (sweeps) for (const [id, { nodeId }] of this.others) if (!now.has(nodeId)) this.others.delete(id)
  }
}
