import { stateById } from '../data/index.ts'

/** How many blocks of each kind stand in one world. It holds one number for each kind that is there. */
export class Census {
  revision = 0
  private readonly counts = new Map<string, number>()

  countOf(name: string): number {
    return this.counts.get(name) ?? 0
  }

  add(stateId: number, by: number): void {
    if (stateId === 0) return
    const { name } = stateById(stateId)
    const count = this.countOf(name) + by
    if (count > 0) this.counts.set(name, count)
    else this.counts.delete(name)
    this.revision++
  }

  replace(fromId: number, toId: number): void {
    if (stateById(fromId).type === stateById(toId).type) return
    this.add(fromId, -1)
    this.add(toId, 1)
  }
}
